//! Back takes back the last thing done, in every sketch, and the way back outlasts the window.

use image::RgbImage;
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::json;
use sketchbook::chance::{Chance, Seed};

use super::rig::{Computer, Window};
use crate::support::soak::{seed, share_of};
use crate::support::{SAME_STATE, Sketch, assert_alike, difference};

const PAINT: Sketch = Sketch::Gallery("paint");
/// Simulations start paused with these, and go on by the full stop.
const STILL: &str = "--no-animation --bare";
const SIZES: [(u32, u32); 3] = [(480, 300), (400, 400), (300, 420)];
const KEYS: [&str; 12] = [
    "Next",
    "Next",
    "c",
    "r",
    "n",
    "3",
    "7",
    "4 Return",
    "a",
    "Up",
    "BackSpace",
    "F2 Tab Right",
];

/// One thing that a user does. A place is in hundredths of the window.
#[derive(Debug)]
enum Deed {
    Keys(&'static str),
    Drag(Vec<(u32, u32)>),
    Wheel(i32),
    Resize((u32, u32)),
}

fn random_deed(chance: &mut Chance) -> Deed {
    let mut place = || (chance.random_range(0..100), chance.random_range(0..100));
    let path = vec![place(), place(), place()];
    match chance.random_range(0..10) {
        0 => Deed::Wheel(chance.random_range(-2..=2)),
        1 => Deed::Resize(*SIZES.choose(chance).unwrap()),
        2..4 => Deed::Drag(path),
        4 => Deed::Drag(path[..1].to_vec()),
        _ => Deed::Keys(KEYS.choose(chance).unwrap()),
    }
}

/// Whatever it has opened is closed again, and a simulation takes two steps under its pointer.
fn carry_out(deed: &Deed, sketch: Sketch, window: &mut Window) {
    let (width, height) = window.size();
    window.point_at(Some((width / 3, height / 2)));
    match deed {
        Deed::Keys(keys) => window.press_keys(keys),
        Deed::Wheel(notches) => window.give(json!({"Wheel": [0, notches]})),
        Deed::Resize((width, height)) => window.set_size(*width, *height),
        Deed::Drag(path) => {
            let pixels = path
                .iter()
                .map(|(x, y)| (x * width / 100, y * height / 100));
            window.drag_with("Left", &pixels.collect::<Vec<_>>());
        }
    }
    window.keys("Escape Escape");
    if sketch.is_simulation() {
        window.press_keys("period period");
    }
    if sketch == Sketch::Hoppers {
        // A digit that waits for Enter is no part of the state.
        window.press_keys("BackSpace BackSpace");
    }
    window.point_at(None);
    window.settle();
}

fn open(computer: &Computer, sketch: Sketch) -> Window {
    let mut window = computer.open(sketch, &format!("--seed 1 {STILL}"));
    window.resize(SIZES[0].0, SIZES[0].1);
    // With one step there is a record to open again.
    window.keys("Next");
    window
}

fn reopened(computer: &Computer, sketch: Sketch, window: Window) -> Window {
    let (width, height) = window.size();
    window.quit();
    let mut again = computer.open(sketch, "--continue");
    again.resize(width, height);
    again
}

/// Always at one size, so that any two can be compared.
fn picture_of(window: &mut Window) -> RgbImage {
    let (width, height) = window.size();
    window.resize(SIZES[0].0, SIZES[0].1);
    let picture = window.saved_picture();
    window.resize(width, height);
    picture
}

fn detours_change_nothing(sketch: Sketch, chance: &mut Chance) {
    const DEEDS: usize = 10;
    let deeds: Vec<Deed> = (0..DEEDS).map(|_| random_deed(chance)).collect();
    println!("{}: {deeds:?}", sketch.name());
    let plain_computer = Computer::new();
    let mut plain = open(&plain_computer, sketch);
    for deed in &deeds {
        carry_out(deed, sketch, &mut plain);
    }

    let computer = Computer::new();
    let mut window = open(&computer, sketch);
    for deed in &deeds {
        carry_out(deed, sketch, &mut window);
        let backs = chance.random_range(0..6);
        for _ in 0..backs {
            window.keys(["Prior", "ctrl+z"].choose(chance).unwrap());
        }
        if chance.random_range(0..3) == 0 {
            window = reopened(&computer, sketch, window);
        }
        for _ in 0..backs {
            window.keys("ctrl+y");
        }
    }
    if sketch == Sketch::Toads {
        // Why a click was refused is no part of the state. Any action clears it.
        plain.keys("a a");
        window.keys("a a");
    }
    let expected = picture_of(&mut plain);
    assert_alike(&picture_of(&mut window), &expected, 0.0);
    let mut window = reopened(&computer, sketch, window);
    assert_alike(&picture_of(&mut window), &expected, 0.0);
    assert_eq!(computer.records(sketch).len(), 1);

    // All the way back is the start, however many steps that is.
    window.keys(&"Prior ".repeat(4 * DEEDS));
    let start = &mut Computer::new().open(sketch, &format!("--seed 1 {STILL}"));
    assert_eq!(window.title(), start.title());
}

#[test]
#[ignore = "needs a graphics driver"]
fn backs_forwards_and_reopenings_give_the_picture_of_the_plain_run_in_every_sketch() {
    for round in 0..share_of(25).max(1) {
        for (number, sketch) in Sketch::all().enumerate() {
            let mut chance = Seed(seed() + round).chance(number as u64);
            detours_change_nothing(sketch, &mut chance);
        }
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn on_a_phone_back_brings_a_wiped_painting_back() {
    const WIPE_BUTTON: (u32, u32) = (195, 675);
    let computer = Computer::new();
    let mut window = computer.open(PAINT, "--seed 1 --size 390x700");
    window.give(json!({"TouchScreen": true}));
    window.keys("Next");
    let blank = window.saved_picture();
    window.drag(&[(100, 300), (200, 350), (250, 280)]);
    let painted = window.saved_picture();
    window.clicks(&[WIPE_BUTTON]);
    assert!(window.saved_picture() == blank && difference(&blank, &painted) > 0.01);
    window.keys("Prior");
    assert_alike(&window.saved_picture(), &painted, 0.0);
}

#[test]
fn a_new_seed_is_taken_back_with_the_jumps_that_were_given() {
    let computer = Computer::new();
    let mut window = computer.open(Sketch::Trails, "--jumps 3,17,6");
    window.keys("Next Prior");
    assert!(window.quit().contains("--jumps 3,17,6 "));
}

#[test]
fn a_new_seed_is_taken_back_with_the_pointers_way_through_the_birds() {
    let flock = Sketch::Gallery("flock");
    let resume_line_after = |keys| {
        let mut window = Computer::new().open_restless(flock, "--seed 1");
        for x in (100..400).step_by(10) {
            window.point_at(Some((x, 200)));
            window.frame_after(0.02);
        }
        window.press_keys(keys);
        window.close().resume_line()
    };
    let plain = resume_line_after("");
    assert!(plain.contains("--input"), "{plain}");
    assert_eq!(resume_line_after("Next Prior"), plain);
}

#[test]
fn reset_is_taken_back_with_a_posters_words() {
    let poster = Sketch::Gallery("poster");
    let computer = Computer::new();
    let mut window = computer.open(poster, "--text Fro");
    window.keys("g F2");
    window.press_button("Reset");
    let reset = window.final_state();
    assert_eq!(reset["text"], "Make something today");
    let mut window = computer.open(poster, "--continue");
    window.keys("Prior");
    assert_eq!(window.final_state()["text"], "Frog");
}

#[test]
fn another_template_and_a_new_pattern_are_taken_back_after_a_new_start() {
    let computer = Computer::new();
    let mut window = computer.open(Sketch::Poem, "--worksheet");
    window.keys("Tab t f i g s Return Escape F2");
    window.press_button("Template…");
    window.keys("Down Return");
    assert!(window.quit().contains("--template"));
    let mut window = computer.open(Sketch::Poem, "--continue");
    window.keys("Prior");
    assert_eq!(window.final_state()["words"][0], "figs");

    let mut window = computer.open(Sketch::Hoppers, "--level 1");
    window.keys("s 3 comma 9 Return n");
    window.quit();
    let mut window = computer.open(Sketch::Hoppers, "--continue");
    window.keys("Prior");
    assert_eq!(window.final_state()["jumps"], json!([3, 9]));
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_heavy_canvas_is_painted_again_for_a_new_driver() {
    let flow = Sketch::Gallery("flow");
    let computer = Computer::new();
    let mut window = computer.open(flow, "--seed 1 --at 8 --paused --size 480x270");
    let before = window.saved_picture();
    window.give(json!("PainterLost"));
    assert_alike(&window.saved_picture(), &before, SAME_STATE);
}
