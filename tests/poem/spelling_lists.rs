//! Real lists: words that fit no blank, headings, and the notes that name them.

use crate::*;

const EVERY_KIND: &str = "{nn} {vb} {jj} {adverb} {past tense verb} {number} {exclamation}";

/// The list's nouns, verbs, adjectives and adverbs, and its notes.
fn read_for(template: &str, list: &str) -> (String, String) {
    let file = File::new("w.csv", list);
    let poet = poet_of(template, &["--words", file.path()]);
    let words = ["nn", "vb", "jj", "rb"]
        .map(|kind| own_words(&poet, kind))
        .join(" | ");
    (words, poet.notes().join("\n").replace(file.path(), "w.csv"))
}

fn read(list: &str) -> (String, String) {
    read_for(EVERY_KIND, list)
}

#[test]
fn words_that_fit_no_blank_are_skipped_and_named() {
    let list = "Term 2 spellings,\n,\nWord,Meaning\nkettle,pot\nrarely,seldom\ntaught,did\n\
        because,as\nhis,not hers\n";
    let (words, notes) = read_for("{noun} {plural noun} {verb} {jj}", list);
    assert_eq!(words, "kettle |  |  | rarely");
    let expected = "w.csv: \"because\" (line 7) and \"his\" (line 8) are skipped, as the lexicon \
        does not know them; check the spelling, or add the part of speech after a comma.\n\
        w.csv: \"rarely\" (line 5) and \"taught\" (line 6) are skipped, as no blank of this \
        template can take them; another template may.";
    assert_eq!(notes, expected);
}

#[test]
fn a_list_with_no_usable_word_is_refused() {
    let file = File::new("w.csv", "zorb\nzib\n");
    let message = error(&["--words", file.path()]);
    assert!(
        message.contains("line 1: \"zorb\" (line 1) and \"zib\" (line 2) are"),
        "{message}"
    );
}

#[test]
fn every_layout_keeps_adverbs_apart() {
    let layouts = [
        "Nouns\nzorb\n\nVerbs\nzib\n\nAdjectives\nzingy\n\nAdverbs\nzestily\n",
        "Noun\nzorb\nVerb\nzib\nAdjective\nzingy\nAdverb\nzestily\n",
        "Naming words\nzorb\nAction verbs\nzib\nAdjectives (week 3)\nzingy\nadverbs:\nzestily\n",
        "Adverbs,Nouns,Verbs,Adjectives\nzestily,zorb,zib,zingy\n",
        "Noun,Verb,Adjective,Adverb\nzorb,zib,zingy,zestily\n",
        "zestily,adverb\nzorb,noun\nzib,verb\nzingy,adj.\n",
        "zorb (noun)\nzib (verb)\nzingy (adjective)\nzestily (adv.)\n",
    ];
    for layout in layouts {
        assert_eq!(
            read(layout),
            ("zorb | zib | zingy | zestily".into(), "".into()),
            "{layout}"
        );
    }
}

#[test]
fn a_part_of_speech_that_no_blank_takes_is_named() {
    let lists = [
        "Nouns\nzorb\n\nConjunctions\nunless\n",
        "Nouns,Connectives\nzorb,unless\n",
        "Nouns,Notes\nzorb,unless\n",
        "zorb,noun\nunless,conjunction\n",
        "zorb,noun\nunless,joining thing\n",
    ];
    for list in lists {
        let (words, notes) = read(list);
        assert_eq!(words, "zorb |  |  | ", "{list}");
        assert!(
            notes.contains("\"unless\" (line") && notes.contains("no blank takes"),
            "{notes}"
        );
    }
}

#[test]
fn a_heading_is_not_read_as_a_word() {
    let lists = [
        (
            "Animals\nteacher\nsing\n",
            "\"Animals\" (line 1) is skipped as a title",
        ),
        (
            "Weather\nteacher\nsing\n",
            "\"Weather\" (line 1) is skipped as a title",
        ),
        (
            "spellings\nteacher\nsing\n",
            "\"spellings\" (line 1) is skipped as a title",
        ),
        (
            "teacher\nteacher\n\nKitchen\nsing\n",
            "\"Kitchen\" (line 4) is skipped as a title",
        ),
        (
            "Nouns\nteacher\nHobbies\nsing\n",
            "\"Hobbies\" (line 3) is skipped as a title",
        ),
        ("Nouns\nteacher\nTricky words\nsing\n", ""),
        ("Week 1\nteacher\nWeek 2\nsing\n", ""),
        ("pets:\nteacher\nhobbies:\nsing\n", ""),
    ];
    for (list, note) in lists {
        let (words, notes) = read(list);
        assert_eq!(words, "teacher | sing |  | ", "{list}");
        assert!(
            notes.contains(note) && notes.is_empty() == note.is_empty(),
            "{list}: {notes}"
        );
    }
}

#[test]
fn a_word_that_is_also_a_heading_is_still_a_word() {
    let lists = [
        ("teacher\nadverb\narticle\n", "adverb article teacher"),
        ("adverb,noun\nnumber,noun\n", "adverb number"),
        (
            "Nouns,Verbs\ntype,zib\nconjunction,zab\n",
            "conjunction type",
        ),
        ("Nouns\nExclamation\nTeacher\n", "Exclamation Teacher"),
        ("Word,Number\nteacher,1\n", "teacher"),
        ("Word,Past tense\nteacher,none\n", "teacher"),
        (
            "word,meaning\nteacher,pet\nzebra,horse\nalas,exclamation\n",
            "teacher zebra",
        ),
    ];
    for (list, nouns) in lists {
        assert!(
            read(list).0.starts_with(&format!("{nouns} |")),
            "{list}: {:?}",
            read(list)
        );
    }
}

#[test]
fn a_doubt_is_never_silent() {
    let lists = [
        (
            "Kitchen\nteacher\n",
            "\"Kitchen\" (line 1) is used as a word, but may be a heading",
        ),
        (
            "Animals\nTeacher\nZebra\n",
            "\"Animals\" (line 1) is used as a word, but may be",
        ),
        (
            "Nouns\nquickly\n",
            "knows \"quickly\" (line 2) only as another part of speech",
        ),
        (
            "teacher\nsays\n",
            "the part of speech of \"says\" (line 2) is a guess",
        ),
        (
            "teacher\nrice\n",
            "\"rice\" (line 2) can fill no plural blank",
        ),
    ];
    for (list, note) in lists {
        let (_, notes) = read_for("{noun} {plural noun}", list);
        assert!(notes.contains(note), "{list}: {notes}");
    }
    let (_, notes) = read_for("{noun} {noun, rhymes with 1}", "zorb,noun\ncake,noun");
    assert!(
        notes.starts_with("w.csv: \"zorb\" (line 1) is skipped, as no blank"),
        "{notes}"
    );
}

#[test]
fn a_listed_past_tense_fills_only_that_blank() {
    let file = File::new("w.csv", "taught\nyanked\nrose\n");
    let poet = poet_of(EVERY_KIND, &["--words", file.path()]);
    assert_eq!(
        [own_words(&poet, "vbd"), own_words(&poet, "vb")],
        ["rose taught yanked", ""]
    );
}
