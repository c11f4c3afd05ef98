//! Hoppers in its window.

use serde_json::json;

use super::rig::Desktop;
use crate::support::{Sketch, difference};

const HOPPERS: Sketch = Sketch::Hoppers;
/// It goes 1, 4, 21, 2, 5, 22.
const PATTERN: &str = "--jumps 3,17,6 --no-animation";

const LEVEL_BOX: (u32, u32) = (60, 602);
const NEW_PATTERN: (u32, u32) = (170, 602);
const RESET: (u32, u32) = (280, 602);
const RULES: (u32, u32) = (925, 602);
const ABOUT: (u32, u32) = (995, 602);

fn cell(location: u32) -> (u32, u32) {
    (64 + (location - 1) % 5 * 110, 64 + (location - 1) / 5 * 110)
}

/// The three hints, Explanation, Detective and Set a Puzzle.
fn lower_button(index: usize) -> (u32, u32) {
    ([470, 550, 630, 730, 830, 380][index], 602)
}

#[test]
#[ignore = "needs Xvfb"]
fn clicks_guess_and_the_hopper_hops_right_or_wrong_at_every_scale() {
    let desktop = Desktop::with_screen((2400, 1600));
    for scale in [1.0, 1.5, 2.0] {
        let mut window = desktop.open_scaled(HOPPERS, PATTERN, scale);
        let pixels = |(x, y): (u32, u32)| ((x as f32 * scale) as u32, (y as f32 * scale) as u32);
        assert_eq!(window.size(), pixels((1040, 640)));
        window.clicks(&[25, 1, 13].map(cell).map(pixels));
        assert_eq!(window.title(), "Hoppers: level 2, at 2, 3 guesses");
        window.assert_shows("--jumps 3,17,6 --guesses 25,1,13");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn typed_guesses_bring_up_the_alert_and_enter_closes_it() {
    let desktop = Desktop::new();
    let mut window = desktop.open(HOPPERS, PATTERN);
    window.keys("9 Return 2 1 Return");
    let alert = window.picture();
    window.keys("Return");
    assert!(difference(&alert, &window.picture()) > 0.02);
    window.assert_shows("--jumps 3,17,6 --guesses 9,21");
    window.keys("9 9 Return 2 Return Return 7 BackSpace 5 Return");
    let state = window.final_state();
    assert_eq!(state["path"], json!([1, 4, 21, 2, 5]));
    assert_eq!((&state["total"], &state["streak"]), (&json!(4), &json!(3)));
    assert_eq!(
        (&state["alert"]["knows_pattern"], &state["hints_used"]),
        (&json!(true), &json!(false))
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn the_alert_does_not_swallow_the_next_click_on_the_grid() {
    let desktop = Desktop::new();
    let mut window = desktop.open(HOPPERS, PATTERN);
    window.clicks(&[4, 21, 2].map(cell));
    assert_eq!(window.final_state()["streak"], 3);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_level_waits_for_new_pattern() {
    let desktop = Desktop::new();
    let mut window = desktop.open(HOPPERS, &format!("{PATTERN} --guesses 9"));
    window.clicks(&[LEVEL_BOX]);
    window.keys("Down Down Return");
    assert_eq!(window.title(), "Hoppers: level 2, at 4, 1 guess");
    window.clicks(&[NEW_PATTERN]);
    let state = window.final_state();
    assert_eq!((&state["level"], &state["total"]), (&json!(4), &json!(0)));
}

#[test]
#[ignore = "needs Xvfb"]
fn each_button_shows_something_of_its_own_and_only_the_hints_count_as_hints() {
    let desktop = Desktop::new();
    let hints = (0..5).map(|index| (lower_button(index), true));
    let mut seen = Vec::new();
    for (button, is_hint) in hints.chain([(RULES, false), (ABOUT, false), ((2, 2), false)]) {
        let mut window = desktop.open(HOPPERS, PATTERN);
        window.clicks(&[button]);
        window.input("mousemove 2 2");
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
#[ignore = "needs Xvfb"]
fn reset_zeroes_the_counts_and_leaves_the_hopper() {
    let desktop = Desktop::new();
    let mut window = desktop.open(HOPPERS, &format!("{PATTERN} --guesses 9,hint,9"));
    window.clicks(&[RESET]);
    let state = window.final_state();
    assert_eq!(state["path"], json!([1, 4, 21]));
    assert_eq!(
        [&state["total"], &state["incorrect"], &state["hints_used"]],
        [&json!(0), &json!(0), &json!(false)]
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn the_teacher_sets_a_puzzle_unseen_and_a_bad_one_can_be_mended() {
    let desktop = Desktop::new();
    let mut window = desktop.open(HOPPERS, PATTERN);
    window.clicks(&[lower_button(5)]);
    window.keys("4 comma 9 8");
    let typed = window.picture();
    window.keys("BackSpace BackSpace 7 1");
    assert!(window.picture() == typed, "the room can see what is typed");
    window.keys("Return");
    assert!(
        difference(&typed, &window.picture()) > 0.005,
        "no message about 71"
    );
    window.keys("End BackSpace Return");
    let state = window.final_state();
    assert_eq!(
        (&state["jumps"], &state["hints_used"]),
        (&json!([4, 7]), &json!(false))
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn tab_and_the_arrows_reach_the_grid() {
    let desktop = Desktop::new();
    let mut window = desktop.open(HOPPERS, PATTERN);
    window.keys("shift+Tab Up Left space");
    assert!(window.quit().contains("--guesses 19 "));
}
