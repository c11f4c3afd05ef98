//! Just To Say.

use serde_json::Value;

use super::rig::Computer;
use crate::support::{Sketch, finish};

const POEM: Sketch = Sketch::Poem;

fn words(state: &Value) -> Vec<&str> {
    let words = state["words"].as_array().unwrap();
    words.iter().map(|word| word.as_str().unwrap()).collect()
}

#[test]
fn in_a_lesson_a_stray_key_leaves_the_poem_and_the_class_picks_the_words() {
    let computer = Computer::new();
    let scene = "--lesson intro --scene 3";
    let mut window = computer.open(POEM, scene);
    window.keys("x space Tab Return f i g s Return");
    let before = POEM.json(scene);
    let after = window.final_state();
    assert_eq!(words(&after)[0], "figs");
    assert_eq!(words(&after)[1..], words(&before)[1..]);
}

#[test]
fn an_empty_blank_cannot_be_locked() {
    let computer = Computer::new();
    let mut window = computer.open(POEM, "--worksheet --seed 7");
    window.keys("Tab l");
    let options = window.quit();
    assert!(!options.contains("--lock"), "{options}");
}

#[test]
fn words_are_typed_in_place_one_after_the_other() {
    let computer = Computer::new();
    let mut window = computer.open(POEM, "--worksheet");
    window.keys("Tab t a Return b Return Return d Return Escape");
    assert_eq!(window.size(), (300, 500));
    let resumed = window.quit();
    assert!(resumed.contains("--lock 1,2,4"), "{resumed}");
    let poem = POEM.json(&resumed);
    for (blank, word) in [(0, "a"), (1, "b"), (3, "d")] {
        assert_eq!(poem["words"][blank], word);
    }
}

fn is_listed_as_plural(word: &str, computer: &Computer) -> bool {
    let list = finish(&mut computer.command(POEM, "--list nns")).success();
    let row_start = format!("{word}\t");
    list.lines().any(|row| row.starts_with(&row_start))
}

#[test]
fn a_banned_word_is_never_drawn_again() {
    let computer = Computer::new();
    let poem = POEM.json("--seed 7");
    let word = poem["words"][0].as_str().unwrap();
    assert!(is_listed_as_plural(word, &computer));
    let mut window = computer.open(POEM, "--seed 7");
    window.right_click((95, 80));
    window.keys("Down Down Down Return");
    assert_ne!(window.final_state()["words"][0], word);
    assert!(!is_listed_as_plural(word, &computer));
}

#[test]
fn going_back_never_shows_a_word_that_has_been_banned_since() {
    const FIRST_BLANK: (u32, u32) = (95, 74);
    const SECOND_BLANK: (u32, u32) = (95, 135);
    let computer = Computer::new();
    let mut window = computer.open(
        POEM,
        "--fill plums,icebox,saving,share,delicious,sweet,cold",
    );
    window.clicks(&[SECOND_BLANK]);
    assert!(!window.status.contains("icebox"), "{}", window.status);
    window.right_click(FIRST_BLANK);
    window.keys("Down Down Down Return");
    window.keys("Prior");
    assert!(window.status.contains("icebox"), "{}", window.status);
    for key in ["Prior", "Next", "Next", "Prior"] {
        assert!(!window.status.contains("plums"), "{}", window.status);
        window.keys(key);
    }
}

#[test]
fn the_poem_is_read_out_as_it_is_shown() {
    let computer = Computer::new();
    let mut window = computer.open(POEM, "--seed 7");
    window.keys("x ctrl+g");
    let second = POEM.json("--seed 7 --poem 2");
    let first_word = words(&second)[0];
    assert!(window.status.contains("Poem 2."), "{}", window.status);
    assert!(
        window
            .status
            .contains(&format!("{first_word} (plural noun)"))
    );
    window.keys("ctrl+b");
    for word in words(&second) {
        assert!(!window.status.contains(word), "{}", window.status);
    }
}

#[test]
fn the_remote_mends_the_broken_poem_and_fills_the_blanks_one_word_at_a_time() {
    let computer = Computer::new();
    let scene = "--lesson intro --scene 3";
    let broken = POEM.json(scene);
    let mut window = computer.open(POEM, scene);
    window.keys("Next Next Next");
    let mended = window.final_state();
    for (blank, (before, after)) in words(&broken).into_iter().zip(words(&mended)).enumerate() {
        assert_eq!(before != after, [0, 3, 5].contains(&blank), "{after}");
    }
    assert_eq!(words(&mended)[0], "plums");

    let scene = "--lesson intro --scene 4";
    let hidden = POEM.json(scene);
    let mut window = computer.open(POEM, scene);
    for word in words(&hidden) {
        assert!(!window.status.contains(word), "{}", window.status);
        window.keys("Next");
        assert!(window.status.contains(word), "{}", window.status);
    }
}

#[test]
fn each_word_is_named_as_it_is_shown_and_opens_its_menu_by_key() {
    let computer = Computer::new();
    let mut window = computer.open(POEM, "--fill plums --grammar");
    window.keys("Tab");
    assert_eq!(
        window.focused().unwrap(),
        "Word 1, plums, plural noun, locked"
    );
    window.keys("shift+Return");
    window.press_button("Unlock it");
    window.keys("ctrl+b");
    assert_eq!(
        window.control("Word 1")["name"],
        "Word 1, blank, plural noun"
    );
    window.press_button("Word 2");
    assert!(
        window.status.contains("Word 2: your noun"),
        "{}",
        window.status
    );
}

#[test]
fn a_list_can_be_checked_by_the_names_of_its_words() {
    let computer = Computer::new();
    computer.save("week.txt", "moat\nTom: island, castle\n");
    let mut window = computer.open(POEM, "--words week.txt");
    window.press_button("island, in doubt");
    window.press_button("Line 1, taken");
    window.control("moat, left out");
    window.press_button("Words");
    window.control("Box for island, ticked");
}
