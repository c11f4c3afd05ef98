//! Whatever a file holds, it gives poems or a message that names the file, and never a panic.

use proptest::prelude::*;
use proptest::sample::select;

use crate::support::*;

const REQUESTS: &[&str] = &[
    "food",
    "colour",
    "plural",
    "capital",
    "1 syllable",
    "2 syllables",
    "called x",
    "same as x",
    "same as 1",
    "rhymes with 1",
    "rhymes with 2",
];
const KINDS: &[&str] = &[
    "nn",
    "nns",
    "vb",
    "vbg",
    "jj",
    "animal",
    "same as 1",
    "title: x",
    "vbd",
    "name",
    "ask: a, b",
    "Noun",
    "word",
    "pronoun",
    "plural\nnoun",
];
const PROSE: &[&str] = &[
    "a ", " A", "an \"", "\n", "\n\n", " ", "{{", "}}", "é", "—", "\t", ". ", "in the ",
];
const CELLS: &[&str] = &[
    "plum", "Mice", "running", "zorb", "noun", "verb", "adj", "Nouns", "Adverbs", "number",
    "Animals:", "-in-", "ed", "word", "type", "to ", "1.", "İ", "ß", " of ", "-", "(", ")", "\"",
    " ", "é", "",
];

fn template() -> impl Strategy<Value = String> {
    let requests = prop::collection::vec(select(REQUESTS), 0..2);
    let blank = (select(KINDS), requests)
        .prop_map(|(kind, requests)| format!("{{{}}}", [vec![kind], requests].concat().join(",")));
    let piece = prop_oneof![
        8 => select(PROSE).prop_map(str::to_owned),
        6 => blank,
        1 => "[{}:,a]{1,3}|.",
    ];
    prop::collection::vec(piece, 0..10)
        .prop_map(|pieces| "{nn,called x}".to_owned() + &pieces.concat())
}

fn word_list() -> impl Strategy<Value = String> {
    let cell = prop::collection::vec(select(CELLS), 1..3).prop_map(|pieces| pieces.concat());
    let end = select(&[",noun\n", ",verb\n", ";adj\n", "\n", ",", "\t", "\n\n"][..]);
    let cells = prop::collection::vec((cell, end), 0..6);
    cells.prop_map(|cells| cells.into_iter().map(|(cell, end)| cell + end).collect())
}

fn check(option: &str, contents: &[u8]) {
    let file = File::new("fuzzed.txt", contents);
    match Poet::new(&options(&[option, file.path(), "--vocabulary", "easy"])) {
        Ok(poet) => check_poems(&poet),
        Err(error) => assert_starts(&error.to_string(), file.path()),
    }
}

fn check_poems(poet: &Poet) {
    let mut chance = SEED.chance(9);
    for poem in poet.poems(SEED).take(3) {
        let count = poem.blanks().len();
        let spans = poem.lines().concat();
        assert!(spans.iter().filter_map(|span| span.blank).eq(0..count));
        assert!(!poem.text().replace('\n', "").contains(char::is_control));

        let changed = poet.put(&poem, count / 2, "cat", &mut chance).unwrap();
        let changed = poet.redraw(&changed, count - 1, &mut chance);
        assert_eq!(resumed(poet, &changed), changed);
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_template(text in template()) {
        check("--template", text.as_bytes());
    }

    #[test]
    fn any_word_list(text in word_list()) {
        check("--words", text.as_bytes());
    }

    #[test]
    fn any_bytes(bytes: Vec<u8>) {
        check("--template", &bytes);
        check("--words", &bytes);
    }
}
