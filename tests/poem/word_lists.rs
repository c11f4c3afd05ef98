//! The format of a teacher's list of words, and how it is used.

use crate::*;

/// The teacher's nouns, verbs and adjectives, as "plum zorb | sing | odd".
fn read(contents: impl AsRef<[u8]>) -> String {
    let file = File::new("w.csv", contents);
    let poet = poet_of("{plural noun}", &["--words", file.path()]);
    ["nn", "vb", "jj"]
        .map(|tag| own_words(&poet, tag))
        .join(" | ")
}

/// The message for a list, from its file's name on.
fn refusal(contents: &str) -> String {
    let file = File::new("w.csv", contents);
    error(&["--words", file.path()]).replace(file.path(), "w.csv")
}

const SHEET: &str = "café,noun\nzorb,verb\nplum,\nzingy,adjective\n";
const SHEET_READ: &str = "café plum | zorb | zingy";

#[test]
fn a_list_reads_the_same_however_it_was_saved() {
    for bytes in saved_forms(SHEET) {
        assert_eq!(read(&bytes), SHEET_READ, "{bytes:?}");
    }
}

#[test]
fn a_sheet_reads_the_same_under_any_title_header_and_separator() {
    let tops = [
        "",
        "word,part of speech\n",
        "Week 3\n",
        "Spellings,\n,\n",
        "Class 4,Mrs Okafor\n\nWORD,Word Class\n",
        "Word,Wortart\n",
        "Spellings,Week 3\nWord,Meaning\n",
        "# made on Monday\n",
    ];
    for top in tops {
        for separator in [",", ";", "\t", " , "] {
            let sheet = (top.to_owned() + SHEET).replace(',', separator);
            assert_eq!(read(&sheet), SHEET_READ, "{sheet}");
        }
    }
}

#[test]
fn other_layouts_read_the_same() {
    let layouts = [
        "sep=;\n\"café\";\"Noun\"\n\n\nzorb; \"V.\"\nplum\n;\nzingy;adj\n",
        "noun,café\nverb,zorb\n,plum\nadjective,zingy\n",
        "1,café,noun,\"hot,\ndrinks\"\n2,zorb,verb,\n3,plum,,fruit\n4,zingy,jj,\n",
        "note,type,word\nx,noun,café\n,noun,\n,verb,to zorb\nnote,type,word\ny,,plum\n,jj,zingy\n",
        "Our words\nNouns,Verbs,Adjectives\ncafé,zorb,zingy\nplum,,\n",
        "Nouns:\ncafé\nplum\n\nVerbs:\nzorb\n\nAdjectives:\nzingy\n",
        "1. café (noun)\n2. zorb - verb\n3. plum\n4. zingy adjective\n",
        "•\tcafé (noun)\n•\tzorb (verb)\n•\tpl\u{ad}um\n•\tzingy (adj.)\n",
    ];
    for layout in layouts {
        assert_eq!(read(layout), SHEET_READ, "{layout}");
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
        assert_eq!(
            read(format!("{top}teacher\nsing\nhappy\npaint\n")),
            "paint teacher | paint sing | happy"
        );
    }
    assert_eq!(read("Kettle\nsing\n"), "Kettle | sing | ");
}

#[test]
fn a_listed_word_gets_the_forms_that_it_has() {
    let file = File::new(
        "w.csv",
        "rice\nscissors\nteeth\nshoes,noun\nzorbim,plural noun\nrunning,verb",
    );
    let poet = poet_of("{jj}", &["--words", file.path()]);
    let forms = |tag| {
        listed(&poet, tag)
            .into_iter()
            .map(|it| it.0)
            .collect::<Vec<_>>()
    };
    assert_eq!(forms("nn"), ["rice", "shoe", "tooth"]);
    assert_eq!(forms("nns"), ["scissors", "shoes", "teeth", "zorbim"]);
    assert_eq!([&forms("vb")[0], &forms("vbg")[0]], ["run", "running"]);
}

#[test]
fn blanks_take_the_teacher_s_words_first_and_then_the_lexicon_s() {
    let file = File::new(
        "w.csv",
        "rice,noun\nzorb,noun\nzib,verb\nzab,verb\nzingy,adjective",
    );
    let poet = poet(&["--words", file.path()]);
    for poem in poet.poems(SEED).take(50) {
        let words = words(&poem);
        assert_eq!(words[..2], ["zorbs", "rice"]);
        assert!(["zibbing zab", "zabbing zib"].contains(&&*words[2..4].join(" ")));
        assert_eq!(words[4..].iter().filter(|word| *word == "zingy").count(), 1);
    }
    let adjectives = listed(&poet, "jj");
    assert!(adjectives[0].0 == "zingy" && adjectives.len() > 500);
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let mistakes = [
        ("cat,dog", "\"dog\" is not a part of speech"),
        (",noun,a pet\ncat,noun", "the word is empty"),
        ("\"cat\ndog\n", "a quotation mark is not closed"),
        ("c\u{7}t", "there is a control character (U+0007)"),
        (
            &"x".repeat(41),
            "\"xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx...\" is longer than 40",
        ),
    ];
    for (rows, cause) in mistakes {
        let message = refusal(&format!("pear\r\n\r\n{rows}"));
        assert!(
            message.starts_with(&format!("w.csv, line 3: {cause}")),
            "{message}"
        );
    }
    assert!(refusal("word,type\n").starts_with("w.csv: has no words"));
    assert!(refusal(&"zorb\n".repeat(25)).contains("(line 20) and 5 more are skipped"));
}

#[test]
fn a_list_may_be_as_large_as_the_limit_and_no_larger() {
    let rows = 1024 * 1024 / 16;
    let largest: String = (0..rows)
        .map(|row| format!("zorb{row:05}z,noun\n"))
        .collect();
    let file = File::new("w.csv", &largest);
    assert_eq!(listed(&poet(&["--words", file.path()]), "nns").len(), rows);
    assert!(refusal(&(largest + "\n")).contains("limit of 1024 KiB"));
}
