//! Short ways to make a poet and to look at what it makes.

use std::ffi::OsStr;
use std::path::PathBuf;

use clap::Parser;
use proptest::test_runner::{Config, RngSeed};
pub use sketchbook::chance::Seed;
pub use sketchbook::poem::{Options, Poem, Poet, Span};
use tempfile::TempDir;

pub const SEED: Seed = Seed(1934);

#[derive(Parser)]
pub struct Command {
    #[command(flatten)]
    options: Options,
}

pub fn options(arguments: &[impl AsRef<OsStr>]) -> Options {
    let mut line = vec![OsStr::new("sketch")];
    line.extend(arguments.iter().map(AsRef::as_ref));
    Command::try_parse_from(line).unwrap().options
}

pub fn poet(arguments: &[&str]) -> Poet {
    Poet::new(&options(arguments)).unwrap()
}

pub fn poet_of(template: &str, arguments: &[&str]) -> Poet {
    Poet::with_template(template, &options(arguments)).unwrap()
}

/// A poet for this template and this list.
pub fn poet_with_list(template: &str, list: impl AsRef<[u8]>) -> Poet {
    let file = File::new("w.csv", list);
    poet_of(template, &["--words", file.path()])
}

pub fn error(arguments: &[&str]) -> String {
    let checked = Poet::new(&options(arguments)).and_then(|poet| {
        poet.check_nothing_is_unsure()?;
        poet.check_list_has_words()
    });
    checked.unwrap_err().to_string()
}

/// The message for a file that is refused, from its name on.
pub fn refusal(option: &str, name: &str, contents: impl AsRef<[u8]>) -> String {
    let file = File::new(name, contents);
    error(&[option, file.path()]).replace(file.path(), name)
}

#[track_caller]
pub fn assert_starts(text: &str, start: &str) {
    assert!(text.starts_with(start), "{text}");
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{text}");
}

/// A file that lasts as long as this value.
pub struct File {
    path: PathBuf,
    _folder: TempDir,
}

impl File {
    pub fn new(name: &str, contents: impl AsRef<[u8]>) -> Self {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join(name);
        std::fs::write(&path, contents).unwrap();
        Self {
            path,
            _folder: folder,
        }
    }

    pub fn path(&self) -> &str {
        self.path.to_str().unwrap()
    }
}

pub fn words(poem: &Poem) -> Vec<String> {
    poem.blanks().into_iter().map(|blank| blank.word).collect()
}

pub fn locks(poem: &Poem) -> Vec<bool> {
    poem.blanks().iter().map(|blank| blank.is_locked).collect()
}

pub fn span(text: &str, blank: Option<usize>) -> Span {
    let text = text.to_owned();
    Span { text, blank }
}

pub fn resume_arguments(poet: &Poet, poem: &Poem) -> Vec<String> {
    let mut options = poet.options();
    options.start_with(poem);
    options.to_arguments()
}

/// The poem that the resume line brings back, under another seed.
pub fn resumed(poet: &Poet, poem: &Poem) -> Poem {
    let poet = Poet::new(&options(&resume_arguments(poet, poem))).unwrap();
    poet.first(Seed(1))
}

/// What `--list` prints, as (word, base form).
pub fn listed(poet: &Poet, kind: &str) -> Vec<(String, String)> {
    let mut pairs = Vec::new();
    for line in poet.list(kind).unwrap() {
        let (word, base) = line.split_once('\t').unwrap();
        pairs.push((word.to_owned(), base.to_owned()));
    }
    pairs
}

/// Just the words that `--list` prints.
pub fn drawable(poet: &Poet, kind: &str) -> Vec<String> {
    let pairs = listed(poet, kind).into_iter();
    pairs.map(|(word, _)| word).collect()
}

pub fn can_draw(poet: &Poet, kind: &str, word: &str) -> bool {
    drawable(poet, kind).iter().any(|other| other == word)
}

/// The teacher's words that a kind of blank can take, as "plum zorb".
pub fn own_words(poet: &Poet, kind: &str) -> String {
    let own: Vec<&String> = poet.listed_words().iter().map(|it| &it.text).collect();
    let mut found = Vec::new();
    // The teacher's words come first.
    for (word, base) in listed(poet, kind) {
        if !own.contains(&&word) && !own.contains(&&base) {
            break;
        }
        found.push(word);
    }
    found.join(" ")
}

/// The list's words that are switched on, in its order, as "plum, zorb".
pub fn words_read(poet: &Poet) -> String {
    let used = poet.listed_words().iter().filter(|it| it.is_switched_on());
    let texts: Vec<&str> = used.map(|word| word.text.as_str()).collect();
    texts.join(", ")
}

/// One row of the table of drawn words.
pub struct DrawnRow {
    pub word: &'static str,
    pub tag: &'static str,
    pub base: &'static str,
    pub syllables: usize,
    pub lead_in: &'static str,
    pub rhyme: &'static str,
}

pub fn drawn_rows() -> Vec<DrawnRow> {
    let mut rows = Vec::new();
    for line in include_str!("../../assets/words/drawn.tsv").lines().skip(1) {
        let cells: Vec<&str> = line.split('\t').collect();
        rows.push(DrawnRow {
            word: cells[0],
            tag: cells[1],
            base: if cells[2].is_empty() {
                cells[0]
            } else {
                cells[2]
            },
            syllables: cells[5].parse().unwrap(),
            lead_in: cells[7],
            rhyme: cells[8],
        });
    }
    rows
}

/// A text in each way that Notepad, Word and Excel save one.
pub fn saved_forms(text: &str) -> Vec<Vec<u8>> {
    let windows = text.replace('\n', "\r\n");
    let marked = format!("\u{feff}{windows}");
    let latin = windows.chars().map(|it| u8::try_from(it).unwrap());
    vec![
        text.trim_end().into(),
        text.replace('\n', "\r").into(),
        text.replace('é', "e\u{301}").into(),
        text.replace('\n', " \u{a0}\n").into(),
        latin.collect(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into(),
    ]
}

/// The same cases on every run. `PROPTEST_CASES` asks for more.
pub fn seeded(cases: u32) -> Config {
    let asked = std::env::var("PROPTEST_CASES").unwrap_or_default();
    Config {
        cases: asked.parse().unwrap_or(cases),
        rng_seed: RngSeed::Fixed(SEED.0),
        failure_persistence: None,
        ..Config::default()
    }
}
