//! A class of thirty at the keyboard of every sketch.

use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::json;
use sketchbook::chance::{Chance, Seed};

use super::rig::{Computer, Window};
use crate::support::soak::{KEYS, SLOW_KEYS, WIPE_INK, random_side, seed, share_of};
use crate::support::{SAME_STATE, Sketch, assert_alike};

const BUTTONS: [&str; 6] = ["Left", "Left", "Left", "Left", "Middle", "Right"];
const INPUTS_A_FRAME: u64 = 20;
/// With its sliders far up, a frame of `ridges` takes seconds.
const INPUTS_A_SLOW_FRAME: u64 = 400;
const FRAME_SECONDS: f64 = 0.05;
const LAST_SIZE: (u32, u32) = (1000, 660);
/// Their canvas soon has only its pixels, which a tiny window coarsens, so they are painted again.
const GROW_HEAVY: [&str; 2] = ["flow", "echo"];

fn give_random_input(window: &mut Window, chance: &mut Chance) {
    let keys: Vec<_> = KEYS.split_whitespace().collect();
    let (width, height) = window.size();
    let mut pixel = || {
        (
            chance.random_range(0..width),
            chance.random_range(0..height),
        )
    };
    let path = [pixel(), pixel(), pixel()];
    match chance.random_range(0..200) {
        0 => window.press_keys(SLOW_KEYS.choose(chance).unwrap()),
        1..6 => window.set_size(random_side(1300, chance), random_side(800, chance)),
        6..16 => window.give(json!({"Wheel": [0, chance.random_range(-2..=2)]})),
        16..36 => window.drag_with("Left", &path),
        36..100 => window.drag_with(BUTTONS.choose(chance).unwrap(), &path[..1]),
        _ => window.press_keys(keys.choose(chance).unwrap()),
    }
}

fn finish_catching_up(window: &mut Window) {
    window.frame_after(FRAME_SECONDS);
    while window.status.contains("Catching up") {
        window.frame_after(FRAME_SECONDS);
    }
}

fn survives_random_input(sketch: Sketch) {
    let computer = Computer::new();
    let mut chance = Seed(seed()).chance(sketch.name().len() as u64);
    let mut window = computer.open_restless(sketch, &format!("--seed {}", seed()));
    let inputs_a_frame = match sketch.name() {
        "ridges" => INPUTS_A_SLOW_FRAME,
        _ => INPUTS_A_FRAME,
    };
    for count in 0..share_of(20_000) {
        give_random_input(&mut window, &mut chance);
        if count % inputs_a_frame == 0 {
            window.frame_after(FRAME_SECONDS);
        }
    }
    finish_catching_up(&mut window);
    window.press_keys(&"Escape ".repeat(8));
    window.press_keys(WIPE_INK);
    if sketch == Sketch::Hoppers {
        // A digit that waits for Enter is no part of the state.
        window.press_keys("BackSpace BackSpace");
    }
    window.set_size(LAST_SIZE.0, LAST_SIZE.1);
    if GROW_HEAVY.contains(&sketch.name()) {
        window.give(json!("PainterLost"));
        finish_catching_up(&mut window);
    }
    // Whatever is in flight has then landed, and a loop that was not started again is over.
    for _ in 0..4 {
        window.frame_after(1.0);
    }
    let seen = sketch.subject(&window.saved_picture());
    let finished = window.close();
    finished.assert_error(0, &[]);

    let (width, height) = LAST_SIZE;
    let options = format!("{} --size {width}x{height}", finished.resume_line());
    let mut resumed = computer.open_restless(sketch, &options);
    let again = sketch.subject(&resumed.saved_picture());
    // These may be in the middle of a motion that no option brings back. Real windows have them.
    if ![Sketch::Toads, Sketch::Trails].contains(&sketch) {
        assert_alike(&again, &seen, SAME_STATE);
    }
    let mut lines = [resumed.close().resume_line(), finished.resume_line()];
    // With this option a simulation always opens paused.
    if options.contains("--no-animation") {
        lines = lines.map(|line| line.replace(" --paused", ""));
    }
    assert_eq!(lines[0], lines[1], "{}", sketch.name());
}

#[test]
#[ignore = "needs a graphics driver"]
fn every_sketch_survives_random_input() {
    for sketch in Sketch::all() {
        println!("{}", sketch.name());
        survives_random_input(sketch);
    }
}
