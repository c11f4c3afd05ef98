//! Whatever a sketch does by key, wheel or right click can be done by touch.

use super::rig::Window;
use crate::prelude::*;
use crate::stage::runtime::{Effect, Finger, Input};

const WIPE: Keys<()> = Keys(&[Binding::letter('c', (), "Wipe")]);
/// The middle of the bar of keys, in a window of the rig's size.
const ON_KEY_BAR: Vec2 = vec2(600.0, 1160.0);

fn on_phone<M>(sketch: Sketch<M>) -> Window {
    let mut window = Window::new(sketch, "");
    window.give(Input::TouchScreen(true));
    window
}

/// Its title is the kind of each event that it has had, but for the moves.
fn log() -> Sketch<Vec<String>> {
    let note = |_: &Stage, log: &mut Vec<String>, event| match event {
        Event::MousePressed(_, button) => log.push(format!("{button:?}")),
        Event::MouseDragged(..) => log.push("drag".to_owned()),
        Event::MouseWheel(notches) => log.push(notches.y.to_string()),
        Event::KeyPressed(key) => log.push(key.to_string()),
        Event::KeyTyped(letter) => log.push(letter.to_string()),
        _ => {}
    };
    Sketch::new("log", |_| Vec::new())
        .event(note)
        .title(|log| log.join(" "))
}

fn touch(window: &mut Window, finger: u64, x: f32) {
    window.give(Input::Touch(Finger(finger), Some(vec2(x, 500.0))));
}

fn lift(window: &mut Window, finger: u64) -> Vec<Effect> {
    window.give(Input::Touch(Finger(finger), None))
}

fn tap(window: &mut Window, pixel: Vec2) -> Vec<Effect> {
    window.frame_after(1.0);
    window.give(Input::Touch(Finger(1), Some(pixel)));
    lift(window, 1)
}

#[test]
fn one_finger_taps_drags_and_holds() {
    let mut window = on_phone(log());
    tap(&mut window, vec2(300.0, 300.0));
    touch(&mut window, 1, 100.0);
    touch(&mut window, 1, 200.0);
    lift(&mut window, 1);
    touch(&mut window, 1, 100.0);
    assert_eq!(window.session.next_frame(), Some(0.0));
    window.frame_after(0.2);
    assert_eq!(window.title(), "Left Left drag Left");
}

#[test]
fn two_fingers_pinch_and_tap_and_make_no_left_click() {
    let mut window = on_phone(log());
    for second_finger_goes in [&[300.0, 350.0, 240.0][..], &[300.0]] {
        touch(&mut window, 1, 200.0);
        for &x in second_finger_goes {
            touch(&mut window, 2, x);
        }
        lift(&mut window, 1);
        lift(&mut window, 2);
    }
    assert_eq!(window.title(), "2 -7 Right");
}

#[test]
fn a_named_key_is_a_button_that_can_be_held() {
    let mut window = on_phone(log().shortcuts(WIPE, |_, log, ()| log.push("wiped".to_owned())));
    window.give(Input::Touch(Finger(1), Some(ON_KEY_BAR)));
    window.frame_after(0.2);
    assert!(window.run().stage.is_key_down(Key::Char('c')));
    lift(&mut window, 1);
    assert!(!window.run().stage.is_key_down(Key::Char('c')));
    assert_eq!(window.title(), "C wiped");
}

#[test]
fn two_fingers_hold_two_keys() {
    let keys = [(Key::Up, "Burn"), (Key::Left, "Turn")];
    let mut window = on_phone(log().held_keys(&keys));
    for (finger, (_, name)) in (1..).zip(keys) {
        let [left, top, ..] = window.control(name).place;
        window.give(Input::Touch(Finger(finger), Some(vec2(left, top) + 9.0)));
    }
    assert_eq!(window.run().stage.keys_down, [Key::Up, Key::Left]);
    lift(&mut window, 1);
    assert_eq!(window.run().stage.keys_down, [Key::Left]);
}

#[test]
fn a_pinch_whose_second_finger_is_late_is_no_tap() {
    let zoomer = Sketch::new("zoomer", |_| (0, 0.0))
        .mouse_pressed(|_, (taps, _), _, _| *taps += 1)
        .mouse_wheel(|_, (_, zoom), notches| *zoom += notches)
        .title(|state| format!("{state:?}"));
    let mut window = on_phone(zoomer);
    touch(&mut window, 1, 200.0);
    window.frame_after(0.8);
    touch(&mut window, 2, 300.0);
    touch(&mut window, 2, 350.0);
    lift(&mut window, 1);
    lift(&mut window, 2);
    assert_eq!(window.title(), "(0, 2.0)");
}

#[test]
fn an_update_sees_a_tap_that_came_and_went_between_two_frames() {
    let counter = Sketch::new("counter", |_| 0)
        .update(|stage, taps| *taps += u32::from(stage.is_mouse_down(MouseButton::Left)))
        .title(u32::to_string);
    let mut window = on_phone(counter);
    tap(&mut window, vec2(300.0, 300.0));
    window.frame_after(0.5);
    assert_eq!(window.title(), "1");
}

#[test]
fn a_sketch_that_takes_any_key_gets_the_keyboard() {
    let mut window = on_phone(log());
    assert!(tap(&mut window, ON_KEY_BAR).contains(&Effect::Typing(true)));
    window.give(Input::Text("ë".to_owned()));
    assert_eq!(window.title(), "Ë ë");
}

#[test]
fn a_text_is_typed_in_its_field_or_changed_by_the_sketch_and_resumes_either_way() {
    const NAME: Param<String> = Param::text("name", "A", "");
    let sketch = || {
        Sketch::new("badge", |_| ())
            .param(NAME)
            .key_typed(|stage, _, letter| stage.set(NAME, format!("{}{letter}", stage.get(NAME))))
    };
    let mut window = on_phone(sketch());
    window.keys("n,n");
    assert_eq!(window.run().stage.get(NAME), "Ann");
    assert!(tap(&mut window, ON_KEY_BAR).contains(&Effect::Typing(true)));
    window.keys("End,e,Escape,!");
    assert_eq!(window.run().stage.get(NAME), "Anne!");
    let again = Window::with_words(sketch(), &window.resume_options());
    assert_eq!(again.run().stage.get(NAME), "Anne!");
}

#[test]
fn the_help_names_no_key_that_a_phone_lacks() {
    let mut window = on_phone(log().about("Click to draw. PageDown tries another."));
    window.keys("F1");
    assert!(
        window.status.contains("Tap to draw. Next tries"),
        "{}",
        window.status
    );
    assert!(
        !window.status.contains("Ctrl") && !window.status.contains("F2"),
        "{}",
        window.status
    );
}
