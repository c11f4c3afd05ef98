//! Sends each key to whoever it is for: the overlay, the stage, a button or the sketch.
//!
//! Each function returns whether anything may have changed.

use super::commands::{carry_out, follow, move_focus};
use super::presentation::Presentation;
use crate::stage::context::{Command, Event, Key, STAGE_KEYS, stop_towards};
use crate::stage::runtime::keystroke::Keystroke;
use crate::stage::runtime::messages::Effect;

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
    let is_typing = shown.overlay.is_typing(&shown.info());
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
    if is_left_over && !is_for_the_focus(shown, key) {
        match program.about.command(key) {
            Some(Command::MoveFocus) => move_focus(shown, stroke.has_shift),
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

/// Lets the focused control have `key`, and returns whether it had a use for it.
fn is_for_the_focus(shown: &mut Presentation, key: Key) -> bool {
    let run = &shown.work.run;
    let controls = run.controls();
    let focus = run.stage.focus();
    let Some(button) = focus.and_then(|index| controls.buttons.get(index)) else {
        return false;
    };
    match key {
        _ if STAGE_KEYS.action(key).is_some() => return false,
        Key::Enter | Key::Space if button.enabled => carry_out(shown, button.command.clone()),
        Key::Enter | Key::Space => {}
        Key::Left | Key::Right | Key::Up | Key::Down => {
            let next = stop_towards(&controls.stops(), button.rect, key);
            run.stage.set_focus(next.or(focus));
        }
        _ => return false,
    }
    true
}

pub fn key_up(shown: &mut Presentation, code: &str) -> bool {
    let Some(key) = shown.keyboard.release(code) else {
        return false;
    };
    shown.tell_hands();
    let was_used = !key.is_modifier() && shown.deliver(Event::KeyReleased(key));
    was_used || shown.cares_what_is_held()
}

pub fn release_all(shown: &mut Presentation) -> bool {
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
    if !shown.overlay.is_typing(&shown.info()) {
        return type_for_sketch(shown, text);
    }
    let reply = shown.on_overlay(|overlay, info| overlay.type_text(info, text));
    follow(shown, reply);
    true
}
