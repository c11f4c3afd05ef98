//! Capital letters, and the poems that were stored without them.

use sketchbook::poem::random_word;

use crate::support::*;

/// For each blank, whether its drawn word has a capital.
fn capitals(template: &str) -> Vec<bool> {
    let words = words(&poet_of(template, &[]).first(SEED));
    words
        .iter()
        .map(|it| it.starts_with(char::is_uppercase))
        .collect()
}

#[test]
fn a_blank_gets_a_capital_at_the_start_of_a_sentence() {
    let cases: [(&str, &[bool]); 8] = [
        (
            "{nns} are {jj}. {uh}! It hid {preposition} it.",
            &[true, false, true, false],
        ),
        ("Why?\n{nns} know,\n{rb}.", &[true, false]),
        ("He left. \"{uh}!\" {vbd} the {nn}.", &[true, false, false]),
        ("\"Go.\" {nns} went.", &[true]),
        ("Wait... {nns}, e.g. {nns}.", &[false, false]),
        ("www.{nn}.org", &[false]),
        ("{jj} {nns}\nunder the {nn}", &[false, false, false]),
        (
            "the {Noun}, {NOUN}, {NN} and {Plural noun}",
            &[true, false, false, true],
        ),
    ];
    for (template, expected) in cases {
        assert_eq!(capitals(template), expected, "{template}");
    }
    assert!(random_word("Noun", &mut SEED.chance(0)).starts_with(char::is_uppercase));
}

const TEMPLATE: &str = "{plural noun} are nice. I like {same as 1}. {noun, same as 1}!";

#[test]
fn a_poem_that_was_stored_without_capitals_comes_back_without_them() {
    for fill in ["plums,plums,plum", "plums"] {
        let poem = poet_of(TEMPLATE, &["--fill", fill]).first(SEED);
        assert_eq!(poem.text(), "plums are nice. I like plums. plum!");
    }
}

#[test]
fn a_capital_belongs_to_the_place_and_not_to_the_word() {
    let file = File::new("t.txt", TEMPLATE);
    let poet = poet(&["--template", file.path()]);
    for typed in ["plums", "Plums"] {
        let poem = poet.put(&poet.first(SEED), 0, typed, &mut SEED.chance(1));
        let poem = resumed(&poet, &poem.unwrap());
        assert_eq!(poem.text(), "Plums are nice. I like plums. Plum!");
        assert_eq!(poem.blanks()[0].spelling, "plums");
    }
}

#[test]
fn a_name_keeps_its_capital_wherever_it_goes() {
    let poet = poet_with_list("{word} is here. See {word}.", "February\nEgypt\n");
    let blanks = poet.first(SEED).blanks();
    let mut spellings = [&blanks[0].spelling, &blanks[1].spelling];
    spellings.sort();
    assert_eq!(spellings, ["Egypt", "February"]);
}

#[test]
fn an_article_is_changed_only_in_english() {
    let texts = [
        (
            "Voy a {ask: un verbo} con mi gato.",
            "Voy a ir con mi gato.",
        ),
        ("a {ask: verbo}\n{language: Spanish}", "a ir"),
        (
            "{language: en-GB}\nEl Dorado y a {ask: a thing}",
            "El Dorado y an ir",
        ),
        (
            "I saw a {ask: a thing} in Los Angeles.",
            "I saw an ir in Los Angeles.",
        ),
    ];
    for (template, text) in texts {
        assert_eq!(
            poet_of(template, &["--fill", "ir"]).first(SEED).text(),
            text
        );
    }
}
