//! A class of thirty at the keyboard of a real window. `piped/soak.rs` has the other sketches.

use std::time::Duration;

use rand::RngExt;
use rand::seq::IndexedRandom;
use sketchbook::chance::{Chance, Seed};

use super::rig::{Desktop, Window, wait_until};
use crate::support::soak::{KEYS, SLOW_KEYS, WIPE_INK, random_side, seed, share_of};
use crate::support::{SAME_STATE, Sketch, assert_alike};

/// X's numbers: mostly the left button, and sometimes the middle, the right or the wheel.
const BUTTONS: [u8; 8] = [1, 1, 1, 1, 1, 2, 3, 5];

fn random_resize(window: &Window, chance: &mut Chance) -> String {
    let width = random_side(1300, chance);
    let height = random_side(800, chance);
    format!("windowsize {} {width} {height}", window.id)
}

fn random_click(window: &Window, chance: &mut Chance) -> String {
    let (width, height) = window.size();
    let x = (chance.random::<f32>() * width as f32) as u32;
    let y = (chance.random::<f32>() * height as f32) as u32;
    let button = BUTTONS.choose(chance).unwrap();
    format!("mousemove {x} {y} click --delay 0 {button}")
}

fn random_input(window: &Window, chance: &mut Chance) -> String {
    let keys: Vec<_> = KEYS.split_whitespace().collect();
    // The last two rightly give a warning: that earlier work has an older copy of a lesson, and that
    // a recording has no frame.
    let slow_keys = &SLOW_KEYS[..SLOW_KEYS.len() - 2];
    match chance.random_range(0..200) {
        0 => format!("key --delay 0 {}", slow_keys.choose(chance).unwrap()),
        1..6 => random_resize(window, chance),
        6..100 => random_click(window, chance),
        _ => format!("key --delay 0 {}", keys.choose(chance).unwrap()),
    }
}

fn rests_soon(window: &Window) -> bool {
    (0..5).any(|_| window.process.rests_for(Duration::from_secs(1)))
}

/// Closes whatever is open, and stops what would go on moving.
fn calm_down(sketch: Sketch, desktop: &Desktop, window: &mut Window) {
    const SIZE: (u32, u32) = (1000, 660);
    desktop.park_pointer();
    desktop.input(&format!("key --delay 30 {}{WIPE_INK}", "Escape ".repeat(8)));
    wait_until("the window to take a size", || {
        desktop.input(&format!("windowsize {} {} {}", window.id, SIZE.0, SIZE.1));
        window.catch_up();
        window.size() == SIZE
    });
    match sketch {
        Sketch::Toads => window.keys("c Up Up Up Up Up Up Return"),
        // Trails makes one round by itself, and goes on for longer only after Space.
        Sketch::Trails if !rests_soon(window) => window.keys("space"),
        _ => window.settle(),
    }
}

fn survives_random_input(sketch: Sketch) {
    const BURST: u64 = 20;
    let desktop = Desktop::with_screen((1366, 800));
    let seed = seed();
    let mut chance = Seed(seed).chance(sketch.name().len() as u64);
    let mut window = desktop.open(sketch, &format!("--seed {seed}"));
    for _ in 0..share_of(20_000) / BURST {
        let burst: Vec<_> = (0..BURST)
            .map(|_| random_input(&window, &mut chance))
            .collect();
        desktop.input(&burst.join("\n"));
        window.catch_up();
    }
    calm_down(sketch, &desktop, &mut window);
    let seen = window.picture();
    let options = window.quit();

    let mut resumed = desktop.open(sketch, &options);
    resumed.keys("ctrl+k");
    assert_alike(
        &sketch.subject(&resumed.picture()),
        &sketch.subject(&seen),
        SAME_STATE,
    );
    assert_eq!(resumed.quit(), options);
}

#[test]
#[ignore = "needs Xvfb"]
fn toads_survives_random_input() {
    survives_random_input(Sketch::Toads);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_poem_survives_random_input() {
    survives_random_input(Sketch::Poem);
}

#[test]
#[ignore = "needs Xvfb"]
fn hoppers_survives_random_input() {
    survives_random_input(Sketch::Hoppers);
}

#[test]
#[ignore = "needs Xvfb"]
fn trails_survives_random_input() {
    survives_random_input(Sketch::Trails);
}

/// Resizes the window so many times, with ten new poems each, and gives its memory at the end.
fn memory_after(resizes: u64, desktop: &Desktop, window: &mut Window, chance: &mut Chance) -> u64 {
    // With the pause, each poem gets a frame.
    let ten_poems = format!("key --delay 40 {}", "a ".repeat(10));
    for _ in 0..resizes {
        desktop.input(&format!("{}\n{ten_poems}", random_resize(window, chance)));
        window.catch_up();
    }
    window.resize(300, 500);
    window.keys("a");
    window.process.memory()
}

#[test]
#[ignore = "needs Xvfb"]
fn poems_and_resizes_leave_memory_flat() {
    let desktop = Desktop::new();
    let mut window = desktop.open(Sketch::Poem, "--seed 1");
    let mut chance = Seed(1).chance(0);
    // The room that is kept for glyphs and lines takes about a hundred sizes to fill.
    let warm = memory_after(120, &desktop, &mut window, &mut chance);
    let at_the_end = memory_after(share_of(500), &desktop, &mut window, &mut chance);
    println!("memory went from {warm} to {at_the_end} pages");
    assert!(
        at_the_end < warm + warm / 10,
        "from {warm} to {at_the_end} pages"
    );
}
