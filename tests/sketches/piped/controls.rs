//! The tree of controls, in every shipped sketch.

use std::collections::BTreeSet;

use serde_json::json;

use super::rig::{Computer, Window};
use crate::support::Sketch;

fn open_still(computer: &Computer, sketch: Sketch) -> Window {
    computer.open(sketch, "--seed 1 --no-animation --size 900x700")
}

#[track_caller]
fn assert_all_named_and_in_sight(window: &Window) {
    let (width, height) = window.size();
    for control in window.controls() {
        let name = control["name"].as_str().unwrap();
        assert!(name.contains(char::is_alphanumeric), "{control}");
        let (x, y) = Window::middle_of(&control);
        assert!(x < width && y < height, "{control}");
    }
}

#[test]
fn every_sketch_describes_itself_and_tab_reaches_each_control_by_its_name() {
    let mut descriptions = BTreeSet::new();
    for sketch in Sketch::all() {
        let computer = Computer::new();
        let mut window = open_still(&computer, sketch);
        let description = window.tree["description"].as_str().unwrap().to_owned();
        assert!(description.len() > 20, "{}: {description}", sketch.name());
        assert!(descriptions.insert(description), "{}", sketch.name());
        assert_all_named_and_in_sight(&window);

        for control in window.controls() {
            if control["is_enabled"] == true {
                window.press_keys("Tab");
                assert_eq!(window.focused().as_deref(), control["name"].as_str());
            }
        }
        for panel in ["F1", "F2"] {
            window.press_keys(panel);
            assert!(window.tree["panel"]["title"].is_string());
            assert_all_named_and_in_sight(&window);
        }
    }
}

#[test]
fn a_slider_and_a_field_say_their_values_and_take_new_ones() {
    let computer = Computer::new();
    let mut window = open_still(&computer, Sketch::Toads);
    window.keys("F2");
    let slider = window.control("Hop height");
    window.give(json!({"Control": [slider["id"], {"Set": 0.25}]}));
    window.give(json!({"Control": [slider["id"], {"Nudge": 5}]}));
    let value = window.control("Hop height")["value"].as_f64().unwrap();
    assert!((value - 0.3).abs() < 1e-6, "{value}");

    let field = window.control("Seed");
    window.give(json!({"Control": [field["id"], {"Fill": ["4", "2"]}]}));
    assert_eq!(window.control("Seed")["after_caret"], "2");
    let line = window.quit();
    assert!(
        line.contains("--seed 42") && line.contains("--hop-height 0.3"),
        "{line}"
    );
}

#[test]
#[ignore = "needs a graphics driver"]
fn the_keys_do_what_the_mouse_does() {
    // A step of the pointer is a hundredth of the 700 pixels.
    const PATH: [(u32, u32); 4] = [(450, 350), (457, 350), (464, 350), (464, 357)];
    for name in ["paint", "life", "mandelbrot", "cube", "terrain"] {
        let sketch = Sketch::named(name);
        let computer = Computer::new();
        let mut by_mouse = open_still(&computer, sketch);
        let untouched = by_mouse.saved_picture();
        by_mouse.drag_with("Left", &PATH);
        by_mouse.give(json!({"Wheel": [0.0, 1.0]}));

        let mut by_keys = open_still(&computer, sketch);
        let pointer = by_keys.control("Pointer");
        by_keys.give(json!({"Focus": pointer["id"]}));
        by_keys.give(json!({"KeyDown": {"name": "Shift", "code": "ShiftRight"}}));
        by_keys.press_keys("shift+Right shift+Right shift+Down");
        by_keys.give(json!({"KeyUp": "ShiftRight"}));
        by_keys.press_keys("plus");

        let [by_mouse, by_keys] = [by_mouse, by_keys].map(|mut window| {
            window.settle();
            window.saved_picture()
        });
        assert!(by_mouse != untouched, "{name}");
        assert!(by_keys == by_mouse, "{name}");
    }
}

#[test]
fn a_simulation_that_opens_still_says_that_it_is_paused() {
    let computer = Computer::new();
    let mut window = open_still(&computer, Sketch::named("lander"));
    assert!(window.status.ends_with("Paused."), "{}", window.status);
    window.press_keys("space");
    assert!(!window.status.contains("Paused"), "{}", window.status);
}
