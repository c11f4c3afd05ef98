//! The poems that a seed gives.

use std::collections::{HashMap, HashSet};

use clap::CommandFactory;
use sketchbook::poem::{Series, shipped_templates};

use crate::support::*;

const WILLIAMS: &str = "plums,icebox,saving,share,delicious,sweet,cold";

/// The row of the table for a word in one of its tags.
fn row_of<'a>(rows: &'a [DrawnRow], word: &str, tag: &str) -> &'a DrawnRow {
    rows.iter()
        .find(|it| it.word == word && it.tag == tag)
        .unwrap()
}

#[test]
fn the_default_poem_is_williams_twelve_lines() {
    let poem = poet(&["--fill", WILLIAMS]).first(SEED);
    let text = "I have eaten\nthe plums\nthat were in\nthe icebox\n\nand which\nyou were probably\n\
        saving\nto share\n\nForgive me\nthey were delicious\nso sweet\nand so cold";
    let words: Vec<_> = WILLIAMS.split(',').collect();
    assert_eq!(poem.to_string(), text);
    let object = serde_json::json!({ "text": text, "words": words });
    assert_eq!(serde_json::to_value(&poem).unwrap(), object);

    assert_eq!(
        poem.lines()[1],
        [span("the ", None), span("plums", Some(0))]
    );
    assert_eq!(poem.lines()[4], []);
    let labels: Vec<_> = poem.blanks().iter().map(|blank| blank.label).collect();
    assert_eq!(
        labels[..5],
        ["plural noun", "noun", "-ing verb", "verb", "adjective"]
    );
    assert_eq!(poem.title(), Some("This Is Just To Say"));
    for name in [
        "William Carlos Williams",
        "1934",
        "Mark Sample",
        "@JustToSayBot",
    ] {
        assert!(poem.credit().unwrap().contains(name));
    }
}

/// This changes whenever the lexicon does, but must not change from one platform to another.
#[test]
fn a_seed_gives_these_words() {
    assert_eq!(
        words(&poet(&[]).first(SEED)).join(" "),
        "passwords submarine carrying travel chatty fruitful crowded"
    );
}

#[test]
fn the_window_shows_the_poems_that_are_printed() {
    let poet = poet(&["--template", "limerick", "--lock", "1"]);
    let printed: Vec<Poem> = poet.poems(SEED).take(40).collect();
    let (mut series, mut shown) = Series::up_to(1, &poet, SEED);
    for poem in &printed {
        assert_eq!(shown, *poem);
        shown = series.next(&poet, &shown);
    }
    assert_eq!(Series::up_to(40, &poet, SEED).1, printed[39]);
    assert_ne!(poet.first(SEED), poet.first(Seed(1)));
}

#[test]
fn every_listed_word_is_drawn_about_as_often_and_no_other_is() {
    let poet = poet(&["--keep-sense", "--vocabulary", "easy"]);
    let mut counts = HashMap::new();
    for word in drawable(&poet, "nn") {
        counts.insert(word, 0);
    }
    for poem in poet.poems(SEED).take(200 * counts.len()) {
        *counts.get_mut(&words(&poem)[1]).unwrap() += 1;
    }
    for (word, count) in counts {
        assert!((140..260).contains(&count), "{word} came {count} times");
    }
}

#[test]
fn no_word_comes_twice_even_in_another_form() {
    let file = File::new("words.txt", "fish\npaint\nduck\nbrush\nFISH\nplant\n");
    let poet = poet(&["--words", file.path()]);
    for poem in poet.poems(SEED).take(500) {
        let blanks = poem.blanks();
        let bases: HashSet<String> = blanks.iter().map(|it| it.base.to_lowercase()).collect();
        assert_eq!(bases.len(), 7, "{poem}");
    }
}

#[test]
fn the_keep_options_keep_the_syllables_and_the_sense() {
    let rows = drawn_rows();
    let plain = poet(&[]);
    let foods = drawable(&plain, "plural food");
    let containers = drawable(&plain, "container");
    let tags = ["nns", "nn", "vbg", "vb", "jj", "jj", "jj"];
    let keeping = poet(&["--keep-syllables", "--keep-sense"]);
    for poem in keeping.poems(SEED).take(100) {
        let words = words(&poem);
        let mut syllables = Vec::new();
        for (word, tag) in words.iter().zip(tags) {
            syllables.push(row_of(&rows, word, tag).syllables);
        }
        assert_eq!(syllables, [1, 2, 2, 2, 3, 1, 1]);
        assert!(foods.contains(&words[0]), "{poem}");
        assert!(containers.contains(&words[1]), "{poem}");
    }
    assert!(plain.can_keep_sense() && plain.can_keep_syllables());
    let haiku = poet(&["--template", "haiku"]);
    assert!(!haiku.can_keep_sense() && !haiku.can_keep_syllables());
}

#[test]
fn rhymes_rhyme_and_do_not_just_repeat_a_sound() {
    let rows = drawn_rows();
    let template = "{nn, called x} {vb, rhymes with x} {jj, rhymes with 2}";
    let mut rhymes = HashSet::new();
    for poem in poet_of(template, &[]).poems(SEED).take(300) {
        let words = words(&poem);
        let noun = row_of(&rows, &words[0], "nn");
        let verb = row_of(&rows, &words[1], "vb");
        let adjective = row_of(&rows, &words[2], "jj");
        for (one, other) in [(noun, verb), (verb, adjective), (adjective, noun)] {
            assert_eq!(one.rhyme, other.rhyme, "{poem}");
            assert_ne!(one.lead_in, other.lead_in, "{poem}");
        }
        rhymes.insert(noun.rhyme);
    }
    assert!(rhymes.len() > 20);
}

#[test]
fn a_demanding_rhyme_is_still_found_and_still_varies() {
    let poet = poet_of(
        &("{nn}".to_owned() + &" {nn, rhymes with 1}".repeat(9)),
        &[],
    );
    let poems: HashSet<_> = poet.poems(SEED).take(20).map(|poem| poem.text()).collect();
    assert_eq!(poems.len(), 20);
}

#[test]
fn the_next_poem_differs_even_from_a_tiny_template() {
    let poems: Vec<_> = poet_of("{colour}", &[]).poems(SEED).take(300).collect();
    assert!(poems.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn every_shipped_template_works_under_every_option() {
    let help = Command::command().render_long_help().to_string();
    for name in shipped_templates() {
        assert_has(&help, name);
        for vocabulary in ["easy", "standard", "wide"] {
            let mut arguments = vec!["--template", name, "--vocabulary", vocabulary];
            arguments.extend(["--keep-sense", "--keep-syllables"]);
            let poet = poet(&arguments);
            let poems: HashSet<_> = poet.poems(SEED).take(30).map(|poem| poem.text()).collect();
            assert_eq!(poems.len(), 30, "{name}");
            assert!(poet.first(SEED).title().is_some());
            assert!(poet.own_text().is_empty());
        }
    }
}
