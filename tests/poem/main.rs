//! The poem library, through its public interface and its command-line options.

mod answers;
mod banning;
mod changing;
mod drawing;
mod fuzzing;
mod lexicon;
mod resuming;
mod screening;
mod spelling_lists;
mod templates;
mod word_lists;

use std::ffi::OsStr;
use std::path::PathBuf;

use clap::Parser;
use proptest::test_runner::{Config, RngSeed};
use sketchbook::chance::Seed;
use sketchbook::poem::{Options, Poem, Poet};
use tempfile::TempDir;

const SEED: Seed = Seed(1934);

#[derive(Parser)]
struct Command {
    #[command(flatten)]
    options: Options,
}

fn options(arguments: &[impl AsRef<OsStr>]) -> Options {
    let arguments = arguments.iter().map(AsRef::as_ref);
    Command::try_parse_from([OsStr::new("sketch")].into_iter().chain(arguments))
        .unwrap()
        .options
}

fn poet(arguments: &[&str]) -> Poet {
    Poet::new(&options(arguments)).unwrap()
}

fn error(arguments: &[&str]) -> String {
    Poet::new(&options(arguments)).unwrap_err().to_string()
}

/// A file that lasts as long as this value.
struct File {
    path: PathBuf,
    _folder: TempDir,
}

impl File {
    fn new(name: &str, contents: impl AsRef<[u8]>) -> Self {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join(name);
        std::fs::write(&path, contents).unwrap();
        Self {
            path,
            _folder: folder,
        }
    }

    fn path(&self) -> &str {
        self.path.to_str().unwrap()
    }
}

fn poet_of(template: &str, arguments: &[&str]) -> Poet {
    let file = File::new("template.txt", template);
    poet(&[&["--template", file.path()], arguments].concat())
}

fn words(poem: &Poem) -> Vec<String> {
    poem.blanks().into_iter().map(|blank| blank.word).collect()
}

fn locks(poem: &Poem) -> Vec<bool> {
    poem.blanks()
        .into_iter()
        .map(|blank| blank.is_locked)
        .collect()
}

/// What `--list` prints, as (word, base form).
fn listed(poet: &Poet, kind: &str) -> Vec<(String, String)> {
    let pair = |line: String| {
        line.split_once('\t')
            .map(|(a, b)| (a.into(), b.into()))
            .unwrap()
    };
    poet.list(kind).unwrap().into_iter().map(pair).collect()
}

fn listed_words(poet: &Poet, kind: &str) -> Vec<String> {
    listed(poet, kind)
        .into_iter()
        .map(|(word, _)| word)
        .collect()
}

/// The teacher's words that a kind of blank can take, as "plum zorb".
fn own_words(poet: &Poet, kind: &str) -> String {
    let is_own = |it: &String| poet.own_text().iter().any(|own| own.text == *it);
    // The teacher's words come first.
    let own = listed(poet, kind)
        .into_iter()
        .take_while(|(word, base)| is_own(word) || is_own(base));
    own.map(|(word, _)| word).collect::<Vec<_>>().join(" ")
}

/// The columns of each row of the table of drawn words.
fn drawn_rows() -> impl Iterator<Item = Vec<&'static str>> {
    let table = include_str!("../../assets/words/drawn.tsv");
    table.lines().skip(1).map(|row| row.split('\t').collect())
}

/// A text in each way that Notepad, Word and Excel save one.
fn saved_forms(text: &str) -> Vec<Vec<u8>> {
    let windows = text.replace('\n', "\r\n");
    let marked = format!("\u{feff}{windows}");
    vec![
        text.trim_end().into(),
        text.replace('\n', "\r").into(),
        text.replace('é', "e\u{301}").into(),
        text.replace('\n', " \u{a0}\n").into(),
        windows
            .chars()
            .map(|latin| u8::try_from(latin).unwrap())
            .collect(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into(),
    ]
}

/// The same cases on every run. `PROPTEST_CASES` asks for more.
fn seeded(cases: u32) -> Config {
    let asked = std::env::var("PROPTEST_CASES")
        .ok()
        .and_then(|cases| cases.parse().ok());
    Config {
        cases: asked.unwrap_or(cases),
        rng_seed: RngSeed::Fixed(SEED.0),
        failure_persistence: None,
        ..Config::default()
    }
}
