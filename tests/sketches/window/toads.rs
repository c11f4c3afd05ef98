//! Toads and Frogs in its window.

use super::rig::{Desktop, Window, wait_for};
use crate::support::Sketch;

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
    desktop.input("key a 2 Return");
    window.catch_up();
    assert_eq!(window.title(), "Toads and Frogs: Frogs to move");
    assert!(
        !window
            .process
            .rests_for(std::time::Duration::from_millis(100))
    );
    assert!(window.quit().contains("--moves 2 --analysis"));
}
