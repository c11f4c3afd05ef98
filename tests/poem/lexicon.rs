//! What can be drawn, and how it is inflected.

use std::collections::HashSet;

use sketchbook::poem::random_word;

use crate::support::*;

const TAGS: [&str; 5] = ["nn", "nns", "vb", "vbg", "jj"];

fn words_of(tag: &str, vocabulary: &str) -> HashSet<String> {
    let poet = poet(&["--vocabulary", vocabulary]);
    drawable(&poet, tag).into_iter().collect()
}

fn size(vocabulary: &str) -> usize {
    TAGS.iter().map(|tag| words_of(tag, vocabulary).len()).sum()
}

#[test]
fn each_kind_of_blank_has_words_enough() {
    let sizes = [
        ("nn", 900),
        ("nns", 1100),
        ("vb", 900),
        ("vbg", 750),
        ("vbd", 900),
        ("jj", 800),
        ("rb", 100),
        ("cd", 20),
        ("uh", 20),
        ("preposition", 20),
        ("pronoun", 10),
        ("conjunction", 15),
    ];
    for (tag, least) in sizes {
        assert!(words_of(tag, "wide").len() >= least, "{tag}");
    }
}

#[test]
fn each_vocabulary_adds_to_the_one_before() {
    for tag in TAGS {
        let easy = words_of(tag, "easy");
        let standard = words_of(tag, "standard");
        let wide = words_of(tag, "wide");
        assert!(easy.is_subset(&standard), "{tag}");
        assert!(standard.is_subset(&wide), "{tag}");
        assert!(250 < easy.len() && easy.len() < standard.len() && standard.len() < wide.len());
    }
    assert!(size("wide") > 2 * size("standard"));
    assert!(words_of("nns", "easy").contains("plums"));
    assert!(!words_of("nns", "easy").contains("afterthoughts"));
}

/// The words of a stretch of a file of labels, without its headings and comments.
fn labelled_words(text: &str) -> HashSet<&str> {
    let lines = text
        .lines()
        .filter(|line| !line.starts_with('#') && !line.ends_with(']'));
    lines.flat_map(str::split_whitespace).collect()
}

#[test]
fn no_word_that_is_labelled_unfit_can_be_drawn() {
    let labels = include_str!("../../assets/words/labels/unfit.txt");
    let sections: Vec<HashSet<&str>> = labels.split("[only ").map(labelled_words).collect();
    let [everywhere, forms, verbs, nouns] = &sections[..] else {
        panic!("the sections of the labels have changed");
    };
    assert!(everywhere.len() > 1000);
    for DrawnRow {
        word, tag, base, ..
    } in drawn_rows()
    {
        assert!(!everywhere.contains(word), "{word}");
        assert!(!everywhere.contains(base), "{word}");
        assert!(!forms.contains(word), "{word}");
        assert!(!(tag.starts_with("vb") && verbs.contains(base)), "{word}");
        assert!(!(tag.starts_with("nn") && nouns.contains(base)), "{word}");
    }
}

#[test]
fn a_blank_gets_only_words_that_suit_it() {
    let unsuitable = [
        (
            "nns",
            "prudences rices informations teachers children families fingers puppies corpses",
        ),
        ("nn", "teacher scissors shoes"),
        ("vbg", "knowing depending sleeping killing dying"),
        ("jj", "eighth dental daily dead black"),
    ];
    for (tag, words) in unsuitable {
        let drawable = words_of(tag, "wide");
        assert_eq!(words.split(' ').find(|word| drawable.contains(*word)), None);
    }
    assert!(words_of("nns", "standard").contains("bananas"));
    assert!(words_of("plural person", "easy").contains("children"));
    assert!(words_of("-ing verb, intransitive", "easy").contains("sleeping"));
}

/// Checks pairs such as "quiz>quizzes" by giving the base forms as a teacher's words.
fn assert_inflects(part: &str, tag: &str, pairs: &str) {
    let mut list = String::new();
    let mut expected = Vec::new();
    for pair in pairs.split_whitespace() {
        let pair = pair.replace('_', " ");
        let (base, form) = pair.split_once('>').unwrap();
        list += &format!("{base},{part}\n");
        expected.push((form.to_owned(), base.to_owned()));
    }
    let mut listed = listed(&poet_with_list("{number}", list), tag);
    listed.truncate(expected.len());
    listed.sort();
    expected.sort();
    assert_eq!(listed, expected);
}

#[test]
fn awkward_plurals_are_right() {
    let pairs = "quiz>quizzes gulf>gulfs roof>roofs safe>safes wolf>wolves memo>memos \
        poncho>ponchos potato>potatoes roach>roaches monarch>monarchs lens>lenses slice>slices \
        shoe>shoes moose>moose aircraft>aircraft person>people goose>geese duckling>ducklings \
        ban>bans car>cars belief>beliefs crisis>crises day>days city>cities";
    assert_inflects("noun", "nns", pairs);
}

#[test]
fn awkward_ing_forms_are_right() {
    let pairs = "be>being dye>dyeing die>dying singe>singeing canoe>canoeing panic>panicking \
        rivet>riveting begin>beginning open>opening hop>hopping hope>hoping ski>skiing";
    assert_inflects("verb", "vbg", pairs);
}

#[test]
fn compounds_and_irregular_nouns_get_their_plural() {
    let pairs = "sister-in-law>sisters-in-law runner-up>runners-up passerby>passersby \
        passer-by>passers-by editor_in_chief>editors_in_chief man-of-war>men-of-war \
        cul-de-sac>culs-de-sac attorney_general>attorneys_general court-martial>courts-martial \
        major_general>major_generals grown-up>grown-ups cover-up>cover-ups \
        jack-in-the-box>jack-in-the-boxes drive-in_movie>drive-in_movies field_mouse>field_mice \
        merry-go-round>merry-go-rounds bacterium>bacteria schoolchild>schoolchildren";
    assert_inflects("noun", "nns", pairs);

    let poet = poet_with_list("{number}", "brothers-in-law,noun\nice creams,noun");
    assert_eq!(own_words(&poet, "nns"), "brothers-in-law ice creams");
}

#[test]
fn past_tenses_are_right() {
    let pairs = "catch>caught go>went put>put be>was dive>dived rivet>riveted dye>dyed \
        panic>panicked deny>denied abet>abetted zorb>zorbed zop>zopped zope>zoped zibby>zibbied \
        zay>zayed take_off>took_off ice-skate>ice-skated";
    assert_inflects("verb", "past tense verb", pairs);
}

#[test]
fn a_random_word_is_an_easy_one_or_shows_the_mistake() {
    let mut chance = SEED.chance(0);
    for kind in [
        "plural noun",
        "ADJECTIVE",
        "{adverb}",
        "past tense verb",
        "animal",
    ] {
        let easy = words_of(kind, "easy");
        let drawn: HashSet<_> = (0..50).map(|_| random_word(kind, &mut chance)).collect();
        assert!(drawn.len() > 20 && drawn.is_subset(&easy), "{kind}");
    }
    for kind in ["nuon", "name", "food, 9 syllables", ""] {
        assert_eq!(random_word(kind, &mut chance), format!("{{{kind}}}"));
    }
}

#[test]
fn unknown_words_go_by_rule() {
    let plurals = "zorb>zorbs megaquiz>megaquizzes zulf>zulfs zafe>zafes starwolf>starwolves \
        zemo>zemos spacehero>spaceheroes zoach>zoaches ecomonarch>ecomonarchs zens>zenses \
        zlice>zlices moonshoe>moonshoes minimoose>minimoose moonperson>moonpeople \
        spaceblouse>spaceblouses transhuman>transhumans zibby>zibbies zay>zays café>cafés \
        DVD>DVDs Mouse>Mice ice_cream>ice_creams piece_of_cake>pieces_of_cake";
    assert_inflects("noun", "nns", plurals);
    let ing_forms = "zorb>zorbing zop>zopping zope>zoping redye>redyeing zoe>zoeing zie>zying \
        zanic>zanicking zivet>ziveting reblog>reblogging unpin>unpinning zow>zowing \
        sauté>sautéing pick_up>picking_up ice-skate>ice-skating";
    assert_inflects("verb", "vbg", ing_forms);
}
