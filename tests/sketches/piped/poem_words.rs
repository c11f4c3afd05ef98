//! A teacher's words in Just To Say: opening a list, checking it and sharing it.

use serde_json::json;
use sketchbook::chance::Seed;
use sketchbook::poem::random_word;

use super::rig::Computer;
use crate::support::{Sketch, finish};

const POEM: Sketch = Sketch::Poem;
const REVIEW: &str = "check the words";

// Places on the review screen of the small window.
const FIRST_TICK: (u32, u32) = (27, 131);
const SECOND_WORD: (u32, u32) = (150, 174);
const WORDS_TAB: (u32, u32) = (150, 53);
const BANNED_TAB: (u32, u32) = (250, 53);
const ADD: (u32, u32) = (165, 435);
const REMOVE_LIST: (u32, u32) = (250, 435);
const DONE: (u32, u32) = (220, 475);

/// The middle of a row of the document, from 0, at its tick box and at its first word.
fn box_of_row(row: u32) -> (u32, u32) {
    (26, 130 + 24 * row)
}

fn word_of_row(row: u32) -> (u32, u32) {
    (48, 130 + 24 * row)
}

/// The words of the poem that these options start with.
fn words_of(computer: &Computer, options: &str) -> Vec<String> {
    let json = finish(&mut computer.command(POEM, &format!("{options} --json"))).stdout;
    let state: serde_json::Value = serde_json::from_str(&json).unwrap();
    serde_json::from_value(state["words"].clone()).unwrap()
}

fn starter_picture(computer: &Computer) -> String {
    finish(&mut computer.command(Sketch::PoemStarter, "--seed 7 --export s.svg")).success();
    std::fs::read_to_string(computer.folder().join("s.svg")).unwrap()
}

#[test]
fn a_list_is_checked_and_corrected_before_the_class_sees_a_poem() {
    let computer = Computer::new();
    computer.save("list.txt", "castle\niland\n");
    computer.save("noun.txt", "one {noun}");
    let mut window = computer.open(
        POEM,
        "--words list.txt --template noun.txt --site https://school.example/",
    );
    window.keys("a x");
    assert!(window.title().ends_with(REVIEW));

    window.clicks(&[WORDS_TAB, FIRST_TICK, SECOND_WORD]);
    window.keys("Return i s l a n d Return");
    window.clicks(&[DONE]);
    assert!(window.title().contains("poem"));
    window.keys("F4");
    let link = window.clipboard.clone();
    assert!(link.contains("words=words-"), "{link}");
    assert!(
        !link.contains("castle") && !link.contains("iland"),
        "{link}"
    );
    window.keys("Escape");

    let options = window.quit();
    assert!(options.contains("--leave-out castle"), "{options}");
    assert_eq!(words_of(&computer, &options), ["island"]);
    assert!(computer.open(POEM, &options).title().contains("poem"));
}

#[test]
fn a_list_can_be_removed_and_brought_back() {
    let computer = Computer::new();
    computer.save("list.txt", "castle\nisland\n");
    for (keys, has_list) in [("Escape", false), ("ctrl+z Escape", true)] {
        let mut window = computer.open(POEM, "--words list.txt");
        window.clicks(&[REMOVE_LIST]);
        window.keys(keys);
        assert_eq!(window.quit().contains("--words"), has_list);
    }
}

#[test]
fn a_lesson_starts_with_its_poem() {
    let computer = Computer::new();
    computer.save("list.txt", "castle\nisland\n");
    computer.save("monday.txt", "title: Ours\nresume: --words list.txt\n");
    let window = computer.open(POEM, "--lesson monday.txt");
    assert!(!window.title().contains(REVIEW), "{}", window.title());
}

#[test]
fn a_banned_word_is_kept_from_the_starter_too_until_it_is_allowed_again() {
    let computer = Computer::new();
    let before = starter_picture(&computer);
    let first_word = random_word("plural noun", &mut Seed(7).chance(0));
    let mut window = computer.open(POEM, &format!("--fill {first_word}"));
    window.right_click((95, 74));
    window.keys("Down Down Down Return");
    window.quit();
    assert_ne!(starter_picture(&computer), before);

    let mut window = computer.open(POEM, "--review yes");
    window.clicks(&[BANNED_TAB, FIRST_TICK]);
    window.quit();
    assert_eq!(starter_picture(&computer), before);
}

#[test]
fn a_dropped_list_changes_only_the_words_that_are_not_locked() {
    let computer = Computer::new();
    let list = computer.save("list.txt", "ancient\nmarvellous\n");
    let start = "--template haiku --vocabulary easy --fill a,b,c,d,e --lock 3 --grammar";
    let mut window = computer.open(POEM, start);
    window.drop_file(&list);
    assert!(window.title().ends_with(REVIEW), "{}", window.title());
    window.keys("Escape");
    let options = window.quit();
    for kept in [
        "--template haiku",
        "--vocabulary easy",
        "--lock 3",
        "--grammar",
    ] {
        assert!(options.contains(kept), "{options}");
    }
    let words = words_of(&computer, &options);
    assert_eq!([&words[0], &words[2]], ["ancient", "c"]);
    assert_ne!(words[1], "b");
}

#[test]
fn a_dropped_template_keeps_the_list_and_the_vocabulary() {
    let computer = Computer::new();
    computer.save("list.txt", "castle\nisland\n");
    let template = computer.save("noun.txt", "one {noun}");
    let start = "--words list.txt --leave-out castle --vocabulary easy --review no";
    let mut window = computer.open(POEM, start);
    window.drop_file(&template);
    let options = window.quit();
    assert!(options.contains("--vocabulary easy"), "{options}");
    assert_eq!(words_of(&computer, &options), ["island"]);
}

#[test]
fn a_list_that_has_to_be_asked_about_is_refused_with_no_window_and_shown_in_one() {
    let computer = Computer::new();
    computer.save("list.csv", "Pupil,Missed\nMark,barn\nRose,hen\n");
    computer.save("noun.txt", "one {noun}");
    let start = "--words list.csv --template noun.txt";
    for output in ["--print", "--list nn", "--export p.svg"] {
        let refused = finish(&mut computer.command(POEM, &format!("{start} {output}")));
        assert_eq!(refused.status, Some(2), "{output}");
        assert!(
            refused.stderr.contains("--take \"column 2\""),
            "{}",
            refused.stderr
        );
    }

    let mut window = computer.open(POEM, start);
    assert!(window.title().ends_with(REVIEW));
    // The columns' boxes and the header are above the two pupils.
    window.clicks(&[box_of_row(3), DONE]);
    let options = window.quit();
    assert!(options.contains("--take hen --leave-out barn"), "{options}");
    assert_eq!(words_of(&computer, &options), ["hen"]);
}

#[test]
fn each_click_on_the_document_can_be_taken_back() {
    let computer = Computer::new();
    computer.save("list.txt", "Animals\nhen\ngoat\n");
    for (keys, choices) in [("", 2), ("ctrl+z", 1), ("ctrl+z ctrl+z", 0)] {
        let mut window = computer.open(POEM, "--words list.txt");
        window.clicks(&[word_of_row(0)]);
        window.clicks(&[word_of_row(1)]);
        window.keys(&format!("{keys} Escape"));
        let options = window.quit();
        let made = ["--take Animals", "--leave-out hen"].map(|it| options.contains(it));
        assert_eq!(made, [choices > 0, choices > 1], "{options}");
    }
}

#[test]
fn a_list_can_be_pasted_with_no_file_and_its_link_has_only_its_words() {
    let computer = Computer::new();
    computer.save("noun.txt", "one {noun}");
    let start = "--template noun.txt --review yes --site https://school.example/";
    let mut window = computer.open(POEM, start);
    window.clicks(&[ADD]);
    window.give(json!({"Text": "Word\tMissed by\r\nbarn\tKofi\r\n"}));
    window.keys("Return Escape F4");
    let link = window.clipboard.clone();
    assert!(link.contains("barn") && !link.contains("Kofi"), "{link}");
    window.keys("Escape");
    let options = window.quit();
    assert!(options.contains("Kofi"), "{options}");
    assert_eq!(words_of(&computer, &options), ["barn"]);
}

#[test]
fn a_paragraph_and_a_list_open_together_in_either_order() {
    let computer = Computer::new();
    let list = computer.save("list.txt", "island\n");
    let template = computer.save("noun.txt", "one {noun}");
    for files in [[&template, &list], [&list, &template]] {
        let mut window = computer.open(POEM, "");
        window.give(json!({"Dropped": files}));
        window.keys("Escape");
        assert_eq!(words_of(&computer, &window.quit()), ["island"]);
    }
}

#[test]
fn save_gives_all_of_a_text_that_goes_on_to_another_page() {
    let computer = Computer::new();
    computer.save("long.txt", "A line with a {noun} in it.\n".repeat(60));
    let mut window = computer.open(POEM, "--template long.txt");
    window.keys("ctrl+s");
    window.quit();
    let files = std::fs::read_dir(computer.folder()).unwrap();
    let mut paths = files.map(|file| file.unwrap().path());
    let pdf = paths.find(|path| path.extension().is_some_and(|it| it == "pdf"));
    assert!(std::fs::read(pdf.unwrap()).unwrap().starts_with(b"%PDF"));
}
