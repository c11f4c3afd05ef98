//! Blanks that are the class's to fill.

use crate::support::*;

const TEMPLATE: &str = "{name, called hero} met a {ask: a famous, living person} by the {noun}. \
    Poor {same as hero}!";

fn open(poem: &Poem) -> Vec<bool> {
    poem.blanks().iter().map(|blank| blank.is_open).collect()
}

#[test]
fn an_open_blank_is_a_line_with_its_prompt() {
    let poem = poet_of(TEMPLATE, &["--fill", ",,gate"]).first(SEED);
    let text = "________ met a(n) ________ by the gate. Poor ________!";
    let object = serde_json::json!({ "text": text, "words": ["", "", "gate", ""] });
    assert_eq!(serde_json::to_value(&poem).unwrap(), object);
    assert_eq!(open(&poem), [true, true, false, true]);
    let blank = &poem.blanks()[1];
    assert_eq!(
        [&blank.word, &blank.hint, &blank.base],
        ["________", "a famous, living person", ""]
    );
}

#[test]
fn the_usual_ways_to_ask_for_a_name_are_prompts() {
    for prompt in ["name", "Friend's name", "name of a town", "proper noun"] {
        let poem = poet_of(&format!("{{{prompt}}}"), &[]).first(SEED);
        let blank = &poem.blanks()[0];
        assert!(blank.is_open);
        assert_eq!(blank.hint, prompt);
    }
    let refusal = poet(&[]).list("name").unwrap_err();
    assert_has(&refusal.to_string(), "the class answers");
}

#[test]
fn an_answer_is_never_drawn_over_and_comes_back() {
    let file = File::new("t.txt", TEMPLATE);
    let poet = poet(&["--template", file.path()]);
    let mut chance = SEED.chance(1);
    let first = poet.first(SEED);
    assert_eq!(resumed(&poet, &first), first);

    let named = poet.put(&first, 3, "Ada", &mut chance).unwrap();
    let next = poet.after(&named, &mut chance);
    assert_eq!([&words(&next)[0], &words(&next)[3]], ["Ada", "Ada"]);
    assert_eq!(open(&next), [false, true, false, false]);
    assert_ne!(words(&next)[2], words(&named)[2]);
    for blank in [0, 1, 3] {
        assert_eq!(poet.redraw(&next, blank, &mut chance), next);
    }
    assert_eq!(resumed(&poet, &next), next);
}

#[test]
fn a_drawn_word_can_rhyme_with_an_answer() {
    let poet = poet_of("{ask: a pet} {noun, rhymes with 1}", &[]);
    let mut chance = SEED.chance(1);
    let mut poem = poet
        .put(&poet.first(SEED), 0, "snake", &mut chance)
        .unwrap();
    for _ in 0..10 {
        assert!(
            poem.text().starts_with("snake ") && poem.text().ends_with("ake"),
            "{poem}"
        );
        poem = poet.after(&poet.redraw(&poem, 1, &mut chance), &mut chance);
    }
    assert_eq!(
        words(&poet.put(&poem, 1, "moon", &mut chance).unwrap()),
        ["snake", "moon"]
    );
}

#[test]
fn a_blank_that_only_unscreened_words_could_fill_is_left_to_the_class() {
    let file = File::new(
        "t.txt",
        "{jj}\n{noun, 7 syllables} {plural noun, same as 2}",
    );
    let poet = poet(&["--template", file.path()]);
    let note = &poet.notes_on_template()[0];
    assert_has(
        note,
        "no screened word is left for {noun, 7 syllables} (line 2)",
    );
    for poem in poet.poems(SEED).take(3) {
        assert_eq!(open(&poem), [false, true, true]);
        assert_eq!(resumed(&poet, &poem), poem);
    }
    let filled = poet
        .put(&poet.first(SEED), 1, "fox", &mut SEED.chance(1))
        .unwrap();
    assert_eq!(
        words(&poet.after(&filled, &mut SEED.chance(2)))[1..],
        ["fox", "foxes"]
    );
}
