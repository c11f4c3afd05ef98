//! Dragging, held keys and steps, and the same drawing in plain nannou.

use std::time::Duration;

use image::RgbImage;

use super::rig::{Desktop, SCREEN, wait_for, wait_until};
use crate::mishaps::signal;
use crate::support::{SAME_STATE, Sketch, assert_alike, difference, open_picture};

#[test]
#[ignore = "needs a display"]
fn a_painting_survives_full_screen_and_page_down_and_is_saved_and_resumed() {
    let desktop = Desktop::new();
    let paint = Sketch::Gallery("paint");
    let mut window = desktop.open(paint, "--seed 1");
    window.input(
        "mousemove 500 200 click 4 click 4 mousedown 1 \
         mousemove 600 150 mousemove 640 260 mousemove 560 300 mouseup 1 mousemove 9999 9999",
    );
    let painted = window.picture();
    assert!(difference(&painted, &paint.picture("")) > 0.05);
    window.keys("F5");
    window.expect_size(SCREEN);
    window.keys("Escape Next");
    window.expect_size((960, 540));
    assert_alike(&window.picture(), &paint.picture(""), 0.0);
    window.keys("Prior ctrl+s");
    let saved = open_picture(desktop.folder().join("paint-001.png"));
    assert_alike(&saved, &painted, SAME_STATE);
    assert_alike(&paint.picture(&window.quit()), &painted, SAME_STATE);
}

#[test]
#[ignore = "needs a display"]
fn a_held_key_steers_and_the_resume_line_flies_the_same_flight() {
    let desktop = Desktop::new();
    let lander = Sketch::Gallery("lander");
    let mut window = desktop.open(lander, "--seed 1 --paused");
    window.input(&format!(
        "keydown Up keydown Right\n{}keyup Up keyup Right key period",
        "key period\n".repeat(29)
    ));
    let seen = window.picture();
    let resumed = window.quit();
    assert!(resumed.contains("--at 0.5 --paused"), "{resumed}");
    assert_alike(
        &below_badge(&lander.picture(&resumed)),
        &below_badge(&seen),
        0.0001,
    );
    assert_ne!(
        lander.json(&resumed)["status"],
        lander.json("--seed 1 --at 0.5")["status"]
    );
}

#[test]
#[ignore = "needs a display"]
fn a_new_seed_keeps_the_words_of_a_poster_and_so_does_its_resume_line() {
    let desktop = Desktop::new();
    let poster = Sketch::Gallery("poster");
    let mut window = desktop.open(poster, "--seed 1 --text Fro");
    window.keys("g Next s");
    window.assert_shows("--seed 2 --text Frogs");
    let expected = poster.picture("--seed 2 --text Frogs");
    assert_alike(&poster.picture(&window.quit()), &expected, 0.0);
}

#[test]
#[ignore = "needs a display"]
fn a_simulation_is_the_same_in_a_window_and_an_export() {
    let desktop = Desktop::new();
    for name in ["flow", "life", "cube"] {
        let sketch = Sketch::Gallery(name);
        let mut window = desktop.open(sketch, "--seed 2 --at 1 --paused");
        window.keys("ctrl+k");
        let (width, height) = window.size();
        let exported = sketch.picture(&format!("--seed 2 --at 1 --size {width}x{height}"));
        let seen = window.picture();
        assert!(seen != exported, "{name} does not say that it is paused");
        assert_alike(
            &below_badge(&seen),
            &below_badge(&exported),
            SAME_STATE / 2.0,
        );
    }
}

#[test]
#[ignore = "needs a display"]
fn a_signal_ends_a_sketch_that_is_stuck_in_its_view() {
    let desktop = Desktop::new();
    let mut window = desktop.open(Sketch::Probe, "--case nothing");
    desktop.input("key x");
    wait_until("the loop", || {
        !window.process.rests_for(Duration::from_millis(500))
    });
    std::thread::sleep(Duration::from_millis(500));
    signal(&window.process.child, libc::SIGTERM);
    let finished = window.process.finish();
    finished.assert_error(130, &["never ends"]);
    assert!(finished.resume_line().contains("--case nothing"));
}

/// Leaves out the strip in which a window says that it is paused.
fn below_badge(picture: &RgbImage) -> RgbImage {
    const STRIP: u32 = 44;
    image::imageops::crop_imm(picture, 0, STRIP, picture.width(), picture.height() - STRIP)
        .to_image()
}

/// Whether a pixel has the colour of all its neighbours, and so is on no edge.
fn is_flat(picture: &RgbImage, x: u32, y: u32) -> bool {
    let colour = picture[(x, y)];
    (y - 1..=y + 1).all(|row| (x - 1..=x + 1).all(|column| picture[(column, row)] == colour))
}

#[test]
#[ignore = "needs a display"]
fn each_kind_of_primitive_is_as_plain_nannou_draws_it() {
    let desktop = Desktop::new();
    let ours = Sketch::Probe.picture("--case primitives");
    let mut command = desktop.command(Sketch::Probe, "");
    let window = desktop.open_restless(Sketch::Probe, command.env("PROBE_NANNOU", "1"));
    let theirs = wait_for("nannou's picture", || {
        Some(window.picture()).filter(|seen| difference(seen, &ours) < 0.1)
    });
    let mut coloured_pixels = 0;
    for y in 1..399 {
        for x in 1..399 {
            // nannou's edges are lighter, as it smooths them in linear light. All else must agree.
            if !is_flat(&ours, x, y) {
                continue;
            }
            if ours[(x, y)][1] == 0 {
                coloured_pixels += 1;
            }
            // nannou drops a second mesh, which is the eleventh shape.
            let is_second_mesh = x / 100 == 2 && y / 100 == 2;
            for channel in 0..3 {
                let gap = ours[(x, y)][channel].abs_diff(theirs[(x, y)][channel]);
                assert!(gap <= 40 || is_second_mesh, "at {x}, {y}");
            }
        }
    }
    assert_eq!(ours[(250, 260)].0, [255, 0, 0]);
    assert!(coloured_pixels > 20_000, "{coloured_pixels}");
}

#[test]
#[ignore = "needs a display"]
fn a_seed_is_picked_from_a_sheet_by_a_click_or_by_keys() {
    let desktop = Desktop::new();
    let tree = Sketch::Gallery("tree");
    let mut window = desktop.open(tree, "--seed 20 --depth 6 --size 1200x800");
    window.keys("F3");
    window.settle();
    // The third picture of the second row.
    window.clicks(&[(740, 380)]);
    assert_eq!(window.title(), "tree: seed 26");
    window.keys("F3 Right Return");
    desktop.park_pointer();
    window.assert_shows("--seed 27 --depth 6");
}

#[test]
#[ignore = "needs a display"]
fn a_drag_turns_the_terrain_and_its_resume_line_keeps_the_view() {
    let desktop = Desktop::new();
    let terrain = Sketch::Gallery("terrain");
    let mut window = desktop.open(terrain, "--seed 1");
    window.input("mousemove 500 300 mousedown 1 mousemove 640 340 mouseup 1 mousemove 9999 9999");
    let turned = window.picture();
    assert!(difference(&turned, &terrain.picture("--seed 1")) > 0.05);
    assert_alike(&terrain.picture(&window.quit()), &turned, SAME_STATE);
}
