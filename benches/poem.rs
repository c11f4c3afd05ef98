//! How long a poem, the lexicon and the teacher's files take. `docs/words.md` has the figures.

use std::io::Write;
use std::time::Instant;

use divan::Bencher;
use sketchbook::chance::Seed;
use sketchbook::poem::{Options, Poet, shipped_templates};
use tempfile::NamedTempFile;

const SEED: Seed = Seed(1934);

fn main() {
    // Each table is parsed once in a process, so these cannot be repeated like the others.
    let mut options = Options::default();
    time_once("load the lexicon and make the first poem", &options);
    options.fill = Some("zorbs".to_owned());
    time_once("then load the table of known words too", &options);
    divan::main();
}

fn time_once(what: &str, options: &Options) {
    let start = Instant::now();
    divan::black_box(poet(options).first(SEED));
    println!("{what}: {:.1?}", start.elapsed());
}

fn poet(options: &Options) -> Poet {
    Poet::new(options).expect("the benchmark's options are valid")
}

fn file_of(text: &str) -> NamedTempFile {
    let mut file = NamedTempFile::new().expect("there is a temporary folder");
    let written = file.write_all(text.as_bytes());
    written.expect("the temporary folder has room");
    file
}

/// Seeds a generator, draws the words and joins the text.
#[divan::bench(args = shipped_templates(), sample_count = 200, sample_size = 50)]
fn poem(bencher: Bencher, template: &str) {
    let poet = poet(&Options {
        template: Some(template.into()),
        ..Options::default()
    });
    let mut poems = poet.poems(SEED);
    bencher.bench_local(|| poems.next().map(|poem| poem.text()));
}

#[divan::bench(args = [5, 50, 500], sample_count = 20)]
fn read_template(bencher: Bencher, blanks: usize) {
    let file = file_of(&"and then there was a {noun}\n".repeat(blanks));
    let options = Options {
        template: Some(file.path().to_owned()),
        ..Options::default()
    };
    bencher.bench_local(|| poet(&options));
}

#[divan::bench(args = [500, 5_000, 50_000], sample_count = 10)]
fn read_word_list(bencher: Bencher, words: usize) {
    let rows: String = (0..words).map(|row| format!("zorb{row}z,noun\n")).collect();
    let file = file_of(&rows);
    let options = Options {
        words: Some(file.path().to_owned()),
        ..Options::default()
    };
    bencher.bench_local(|| poet(&options));
}
