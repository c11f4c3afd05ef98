//! Sends what the pointer does to whoever it is for: the overlay, a button or the sketch.
//!
//! Each function returns whether anything may have changed.

use super::commands::{carry_out, follow};
use super::hands::{BUTTON_CODE, ButtonClick};
use super::presentation::Presentation;
use crate::nannou::prelude::{MouseButton, Rect, Vec2};
use crate::stage::context::{Event, PointerButton};
use crate::stage::overlay::{Area, ControlId, Use};
use crate::stage::runtime::messages::Effect;
use crate::stage::runtime::run::playing;

const DOUBLE_CLICK_SECONDS: f64 = 0.45;
const DOUBLE_CLICK_PIXELS: f32 = 4.0;

fn hovered_control(shown: &Presentation) -> Option<ControlId> {
    shown.overlay.tree.control_at(shown.pointer_on_overlay()?)
}

/// The place of the button under the pointer, in the overlay or on the page.
fn hovered_button(shown: &Presentation) -> Option<Rect> {
    shown.overlay.tree.place_of(hovered_control(shown)?)
}

pub fn moved(shown: &mut Presentation, pixel: Option<Vec2>) -> bool {
    let hovered = hovered_button(shown);
    // The middle of the pixel, which no rounding can push over an edge.
    shown.pointer.pixel = pixel.map(|pixel| pixel.floor() + 0.5);
    if let Some(point) = shown.pointer_on_overlay()
        && let Some(slide) = shown.on_overlay(|overlay, info| overlay.drag(info, point))
    {
        carry_out(shown, slide);
        return true;
    }
    if shown.pen.is_marking()
        && let Some(pixel) = shown.pointer.pixel
    {
        let point = shown.work.run.stage.page.point_at(pixel);
        shown.pen.move_to(point, &shown.work.ink);
        shown.effects.push(Effect::Redraw);
    }
    let follows_mouse = shown.work.run.stage.requests.follow_mouse.get();
    if follows_mouse || shown.is_recording || hovered_button(shown) != hovered {
        shown.effects.push(Effect::Redraw);
    }
    shown.tell_hands();
    let was_used = move_on_page(shown);
    was_used || playing::wake_for_news(&mut shown.work.run)
}

fn move_on_page(shown: &mut Presentation) -> bool {
    let Some(to) = shown.pointer_on_page() else {
        return false;
    };
    let from = std::mem::replace(&mut shown.pointer.point, to);
    if from == to {
        false
    } else if shown.pointer.held.is_empty() {
        // Recorded input plays on until the user does more than pass over it.
        shown.work.run.input_ends().is_none() && shown.deliver(Event::MouseMoved(to))
    } else {
        shown.deliver(Event::MouseDragged(from, to))
    }
}

pub fn pressed(shown: &mut Presentation, button: PointerButton) -> bool {
    let Some(pixel) = shown.pointer.pixel else {
        return false;
    };
    if is_stray_second_click(shown, pixel) {
        return false;
    }
    shown.overlay.notice = None;
    shown.overlay.set_focus(&shown.work.run.stage, None);
    let control = hovered_control(shown);
    let reply = shown.on_overlay(|overlay, info| overlay.press(info, info.window.point_at(pixel)));
    if !follow(shown, reply) {
        return true;
    }
    match control {
        Some(id @ ControlId(Area::Page, _)) if button.0 == MouseButton::Left => {
            let reply = shown.on_overlay(|overlay, info| overlay.use_control(info, id, Use::Press));
            follow(shown, reply);
        }
        Some(_) => {}
        None => press_on_picture(shown, pixel, button),
    }
    true
}

/// The second half of a double click is not for whatever has just taken the button's place.
fn is_stray_second_click(shown: &mut Presentation, pixel: Vec2) -> bool {
    let time = shown.pacer.now;
    let hovered = hovered_button(shown);
    if let Some(last) = shown.pointer.last_click.take()
        && time - last.time < DOUBLE_CLICK_SECONDS
        && pixel.distance(last.pixel) < DOUBLE_CLICK_PIXELS
        && hovered != Some(last.button)
    {
        return true;
    }
    shown.pointer.last_click = hovered.map(|button| ButtonClick {
        time,
        pixel,
        button,
    });
    false
}

pub fn press_on_picture(shown: &mut Presentation, pixel: Vec2, button: PointerButton) {
    let page = shown.work.run.stage.page;
    let point = page.point_at(pixel);
    if shown.pen.is_up {
        if button.0 == MouseButton::Left && !shown.is_catching_up() {
            shown.pen.begin(point, page, shown.window, &shown.work.ink);
        }
        return;
    }
    if !shown.pointer.tapped.contains(&button) {
        shown.pointer.tapped.push(button);
    }
    if !shown.pointer.held.contains(&button) {
        shown.pointer.held.push(button);
    }
    shown.pointer.point = point;
    shown.deliver(Event::MousePressed(point, button.0));
}

pub fn released(shown: &mut Presentation, button: PointerButton) -> bool {
    shown.overlay.release();
    if shown.pen.is_marking() {
        shown.lift_pen();
        return true;
    }
    if !shown.pointer.held.contains(&button) {
        return shown.release_key(BUTTON_CODE);
    }
    shown.pointer.held.retain(|held| *held != button);
    let was_used = shown.deliver(Event::MouseReleased(shown.pointer.point, button.0));
    was_used || shown.cares_what_is_held()
}

pub fn release_all(shown: &mut Presentation) -> bool {
    shown.overlay.release();
    let mut has_changed = shown.pen.is_marking();
    shown.lift_pen();
    for button in shown.pointer.held.clone() {
        has_changed |= released(shown, button);
    }
    has_changed
}

pub fn wheel_turned(shown: &mut Presentation, notches: Vec2) -> bool {
    if shown.pointer.pixel.is_none() || shown.pointer_on_page().is_some() {
        return shown.deliver(Event::MouseWheel(notches));
    }
    let pages = -notches.y.round().clamp(-1.0, 1.0) as isize;
    shown.on_overlay(|overlay, info| overlay.turn_page(info, pages))
}
