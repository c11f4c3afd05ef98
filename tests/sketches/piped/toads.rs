//! Toads and Frogs.

use serde_json::json;

use super::rig::Computer;
use crate::support::{Sketch, assert_alike, difference};

const TOADS: Sketch = Sketch::Toads;

#[test]
#[ignore = "needs a graphics driver"]
fn hovering_shows_where_a_piece_that_can_move_would_land() {
    let computer = Computer::new();
    let mut window = computer.open(TOADS, "");
    let calm = window.picture();
    window.point_at(Some((150, 50)));
    assert!(window.picture() == calm);
    window.point_at(Some((250, 50)));
    let hovered = window.picture();
    let mut changed = 0;
    for (x, y, was) in calm.enumerate_pixels() {
        if hovered[(x, y)] != *was {
            assert!((300..400).contains(&x));
            changed += 1;
        }
    }
    assert!(changed > 500);
}

#[test]
#[ignore = "needs a graphics driver"]
fn the_winner_is_shown_and_the_banner_restarts_and_undo_brings_the_game_back() {
    let computer = Computer::new();
    let mut window = computer.open(TOADS, "--board T_F__");
    window.keys("1 3 2");
    assert_eq!(window.title(), "Toads and Frogs: Toads win!");
    window.assert_shows("--board T_F__ --moves 1,3,2");
    window.clicks(&[(390, 20)]);
    window.assert_shows("--board T_F__");
    window.keys("ctrl+z");
    assert_eq!(window.title(), "Toads and Frogs: Toads win!");
    window.keys("ctrl+z ctrl+z ctrl+y");
    assert_eq!(window.final_state()["board"], "FT___");
}

#[test]
#[ignore = "needs a graphics driver"]
fn the_puzzle_counts_its_moves_plays_its_solution_and_fills_the_table() {
    let computer = Computer::new();
    let mut window = computer.open(TOADS, "--board TT_FF --no-animation");
    window.keys("p 2 4");
    assert_eq!(window.title(), "Toads and Frogs: 1 step + 1 hop = 2 moves");
    let before = window.picture();
    window.keys("d");
    assert!(difference(&before, &window.picture()) > 0.02);
    window.keys("g");
    assert!(
        window.title().ends_with("Solved in 8 moves!"),
        "{}",
        window.title()
    );
    let options = window.quit();
    assert!(options.contains("--solved"), "{options}");
    assert_eq!(TOADS.json(&options)["solved"], true);
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_position_is_set_up_and_analysed_in_the_window() {
    let computer = Computer::new();
    let mut window = computer.open(TOADS, "--board T__F");
    window.keys("s");
    assert_eq!(window.size(), (960, 540));
    window.keys("3 a");
    // Only the Undo button differs, which an export has no use for.
    assert_alike(
        &window.picture(),
        &TOADS.picture("--board T_TF --analysis"),
        0.001,
    );
    window.keys("Escape");
    assert_eq!(window.size(), (400, 100));
    assert_eq!(
        window.final_state(),
        json!({"board": "T_TF", "turn": "toads", "legal": [1], "winner": null})
    );
}

#[test]
#[ignore = "needs a graphics driver"]
fn set_up_keeps_the_moves_until_something_is_edited() {
    const DONE: (u32, u32) = (790, 498);
    let computer = Computer::new();
    for given in ["--moves 2,4", "--puzzle --moves 2,4"] {
        let mut window = computer.open(TOADS, &format!("--board TT_FF {given} --no-animation"));
        window.keys("s");
        assert_eq!(window.size(), (960, 540));
        // There is no square 9, and Restart finds nothing to take back, so neither is an edit.
        window.keys("9 r");
        window.clicks(&[DONE]);
        assert_eq!(window.size(), (500, 100));
        // Opening and closing it were steps too, and closing the window in Set up loses nothing.
        window.keys("ctrl+z ctrl+z ctrl+z s");
        let options = window.quit();
        assert!(options.contains("--moves 2 "), "{options}");
    }

    let mut window = computer.open(TOADS, "--board TT_FF --moves 2,4 --no-animation");
    window.keys("s 1 s");
    assert_eq!(window.size(), (500, 100));
    window.assert_shows("--board FFT_F");
    window.keys("ctrl+z ctrl+z");
    assert!(window.quit().contains("--moves 2,4 --set-up"));
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_sum_is_played_by_clicks_in_any_row_against_the_computer_and_undone() {
    const TOAD_OF_SECOND_ROW: (u32, u32) = (175, 230);
    let computer = Computer::new();
    let given = "--board T_TF+T_TF+_F --computer frogs";
    let mut window = computer.open(TOADS, &format!("{given} --no-animation"));
    assert_eq!(window.size(), (960, 540));
    window.clicks(&[TOAD_OF_SECOND_ROW]);
    assert!(
        window.title().ends_with("Toads to move"),
        "{}",
        window.title()
    );
    // The frogs' only winning reply is in the other half.
    window.assert_shows(&format!("{given} --moves 5,4"));
    window.keys("ctrl+z");
    assert_eq!(window.final_state()["board"], "T_TF+T_TF+_F");
}

#[test]
fn set_up_adds_negates_and_removes_rows() {
    const REMOVE_ROW: (u32, u32) = (130, 444);
    const ADD_ROW: (u32, u32) = (360, 444);
    const NEGATIVE: (u32, u32) = (600, 444);
    let computer = Computer::new();
    let mut window = computer.open(TOADS, "--board T_TF");
    window.keys("s");
    assert_eq!(window.size(), (960, 540));
    window.clicks(&[ADD_ROW, ADD_ROW, NEGATIVE]);
    // Square 6 is in the second row, and square 2 in the first, which then goes.
    window.keys("6 2");
    window.clicks(&[REMOVE_ROW]);
    assert_eq!(window.final_state()["board"], "TTTF+TF_F");
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_click_on_an_option_of_either_side_goes_into_it() {
    const TOADS_OPTION: (u32, u32) = (200, 245);
    const FROGS_OPTION: (u32, u32) = (660, 245);
    let computer = Computer::new();
    let mut window = computer.open(TOADS, "--board T_TF --why --no-animation");
    window.clicks(&[FROGS_OPTION]);
    window.assert_shows("--board T_TF --first frogs --moves 4 --why");
    window.keys("ctrl+z");
    window.clicks(&[TOADS_OPTION]);
    assert_eq!(window.final_state()["board"], "_TTF");
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_remote_shows_hidden_values_in_two_steps_and_hides_them_again() {
    let computer = Computer::new();
    let mut window = computer.open(TOADS, "--board T_TF --why --hide all");
    let hidden = TOADS.subject(&window.picture());
    window.keys("Next");
    let options_shown = TOADS.subject(&window.picture());
    window.keys("Next");
    let all_shown = TOADS.subject(&window.picture());
    assert!(hidden != options_shown && options_shown != all_shown);
    assert_alike(
        &all_shown,
        &TOADS.subject(&TOADS.picture("--board T_TF --why")),
        0.001,
    );
    window.keys("Prior");
    let options = window.quit();
    assert!(
        options.contains("--first toads --hide total --why"),
        "{options}"
    );
}

#[test]
fn a_position_is_typed_to_compare_with_and_a_mistake_can_be_mended() {
    let computer = Computer::new();
    let mut window = computer.open(TOADS, "--board T_TFF --size 960x540 --no-animation");
    window.keys("k t period x Return");
    window.keys("BackSpace f Return");
    window.keys("1 o 8");
    let options = window.quit();
    let expected = "--board T_TFF --compare T_F --first frogs --moves 8 ";
    assert!(options.contains(expected), "{options}");
    assert_eq!(TOADS.json(&options)["comparison"], "||");
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_typed_formula_is_tested_in_the_table_and_resumed() {
    let computer = Computer::new();
    let given = "--puzzle --board TT_FF --solved T_F,TTT_FFF --bare";
    let mut window = computer.open(TOADS, &format!("{given} --size 960x540"));
    window.keys("f 3 n plus Return");
    window.keys("1 Return");
    window.assert_shows(&format!("{given} --formula 3n+1"));
    let options = window.quit().replace('\'', "");
    assert!(options.contains("--formula 3n+1 "), "{options}");
}

#[test]
fn the_computer_waits_while_its_moves_are_undone_and_a_move_that_is_redone_is_seen() {
    let computer = Computer::new();
    let mut window = computer.open(TOADS, "--computer both");
    window.keys("Prior Prior");
    let options = window.quit();
    assert_eq!(options.matches(',').count() + 1, 22, "{options}");

    let mut window = computer.open(TOADS, "--moves 3,7 --duration 3");
    window.keys("Prior");
    window.press_keys("Next");
    window.frame_after(0.5);
    assert!(window.is_moving);
    assert!(window.quit().contains("--moves 3,7 "));
}
