//! What a link carries of a teacher's files reads as the files did, and holds nothing else.

use std::path::{Path, PathBuf};

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use tempfile::TempDir;

use crate::chance::Seed;
use crate::files::user_files::{self, HeldFile};
use crate::poem::{ListedWord, Options, Poet};

const EVERY_KIND: &str = "{word} {nn} {nns} {vb} {vbg} {vbd} {jj} {rb} {cd} {pronoun}";
const LIST_PIECES: &[&str] = &[
    "plum", "Mice", "running", "rose", "zorb", "May", "forty", "because", "noun", "verb", "adj",
    "Nouns", "word", "type", "Week 2", "Animals:", "to ", "1. ", "a) ", " - ", "(", ")", "\"", "'",
    "# ", "é", ".", " ", ",", ",", ";", "\t", "\n", "\n", "\n", "\n\n", ",noun\n", ",verb\n",
];
const TEMPLATE_PIECES: &[&str] = &[
    "{noun}",
    "{Plural\nnoun}",
    "{verb, rhymes with 1}",
    "{same as 1}",
    "{ask: who, then?}",
    "\n{title: A, \"b\"}\n",
    "\n{credit: us}\n",
    "\n{language: Spanish}\n",
    "\n{keep syllables: 2}\n",
    "\n{keep sense: food}\n",
    "a ",
    "An ",
    "{{",
    "}}",
    "\"",
    ",",
    ";",
    ". ",
    " ",
    "\t",
    "\n",
    "\n\n",
    "sep=;",
    "%PDF-",
];

fn text_of(pieces: &'static [&'static str]) -> impl Strategy<Value = String> {
    prop::collection::vec(select(pieces), 1..14).prop_map(|pieces| pieces.concat())
}

fn written(folder: &TempDir, name: &str, contents: &str) -> PathBuf {
    let path = folder.path().join(name);
    std::fs::write(&path, contents).unwrap();
    path
}

/// Has the file that was just read arrive in a link, and returns what the link carried.
fn send_in_link(path: &Path) -> String {
    let bytes = user_files::take_shared_forms()[path]();
    let carried = String::from_utf8(bytes.clone()).unwrap();
    let file = HeldFile {
        bytes: bytes.into(),
        came_in_link: true,
    };
    user_files::hold(path, file);
    carried
}

fn poems(poet: &Poet) -> Vec<String> {
    let mut poems = Vec::new();
    for poem in poet.poems(Seed(3)).take(5) {
        let heading = [poem.title(), poem.credit()];
        poems.push(format!("{heading:?} {poem} {:?}", poem.blanks()));
    }
    poems
}

fn with_list(path: &Path) -> Options {
    Options {
        words: Some(path.to_owned()),
        ..Options::default()
    }
}

#[test]
fn a_list_travels_as_its_words_alone_and_its_notes_stay_with_the_teacher() {
    let folder = TempDir::new().unwrap();
    let list =
        "# Amira needs help\nClass 4\nword,missed by\nisland,Ben\nbecause,Cai\nDara,\nrecieve,";
    let path = written(&folder, "marks.csv", list);
    let mut options = with_list(&path);
    options.leave_out.push("Dara".to_owned());
    options.correct.push("recieve=receive".to_owned());
    assert!(!Poet::new(&options).unwrap().notes_on_list().is_empty());

    let words = "word,part of speech\n\"island\",noun\n\"because\",conjunction\n\"receive\",verb\n";
    assert_eq!(send_in_link(&path), words);
    let pupil = Poet::new(&with_list(&path)).unwrap();
    assert!(pupil.notes_on_list().is_empty());
}

proptest! {
    #![proptest_config(Config {
        cases: 500,
        rng_seed: RngSeed::Fixed(1934),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn a_list_gives_the_pupil_the_teacher_s_poems(text in text_of(LIST_PIECES)) {
        let folder = TempDir::new().unwrap();
        let path = written(&folder, "list.xlsx", &(text + "\nkettle"));
        if let Ok(teacher) = Poet::with_template(EVERY_KIND, &with_list(&path))
            && teacher.listed_words().iter().any(ListedWord::is_switched_on)
        {
            let carried = send_in_link(&path);
            let pupil = Poet::with_template(EVERY_KIND, &with_list(&path)).unwrap();
            prop_assert_eq!(poems(&pupil), poems(&teacher), "{}", carried);
            prop_assert_eq!(send_in_link(&path), carried);
        }
    }

    #[test]
    fn a_template_gives_the_pupil_the_teacher_s_poems(
        before in text_of(TEMPLATE_PIECES),
        name in select(&["t.txt", "t.csv", "t.docx"][..]),
    ) {
        let folder = TempDir::new().unwrap();
        let path = written(&folder, name, &format!("\n{before}{{noun}}"));
        let options = Options {
            template: Some(path.clone()),
            keep_sense: true,
            keep_syllables: true,
            ..Options::default()
        };
        if let Ok(teacher) = Poet::new(&options) {
            let carried = send_in_link(&path);
            let pupil = Poet::new(&options).unwrap();
            prop_assert_eq!(poems(&pupil), poems(&teacher), "{}", carried);
        }
    }
}
