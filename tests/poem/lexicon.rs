//! What can be drawn, and how it is inflected.

use std::collections::HashSet;

use sketchbook::poem::random_word;

use crate::*;

const TAGS: [&str; 5] = ["nn", "nns", "vb", "vbg", "jj"];

fn drawable(tag: &str, vocabulary: &str) -> HashSet<String> {
    listed(&poet(&["--vocabulary", vocabulary]), tag)
        .into_iter()
        .map(|(word, _)| word)
        .collect()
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
    ];
    for (tag, least) in sizes
        .into_iter()
        .chain([("rb", 100), ("cd", 20), ("uh", 20)])
    {
        assert!(drawable(tag, "wide").len() >= least, "{tag}");
    }
}

#[test]
fn each_vocabulary_adds_to_the_one_before() {
    for tag in TAGS {
        let [easy, standard, wide] = ["easy", "standard", "wide"].map(|name| drawable(tag, name));
        assert!(
            easy.is_subset(&standard) && standard.is_subset(&wide),
            "{tag}"
        );
        assert!(250 < easy.len() && easy.len() < standard.len() && standard.len() < wide.len());
    }
    assert!(drawable("nns", "easy").contains("plums"));
    assert!(!drawable("nns", "easy").contains("afterthoughts"));
}

#[test]
fn no_word_that_is_labelled_unfit_can_be_drawn() {
    let labels = include_str!("../../assets/words/labels/unfit.txt");
    let (everywhere, rest) = labels.split_once("[only this form]").unwrap();
    let (forms, verbs) = rest.split_once("[only as a verb]").unwrap();
    let (verbs, nouns) = verbs.split_once("[only as a noun]").unwrap();
    let [everywhere, forms, verbs, nouns] = [everywhere, forms, verbs, nouns].map(|section| {
        let lines = section.lines().filter(|line| !line.starts_with(['#', '[']));
        lines
            .flat_map(str::split_whitespace)
            .collect::<HashSet<_>>()
    });
    assert!(everywhere.len() > 1000);
    for row in drawn_rows() {
        let (word, tag, base) = (
            row[0],
            row[1],
            if row[2].is_empty() { row[0] } else { row[2] },
        );
        assert!(
            !everywhere.contains(word) && !everywhere.contains(base),
            "{word}"
        );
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
        let drawable = drawable(tag, "wide");
        assert_eq!(words.split(' ').find(|word| drawable.contains(*word)), None);
    }
    assert!(drawable("nns", "standard").contains("bananas"));
    assert!(drawable("plural person", "easy").contains("children"));
    assert!(drawable("-ing verb, intransitive", "easy").contains("sleeping"));
}

/// Checks pairs such as "quiz>quizzes" by giving the base forms as a teacher's words.
fn assert_inflects(part: &str, tag: &str, pairs: &str) {
    let pairs: Vec<_> = pairs
        .split_whitespace()
        .map(|it| it.split_once('>').unwrap())
        .collect();
    let sheet: String = pairs
        .iter()
        .map(|(base, _)| format!("{base},{part}\n"))
        .collect();
    let file = File::new("words.csv", sheet.replace('_', " "));
    let listed = listed(&poet(&["--words", file.path()]), tag);
    for (base, form) in pairs {
        let forms = listed
            .iter()
            .filter(|(_, other)| *other == base.replace('_', " "));
        assert_eq!(
            forms
                .map(|(word, _)| word.replace(' ', "_"))
                .collect::<Vec<_>>(),
            [form]
        );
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
fn compounds_and_irregular_nouns_get_their_plural() {
    let pairs = "sister-in-law>sisters-in-law runner-up>runners-up passerby>passersby \
        passer-by>passers-by editor_in_chief>editors_in_chief man-of-war>men-of-war \
        cul-de-sac>culs-de-sac attorney_general>attorneys_general court-martial>courts-martial \
        major_general>major_generals grown-up>grown-ups cover-up>cover-ups \
        jack-in-the-box>jack-in-the-boxes drive-in_movie>drive-in_movies field_mouse>field_mice \
        merry-go-round>merry-go-rounds bacterium>bacteria schoolchild>schoolchildren";
    assert_inflects("noun", "nns", pairs);

    let file = File::new("words.csv", "brothers-in-law,noun\nice creams,noun");
    assert_eq!(
        own_words(&poet(&["--words", file.path()]), "nns"),
        "brothers-in-law ice creams"
    );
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
        "Adjective",
        "{adverb}",
        "past tense verb",
        "animal",
    ] {
        let easy = drawable(kind, "easy");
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
