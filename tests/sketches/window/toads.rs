//! Toads and Frogs in its window.

use serde_json::json;

use super::rig::{Desktop, Window, wait_for};
use crate::support::{Sketch, assert_alike, difference};

const TOADS: Sketch = Sketch::Toads;

fn wait_for_title(window: &Window, ending: &str) {
    wait_for(ending, || window.title().ends_with(ending).then_some(()));
}

fn square(number: u32) -> (u32, u32) {
    (number * 100 - 50, 50)
}

#[test]
#[ignore = "needs Xvfb"]
fn a_click_at_the_very_edge_of_a_square_picks_it_at_every_scale() {
    let desktop = Desktop::new();
    for scale in [1.0, 1.5, 2.0] {
        let mut window = desktop.open_scaled(TOADS, "--board T_______F --no-animation", scale);
        let side = (100.0 * scale) as u32;
        assert_eq!(window.size(), (9 * side, side));
        // Each miss is one pixel from the piece that may move.
        for (miss, hit, then) in [
            (side, side - 1, "Frogs"),
            (8 * side - 1, 9 * side - 1, "Toads"),
            (side - 1, side, "Frogs"),
            (8 * side, 7 * side, "Toads"),
        ] {
            let before = window.title();
            window.clicks(&[(miss, 50)]);
            assert_eq!(window.title(), before, "x = {miss} at scale {scale}");
            window.clicks(&[(hit, side - 1)]);
            assert_eq!(
                window.title(),
                format!("Toads and Frogs: {then} to move"),
                "x = {hit}"
            );
        }
        window.assert_shows("--board T_______F --moves 1,9,2,8");
        window.keys("r");
        window.clicks(&[(0, 0)]);
        assert_eq!(window.final_state()["board"], "_T______F");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn clicks_and_keys_within_one_frame_and_during_a_hop_all_count_in_order() {
    let desktop = Desktop::new();
    let mut window = desktop.open(TOADS, "");
    assert_eq!(window.title(), "Toads and Frogs: Toads to move");
    window.assert_shows("");
    window.clicks(&[7, 1, 5, 3, 3, 7, 4, 8].map(square));
    window.keys("5 6 2");
    window.assert_shows("--moves 3,7,4,8,2");
    assert!(window.quit().contains("--moves 3,7,4,8,2 "));
}

#[test]
#[ignore = "needs Xvfb"]
fn hovering_shows_where_a_piece_that_can_move_would_land() {
    let desktop = Desktop::new();
    let mut window = desktop.open(TOADS, "");
    let calm = window.picture();
    window.input("mousemove 150 50");
    assert!(window.picture() == calm);
    window.input("mousemove 250 50");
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
#[ignore = "needs Xvfb"]
fn the_winner_is_shown_and_the_banner_restarts_and_undo_brings_the_game_back() {
    let desktop = Desktop::new();
    let mut window = desktop.open(TOADS, "--board T_F__");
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
#[ignore = "needs Xvfb"]
fn a_long_board_is_scaled_to_a_narrow_screen_and_a_longer_one_goes_in_rows() {
    let desktop = Desktop::with_screen((1024, 768));
    let mut window = desktop.open(TOADS, "--board TT____________FF");
    let (width, height) = window.size();
    assert!(
        (900..=1024).contains(&width) && height.abs_diff(width / 16) <= 1,
        "{width}x{height}"
    );
    window.clicks(&[(width * 3 / 32, 9), (width * 29 / 32, 9)]);
    assert_eq!(window.final_state()["board"], "T_T__________F_F");

    let mut window = desktop.open(
        TOADS,
        &format!("--board {}_F --first frogs", "T".repeat(62)),
    );
    assert_eq!(window.size(), (960, 540));
    window.clicks(&[(885, 355)]);
    assert!(
        window.final_state()["board"]
            .as_str()
            .unwrap()
            .ends_with("TF_")
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn the_computer_replies_by_itself_and_perfect_play_takes_24_moves() {
    let desktop = Desktop::new();
    let mut window = desktop.open(TOADS, "--no-animation");
    window.keys("c Down Down Return 3");
    wait_for_title(&window, "Toads to move");
    let options = window.quit();
    assert!(
        options.contains("--moves 3,7 --computer frogs --strength perfect"),
        "{options}"
    );

    let window = desktop.open(TOADS, "--computer both --duration 0.1");
    wait_for_title(&window, "Frogs win!");
    assert_eq!(window.quit().matches(',').count() + 1, 24);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_takes_moves_while_the_solver_thinks() {
    let desktop = Desktop::new();
    let board = format!("TT_T_TT_TTT{}FFF_FF_F_FF", "_".repeat(12));
    let mut window = desktop.open(TOADS, &format!("--board {board}"));
    desktop.input("key a 2");
    window.catch_up();
    assert_eq!(window.title(), "Toads and Frogs: Frogs to move");
    assert!(
        !window
            .process
            .rests_for(std::time::Duration::from_millis(100))
    );
    assert!(window.quit().contains("--moves 2 --analysis"));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_puzzle_counts_its_moves_plays_its_solution_and_fills_the_table() {
    let desktop = Desktop::new();
    let mut window = desktop.open(TOADS, "--board TT_FF --no-animation");
    window.keys("p 2 4");
    assert_eq!(window.title(), "Toads and Frogs: 1 step + 1 hop = 2 moves");
    let before = window.picture();
    window.keys("d");
    assert!(difference(&before, &window.picture()) > 0.02);
    window.keys("g");
    wait_for_title(&window, "Solved in 8 moves!");
    let options = window.quit();
    assert!(options.contains("--solved"), "{options}");
    assert_eq!(TOADS.json(&options)["solved"], true);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_position_is_set_up_and_analysed_in_the_window() {
    let desktop = Desktop::new();
    let mut window = desktop.open(TOADS, "--board T__F");
    window.keys("s");
    window.expect_size((960, 540));
    window.keys("3 a");
    // Only the Undo button differs, which an export has no use for.
    assert_alike(
        &window.picture(),
        &TOADS.picture("--board T_TF --analysis"),
        0.001,
    );
    window.keys("Escape");
    window.expect_size((400, 100));
    assert_eq!(
        window.final_state(),
        json!({"board": "T_TF", "turn": "toads", "legal": [1], "winner": null})
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn set_up_keeps_the_moves_until_something_is_edited() {
    const DONE: (u32, u32) = (790, 498);
    let desktop = Desktop::new();
    for given in ["--moves 2,4", "--puzzle --moves 2,4"] {
        let mut window = desktop.open(TOADS, &format!("--board TT_FF {given} --no-animation"));
        window.keys("s");
        window.expect_size((960, 540));
        // There is no square 9, and Restart finds nothing to take back, so neither is an edit.
        window.keys("9 r");
        window.clicks(&[DONE]);
        window.expect_size((500, 100));
        // It is still the last move that undo takes back, and closing in Set up loses nothing.
        window.keys("ctrl+z s");
        let options = window.quit();
        assert!(options.contains("--moves 2 "), "{options}");
    }

    let mut window = desktop.open(TOADS, "--board TT_FF --moves 2,4 --no-animation");
    window.keys("s 1 s");
    window.expect_size((500, 100));
    window.assert_shows("--board FFT_F");
    window.keys("ctrl+z");
    assert!(window.quit().contains("--moves 2,4 "));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_sum_is_played_by_clicks_in_any_row_against_the_computer_and_undone() {
    const TOAD_OF_SECOND_ROW: (u32, u32) = (175, 230);
    let desktop = Desktop::new();
    let given = "--board T_TF+T_TF+_F --computer frogs";
    let mut window = desktop.open(TOADS, &format!("{given} --no-animation"));
    assert_eq!(window.size(), (960, 540));
    window.clicks(&[TOAD_OF_SECOND_ROW]);
    wait_for_title(&window, "Toads to move");
    // The frogs' only winning reply is in the other half.
    window.assert_shows(&format!("{given} --moves 5,4"));
    window.keys("ctrl+z");
    assert_eq!(window.final_state()["board"], "T_TF+T_TF+_F");
}

#[test]
#[ignore = "needs Xvfb"]
fn set_up_adds_negates_and_removes_rows() {
    const REMOVE_ROW: (u32, u32) = (130, 444);
    const ADD_ROW: (u32, u32) = (360, 444);
    const NEGATIVE: (u32, u32) = (600, 444);
    let desktop = Desktop::new();
    let mut window = desktop.open(TOADS, "--board T_TF");
    window.keys("s");
    window.expect_size((960, 540));
    window.clicks(&[ADD_ROW, ADD_ROW, NEGATIVE]);
    // Square 6 is in the second row, and square 2 in the first, which then goes.
    window.keys("6 2");
    window.clicks(&[REMOVE_ROW]);
    assert_eq!(window.final_state()["board"], "TTTF+TF_F");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_click_on_an_option_of_either_side_goes_into_it() {
    const TOADS_OPTION: (u32, u32) = (200, 245);
    const FROGS_OPTION: (u32, u32) = (660, 245);
    let desktop = Desktop::new();
    let mut window = desktop.open(TOADS, "--board T_TF --why --no-animation");
    window.clicks(&[FROGS_OPTION]);
    window.assert_shows("--board T_TF --first frogs --moves 4 --why");
    window.keys("ctrl+z");
    window.clicks(&[TOADS_OPTION]);
    assert_eq!(window.final_state()["board"], "_TTF");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_remote_shows_hidden_values_in_two_steps_and_hides_them_again() {
    let desktop = Desktop::new();
    let mut window = desktop.open(TOADS, "--board T_TF --why --hide all");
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
#[ignore = "needs Xvfb"]
fn a_position_is_typed_to_compare_with_and_a_mistake_can_be_mended() {
    let desktop = Desktop::new();
    let mut window = desktop.open(TOADS, "--board T_TFF --size 960x540 --no-animation");
    window.keys("k t period x Return");
    window.keys("BackSpace f Return");
    window.keys("1 o 8");
    let options = window.quit();
    let expected = "--board T_TFF --compare T_F --first frogs --moves 8 ";
    assert!(options.contains(expected), "{options}");
    assert_eq!(TOADS.json(&options)["comparison"], "||");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_typed_formula_is_tested_in_the_table_and_resumed() {
    let desktop = Desktop::new();
    let given = "--puzzle --board TT_FF --solved T_F,TTT_FFF";
    let mut window = desktop.open(TOADS, &format!("{given} --size 960x540"));
    window.keys("f 3 n plus Return");
    window.keys("1 Return");
    window.assert_shows(&format!("{given} --formula 3n+1"));
    let options = window.quit().replace('\'', "");
    assert!(options.contains("--formula 3n+1 "), "{options}");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_remote_plays_both_games_of_two_halves_to_their_ends() {
    let desktop = Desktop::new();
    let mut window = desktop.open(TOADS, "--lesson values --scene 5 --no-animation");
    for (moves, ending) in [(6, "Frogs win!"), (4, "Toads win!")] {
        for _ in 0..moves {
            assert!(window.title().ends_with("to move"), "{}", window.title());
            window.keys("Next");
        }
        wait_for_title(&window, ending);
        window.keys("Next");
    }
    assert_eq!(window.final_state()["board"], "T_TF+T_");
}
