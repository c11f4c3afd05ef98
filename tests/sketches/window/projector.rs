//! Full screen, any size, a presenter remote, and rest.

use std::time::Duration;

use serde_json::json;

use super::rig::{Desktop, SCREEN, wait_until};
use crate::support::{Sketch, assert_alike, difference, finish};

#[test]
#[ignore = "needs Xvfb"]
fn full_screen_is_composed_and_goes_back_to_the_size_it_had() {
    let desktop = Desktop::new();
    let mut window = desktop.open(Sketch::Toads, "--size 450x50 --no-animation");
    window.keys("F5");
    window.expect_size(SCREEN);
    window.keys("F5");
    window.clicks(&[(550, 560)]);
    window.assert_shows("--moves 3");
    window.keys("Escape");
    window.expect_size((450, 50));
    window.keys("Escape F11");
    window.expect_size(SCREEN);
    window.keys("F11");
    window.expect_size((450, 50));
    window.assert_shows("--moves 3");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_sketch_that_starts_full_screen_comes_back_to_its_own_size() {
    let desktop = Desktop::with_screen((1024, 768));
    for options in ["--present", "--monitor 1"] {
        let mut window = desktop.open(Sketch::Poem, options);
        window.expect_size((1024, 768));
        window.keys("Escape");
        window.expect_size((300, 500));
        assert!(!window.quit().contains("--size"));
    }
    finish(&mut desktop.command(Sketch::Poem, "--monitor 2"))
        .assert_error(2, &["no monitor 2", "1: ", "1024x768"]);
}

#[test]
#[ignore = "needs Xvfb"]
fn shrinking_to_one_pixel_and_back_loses_nothing() {
    let desktop = Desktop::new();
    for sketch in Sketch::MAIN {
        let mut window = desktop.open(sketch, "--no-animation");
        window.keys("Next");
        let before = window.picture();
        let title = window.title();
        window.resize(1, 1);
        window.keys("F1 F2 Escape");
        window.expect_size((1, 1));
        window.resize(before.width(), before.height());
        assert_eq!(window.title(), title);
        assert_alike(&window.picture(), &before, 0.0);
    }
}

/// Up to sixteen, three pixels apart.
fn pixels_in_far_corner(width: u32, height: u32) -> Vec<(u32, u32)> {
    let mut pixels = Vec::new();
    for x in (0..width).rev().step_by(3).take(4) {
        for y in (0..height).rev().step_by(3).take(4) {
            pixels.push((x, y));
        }
    }
    pixels
}

#[test]
#[ignore = "needs Xvfb"]
fn every_overlay_survives_clicks_in_a_window_too_small_for_it() {
    let desktop = Desktop::new();
    let mut window = desktop.open(Sketch::Hoppers, "--no-animation");
    for (width, height) in [(1, 18), (40, 18), (12, 60), (200, 14)] {
        for key in ["F1", "F2", "r", "s"] {
            window.keys(&format!("Escape {key}"));
            window.resize(width, height);
            window.keys("Tab Down Next");
            window.clicks(&pixels_in_far_corner(width, height));
        }
    }
    assert!(window.quit().contains("--size 200x14"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_remote_alone_plays_on_goes_back_and_redoes() {
    let desktop = Desktop::new();
    let mut toads = desktop.open(Sketch::Toads, "--board T_TF --no-animation");
    toads.keys("Next Next Prior Prior Next");
    assert_eq!(toads.final_state()["board"], "_TTF");

    let mut hoppers = desktop.open(Sketch::Hoppers, "--jumps 3,17,6");
    hoppers.keys("Next Next Next Prior Prior Next");
    let state = hoppers.final_state();
    assert_eq!(state["path"], json!([1, 4, 21]));
    assert_eq!(state["total"], 0);

    let mut trails = desktop.open(Sketch::Trails, "--seed 4 --no-animation");
    trails.keys("Next Next Prior");
    assert_eq!(trails.title(), "trails: seed 5");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_newcomer_is_told_what_to_do_until_the_first_input() {
    let desktop = Desktop::new();
    for sketch in [Sketch::Toads, Sketch::Poem, Sketch::Hoppers] {
        let mut window = desktop.open(sketch, "--seed 1");
        assert!(
            difference(&window.picture(), &sketch.picture("")) > 0.002,
            "{sketch:?}"
        );
        window.assert_shows("");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn help_and_settings_open_and_close_and_nothing_ever_wakes_at_rest() {
    let desktop = Desktop::new();
    for sketch in Sketch::MAIN {
        let mut window = desktop.open(sketch, "");
        window.keys("ctrl+k");
        let plain = window.picture();
        for key in ["F1", "F2"] {
            window.keys(key);
            assert!(
                difference(&plain, &window.picture()) > 0.05,
                "{key} in {sketch:?}"
            );
            wait_until("a whole second of rest", || {
                window.process.rests_for(Duration::from_secs(1))
            });
            window.keys("Escape");
            window.expect_size(plain.dimensions());
            assert!(window.picture() == plain, "Esc after {key} in {sketch:?}");
        }
        assert!(
            window.process.rests_for(Duration::from_secs(2)),
            "{sketch:?}"
        );
        window.quit();
    }
}
