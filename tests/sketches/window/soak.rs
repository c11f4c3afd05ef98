//! A class of thirty at the keyboard. CI runs a twenty-fifth of it, and `tools/soak` all of it.

use std::time::Duration;

use rand::RngExt;
use rand::seq::IndexedRandom;
use sketchbook::chance::{Chance, Seed};

use super::rig::{Desktop, Window, wait_for};
use crate::support::{SAME_STATE, Sketch, assert_alike};

/// Every key but Ctrl+Q, with the ones that close things more often.
const KEYS: &str = "1 2 3 4 5 6 7 8 9 0 a b c d e g h j l n o p r s t v z comma apostrophe space Return \
    Return Return Escape Escape Escape Escape BackSpace Tab Tab shift+Tab Left Right Up Down Next Next Next \
    Prior Home Delete Shift_L alt+x F1 F2 ctrl+z ctrl+y ctrl+g ctrl+b ctrl+c ctrl+a ctrl+v";
const SLOW_KEYS: [&str; 3] = ["F5", "F11", "ctrl+s"];

fn setting(name: &str) -> Option<u64> {
    std::env::var(name)
        .ok()
        .map(|value| value.parse().expect("a whole number"))
}

fn share_of(full: u64) -> u64 {
    full * setting("SOAK_PERCENT").unwrap_or(4) / 100
}

fn random_resize(window: &Window, chance: &mut Chance) -> String {
    let mut side = |longest: u32| match chance.random_range(0..10) {
        0 => chance.random_range(1..30),
        _ => chance.random_range(30..longest),
    };
    format!("windowsize {} {} {}", window.id, side(1300), side(800))
}

fn random_input(window: &Window, chance: &mut Chance) -> String {
    let (width, height) = window.size();
    let keys: Vec<_> = KEYS.split_whitespace().collect();
    match chance.random_range(0..200) {
        0 => format!("key --delay 0 {}", SLOW_KEYS.choose(chance).unwrap()),
        1..6 => random_resize(window, chance),
        6..100 => {
            let mut along = |side: u32| (chance.random::<f32>() * side as f32) as u32;
            let (x, y) = (along(width), along(height));
            format!(
                "mousemove {x} {y} click --delay 0 {}",
                [1, 1, 1, 1, 1, 2, 3, 5].choose(chance).unwrap()
            )
        }
        _ => format!("key --delay 0 {}", keys.choose(chance).unwrap()),
    }
}

/// Closes whatever is open, and stops what would go on moving.
fn calm_down(sketch: Sketch, desktop: &Desktop, window: &mut Window) {
    const SIZE: (u32, u32) = (1000, 620);
    desktop.park_pointer();
    desktop.input(&format!("key --delay 30 {}", "Escape ".repeat(6)));
    wait_for("the window to take a size", || {
        desktop.input(&format!("windowsize {} {} {}", window.id, SIZE.0, SIZE.1));
        window.catch_up();
        (window.size() == SIZE).then_some(())
    });
    // Trails makes one round by itself, and goes on for longer only after Space.
    let rests_soon = || (0..5).any(|_| window.process.rests_for(Duration::from_secs(1)));
    match sketch {
        Sketch::Toads => window.keys("c Up Up Up Up Up Up Return"),
        Sketch::Trails if !rests_soon() => window.keys("space"),
        _ => window.settle(),
    }
}

fn survives_random_input(sketch: Sketch) {
    const BURST: u64 = 20;
    let desktop = Desktop::with_screen((1366, 800));
    let seed = setting("SOAK_SEED").unwrap_or(1);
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
    let (seen, options) = (window.picture(), window.quit());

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

#[test]
#[ignore = "needs Xvfb"]
fn poems_and_resizes_leave_memory_flat() {
    let desktop = Desktop::new();
    let mut window = desktop.open(Sketch::Poem, "--seed 1");
    let mut chance = Seed(1).chance(0);
    let mut memory_after = |resizes: u64| {
        for _ in 0..resizes {
            // With the pause, each of the ten poems gets a frame.
            desktop.input(&format!(
                "{}\nkey --delay 40 {}",
                random_resize(&window, &mut chance),
                "a ".repeat(10)
            ));
            window.catch_up();
        }
        window.resize(300, 500);
        window.keys("a");
        window.process.memory()
    };
    // The room that is kept for glyphs and lines takes about a hundred sizes to fill.
    let (warm, at_the_end) = (memory_after(120), memory_after(share_of(500)));
    println!("memory went from {warm} to {at_the_end} pages");
    assert!(
        at_the_end < warm + warm / 10,
        "from {warm} to {at_the_end} pages"
    );
}
