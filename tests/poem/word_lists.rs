//! Finding the words of a teacher's list, however it is laid out.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use sketchbook::poem::{Choice, Tag, Verdict};

use crate::support::*;

/// It takes any word, so a list is never refused for its words.
const ANY: &str = "{word}";

fn read(list: impl AsRef<[u8]>) -> String {
    let poet = poet_with_list(ANY, list);
    poet.check_nothing_is_unsure().unwrap();
    words_read(&poet)
}

/// The list's nouns, verbs, adjectives and adverbs, as "pear zorb | sing | odd | oddly".
fn read_by_part(list: impl AsRef<[u8]>) -> String {
    let poet = poet_with_list(ANY, list);
    let parts = ["nn", "vb", "jj", "rb"].map(|kind| own_words(&poet, kind));
    parts.join(" | ")
}

fn notes(list: &str) -> String {
    poet_with_list(ANY, list).notes_on_list().join("\n")
}

const SPELLINGS: &[&str] = &[
    "although",
    "answer",
    "because",
    "bicycle",
    "breathe",
    "build",
    "busy",
    "calendar",
    "caught",
    "centre",
    "describe",
    "early",
    "eighth",
    "enough",
    "February",
    "fruit",
    "grammar",
    "heart",
    "island",
    "length",
    "minute",
    "often",
    "perhaps",
    "potatoes",
    "reign",
    "strange",
    "through",
    "Wednesday",
    "weight",
    "women",
];
const TITLES: &[&str] = &[
    "",
    "Spellings\n\n",
    "Week 3\n",
    "Year 4 spelling list\n",
    "Name: ________\nDate: 3 May\n\n",
    "Please learn these for Friday.\n",
    "# from the blue book\n",
];
/// What comes before a word. `#` stands for its number, and `@` for its letter.
const NUMBERINGS: &[&str] = &[
    "", "#. ", "#) ", "(#) ", "#.", "@) ", "@. ", "- ", "• ", "* ",
];
const MEANINGS: &[&str] = &[
    "",
    " - a thing to learn",
    " – old, worn",
    ": not new",
    " (see page 4)",
];
const SEPARATORS: &[&str] = &[",", ", ", ";", "\t", " | ", "    "];

/// A list as someone might type it.
fn typed(words: &[&str], numbering: &str, meaning: &str, across: usize, gap: &str) -> String {
    let mut cells = Vec::new();
    for (index, word) in words.iter().enumerate() {
        let letter = char::from(b'a' + index as u8).to_string();
        let number = numbering.replace('#', &(index + 1).to_string());
        cells.push(number.replace('@', &letter) + word + meaning);
    }
    let rows: Vec<String> = cells.chunks(across).map(|row| row.join(gap)).collect();
    rows.join("\n")
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_words_are_found_in_lines_in_columns_and_between_commas(
        words in subsequence(SPELLINGS, 8..20),
        title in select(TITLES),
        numbering in select(NUMBERINGS),
        across in select(&[1, 2, 3, 4, 20][..]),
        gap in select(SEPARATORS),
    ) {
        let list = title.to_owned() + &typed(&words, numbering, "", across, gap);
        prop_assert_eq!(read(&list), words.join(", "), "{}", list);
    }

    #[test]
    fn no_word_is_taken_from_a_meaning(
        words in subsequence(SPELLINGS, 4..20),
        title in select(TITLES),
        numbering in select(NUMBERINGS),
        meaning in select(MEANINGS),
        across in 1..3_usize,
    ) {
        let list = title.to_owned() + &typed(&words, numbering, meaning, across, "\t");
        prop_assert_eq!(read(&list), words.join(", "), "{}", list);
    }
}

#[test]
fn headings_numbers_and_meanings_are_left_out() {
    let lists = [
        "Spellings: island, castle, knight, wrist.",
        "This week: island, castle, knight and wrist",
        "Week 1: island, castle\nWeek 2: knight, wrist",
        "Week 1,island,castle\nWeek 2,knight,wrist",
        "Week 1;Week 2\nisland;castle\nknight;wrist",
        "Word;Word\nisland;castle\nknight;wrist",
        "Word,Meaning,Word,Meaning\nisland,isle,castle,fort\nknight,rider,wrist,joint",
        "island castle knight wrist",
        "1. island 2. castle 3. knight 4. wrist",
        "i.\tisland\nii.\tcastle\niii.\tknight\niv.\twrist",
        "1,island,2,castle\n3,knight,4,wrist",
        "island,land in the sea\ncastle,a fort\nknight,a rider\nwrist,a joint",
        "island = isle\ncastle [fort]\nknight—rider\nwrist (a joint, by the hand)",
        "Week 1\nisland\ncastle\nWeek 2\nknight\nwrist",
        "places:\nisland\ncastle\nTricky words\nknight\nwrist",
        "Year 5 spellings\t46027\n\nNo.\tWord\tMeaning\tDate\n\
         1\tisland\n2\tcastle\n3\tknight\n4\twrist",
        "island\ncastle\nknight\nwrist\nRemember to look, cover, write and check.\nGood luck!",
        "island/castle\nknight / wrist",
        "Topic: Castles\nisland*\n\"castle\"\nknight _______\nwrist",
    ];
    for list in lists {
        assert_eq!(read(list), "island, castle, knight, wrist", "{list}");
        assert_eq!(notes(list), "", "{list}");
    }
}

#[test]
fn a_column_of_pupils_is_not_read_and_not_quoted() {
    for list in [
        "word,missed by\nisland,Tom\ncastle,Bill",
        "island,Tom\ncastle,Bill",
    ] {
        assert_eq!(read(list), "island, castle");
        assert_has(&notes(list), "text in column 2 is not read");
        assert!(!notes(list).contains("Tom"));
    }
}

const WITH_PARTS: &str = "café,noun\nzorb,verb\npear,\nzingy,adjective\n";
const BY_PART: &str = "café pear | zorb | zingy | ";

#[test]
fn a_list_reads_the_same_however_it_was_saved() {
    for bytes in saved_forms(WITH_PARTS) {
        assert_eq!(read_by_part(&bytes), BY_PART, "{bytes:?}");
    }
}

#[test]
fn a_table_reads_the_same_under_any_title_header_and_separator() {
    let tops = [
        "",
        "word,part of speech\n",
        "Week 3\n",
        "Spellings,\n,\n",
        "Class 4,Autumn\n\nWORD,Word Class\n",
        "Word,Wortart\n",
        "Spellings,Week 3\nWord,Meaning\n",
        "# made on Monday\n",
    ];
    for top in tops {
        for separator in [",", ";", "\t", " , "] {
            let list = (top.to_owned() + WITH_PARTS).replace(',', separator);
            assert_eq!(read_by_part(&list), BY_PART, "{list}");
        }
    }
}

#[test]
fn a_part_of_speech_may_stand_beside_a_word_or_above_it() {
    let lists = [
        "sep=;\n\"café\";\"Noun\"\n\n\nzorb; \"V.\"\npear\n;\nzingy;adj\n",
        "noun,café\nverb,zorb\n,pear\nadjective,zingy\n",
        "1,café,noun,\"hot,\ndrinks\"\n2,zorb,verb,\n3,pear,,fruit\n4,zingy,jj,\n",
        "note,type,word\nx,noun,café\n,noun,\n,verb,to zorb\nnote,type,word\ny,,pear\n,jj,zingy\n",
        "café,noun,zorb,verb\npear,noun,zingy,adjective\n",
        "Our words\nNouns,Verbs,Adjectives\ncafé,zorb,zingy\npear,,\n",
        "Nouns:\ncafé\npear\n\nVerbs:\nzorb\n\nAdjectives:\nzingy\n",
        "Nouns: café, pear\nVerbs: zorb\nAdjectives: zingy\n",
        "1. café (noun)\n2. zorb - verb\n3. pear\n4. zingy adjective\n",
        "café (n.) a small restaurant\nzorb - verb - to roll\npear\nzingy (adj): sharp\n",
        "•\tcafé (noun)\n•\tzorb (verb)\n•\tpe\u{ad}ar\n•\tzingy (adj.)\n",
    ];
    for list in lists {
        assert_eq!(read_by_part(list), BY_PART, "{list}");
    }
}

#[test]
fn every_layout_keeps_adverbs_apart() {
    let lists = [
        "Nouns\nzorb\n\nVerbs\nzib\n\nAdjectives\nzingy\n\nAdverbs\nzestily\n",
        "Noun\nzorb\nVerb\nzib\nAdjective\nzingy\nAdverb\nzestily\n",
        "Naming words\nzorb\nAction verbs\nzib\nAdjectives (week 3)\nzingy\nadverbs:\nzestily\n",
        "Adverbs,Nouns,Verbs,Adjectives\nzestily,zorb,zib,zingy\n",
        "Noun,Verb,Adjective,Adverb\nzorb,zib,zingy,zestily\n",
        "zestily,adverb\nzorb,noun\nzib,verb\nzingy,adj.\n",
        "zorb (noun)\nzib (verb)\nzingy (adjective)\nzestily (adv.)\n",
    ];
    for list in lists {
        assert_eq!(read_by_part(list), "zorb | zib | zingy | zestily", "{list}");
        assert_eq!(notes(list), "", "{list}");
    }
}

#[test]
fn a_missing_part_of_speech_is_looked_up() {
    for top in [
        "",
        "word\n",
        "Animals and things\n",
        "Spellings\n\n",
        "Week 3\nWords\n",
    ] {
        let list = format!("{top}teacher\nsing\nhappy\npaint\n");
        assert_eq!(read_by_part(list), "paint teacher | paint sing | happy | ");
    }
    assert_eq!(read("Kettle\nsing\n"), "Kettle, sing");
}

#[test]
fn a_word_that_stands_as_a_heading_is_left_and_its_line_is_named() {
    let lists = [
        ("Animals\nteacher\nsing\n", "line 1"),
        ("Weather\nteacher\nsing\n", "line 1"),
        ("teacher\nteacher\n\nKitchen\nsing\n", "line 4"),
        ("Nouns\nteacher\nHobbies\nsing\n", "line 3"),
    ];
    for (list, heading) in lists {
        assert_eq!(read_by_part(list), "teacher | sing |  | ", "{list}");
        assert_has(&notes(list), heading);
    }
}

#[test]
fn a_word_that_is_also_a_heading_is_still_a_word() {
    let lists = [
        ("teacher\nadverb\narticle\n", "teacher, adverb, article"),
        ("adverb,noun\nnumber,noun\n", "adverb, number"),
        (
            "Nouns,Verbs\ntype,zib\nconjunction,zab\n",
            "type, zib, conjunction, zab",
        ),
        ("Nouns\nExclamation\nTeacher\n", "Exclamation, Teacher"),
        ("Word,Number\nteacher,1\n", "teacher"),
        ("Word,Past tense\nteach,taught\n", "teach"),
        (
            "word, work, world, worm\nworth, worse\n",
            "word, work, world, worm, worth, worse",
        ),
        (
            "word,meaning\nteacher,pet\nzebra,horse\nalas,exclamation\n",
            "teacher, zebra, alas",
        ),
    ];
    for (list, words) in lists {
        assert_eq!(read(list), words, "{list}");
    }
}

#[test]
fn a_doubt_is_never_silent() {
    let lists = [
        (
            "Nouns\nquickly\n",
            "knows \"quickly\" (line 2) only as another part",
        ),
        (
            "teacher\nsays\n",
            "the part of speech of \"says\" (line 2) is a guess",
        ),
        ("zorb,noun\nunless,joiner\n", "text in line 2 is not read"),
        (
            "pear\nlearn all of these by heart\n",
            "text in line 2 is not read",
        ),
    ];
    for (list, note) in lists {
        assert_has(&notes(list), note);
    }
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let too_long = "x".repeat(41);
    let mistakes = [
        ("\"cat\ndog\n", "a quotation mark is not closed"),
        ("c\u{7}t", "there is a control character (U+0007)"),
        (&too_long, "is longer than 40"),
    ];
    for (rows, cause) in mistakes {
        let message = refusal("--words", "w.csv", format!("pear\r\n\r\n{rows}"));
        assert_starts(&message, "w.csv, line 3: ");
        assert_has(&message, cause);
    }
    assert_starts(
        &refusal("--words", "w.csv", "word,type\n"),
        "w.csv: has no words",
    );
    assert_has(
        &refusal("--words", "w.txt", "one {noun}"),
        "it is a template",
    );
    let unknown: String = (0..25).map(|row| format!("zorb{row}z\n")).collect();
    let message = refusal("--words", "w.csv", unknown);
    assert_has(&message, "no part of speech for \"zorb0z\" (line 1), ");
    assert_has(&message, "(line 20) and 5 more");
}

#[test]
fn a_list_may_be_as_large_as_the_limit_and_no_larger() {
    let rows = 1024 * 1024 / 16;
    let largest: String = (0..rows)
        .map(|row| format!("zorb{row:05}z,noun\n"))
        .collect();
    assert_eq!(
        poet_with_list("{noun}", &largest).listed_words().len(),
        rows
    );
    assert_has(
        &refusal("--words", "w.csv", largest + "\n"),
        "limit of 1024 KiB",
    );
}

#[test]
fn corrections_change_what_is_used_and_come_back_with_the_poem() {
    let file = File::new("w.txt", "Animals\nrecieve\nzorb\nisland\ncastle\n");
    let first = poet(&["--words", file.path()]);
    let [misspelt, unknown, island, _] = first.listed_words() else {
        panic!("{:?}", first.listed_words());
    };
    let mut options = first.options();
    Choice::toggling(first.page()[0].pieces()).make(first.page(), &mut options);
    misspelt.respell("receive", &mut options).unwrap();
    unknown.set_tag(Tag::Adjective, &mut options);
    island.toggling().make(first.page(), &mut options);
    assert!(island.respell("a=b", &mut options).is_err());
    assert!(island.respell(" ", &mut options).is_err());

    let corrected = Poet::new(&options).unwrap();
    assert_eq!(words_read(&corrected), "Animals, receive, zorb, castle");
    assert_eq!(own_words(&corrected, "vbg"), "receiving");
    assert_eq!(own_words(&corrected, "jj"), "zorb");
    assert_eq!(own_words(&corrected, "nn"), "castle");

    let again = Poet::new(&self::options(&options.to_arguments())).unwrap();
    assert_eq!(again.listed_words(), corrected.listed_words());
    again.listed_words()[3]
        .toggling()
        .make(again.page(), &mut options);
    let restored = Poet::new(&options).unwrap();
    assert_eq!(restored.listed_words()[3].verdict, Verdict::Used);
    assert_has(
        &error(&["--words", file.path(), "--correct", "x"]),
        "has no \"=\"",
    );
}
