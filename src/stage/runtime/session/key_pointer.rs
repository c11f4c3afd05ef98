//! A pointer that keys move, for a picture that has no controls of its own to take the focus.

use super::pointer_input::{moved, press_on_picture, released, wheel_turned};
use super::presentation::Presentation;
use crate::nannou::prelude::{MouseButton, Vec2, vec2};
use crate::stage::context::{Key, PointerButton};
use crate::stage::runtime::keystroke::Keystroke;

const LEFT: PointerButton = PointerButton(MouseButton::Left);
const RIGHT: PointerButton = PointerButton(MouseButton::Right);
// As shares of the picture's shorter side. A key that is held goes faster.
const STEP: f32 = 0.01;
const REPEATED_STEP: f32 = 0.025;

/// Puts it on the picture, in the middle unless it is there already.
pub fn appear(shown: &mut Presentation) {
    let page = shown.work.run.stage.page;
    let is_on_picture = |pixel: &Vec2| page.rect().contains(page.point_at(*pixel));
    let pixel = shown.pointer.pixel.filter(is_on_picture);
    moved(shown, Some(pixel.unwrap_or(page.pixel_at(Vec2::ZERO))));
}

/// Returns whether the pointer had a use for the key.
pub fn key_down(shown: &mut Presentation, key: Key, stroke: &Keystroke) -> bool {
    if let Some(direction) = key.direction() {
        if stroke.has_shift {
            hold(shown, LEFT, &shift_code(shown));
        }
        let step = if stroke.is_repeat {
            REPEATED_STEP
        } else {
            STEP
        };
        step_towards(shown, direction * step);
        return true;
    }
    if stroke.asks_for_menu() {
        hold(shown, RIGHT, &stroke.code);
        return true;
    }
    match key {
        Key::Enter => hold(shown, LEFT, &stroke.code),
        _ if shown.work.run.program.about.binds(key) => return false,
        Key::Char('+' | '=') => {
            wheel_turned(shown, Vec2::Y);
        }
        Key::Char('-') => {
            wheel_turned(shown, -Vec2::Y);
        }
        _ => return false,
    }
    true
}

/// The button comes up with the key that put it down. Returns whether anything may have changed.
pub fn key_up(shown: &mut Presentation, code: &str) -> bool {
    let held = shown.pointer.held_by_key.take_if(|(held, _)| held == code);
    held.is_some_and(|(_, button)| released(shown, button))
}

fn shift_code(shown: &Presentation) -> String {
    let code = shown.keyboard.code_of(Key::Shift);
    code.unwrap_or("ShiftLeft").to_owned()
}

fn hold(shown: &mut Presentation, button: PointerButton, code: &str) {
    if shown.pointer.held_by_key.is_some() {
        return;
    }
    appear(shown);
    if let Some(pixel) = shown.pointer.pixel {
        shown.pointer.held_by_key = Some((code.to_owned(), button));
        press_on_picture(shown, pixel, button);
    }
}

fn step_towards(shown: &mut Presentation, shares: Vec2) {
    appear(shown);
    let page = shown.work.run.stage.page;
    let step = (shares * vec2(1.0, -1.0) * page.pixels.min_element() as f32).round();
    let first = page.corner.as_vec2();
    let last = first + page.pixels.as_vec2() - 1.0;
    let to = shown
        .pointer
        .pixel
        .map(|pixel| (pixel + step).clamp(first, last));
    moved(shown, to);
}
