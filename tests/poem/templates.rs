//! The format of a template.

use crate::support::*;

fn filled(template: &str, fill: &str) -> String {
    poet_of(template, &["--fill", fill]).first(SEED).text()
}

fn refusal_of(template: &str) -> String {
    refusal("--template", "t.txt", template)
}

/// The poem from a file with this name and these bytes.
fn filled_from_file(name: &str, bytes: &[u8], fill: &str) -> String {
    let file = File::new(name, bytes);
    poet(&["--template", file.path(), "--fill", fill])
        .first(SEED)
        .text()
}

fn notes_on_csv(contents: &str) -> Vec<String> {
    let file = File::new("t.csv", contents);
    poet(&["--template", file.path()]).notes_on_template()
}

#[test]
fn a_blank_goes_by_code_or_by_name_in_any_case() {
    let hints = [
        ("{NN}", "noun"),
        ("{ Plural  Noun }", "plural noun"),
        ("{noun, plural}", "plural noun"),
        ("{vb}", "verb"),
        ("{verb ending in “-ing”}", "-ing verb"),
        ("{ADJECTIVE: color}", "adjective, colour"),
        (
            "{plural animal; two syllables}",
            "plural noun, animal, 2 syllables",
        ),
        (
            "{body part, 1 syllable, called Bit}",
            "noun, body part, 1 syllable",
        ),
        ("{same as bit}", "noun, same as 8"),
        ("{verb, rhymes with 9}", "verb, rhymes with 8"),
        ("{Adverb}", "adverb"),
        ("{adverb ending in -ly}", "adverb"),
        ("{past-tense verb}", "past tense verb"),
        ("{verb (past tense)}", "past tense verb"),
        ("{verb, past tense}", "past tense verb"),
        ("{verb ending in -ed}", "past tense verb"),
        ("{number}", "number"),
        ("{interjection}", "exclamation"),
        ("{preposition}", "preposition"),
        ("{pronoun, subject}", "pronoun, subject"),
        ("{connective}", "conjunction"),
        ("{any word}", "word"),
    ];
    let poem = poet_of(&hints.map(|(written, _)| written).join(" "), &[]).first(SEED);
    let found: Vec<_> = poem.blanks().into_iter().map(|blank| blank.hint).collect();
    assert_eq!(found, hints.map(|(_, hint)| hint));
}

#[test]
fn a_becomes_an_by_sound() {
    let cases = "an apple,a plum,an hour,a unicorn,a ewe,an honest man,a one-off,an x-ray,an MP,\
        a UFO,an 8,an 11,a 110,an éclair,an ump,a zorb,a eurozorb,an unzorb";
    for case in cases.split(',') {
        let word = case.split_once(' ').unwrap().1;
        assert_eq!(filled("a {nn}", word), case);
        assert_eq!(filled("an {nn}", word), case);
    }
}

#[test]
fn only_an_article_right_before_a_blank_changes() {
    let template = "A {nn}, AN {nn}, a/an \"{nn}\" (a\n{nn}) sofa {nn} a big {nn} a{nn}";
    let text = "An egg, A cat, an \"owl\" (an\nant) sofa elk a big eel aape";
    assert_eq!(filled(template, "egg,cat,owl,ant,elk,eel,ape"), text);
}

#[test]
fn the_letter_a_is_left_alone() {
    for before in [
        "Take vitamin A",
        "Vitamin A",
        "She got an A",
        "in row A",
        "PLAN A",
    ] {
        assert_eq!(
            filled(&format!("{before} {{jj}}"), "odd"),
            format!("{before} odd")
        );
    }
    for before in [
        "Stop.",
        "Once Upon",
        "Ode to",
        "I SAW",
        "he said,",
        "and so\n",
    ] {
        assert_eq!(
            filled(&format!("{before} A {{nn}}"), "egg"),
            format!("{before} An egg")
        );
    }
}

#[test]
fn a_blank_may_be_split_over_two_lines() {
    let template = "{title: A long\n  name}\nour {plural\n  noun} and {-ing\nverb} {{\n}}";
    let poem = poet_of(template, &["--fill", "eggs,going"]).first(SEED);
    assert_eq!(poem.text(), "our eggs and going {\n}");
    assert_eq!(poem.title(), Some("A long name"));
    assert_eq!(poem.blanks()[0].label, "plural noun");
    assert!(refusal_of("{plural\nnoun} {nuon}").starts_with("t.txt, line 2: {nuon}"));
    assert!(refusal_of("{plural\nnoun}\n{noun\n{verb}").starts_with("t.txt, line 3: a { has no }"));
}

#[test]
fn a_word_processor_s_hyphens_are_plain() {
    let template = "well\u{2011}known, far\u{1e}off, un\u{1f}split {nn}";
    assert_eq!(filled(template, "egg"), "well-known, far-off, unsplit egg");
}

#[test]
fn a_sheet_keeps_its_punctuation_and_loses_its_padding() {
    let sheets = [
        "One {nn},\ntwo, three;\n",
        "\"One {nn},\"\n\"two, three;\"\n",
        "\"One {nn},\",,\n\"two, three;\",,\n",
        "\"One {nn},\",\"\"\n\"two, three;\",\"\"\n",
        "sep=;\nOne {nn},;\n\"two, three;\";\n",
        "One {nn},\t\ntwo, three;\t\n",
    ];
    for sheet in sheets {
        let text = filled_from_file("t.csv", sheet.as_bytes(), "egg");
        assert_eq!(text, "One egg,\ntwo, three;", "{sheet}");
        assert!(notes_on_csv(sheet).is_empty(), "{sheet}");
    }
    // Nothing shows whether these commas are the poem's, so there is a note.
    let doubtful = "One {nn},\ntwo,\n";
    assert_eq!(
        filled_from_file("t.csv", doubtful.as_bytes(), "egg"),
        "One egg\ntwo"
    );
    assert_eq!(notes_on_csv(doubtful).len(), 1);
}

#[test]
fn a_verb_can_be_repeated_in_both_its_other_forms() {
    let poet = poet_of(
        "{verb} {-ing verb, same as 1} {past tense verb, same as 1}",
        &[],
    );
    let poem = poet
        .put(&poet.first(SEED), 2, "yanked", &mut SEED.chance(1))
        .unwrap();
    assert_eq!(poem.text(), "yank yanking yanked");
    let forms = ["vb", "vbg", "vbd"].map(|tag| drawable(&poet_of("{jj}", &[]), tag));
    for poem in poet.poems(SEED).take(200) {
        for (word, all) in words(&poem).iter().zip(&forms) {
            assert!(all.contains(word), "{poem}");
        }
    }
}

#[test]
fn a_worksheet_does_not_give_the_word_away() {
    let poem = poet_of("I saw a {nn}", &["--fill", "owl"]).first(SEED);
    assert_eq!(
        poem.worksheet_lines(),
        [[span("I saw a(n) ", None), span("owl", Some(0))]]
    );
}

#[test]
fn a_noun_after_an_article_can_be_counted() {
    for template in ["the {food}", "a {jj} bowl of {food}"] {
        assert!(
            can_draw(&poet_of(template, &[]), "nn", "rice"),
            "{template}"
        );
    }
    for template in ["a {food}", "a {jj}, {jj} {food}", "{nn}"] {
        assert!(
            !can_draw(&poet_of(template, &[]), "nn", "rice"),
            "{template}"
        );
    }
}

#[test]
fn settings_and_doubled_braces_are_not_blanks() {
    let template = "\n{Title: Odes: 1}\n{credit: Class 4}\n\n  {{x}} {{{nn}}}\n\n\tend  \n\n";
    let poem = poet_of(template, &["--fill", "owl"]).first(SEED);
    assert_eq!(poem.text(), "  {x} {owl}\n\n    end");
    assert_eq!(poem.title(), Some("Odes: 1"));
    assert_eq!(poem.credit(), Some("Class 4"));
}

#[test]
fn a_template_reads_the_same_however_it_was_saved() {
    let poem = "Café: an egg\n\nso, \"odd\"";
    for bytes in saved_forms("Café: a {noun}\n\nso, \"{adjective}\"\n") {
        assert_eq!(
            filled_from_file("t.txt", &bytes, "egg,odd"),
            poem,
            "{bytes:?}"
        );
    }
    let sheet = "Café: a {noun},\r\n,\r\n\"so, \"\"{adjective}\"\"\",\r\n";
    assert_eq!(filled_from_file("t.csv", sheet.as_bytes(), "egg,odd"), poem);
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let mistakes = [
        ("{nuon}", "{nuon} is not a kind of blank"),
        ("{}", "{} is not a kind of blank"),
        ("{2 syllables}", "{2 syllables} is not a kind of blank"),
        ("{noun", "a { has no } after it"),
        ("{noun {verb}", "a { has no } after it"),
        ("noun}", "a } has no { before it"),
        ("{ask: }", "{ask} has no prompt"),
        ("{noun, purple}", "a blank cannot ask for \"purple\""),
        ("{noun, verb}", "\"verb\" is the second request of its kind"),
        ("{noun, 0 syllables}", "\"0\" is not a number of syllables"),
        ("{verb, food}", "no verb is in the category \"food\""),
        ("{noun, called it}", "\"it\" cannot name this blank"),
        ("{noun, called 7}", "\"7\" cannot name this blank"),
        ("{same as 2}", "no earlier blank is \"2\""),
        ("{noun, rhymes with cat}", "no earlier blank is \"cat\""),
        (
            "{same as it, food}",
            "a repeat takes its word from the first blank",
        ),
        ("{verb, same as it}", "a repeated noun cannot be a verb"),
        (
            "{nns, same as it} {nn, rhymes with 2}",
            "a blank cannot rhyme with a repeat",
        ),
        (
            "{keep syllables: 1, 2}",
            "{keep syllables: ...} has more entries",
        ),
        (
            "{keep sense: colour}",
            "no noun is in the category \"colour\"",
        ),
        ("bell \u{7}", "there is a control character (U+0007)"),
        (
            "{food, 9 syllables}",
            "no word can fill blank 2, {food, 9 syllables}",
        ),
        (
            "{vb, 1 syllable} {food, 6 syllables, rhymes with 2}",
            "no word can fill blank 3",
        ),
        (&"{colour}".repeat(60), "no word can fill blank"),
    ];
    for (line, cause) in mistakes {
        let message = refusal_of(&format!("{{noun, called it}}\n\n{line}\n"));
        assert!(
            message.starts_with(&format!("t.txt, line 3: {cause}")),
            "{message}"
        );
    }
    assert!(refusal_of("Just text\n").starts_with("t.txt: has no blanks"));
}

#[test]
fn a_template_may_be_as_large_as_the_limits_and_no_larger() {
    let largest = "a {noun}\n".repeat(500);
    assert_eq!(poet_of(&largest, &[]).first(SEED).blanks().len(), 500);
    assert!(
        refusal_of(&(largest + "{noun}")).starts_with("t.txt, line 501: there are more than 500")
    );

    let longest = "{nn}".to_owned() + &"{{".repeat(32 * 1024 - 2);
    assert_eq!(poet_of(&longest, &[]).first(SEED).lines()[0].len(), 2);
    assert!(refusal_of(&(longest + ".")).contains("limit of 64 KiB"));
}

#[test]
fn the_user_s_own_text_is_known_with_its_place() {
    let template = File::new("t.txt", "{title: Ω}\n\n{nn} ☃");
    let list = File::new("w.csv", "word,type\nжук,noun");
    let poet = poet(&[
        "--template",
        template.path(),
        "--words",
        list.path(),
        "--fill",
        "猫",
    ]);
    let found: Vec<_> = poet
        .own_text()
        .iter()
        .map(|it| format!("{}: {}", it.place, it.text))
        .collect();
    let template = template.path();
    let list = list.path();
    let expected = [
        format!("{template}, line 1: {{title: Ω}}"),
        format!("{template}, line 3: {{nn}} ☃"),
        format!("{list}, line 2: жук"),
        "--fill: 猫".to_owned(),
    ];
    assert_eq!(found, expected);
}
