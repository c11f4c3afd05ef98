//! What can be drawn, and how it is inflected.

use std::collections::HashSet;

use crate::*;

const TAGS: [&str; 5] = ["nn", "nns", "vb", "vbg", "jj"];

fn drawable(tag: &str, vocabulary: &str) -> HashSet<String> {
    listed(&poet(&["--vocabulary", vocabulary]), tag).into_iter().map(|(word, _)| word).collect()
}

#[test]
fn the_wide_vocabulary_has_thousands_of_words() {
    for (tag, least) in [("nn", 6000), ("nns", 6000), ("vb", 2500), ("vbg", 2500), ("jj", 1500)] {
        assert!(drawable(tag, "wide").len() >= least, "{tag}");
    }
}

#[test]
fn each_vocabulary_adds_to_the_one_before() {
    for tag in TAGS {
        let [easy, standard, wide] = ["easy", "standard", "wide"].map(|name| drawable(tag, name));
        assert!(easy.is_subset(&standard) && standard.is_subset(&wide), "{tag}");
        assert!(400 < easy.len() && easy.len() < standard.len() && standard.len() < wide.len());
    }
    assert!(drawable("nns", "easy").contains("plums"));
    assert!(!drawable("nns", "easy").contains("abstractions"));
}

#[test]
fn no_word_that_is_labelled_unfit_can_be_drawn() {
    let labels = include_str!("../../assets/words/labels/unfit.txt");
    let (everywhere, rest) = labels.split_once("[only this form]").unwrap();
    let (forms, verbs) = rest.split_once("[only as a verb]").unwrap();
    let [everywhere, forms, verbs] = [everywhere, forms, verbs].map(|section| {
        let lines = section.lines().filter(|line| !line.starts_with(['#', '[']));
        lines.flat_map(str::split_whitespace).collect::<HashSet<_>>()
    });
    assert!(everywhere.len() > 1000);
    for row in drawn_rows() {
        let (word, tag, base) = (row[0], row[1], if row[2].is_empty() { row[0] } else { row[2] });
        assert!(!everywhere.contains(word) && !everywhere.contains(base), "{word}");
        assert!(!forms.contains(word), "{word}");
        assert!(!(tag.starts_with("vb") && verbs.contains(base)), "{word}");
    }
}

#[test]
fn a_blank_gets_only_words_that_suit_it() {
    let unsuitable = [
        ("nns", "prudences rices informations teachers children families fingers puppies corpses"),
        ("nn", "teacher scissors shoes"),
        ("vbg", "knowing depending sleeping killing dying"),
        ("jj", "eighth dental daily dead black"),
    ];
    for (tag, words) in unsuitable {
        let drawable = drawable(tag, "wide");
        assert_eq!(words.split(' ').find(|word| drawable.contains(*word)), None);
    }
    assert!(drawable("nns", "standard").contains("bananas"));
    assert!(drawable("plural person", "easy").contains("children"));
    assert!(drawable("-ing verb, intransitive", "easy").contains("sleeping"));
}

/// Checks pairs such as "quiz>quizzes" by giving the base forms as a teacher's words.
fn assert_inflects(part: &str, tag: &str, pairs: &str) {
    let pairs: Vec<_> = pairs.split_whitespace().map(|it| it.split_once('>').unwrap()).collect();
    let sheet: String = pairs.iter().map(|(base, _)| format!("{base},{part}\n")).collect();
    let file = File::new("words.csv", sheet.replace('_', " "));
    let listed = listed(&poet(&["--words", file.path()]), tag);
    for (base, form) in pairs {
        let forms = listed.iter().filter(|(_, other)| *other == base.replace('_', " "));
        assert_eq!(forms.map(|(word, _)| word.replace(' ', "_")).collect::<Vec<_>>(), [form]);
    }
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
