//! Hoppers.

use serde_json::{Value, json};

use super::rig::{Computer, Link, Window};
use crate::support::{Sketch, difference};

const HOPPERS: Sketch = Sketch::Hoppers;
/// It goes 1, 4, 21, 2, 5, 22.
const PATTERN: &str = "--jumps 3,17,6 --no-animation";

const LEVEL_BOX: (u32, u32) = (60, 602);
const NEW_PATTERN: (u32, u32) = (170, 602);
const RESET: (u32, u32) = (280, 602);
const SET_A_PUZZLE: (u32, u32) = (380, 602);
/// The three hints, Explanation and Detective.
const HINTS: [(u32, u32); 5] = [(470, 602), (550, 602), (630, 602), (730, 602), (830, 602)];
const RULES: (u32, u32) = (925, 602);
const ABOUT: (u32, u32) = (995, 602);
const NOWHERE: (u32, u32) = (2, 2);

fn cell(location: u32) -> (u32, u32) {
    let row = (location - 1) / 5;
    let column = (location - 1) % 5;
    (64 + column * 110, 64 + row * 110)
}

/// Presses F4, and gives the options in the link that it copies.
fn pupils_link(window: &mut Window) -> String {
    Link::shared_by(window).options
}

#[test]
#[ignore = "needs a graphics driver"]
fn typed_guesses_bring_up_the_alert_and_enter_closes_it() {
    let computer = Computer::new();
    let mut window = computer.open(HOPPERS, PATTERN);
    window.keys("9 Return 2 1 Return");
    let alert = window.picture();
    window.keys("Return");
    assert!(difference(&alert, &window.picture()) > 0.02);
    window.assert_shows("--jumps 3,17,6 --guesses 9,21");
    window.keys("9 9 Return 2 Return Return 7 BackSpace 5 Return");
    let state = window.final_state();
    assert_eq!(state["path"], json!([1, 4, 21, 2, 5]));
    assert_eq!(state["total"], 4);
    assert_eq!(state["streak"], 3);
    assert_eq!(state["alert"]["knows_pattern"], true);
    assert_eq!(state["hints_used"], false);
}

#[test]
fn the_alert_does_not_swallow_the_next_click_on_the_grid() {
    let computer = Computer::new();
    let mut window = computer.open(HOPPERS, PATTERN);
    window.clicks(&[4, 21, 2].map(cell));
    assert_eq!(window.final_state()["streak"], 3);
}

#[test]
fn a_level_waits_for_new_pattern() {
    let computer = Computer::new();
    let mut window = computer.open(HOPPERS, &format!("{PATTERN} --guesses 9"));
    window.clicks(&[LEVEL_BOX]);
    window.keys("Down Down Return");
    assert_eq!(window.title(), "Hoppers: level 2, at 4, 1 guess");
    window.clicks(&[NEW_PATTERN]);
    let state = window.final_state();
    assert_eq!(state["level"], 4);
    assert_eq!(state["total"], 0);
}

#[test]
#[ignore = "needs a graphics driver"]
fn each_button_shows_something_of_its_own_and_only_the_hints_count_as_hints() {
    let computer = Computer::new();
    let mut seen = Vec::new();
    for button in HINTS.into_iter().chain([RULES, ABOUT, NOWHERE]) {
        let is_hint = HINTS.contains(&button);
        let mut window = computer.open(HOPPERS, PATTERN);
        window.clicks(&[button]);
        window.point_at(Some((2, 2)));
        let picture = window.picture();
        assert!(
            seen.iter()
                .all(|earlier| difference(earlier, &picture) > 0.002),
            "{button:?}"
        );
        seen.push(picture);
        assert_eq!(window.final_state()["hints_used"], is_hint, "{button:?}");
    }
}

#[test]
fn reset_zeroes_the_counts_and_leaves_the_hopper() {
    let computer = Computer::new();
    let mut window = computer.open(HOPPERS, &format!("{PATTERN} --guesses 9,hint,9"));
    window.clicks(&[RESET]);
    let state = window.final_state();
    assert_eq!(state["path"], json!([1, 4, 21]));
    assert_eq!(state["total"], 0);
    assert_eq!(state["incorrect"], 0);
    assert_eq!(state["hints_used"], false);
}

#[test]
#[ignore = "needs a graphics driver"]
fn the_teacher_sets_a_puzzle_unseen_and_a_bad_one_can_be_mended() {
    let computer = Computer::new();
    let mut window = computer.open(HOPPERS, PATTERN);
    window.clicks(&[SET_A_PUZZLE]);
    window.keys("4 comma 9 8");
    let typed = window.picture();
    window.keys("BackSpace BackSpace 7 1");
    assert!(window.picture() == typed, "the room can see what is typed");
    window.keys("Return");
    assert!(
        difference(&typed, &window.picture()) > 0.005,
        "no message about 71"
    );
    let about_71 = window.picture();
    window.keys("End BackSpace BackSpace 9 8 Return");
    assert!(
        window.picture() == about_71,
        "the message shows what is typed"
    );
    window.keys("End BackSpace BackSpace 7 Return");
    let state = window.final_state();
    assert_eq!(state["jumps"], json!([4, 7]));
    assert_eq!(state["hints_used"], false);
}

#[test]
fn tab_and_the_arrows_reach_the_grid() {
    let computer = Computer::new();
    let mut window = computer.open(HOPPERS, PATTERN);
    window.keys("shift+Tab Up Left space");
    assert!(window.quit().contains("--guesses 19 "));
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_double_tap_on_the_right_answer_is_one_guess() {
    let computer = Computer::new();
    let mut window = computer.open(HOPPERS, PATTERN);
    window.clicks(&[cell(4); 2]);
    let with_alert = window.picture();
    window.keys("Return");
    assert!(difference(&with_alert, &window.picture()) > 0.02);
    assert_eq!(window.final_state()["path"], json!([1, 4]));

    let mut window = computer.open(HOPPERS, "--jumps 3,0 --no-animation");
    window.clicks(&[cell(4); 2]);
    assert_eq!(
        window.final_state()["streak"],
        2,
        "a jump of 0 is guessed twice"
    );
}

#[test]
fn long_jumps_that_are_set_under_level_one_are_level_two() {
    let computer = Computer::new();
    let mut window = computer.open(HOPPERS, "--level 1");
    window.keys("s 3 comma 9 Return");
    assert_eq!(window.title(), "Hoppers: level 1, at 1, 0 guesses");
    window.keys("s 1 3 comma 2 1 Return");
    assert_eq!(window.title(), "Hoppers: level 2, at 1, 0 guesses");
}

#[test]
fn new_pattern_goes_on_from_where_it_was_after_a_resume() {
    let computer = Computer::new();
    let mut window = computer.open(HOPPERS, "--seed 5 --level 4");
    window.keys("n n");
    let resume = window.quit();
    let mut window = computer.open(HOPPERS, &resume);
    window.keys("n");
    let patterns = HOPPERS.run("--seed 5 --level 4 --count 4 --json").success();
    let fourth: Value = serde_json::from_str(patterns.lines().last().unwrap()).unwrap();
    assert_eq!(window.final_state(), fourth);
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_link_opens_the_puzzle_at_its_start_whatever_the_teacher_has_done() {
    let computer = Computer::new();
    let site = "--site https://school.example/ --no-animation";
    for (given, keys, puzzle) in [
        (
            "--guesses hop,hop",
            "Next 9 Return j Return e",
            "--jumps 3,17,6",
        ),
        ("--answer-key", "Next", "--jumps 3,17,6 --worksheet"),
    ] {
        let mut window = computer.open(HOPPERS, &format!("--jumps 3,17,6 {given} {site}"));
        window.keys(keys);
        let link = pupils_link(&mut window);
        assert!(!link.contains("jumps") && !link.contains("order"), "{link}");
        assert_eq!(HOPPERS.json(&link), HOPPERS.json(puzzle));
        assert!(HOPPERS.picture(&link) == HOPPERS.picture(puzzle), "{link}");

        window.keys("n Next");
        let link = pupils_link(&mut window);
        assert_eq!(HOPPERS.json(&link)["path"], json!([1]));
        window.quit();
    }
}

#[test]
fn a_double_tap_on_a_wrong_square_is_one_guess_even_if_the_hopper_goes_there_next() {
    let computer = Computer::new();
    for wrong in [9, 21] {
        let mut window = computer.open(HOPPERS, PATTERN);
        window.clicks(&[cell(wrong); 2]);
        assert_eq!(window.title(), "Hoppers: level 2, at 4, 1 guess");
        window.frame_after(1.0);
        window.clicks(&[cell(wrong)]);
        assert_eq!(window.final_state()["total"], 2);
    }
}

#[test]
fn each_result_is_said_in_words_and_nothing_that_is_hidden() {
    let computer = Computer::new();
    let mut window = computer.open(HOPPERS, PATTERN);
    for (keys, said, hidden) in [
        ("1", "guess 1.", "17"),
        ("9", "guess 19.", "17"),
        ("Return", "Wrong. You guessed 19, and it landed on 4.", "17"),
        ("2 1 Return Return", "Right. It landed on 21.", "17"),
        ("Next", "1, 4, 21, 2.", "17"),
        ("d", "16,276 patterns still fit.", "next hop"),
        ("f", "most likely 5.", "17"),
        ("Next", "652 patterns", "22"),
        ("e", "Next: 5 + 17 = ?", "22"),
    ] {
        window.keys(keys);
        let status = &window.status;
        assert!(status.contains(said), "{keys}: {status}");
        assert!(!status.contains(hidden), "{keys}: {status}");
    }

    let sheet = computer.open(HOPPERS, "--jumps 3,17,6 --worksheet");
    assert!(sheet.status.contains("1, 4, 21, 2") && !sheet.status.contains("3, 17, 6"));
    let key = computer.open(HOPPERS, "--jumps 3,17,6 --answer-key");
    assert!(key.status.contains("3, 17, 6"));
}

#[test]
fn a_square_is_named_by_its_number_and_what_it_shows() {
    let computer = Computer::new();
    let mut window = computer.open(HOPPERS, &format!("{PATTERN} --guesses 4,21,2,5 --analysis"));
    assert_eq!(
        window.control("Square 5")["name"],
        "Square 5, with the hopper"
    );
    assert_eq!(window.control("Square 22")["name"], "Square 22");
    window.keys("f");
    assert_eq!(window.control("Square 22")["name"], "Square 22, 90% likely");
}

#[test]
fn on_a_phone_the_beads_of_the_explanation_take_the_guesses() {
    let computer = Computer::new();
    let mut window = computer.open(HOPPERS, &format!("{PATTERN} --order odds-first --explain"));
    window.resize(390, 844);
    let seven = super::rig::Window::middle_of(&window.control("Square 7"));
    window.clicks(&[seven]);
    assert_eq!(window.final_state()["streak"], 1);
}
