//! Where a listed word goes, and in which forms.

use sketchbook::poem::Verdict;

use crate::support::*;

const SCHOOL_LIST: &str = "according, thirty, eleventh, yacht, happen, sailor, minister, \
    vegetable, embarrass, physical, ancient, shoulder, spatula, bucket, rhythm, recognise, committee, \
    trousers, neighbour";

fn default_poet(list: &str) -> Poet {
    let file = File::new("w.txt", list);
    poet(&["--words", file.path()])
}

#[test]
fn the_poem_takes_only_the_words_that_suit_its_lines() {
    let poet = default_poet(SCHOOL_LIST);
    // "I have eaten the ___ that were in the ___".
    assert_eq!(own_words(&poet, "nns"), "rhythms vegetables yachts");
    assert_eq!(own_words(&poet, "nn"), "bucket yacht");
    // "Which you were probably ___ to ___".
    assert_eq!(own_words(&poet, "vbg"), "embarrassing");
    assert_eq!(own_words(&poet, "vb"), "embarrass");
    // "They were ___".
    assert_eq!(own_words(&poet, "jj"), "ancient");
}

#[test]
fn the_words_around_a_blank_decide_what_suits_it() {
    let cases = [
        ("My {noun} is here", "nn", "sailor", true),
        ("It hid inside my {adjective} {noun}", "nn", "sailor", false),
        ("It hid in the {person}", "nn", "sailor", true),
        ("We met the {plural noun}", "nns", "ministers", true),
        ("We ate all the {plural noun}", "nns", "ministers", false),
        ("We went {-ing verb}", "vbg", "yachting", true),
        ("We began {-ing verb} the boat", "vbg", "yachting", false),
        ("It will {verb}", "vb", "happen", true),
        ("On the {adjective} day", "jj", "eleventh", true),
        ("It was very {adjective}", "jj", "eleventh", false),
        ("A {adjective} day", "jj", "according", false),
    ];
    for (template, kind, word, fits) in cases {
        let poet = poet_with_list(template, SCHOOL_LIST);
        let own = own_words(&poet, kind);
        assert_eq!(
            own.split(' ').any(|it| it == word),
            fits,
            "{template}: {own}"
        );
    }
}

#[test]
fn our_own_words_are_held_to_the_same_places() {
    let poem = poet(&["--vocabulary", "wide"]);
    assert!(!can_draw(&poem, "vbg", "appreciating"));
    assert!(!can_draw(&poem, "vb", "prefer"));
    assert!(!can_draw(&poem, "nn", "bicycle"));
    let story = poet(&["--template", "story", "--vocabulary", "wide"]);
    assert!(!can_draw(&story, "nn", "bike"));
    assert!(can_draw(&story, "nn", "bus"));
    assert!(can_draw(&poet_of("on a {vehicle}", &[]), "nn", "bike"));
}

#[test]
fn a_word_that_fits_no_blank_is_named_and_its_spelling_is_not_doubted() {
    let poet = default_poet("kettle\nbecause\nWednesday\nsailor\nEgypt\n");
    let notes = poet.notes_on_list();
    assert_has(&notes[0], "has no part of speech for \"Egypt\" (line 5)");
    let misfits = "\"because\" (line 2), \"Wednesday\" (line 3) and \"sailor\" (line 4)";
    assert_has(
        &notes[1],
        &format!("no blank of this template suits {misfits}"),
    );
    assert!(!notes.concat().contains("check the spelling"));

    let rhyming = poet_with_list("{noun} {noun, rhymes with 1}", "zorb,noun\ncake,noun");
    assert_eq!(rhyming.listed_words()[0].verdict, Verdict::FitsNoBlank);
}

#[test]
fn the_spelling_template_uses_every_word_just_as_it_is_listed() {
    let list = "because\nFebruary\nEgypt\nthe\ncaught\nwomen\nsincerely\nzorb\ndon't\n";
    let file = File::new("w.txt", list);
    let poet = poet(&["--template", "spelling", "--words", file.path()]);
    assert_eq!(poet.notes_on_list(), [""; 0]);
    let set: String = poet.poems(SEED).take(30).map(|poem| poem.text()).collect();
    for word in list.lines() {
        assert_has(&set, &format!("“{word}”"));
    }
}

#[test]
fn small_words_go_to_blanks_of_their_own() {
    let template = "{preposition} {pronoun} {conjunction}";
    let poet = poet_with_list(template, "whereas\nthemselves\nthroughout\n");
    assert_eq!(poet.first(SEED).text(), "throughout themselves whereas");
}

#[test]
fn a_listed_word_gets_the_forms_that_it_has() {
    let list = "rice\nscissors\nteeth\nshoes,noun\nzorbim,plural noun\nrunning,verb";
    let poet = poet_with_list("{jj}", list);
    assert_eq!(drawable(&poet, "nn"), ["rice", "shoe", "tooth"]);
    assert_eq!(
        drawable(&poet, "nns"),
        ["scissors", "shoes", "teeth", "zorbim"]
    );
    assert_eq!(drawable(&poet, "vb")[0], "run");
    assert_eq!(drawable(&poet, "vbg")[0], "running");
}

#[test]
fn a_listed_past_tense_fills_only_that_blank() {
    let poet = poet_with_list("{verb} {past tense verb}", "taught\nyanked\nrose\n");
    assert_eq!(own_words(&poet, "vbd"), "rose taught yanked");
    assert_eq!(own_words(&poet, "vb"), "");
}

#[test]
fn blanks_take_the_teacher_s_words_first_and_then_the_lexicon_s() {
    let poet = default_poet("sky,noun\nzorbs,plural noun\nzib,verb\nzab,verb\nzingy,adjective");
    for poem in poet.poems(SEED).take(50) {
        let words = words(&poem);
        assert_eq!(words[1], "sky");
        assert!(["zibbing zab", "zabbing zib"].contains(&words[2..4].join(" ").as_str()));
        assert_eq!(words[4..].iter().filter(|word| *word == "zingy").count(), 1);
    }
    let adjectives = drawable(&poet, "jj");
    assert_eq!(adjectives[0], "zingy");
    assert!(adjectives.len() > 500);
}
