//! Other layouts, pressed by the places of their keys.

use super::rig::Desktop;
use crate::support::{Sketch, finish};

/// X's codes for some keys, by what a US keyboard has there.
const Q: u8 = 24;
const E: u8 = 26;
const T: u8 = 28;
const L: u8 = 46;
const C: u8 = 54;
const THREE: u8 = 12;
const CONTROL: u8 = 37;

fn desktop_with(layout: &str) -> Desktop {
    let desktop = Desktop::new();
    // The keyboard that xdotool types on takes the layout only once it has been used.
    desktop.input("key Shift_L");
    finish(desktop.program("setxkbmap").arg(layout)).success();
    desktop
}

#[test]
#[ignore = "needs a display"]
fn a_letter_with_a_dead_key_is_kept_anywhere_in_a_word() {
    for (layout, dead_key, word) in [
        ("de", 21, "céc"),
        ("fr", 34, "cêc"),
        ("es", 48, "céc"),
        ("gr", 47, "ψέψ"),
    ] {
        let desktop = desktop_with(layout);
        let mut window = desktop.open(Sketch::Poem, "");
        window.keys(&format!("Tab {T}"));
        window.keys(&format!("{C} {dead_key} {E} {C}"));
        window.keys("Return");
        desktop.send_protocol(window.id, "WM_DELETE_WINDOW");
        let poem = Sketch::Poem.json(&window.process.finish().resume_line());
        assert_eq!(poem["words"][0], word, "{layout}");
    }
}

#[test]
#[ignore = "needs a display"]
fn shortcuts_go_by_place_in_other_alphabets_and_the_volume_keys_do_nothing() {
    for layout in ["ru", "gr", "il"] {
        let desktop = desktop_with(layout);
        let mut window = desktop.open(Sketch::Poem, "");
        window.keys(&format!(
            "Tab {L} XF86AudioRaiseVolume XF86AudioPlay XF86MonBrightnessUp"
        ));
        desktop.input(&format!("keydown {CONTROL} key {Q} keyup {CONTROL}"));
        let resumed = window.process.finish().resume_line();
        assert!(
            resumed.contains("--lock 1") && !resumed.contains("--poem"),
            "{layout}: {resumed}"
        );
    }
}

#[test]
#[ignore = "needs a display"]
fn the_french_digit_row_needs_no_shift() {
    let desktop = desktop_with("fr");
    let mut window = desktop.open(Sketch::Toads, "--no-animation");
    window.keys(&THREE.to_string());
    assert!(window.title().ends_with("Frogs to move"));
}
