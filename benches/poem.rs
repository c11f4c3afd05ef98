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
    time_once(
        "load the lexicon and make the first poem",
        &Options::default(),
    );
    let unknown_word = options(|it| it.fill = Some("zorbs".to_owned()));
    time_once("then load the table of known words too", &unknown_word);
    divan::main();
}

fn time_once(what: &str, options: &Options) {
    let start = Instant::now();
    divan::black_box(poet(options).first(SEED));
    println!("{what}: {:.1?}", start.elapsed());
}

fn options(change: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    change(&mut options);
    options
}

fn poet(options: &Options) -> Poet {
    Poet::new(options).expect("the benchmark's options are valid")
}

fn file_of(text: &str) -> NamedTempFile {
    let mut file = NamedTempFile::new().expect("there is a temporary folder");
    file.write_all(text.as_bytes())
        .expect("the temporary folder has room");
    file
}

/// Seeds a generator, draws the words and joins the text.
#[divan::bench(args = shipped_templates(), sample_count = 200, sample_size = 50)]
fn poem(bencher: Bencher, template: &str) {
    let poet = poet(&options(|it| it.template = Some(template.into())));
    let mut poems = poet.poems(SEED);
    bencher.bench_local(|| poems.next().map(|poem| poem.text()));
}

#[divan::bench(args = [5, 50, 500], sample_count = 20)]
fn read_template(bencher: Bencher, blanks: usize) {
    let file = file_of(&"and then there was a {noun}\n".repeat(blanks));
    let options = options(|it| it.template = Some(file.path().to_owned()));
    bencher.bench_local(|| poet(&options));
}

#[divan::bench(args = [500, 5_000, 50_000], sample_count = 10)]
fn read_word_list(bencher: Bencher, words: usize) {
    let file = file_of(
        &(0..words)
            .map(|row| format!("zorb{row}z,noun\n"))
            .collect::<String>(),
    );
    let options = options(|it| it.words = Some(file.path().to_owned()));
    bencher.bench_local(|| poet(&options));
}
