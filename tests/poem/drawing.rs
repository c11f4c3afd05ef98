//! The poems that a seed gives.

use std::collections::{HashMap, HashSet};

use sketchbook::poem::{Span, shipped_templates};

use crate::*;

const WILLIAMS: &str = "plums,icebox,saving,share,delicious,sweet,cold";

/// The syllables, lead-in and rhyme that the table gives each word in each of its tags.
fn sounds() -> HashMap<(&'static str, &'static str), (usize, &'static str, &'static str)> {
    drawn_rows()
        .map(|row| ((row[0], row[1]), (row[5].parse().unwrap(), row[7], row[8])))
        .collect()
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

    let span = |text: &str, blank| Span {
        text: text.to_owned(),
        blank,
    };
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
        "papayas stream carrying trademark fresh crisp capable"
    );
}

#[test]
fn the_window_shows_the_poems_that_are_printed() {
    let poet = poet(&["--lock", "2"]);
    let mut shown = poet.first(SEED);
    for (next, printed) in (1..).zip(poet.poems(SEED).take(20)) {
        assert_eq!(shown, printed);
        shown = poet.after(&shown, &mut SEED.chance(next));
    }
    assert_ne!(poet.first(SEED), poet.first(Seed(1)));
}

#[test]
fn every_listed_word_is_drawn_about_as_often_and_no_other_is() {
    let poet = poet(&["--keep-sense", "--vocabulary", "easy"]);
    let mut counts: HashMap<_, _> = listed(&poet, "nn")
        .into_iter()
        .map(|it| (it.0, 0))
        .collect();
    for poem in poet.poems(SEED).take(200 * counts.len()) {
        *counts.get_mut(&words(&poem)[1]).unwrap() += 1;
    }
    assert!(
        counts.values().all(|count| (140..260).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn no_word_comes_twice_even_in_another_form() {
    let words_file = File::new("words.txt", "fish\npaint\nduck\nbrush\nFISH\nplant\n");
    let poet = poet(&["--words", words_file.path()]);
    let bases: HashMap<_, _> = ["nn", "nns", "vb", "vbg"]
        .iter()
        .flat_map(|it| listed(&poet, it))
        .collect();
    for poem in poet.poems(SEED).take(500) {
        let base = |word: String| bases.get(&word).unwrap_or(&word).to_lowercase();
        assert_eq!(
            words(&poem)
                .into_iter()
                .map(base)
                .collect::<HashSet<_>>()
                .len(),
            7,
            "{poem}"
        );
    }
}

#[test]
fn the_keep_options_keep_the_syllables_and_the_sense() {
    let sounds = sounds();
    let plain = poet(&[]);
    let [foods, containers] = ["plural food", "container"].map(|kind| {
        listed(&plain, kind)
            .into_iter()
            .map(|it| it.0)
            .collect::<HashSet<_>>()
    });
    let tags = ["nns", "nn", "vbg", "vb", "jj", "jj", "jj"];
    for poem in poet(&["--keep-syllables", "--keep-sense"])
        .poems(SEED)
        .take(200)
    {
        let words = words(&poem);
        let syllables = words
            .iter()
            .zip(tags)
            .map(|(word, tag)| sounds[&(&**word, tag)].0);
        assert_eq!(syllables.collect::<Vec<_>>(), [1, 2, 2, 2, 3, 1, 1]);
        assert!(
            foods.contains(&words[0]) && containers.contains(&words[1]),
            "{poem}"
        );
    }
    assert!(plain.can_keep_sense() && plain.can_keep_syllables());
    let haiku = poet(&["--template", "haiku"]);
    assert!(!haiku.can_keep_sense() && !haiku.can_keep_syllables());
}

#[test]
fn rhymes_rhyme_and_do_not_just_repeat_a_sound() {
    let sounds = sounds();
    let poet = poet_of(
        "{nn, called x} {vb, rhymes with x} {jj, rhymes with 2}",
        &[],
    );
    let mut endings = HashSet::new();
    for poem in poet.poems(SEED).take(500) {
        let words = words(&poem);
        let [a, b, c] =
            [(0, "nn"), (1, "vb"), (2, "jj")].map(|(i, tag)| sounds[&(&*words[i], tag)]);
        assert!(
            a.2 == b.2 && b.2 == c.2 && a.1 != b.1 && b.1 != c.1 && a.1 != c.1,
            "{poem}"
        );
        endings.insert(a.2);
    }
    assert!(endings.len() > 20);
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
    let help = <Command as clap::CommandFactory>::command()
        .render_long_help()
        .to_string();
    for name in shipped_templates() {
        assert!(help.contains(name), "{name}");
        for vocabulary in ["easy", "standard", "wide"] {
            let keep = ["--keep-sense", "--keep-syllables"];
            let poet =
                poet(&[&["--template", name, "--vocabulary", vocabulary], &keep[..]].concat());
            let poems: HashSet<_> = poet.poems(SEED).take(30).map(|poem| poem.text()).collect();
            assert_eq!(poems.len(), 30, "{name}");
            assert!(poet.first(SEED).title().is_some() && poet.own_text().is_empty());
        }
    }
}

#[test]
fn poets_and_poems_can_be_a_sketch_s_state() {
    let poet = poet(&[]);
    let (shared, first) = (poet.clone(), poet.first(SEED));
    std::thread::scope(|scope| {
        scope
            .spawn(|| assert_eq!(shared.first(SEED), first))
            .join()
            .unwrap()
    });
}
