//! Ctrl+Z in a sketch that has no history of its own.

use super::rig::Window;
use super::sketches::{painter, walker};
use crate::nannou::prelude::Vec2;
use crate::stage::Sketch;
use crate::stage::runtime::Input;

fn titles_after(window: &mut Window, keys: &[&str]) -> Vec<String> {
    let mut titles = Vec::new();
    for key in keys {
        window.keys(key);
        window.catch_up();
        titles.push(window.title());
    }
    titles
}

#[test]
fn it_takes_back_a_wipe_a_turn_of_the_wheel_and_a_whole_drag_and_each_can_be_redone() {
    let mut window = Window::new(painter(), "");
    window.drag(200.0, 3);
    window.drag(300.0, 20);
    window.give(Input::Wheel(Vec2::Y));
    window.give(Input::Wheel(Vec2::Y));
    window.keys("c");
    assert_eq!(
        titles_after(&mut window, &["Ctrl+z"; 5]),
        ["2023", "23", "3", "0", "0"]
    );
    assert_eq!(
        titles_after(&mut window, &["Ctrl+y"; 5]),
        ["3", "23", "2023", "0", "0"]
    );
}

#[test]
fn a_new_gesture_ends_redo_and_a_slider_stays_where_it_was_put() {
    let mut window = Window::new(painter(), "");
    window.drag(200.0, 10);
    window.drag(300.0, 5);
    window.keys("F2,Tab,ArrowRight,Escape,Ctrl+z");
    assert_eq!(window.title(), "10");
    window.drag(400.0, 1);
    assert_eq!(titles_after(&mut window, &["Ctrl+y"]), ["11.1"]);
    assert_eq!(
        Window::with_words(painter(), &window.resume_options()).title(),
        "11.1"
    );
}

#[test]
fn a_simulation_goes_back_to_the_moment_before_the_key() {
    let mut window = Window::new(walker(), "--paused");
    window.keys(".,.");
    let before = window.title();
    window.keys("ArrowUp,.,.,.");
    let after = window.title();
    assert_eq!(
        titles_after(&mut window, &["Ctrl+z", "Ctrl+y"]),
        [before, after]
    );
}

#[test]
fn typed_words_outlast_a_new_seed_and_are_in_the_resume_line() {
    let poster = || {
        Sketch::new("poster", |stage| stage.seed().0.to_string())
            .key_typed(|_, text, letter| text.push(letter))
            .reseed(|stage, text| *text += &stage.seed().0.to_string())
            .title(String::clone)
    };
    let mut window = Window::new(poster(), "");
    window.keys("a,PageDown,b,PageDown,c");
    assert_eq!(window.title(), "1a2b3c");
    assert_eq!(
        Window::with_words(poster(), &window.resume_options()).title(),
        "1a2b3c"
    );
    assert_eq!(titles_after(&mut window, &["Ctrl+z"]), ["1a2b3"]);
}
