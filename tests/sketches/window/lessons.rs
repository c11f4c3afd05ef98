//! A whole lesson in one window, and picking up where it was left.

use super::rig::{Desktop, wait_until};
use crate::support::{Sketch, files_in, finish, pages_of};

#[test]
#[ignore = "needs a display"]
fn the_remote_and_the_buttons_both_run_a_lesson() {
    let desktop = Desktop::new();
    let mut window = desktop.open(Sketch::Hoppers, "--lesson intro --no-animation");
    window.keys("Next");
    assert!(window.title().contains("at 24"));
    window.clicks(&[(980, 30)]);
    assert!(window.title().contains("at 4,"));
    window.keys("Next Next Prior");
    assert!(
        window
            .quit()
            .ends_with("--lesson intro --scene 3 --in-scene 3,0")
    );
}

#[test]
#[ignore = "needs a display"]
fn a_key_adds_the_state_to_a_lesson_of_ones_own() {
    let desktop = Desktop::new();
    let mut window = desktop.open(Sketch::Toads, "--no-animation");
    window.keys("3 ctrl+l Return Return 7 ctrl+l Return Return");
    window.quit();
    let options = "--lesson toads_and_frogs-lesson.txt --scene 2 --print";
    let second = finish(&mut desktop.command(Sketch::Toads, options)).success();
    assert_eq!(second, Sketch::Toads.run("--moves 3,7 --print").success());
}

#[test]
#[ignore = "needs a display"]
fn continue_opens_the_last_state_after_a_crash_too() {
    let desktop = Desktop::new();
    let mut window = desktop.open(Sketch::Poem, "--seed 7");
    window.keys("x x");
    wait_until("the state to be kept", || {
        let kept = finish(&mut desktop.command(Sketch::Poem, "--continue --json"));
        kept.stdout == Sketch::Poem.run("--seed 7 --poem 3 --json").success()
    });
    window.process.child.kill().unwrap();
    let mut window = desktop.open(Sketch::Poem, "--continue");
    window.keys("x");
    desktop.input("key ctrl+q");
    let said = window.process.finish().success();
    let [command, resume] = said.lines().collect::<Vec<_>>()[..] else {
        panic!("{said}")
    };
    assert_eq!(
        command,
        resume.replace("resume:", "cargo run --example just_to_say --")
    );
    assert_eq!(
        Sketch::Poem.json(&resume["resume: ".len()..]),
        Sketch::Poem.json("--seed 7 --poem 4")
    );
}

#[test]
#[ignore = "needs a display"]
fn words_are_typed_in_place_one_after_the_other() {
    let desktop = Desktop::new();
    let mut window = desktop.open(Sketch::Poem, "--worksheet");
    window.keys("Tab t a Return b Return Return d Return Escape");
    assert_eq!(window.size(), (300, 500));
    let resumed = window.quit();
    assert!(resumed.contains("--lock 1,2,4"), "{resumed}");
    let poem = Sketch::Poem.json(&resumed);
    for (blank, word) in [(0, "a"), (1, "b"), (3, "d")] {
        assert_eq!(poem["words"][blank], word);
    }
}

fn is_listed_as_plural(word: &str, desktop: &Desktop) -> bool {
    let list = finish(&mut desktop.command(Sketch::Poem, "--list nns")).success();
    let row_start = format!("{word}\t");
    list.lines().any(|row| row.starts_with(&row_start))
}

#[test]
#[ignore = "needs a display"]
fn a_banned_word_is_never_drawn_again() {
    let desktop = Desktop::new();
    let poem = Sketch::Poem.json("--seed 7");
    let word = poem["words"][0].as_str().unwrap();
    assert!(is_listed_as_plural(word, &desktop));
    let mut window = desktop.open(Sketch::Poem, "--seed 7");
    window.input("mousemove 95 80 click 3");
    window.keys("Down Down Down Return");
    assert_ne!(window.final_state()["words"][0], word);
    assert!(!is_listed_as_plural(word, &desktop));
}

#[test]
#[ignore = "needs a display and poppler"]
fn a_class_set_is_saved_from_the_window() {
    let desktop = Desktop::new();
    let mut window = desktop.open(Sketch::Hoppers, "--level 1");
    window.keys(&format!("F2 {}Return", "Tab ".repeat(12)));
    // The form stays until it has a number that it can use.
    window.keys("r Return BackSpace 0 Return BackSpace 7 0 0 Return BackSpace BackSpace Return");
    assert_eq!(files_in(desktop.folder()), ["hoppers-001.pdf"]);
    let pdf = std::fs::read(desktop.folder().join("hoppers-001.pdf")).unwrap();
    assert_eq!(pages_of(&pdf).len(), 8);
}
