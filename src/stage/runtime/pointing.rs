//! Sends what the pointer does to whoever it is for: the overlay, a button or the sketch.

use super::journal::Entry;
use super::{Effect, Session};
use crate::nannou::prelude::*;
use crate::stage::context::{Event, PointerButton};

const DOUBLE_CLICK_SECONDS: f64 = 0.45;
const DOUBLE_CLICK_PIXELS: f32 = 4.0;

#[derive(Default)]
pub(super) struct Pointer {
    pixel: Option<Vec2>,
    /// The buttons that went down on the picture, and where on it the pointer last was.
    pub held: Vec<PointerButton>,
    point: Point2,
    last_click: Option<Click>,
}

/// A click on a button.
#[derive(Clone, Copy)]
struct Click {
    time: f64,
    pixel: Vec2,
    button: Rect,
}

// Each handler returns whether anything may have changed.
impl Session {
    pub(super) fn deliver(&mut self, event: Event) -> bool {
        self.show_hands();
        !self.is_hurrying() && self.run.apply(Entry::Event(event))
    }

    pub(super) fn pointer_on_overlay(&self) -> Option<Point2> {
        self.pointer.pixel.map(|pixel| self.window.point_at(pixel))
    }

    /// A drag keeps the pointer, wherever it goes.
    pub(super) fn pointer_on_page(&self) -> Option<Point2> {
        let (pixel, on_overlay) = (self.pointer.pixel?, self.pointer_on_overlay()?);
        let is_free =
            !self.pointer.held.is_empty() || !self.overlay.covers(&self.subject(), on_overlay);
        is_free.then(|| self.run.stage.page.point_at(pixel))
    }

    /// The place of the button under the pointer, in the overlay or on the page.
    fn hovered(&self) -> Option<Rect> {
        let subject = self.subject();
        let on_page = || subject.controls.button_at(self.pointer_on_page()?);
        let on_overlay = self
            .overlay
            .control_at(&subject, self.pointer_on_overlay()?);
        on_overlay.or_else(|| Some(subject.controls.buttons[on_page()?].rect))
    }

    pub(super) fn pointer_moved(&mut self, pixel: Option<Vec2>) -> bool {
        let hovered = self.hovered();
        // The middle of the pixel, which no rounding can push over an edge.
        self.pointer.pixel = pixel.map(|pixel| pixel.floor() + 0.5);
        let on_overlay = self.pointer_on_overlay();
        if let Some(slide) = self.on_overlay(|overlay, subject| overlay.drag(subject, on_overlay?))
        {
            self.obey(slide);
            return true;
        }
        if self.hovered() != hovered
            || self.run.stage.requests.follow_mouse.get()
            || self.is_recording
        {
            self.effects.push(Effect::Redraw);
        }
        self.show_hands();
        let Some(point) = self.pointer_on_page() else {
            return false;
        };
        match std::mem::replace(&mut self.pointer.point, point) {
            from if from == point => false,
            // Recorded input plays on until the user does more than pass over it.
            _ if self.pointer.held.is_empty() => {
                self.run.input_ends().is_none() && self.deliver(Event::MouseMoved(point))
            }
            from => self.deliver(Event::MouseDragged(from, point)),
        }
    }

    pub(super) fn pressed(&mut self, button: PointerButton) -> bool {
        let (Some(pixel), time, hovered) = (self.pointer.pixel, self.now, self.hovered()) else {
            return false;
        };
        // The second half of a double click is not for whatever has just taken the button's place.
        let is_stray = |last: Click| {
            time - last.time < DOUBLE_CLICK_SECONDS
                && pixel.distance(last.pixel) < DOUBLE_CLICK_PIXELS
                && hovered != Some(last.button)
        };
        if self.pointer.last_click.take().is_some_and(is_stray) {
            return false;
        }
        self.pointer.last_click = hovered.map(|button| Click {
            time,
            pixel,
            button,
        });
        self.overlay.notice = None;
        self.run.stage.set_focus(None);
        let reply = self
            .on_overlay(|overlay, subject| overlay.press(subject, subject.window.point_at(pixel)));
        if !self.follow(reply) {
            return true;
        }
        let (point, controls) = (self.run.stage.page.point_at(pixel), self.run.controls());
        match controls
            .button_at(point)
            .map(|index| &controls.buttons[index])
        {
            Some(ours) if ours.enabled && button.0 == MouseButton::Left => {
                self.obey(ours.command.clone())
            }
            Some(_) => {}
            None => {
                self.pointer
                    .held
                    .extend((!self.pointer.held.contains(&button)).then_some(button));
                self.pointer.point = point;
                self.deliver(Event::MousePressed(point, button.0));
            }
        }
        true
    }

    pub(super) fn released(&mut self, button: PointerButton) -> bool {
        self.overlay.release();
        let was_held = self
            .pointer
            .held
            .extract_if(.., |held| *held == button)
            .count()
            > 0;
        // Even a sketch that does not listen may be asking what is down, or have a drag to be told of.
        was_held
            && (self.deliver(Event::MouseReleased(self.pointer.point, button.0))
                || self.cares_what_is_held())
    }

    pub(super) fn cares_what_is_held(&self) -> bool {
        self.run.stage.requests.asks_what_is_held.get() || self.is_recording || self.is_state_untold
    }

    pub(super) fn release_buttons(&mut self) -> bool {
        self.overlay.release();
        self.pointer
            .held
            .clone()
            .into_iter()
            .filter(|&button| self.released(button))
            .count()
            > 0
    }

    pub(super) fn wheel_turned(&mut self, notches: Vec2) -> bool {
        if self.pointer.pixel.is_none() || self.pointer_on_page().is_some() {
            return self.deliver(Event::MouseWheel(notches));
        }
        let pages = -notches.y.round().clamp(-1.0, 1.0) as isize;
        self.on_overlay(|overlay, subject| overlay.turn_page(subject, pages))
    }
}
