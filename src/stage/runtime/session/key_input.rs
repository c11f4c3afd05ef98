//! Sends each key to whoever it is for: the overlay, the stage, a button or the sketch.
//!
//! Each function returns whether anything may have changed.

use super::commands::{carry_out, follow};
use super::presentation::Presentation;
use super::{focus, key_pointer};
use crate::nannou::prelude::Vec2;
use crate::stage::context::{Command, Event, Key};
use crate::stage::runtime::keystroke::Keystroke;
use crate::stage::runtime::messages::{Effect, Finger};

pub fn key_down(shown: &mut Presentation, stroke: &Keystroke) -> bool {
    let program = shown.work.run.program.clone();
    let Some(key) = stroke.meaning(|key| program.about.binds(key)) else {
        return stroke.typed().is_some_and(|text| text_came(shown, text));
    };
    if key.is_modifier() {
        shown.keyboard.press(&stroke.code, key);
        shown.tell_hands();
        return shown.cares_what_is_held();
    }
    if focus::is_on_picture(shown) && key_pointer::key_down(shown, key, stroke) {
        shown.overlay.notice = None;
        return true;
    }
    let is_typing = shown.overlay.tree.is_typing();
    if stroke.is_repeat {
        if !is_typing && shown.keyboard.held_codes().contains(&stroke.code) {
            return deliver_typed(shown, stroke.typed());
        }
        if !repeats_in_overlay(key, is_typing) {
            return false;
        }
    }
    if is_typing && key == Key::Command('v') {
        shown.effects.push(Effect::Paste);
        return false;
    }
    shown.overlay.notice = None;
    let reply =
        shown.on_overlay(|overlay, info| overlay.key(info, key, stroke.typed(), stroke.has_shift));
    let is_left_over = follow(shown, reply) && !stroke.is_repeat;
    if is_left_over && !focus::takes_key(shown, key, stroke) {
        match program.about.command(key, shown.work.lesson.is_some()) {
            Some(Command::MoveFocus) => focus::move_on(shown, stroke.has_shift),
            Some(command) => carry_out(shown, command),
            None => deliver_key(shown, key, stroke),
        }
    }
    true
}

/// The Enter that opened an alert must not close it by being held.
fn repeats_in_overlay(key: Key, is_typing: bool) -> bool {
    key != Key::Enter && (is_typing || key.direction().is_some())
}

fn deliver_key(shown: &mut Presentation, key: Key, stroke: &Keystroke) {
    shown.keyboard.press(&stroke.code, key);
    shown.deliver(Event::KeyPressed(key));
    deliver_typed(shown, stroke.typed());
}

fn deliver_typed(shown: &mut Presentation, text: Option<&str>) -> bool {
    let mut was_used = false;
    for letter in text.unwrap_or_default().chars() {
        was_used |= shown.deliver(Event::KeyTyped(letter));
    }
    was_used
}

pub fn key_up(shown: &mut Presentation, code: &str) -> bool {
    let was_holding_button = key_pointer::key_up(shown, code);
    shown.release_key(code) || was_holding_button
}

fn code_of(Finger(number): Finger) -> String {
    format!("Finger{number}")
}

/// The key whose button is at `pixel`.
pub fn key_at(shown: &Presentation, pixel: Vec2) -> Option<Key> {
    let tree = &shown.overlay.tree;
    let button = tree.button(tree.control_at(shown.window.point_at(pixel))?)?;
    match button.command {
        Command::HoldKey(key) if !tree.has_panel() => Some(key),
        _ => None,
    }
}

pub fn is_holding_a_key(shown: &Presentation, finger: Finger) -> bool {
    shown.keyboard.held_codes().contains(&code_of(finger))
}

/// Each finger holds a key of its own, from when it lands on its button until it is lifted.
pub fn finger_on_key(shown: &mut Presentation, finger: Finger, pixel: Option<Vec2>) {
    if let Some(key) = pixel.and_then(|pixel| key_at(shown, pixel)) {
        shown.overlay.notice = None;
        shown.keyboard.press(&code_of(finger), key);
        shown.deliver(Event::KeyPressed(key));
    } else {
        shown.release_key(&code_of(finger));
    }
}

pub fn release_all(shown: &mut Presentation) -> bool {
    shown.pointer.held_by_key = None;
    let mut has_changed = false;
    for code in shown.keyboard.held_codes() {
        has_changed |= key_up(shown, &code);
    }
    has_changed
}

/// Each character comes as a key would, since a phone's keyboard and an input method send no keys.
fn type_for_sketch(shown: &mut Presentation, text: &str) -> bool {
    let mut was_used = false;
    for letter in text.chars() {
        let key = Key::Char(letter.to_lowercase().next().unwrap_or(letter));
        for event in [
            Event::KeyPressed(key),
            Event::KeyTyped(letter),
            Event::KeyReleased(key),
        ] {
            was_used |= shown.deliver(event);
        }
    }
    was_used
}

/// Text from an input method or the clipboard.
pub fn text_came(shown: &mut Presentation, text: &str) -> bool {
    if !shown.overlay.tree.is_typing() {
        return type_for_sketch(shown, text);
    }
    let reply = shown.overlay.type_text(text);
    follow(shown, reply);
    true
}
