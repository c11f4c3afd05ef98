//! Words that are harmless alone, but not in their place in a shipped template.

use sketchbook::poem::shipped_templates;

use crate::support::*;

const KEEPS: [&[&str]; 4] = [
    &[],
    &["--keep-sense"],
    &["--keep-syllables"],
    &["--keep-sense", "--keep-syllables"],
];

/// The widest vocabulary holds the other two, so checking it checks them all.
fn assert_never_draws(template: &str, kind: &str, unwanted: &str) {
    for keep in KEEPS {
        let poet = poet(&[&["--template", template, "--vocabulary", "wide"], keep].concat());
        let drawable = listed(&poet, kind);
        assert!(!drawable.is_empty());
        for word in unwanted.split_whitespace() {
            let is_drawn = drawable
                .iter()
                .any(|(form, base)| form == word || base == word);
            assert!(!is_drawn, "{template} {keep:?} draws \"{word}\" as {kind}");
        }
    }
}

#[test]
fn nothing_eaten_would_harm_a_child_who_copied_it() {
    let harmful = "tablet capsule medicine vitamin lozenge vaccine supplement pesticide \
        insecticide toxin acid chemical detergent disinfectant solvent soap shampoo perfume paint \
        fuel razor blade knife needle pin tack splinter thorn glass battery magnet coin button \
        bead marble pebble balloon match candle firework crayon mushroom fungus berry seed acorn \
        chestnut bulb leaf daffodil buttercup lily foxglove nettle peanut grape marshmallow \
        candy slug toad";
    for template in ["just-to-say", "story"] {
        assert_never_draws(template, "nns", harmful);
    }
}

#[test]
fn nothing_is_found_in_clothes_a_bed_or_a_body() {
    let private = "blouse shirt skirt dress sock stocking pocket sleeve swimsuit hat bed bedroom \
        blanket pillow mattress crib hammock bath bathtub bathroom shower chest mouth lap cow \
        cabinet pharmacy laboratory hospital purse drawer closet bin gutter";
    assert_never_draws("just-to-say", "nn", private);
}

#[test]
fn no_frame_makes_a_taunt_or_an_innuendo() {
    let words = [
        (
            "nns",
            "catcall taunt insult melon bun sausage peach cherry nut",
        ),
        (
            "nn",
            "pig cow ape monkey rat hog worm bag prune fossil crock",
        ),
        (
            "vbg",
            "stiffen squeeze lick stroke tickle yank spread sniff jiggle groan",
        ),
        ("vb", "stiffen please kiss bathe swing groan squirm kneel"),
        (
            "jj",
            "big long firm hot juicy sticky hairy plump dirty smelly nasty gross thick slow",
        ),
    ];
    for template in shipped_templates() {
        for (kind, unwanted) in words {
            assert_never_draws(template, kind, unwanted);
        }
    }
}

#[test]
fn a_couplet_is_about_a_thing() {
    assert_never_draws(
        "couplet",
        "nn",
        "fact lapse need phase rate sum term thought trend use",
    );
}

#[test]
fn a_count_of_syllables_is_one_that_people_agree_on() {
    let disputed = [
        ("-ing verb, intransitive", "tumbling glittering listening"),
        ("food", "chocolate cereal orange"),
        ("animal", "owl squirrel snail lion"),
        ("noun", "camera tire"),
        ("adjective", "fiery wild"),
    ];
    let poet = poet_of("{number}", &["--vocabulary", "wide"]);
    for (kind, words) in disputed {
        for word in words.split(' ') {
            assert!(can_draw(&poet, kind, word), "{word}");
            for count in 1..5 {
                let counted = format!("{kind}, {count} syllables");
                assert!(!can_draw(&poet, &counted, word), "{word}");
            }
        }
    }
}

#[test]
fn a_word_that_is_not_drawn_still_serves_in_a_teacher_s_list() {
    let file = File::new("w.txt", "tablet\npig\ntumble\nstiffen\n");
    let poet = poet_of("{number}", &["--words", file.path()]);
    assert_eq!(own_words(&poet, "animal"), "pig");
    assert_eq!(own_words(&poet, "plural noun, 2 syllables"), "tablets");
    assert_eq!(
        own_words(&poet, "-ing verb, 3 syllables"),
        "stiffening tumbling"
    );
}

#[test]
fn a_resume_line_with_words_that_are_not_drawn_gives_its_poem() {
    let poem = poet(&["--template", "couplet", "--fill", "vague,fact,swing,act"]).first(SEED);
    assert_eq!(
        poem.text(),
        "I never saw a vague old fact\nthat did not long to swing and act"
    );
    let mut blanks = Vec::new();
    for name in shipped_templates() {
        blanks.push(poet(&["--template", name]).first(SEED).blanks().len());
    }
    assert_eq!(blanks, [7, 5, 4, 8, 13, 10]);
}
