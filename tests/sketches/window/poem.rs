//! Just To Say in its window.

use std::time::Duration;

use serde_json::Value;

use super::rig::Desktop;
use crate::support::{Sketch, finish};

const POEM: Sketch = Sketch::Poem;
const WILLIAMS: &str = "--fill plums,icebox,saving,share,delicious,sweet,cold";
/// Where that poem has "plums".
const FIRST_BLANK: (u32, u32) = (95, 74);

fn words(state: &Value) -> Vec<&str> {
    let words = state["words"].as_array().unwrap();
    words.iter().map(|word| word.as_str().unwrap()).collect()
}

fn nth_poem(number: usize) -> Value {
    let options = format!("--seed 7 --count {number} --json");
    let printed = POEM.run(&options).success();
    serde_json::from_str(printed.lines().last().unwrap()).unwrap()
}

/// Holds a key for long enough that it repeats.
fn hold(desktop: &Desktop, key: &str) {
    desktop.input(&format!("keydown {key}"));
    std::thread::sleep(Duration::from_millis(1200));
    desktop.input(&format!("keyup {key}"));
}

fn scaled((x, y): (u32, u32), scale: f32) -> (u32, u32) {
    ((x as f32 * scale) as u32, (y as f32 * scale) as u32)
}

#[test]
#[ignore = "needs Xvfb"]
fn each_key_makes_one_poem_in_the_order_that_count_prints() {
    let desktop = Desktop::new();
    let mut window = desktop.open(POEM, "--seed 7");
    assert_eq!(window.size(), (300, 500));
    window.keys("a space Return Left F7 Next shift+b");
    assert_eq!(window.title(), "This Is Just To Say: poem 8");
    window.assert_shows(&format!("--fill {}", words(&nth_poem(8)).join(",")));
    window.keys("Prior Prior Next");
    assert_eq!(window.final_state(), nth_poem(7));
}

#[test]
#[ignore = "needs Xvfb"]
fn nothing_else_changes_the_words() {
    let desktop = Desktop::new();
    let mut window = desktop.open(POEM, "--seed 7");
    window
        .keys("Shift_L Control_L Alt_L Super_L alt+a ctrl+k F1 Escape F2 Escape Tab Escape Escape");
    window.input("mousemove 100 120\nmousemove 150 300\nmousemove 3 3 click 1");
    window.resize(500, 320);
    window.resize(300, 500);
    window.input(&format!(
        "windowmove {0} -200 0\nwindowmove {0} 0 0",
        window.id
    ));
    window.assert_shows("--seed 7");
    assert_eq!(window.final_state(), nth_poem(1));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_held_key_makes_one_poem_though_it_repeats_in_a_text_field() {
    let desktop = Desktop::new();
    let mut window = desktop.open(POEM, "--seed 7");
    hold(&desktop, "a");
    window.keys("Tab t");
    assert_eq!(window.title(), "This Is Just To Say: poem 2");
    window.keys("a b c");
    hold(&desktop, "BackSpace");
    window.keys("f i g s Return");
    assert_eq!(words(&window.final_state())[0], "figs");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_click_draws_just_that_word_again_at_every_scale() {
    let desktop = Desktop::with_screen((1400, 1400));
    for scale in [1.0, 1.5, 2.0] {
        let mut window = desktop.open_scaled(POEM, WILLIAMS, scale);
        assert_eq!(window.size(), scaled((300, 500), scale));
        window.assert_shows(WILLIAMS);
        window.clicks(&[scaled(FIRST_BLANK, scale)]);
        let before = POEM.json(WILLIAMS);
        let after = window.final_state();
        assert_ne!(words(&after)[0], "plums");
        assert_eq!(words(&after)[1..], words(&before)[1..]);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_typed_word_is_locked_kept_copied_and_resumed_as_it_was_typed() {
    let desktop = Desktop::new();
    let mut window = desktop.open(POEM, &format!("{WILLIAMS} --seed 7"));
    window.input(&format!(
        "mousemove {} {} click 3",
        FIRST_BLANK.0, FIRST_BLANK.1
    ));
    window.keys("Down Down Return");
    window.keys("g r a n apostrophe s space dollar 5 comma space p i e s Return");
    window.keys("Escape Tab l Escape x ctrl+g ctrl+c");
    let copied = finish(
        desktop
            .program("xclip")
            .args(["-out", "-selection", "clipboard"]),
    )
    .success();
    let options = window.quit();
    let state = POEM.json(&options);
    assert_eq!(words(&state)[0], "gran's $5, pies");
    assert_ne!(words(&state)[1], "icebox");
    assert_eq!(copied, state["text"]);
    assert!(
        options.contains("--lock 1") && options.contains("--grammar"),
        "{options}"
    );
}
