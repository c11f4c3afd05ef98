//! Filling, locking, drawing again and typing.

use sketchbook::poem::{MAX_WORD_LENGTH, Vocabulary};

use crate::support::*;

fn changed_blanks(before: &Poem, after: &Poem) -> Vec<usize> {
    let before = words(before);
    let after = words(after);
    (0..before.len())
        .filter(|&blank| before[blank] != after[blank])
        .collect()
}

#[test]
fn part_of_a_fill_is_locked_for_every_poem() {
    for poem in poet(&["--fill", " plums ,,saving"]).poems(SEED).take(5) {
        assert_eq!([&words(&poem)[0], &words(&poem)[2]], ["plums", "saving"]);
        assert_eq!(
            locks(&poem),
            [true, false, true, false, false, false, false]
        );
    }
}

#[test]
fn a_full_fill_is_only_the_first_poem_except_where_it_is_locked() {
    let poet = poet(&["--fill", "a,b,c,d,e,f,g", "--lock", "2,7"]);
    let poems: Vec<Poem> = poet.poems(SEED).take(2).collect();
    assert_eq!(changed_blanks(&poems[0], &poems[1]), [0, 2, 3, 4, 5]);
}

#[test]
fn a_poem_resumed_with_its_own_seed_is_still_followed_by_a_new_one() {
    let second = words(&poet(&[]).poems(SEED).nth(1).unwrap());
    let resumed = poet(&["--fill", &second.join(",")]);
    assert_ne!(words(&resumed.poems(SEED).nth(1).unwrap()), second);
}

#[test]
fn bad_options_say_what_is_wrong() {
    let too_many = error(&["--fill", "a,b,c,d,e,f,g,h"]);
    assert!(too_many.starts_with("--fill: has 8 entries, but the template has 7 blanks"));
    assert!(error(&["--fill", "a\u{1b}b"]).starts_with("--fill: there is a control character"));
    assert!(error(&["--lock", "8"]).starts_with("--lock: there is no blank 8"));
    assert!(error(&["--lock", "0"]).starts_with("--lock: there is no blank 0"));
    assert!(error(&["--template", "sonnet"]).contains("one of just-to-say, haiku"));
    assert!(error(&["--words", "missing.csv"]).starts_with("missing.csv: cannot be read"));
    let list = poet(&[]).list("gerund").unwrap_err().to_string();
    assert!(list.starts_with("--list: {gerund} is not a kind of blank"));
}

#[test]
fn drawing_a_blank_again_changes_just_that_word() {
    let poet = poet(&["--keep-sense", "--vocabulary", "easy", "--lock", "1"]);
    let mut poem = poet.first(SEED);
    let mut chance = SEED.chance(1);
    for blank in (0..7).cycle().take(1000) {
        let next = poet.redraw(&poem, blank, &mut chance);
        assert_eq!(changed_blanks(&poem, &next), [blank]);
        assert_eq!(locks(&next), locks(&poem));
        poem = next;
    }
    assert_eq!(poet.redraw(&poem, 7, &mut chance), poem);
}

#[test]
fn a_repeat_follows_its_word_through_every_change() {
    let poet = poet_of(
        "{nn} {nns, same as 1} {same as 1, capital} {jj}",
        &["--fill", ",geese"],
    );
    let mut chance = SEED.chance(1);
    let mut poem = poet.first(SEED);
    assert_eq!(words(&poem)[..3], ["goose", "geese", "Goose"]);

    poem = poet.put(&poem, 2, "wolf", &mut chance).unwrap();
    assert_eq!(
        words(&poet.after(&poem, &mut chance))[..3],
        ["wolf", "wolves", "Wolf"]
    );
    poem.toggle_lock(1);
    assert_eq!(locks(&poem), [false; 4]);

    let plurals = listed(&poet, "nns");
    for _ in 0..50 {
        poem = poet.redraw(&poem, 1, &mut chance);
        let words = words(&poem);
        assert!(
            plurals.contains(&(words[1].clone(), words[0].clone())),
            "{poem}"
        );
        assert_eq!(words[2].to_lowercase(), words[0]);
    }
}

#[test]
fn a_rhyme_follows_a_typed_word_unless_it_is_locked() {
    let poet = poet_of("{nn} {nn, rhymes with 1}", &["--vocabulary", "easy"]);
    let mut chance = SEED.chance(1);
    let mut poem = poet.put(&poet.first(SEED), 0, "cake", &mut chance).unwrap();
    for _ in 0..10 {
        assert!(
            words(&poem)[0] == "cake" && words(&poem)[1].ends_with("ake"),
            "{poem}"
        );
        poem = poet.redraw(&poem, 1, &mut chance);
    }
    let partner = words(&poem)[1].clone();
    assert_eq!(
        words(&poet.put(&poem, 0, "orange", &mut chance).unwrap())[1],
        partner
    );
    poem.toggle_lock(1);
    assert_eq!(
        words(&poet.put(&poem, 0, "spoon", &mut chance).unwrap())[1],
        partner
    );
}

#[test]
fn a_word_with_no_rhyme_stops_nothing() {
    let poet = poet_of("{nn} {nn, rhymes with 1}", &["--fill", "orange"]);
    let poems: Vec<_> = poet.poems(SEED).take(2).map(|poem| words(&poem)).collect();
    assert!(poems[1][0] == "orange" && poems[0][1] != poems[1][1]);

    let poem = poet.first(SEED);
    let redrawn = words(&poet.redraw(&poem, 1, &mut SEED.chance(1)));
    assert!(redrawn[0] == "orange" && redrawn[1] != poems[0][1]);
}

#[test]
fn typed_text_stays_text() {
    let poet = poet(&[]);
    let poem = poet.first(SEED);
    let mut chance = SEED.chance(1);
    let longest = "é".repeat(MAX_WORD_LENGTH);
    for text in ["{noun}", "plum", "O'Neil, \"Jr\"", "<b>é</b>", &longest] {
        let typed = poet.put(&poem, 0, text, &mut chance).unwrap();
        assert_has(&typed.text(), &format!("\nthe {text}\n"));
    }
    let typed = poet.put(&poem, 0, " cafe\u{301} ", &mut chance).unwrap();
    assert_eq!(words(&typed)[0], "café");

    let too_long = "x".repeat(MAX_WORD_LENGTH + 1);
    let refusals = [
        (0, "  ", "the word is empty"),
        (0, "a\nb", "control character (U+000A)"),
        (0, "a\u{202e}b", "control character (U+202E)"),
        (0, &too_long, "longer than 40 characters"),
        (7, "plum", "there is no blank 8"),
    ];
    for (blank, text, cause) in refusals {
        let refusal = poet.put(&poem, blank, text, &mut chance).unwrap_err();
        assert_has(&refusal.to_string(), cause);
    }
}

#[test]
fn a_rebuilt_poet_keeps_locks_only_for_the_same_template() {
    let old = poet(&["--fill", "plums"]);
    let poem = old.first(SEED);
    let mut chance = SEED.chance(1);
    let mut options = old.options();
    options.vocabulary = Vocabulary::Easy;
    assert_eq!(
        words(&Poet::new(&options).unwrap().after(&poem, &mut chance))[0],
        "plums"
    );

    options.template = Some("haiku".into());
    let haiku = Poet::new(&options).unwrap();
    assert!(!locks(&haiku.after(&poem, &mut chance)).contains(&true));
    assert_eq!(haiku.redraw(&poem, 6, &mut chance), poem);
}

#[test]
fn no_drawn_word_is_a_misfit_and_each_misfit_can_be_mended() {
    for template in sketchbook::poem::shipped_templates() {
        let poet = poet(&["--template", template, "--vocabulary", "wide"]);
        for seed in (0..40).map(Seed) {
            let poem = poet.first(seed);
            let mut chance = seed.chance(1);
            for blank in 0..poem.blanks().len() {
                assert!(!poet.is_misfit(&poem, blank), "{blank} of {poem}");
                for word in ["plum", "spoons", "happy", "jumping", "zorb"] {
                    let typed = poet.put(&poem, blank, word, &mut chance).unwrap();
                    if poet.is_misfit(&typed, blank) {
                        assert_ne!(word, "zorb", "an unknown word may be of any kind");
                        let mended = poet.mend(&typed, blank, &mut chance);
                        assert!(!poet.is_misfit(&mended, blank), "{word}: {mended}");
                    }
                }
            }
        }
    }
}
