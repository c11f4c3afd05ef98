//! Sends each input to whoever it is for: the overlay, the stage, a button or the sketch.

use nannou::prelude::*;

use super::{Effect, Input, KeyPress, PointerButton, Session};
use crate::stage::context::{Command, Event, Key, LOOP_KEYS, STAGE_KEYS, next_stop, stop_towards};
use crate::stage::overlay::Reply;

const DOUBLE_CLICK_SECONDS: f64 = 0.45;
const DOUBLE_CLICK_PIXELS: f32 = 4.0;

/// A click on a button.
#[derive(Clone, Copy)]
pub(super) struct Click {
    time: f64,
    pixel: Vec2,
    button: Rect,
}

impl Session {
    /// Returns whether anything may have changed.
    pub(super) fn route(&mut self, input: Input) -> bool {
        match input {
            Input::Pointer(pixel) => return self.pointer_moved(pixel),
            Input::Pressed(button) => self.pressed(button),
            Input::Released(_) => {
                self.overlay.release();
                return false;
            }
            Input::Wheel(notches) => {
                let pages = -notches.y.round().clamp(-1.0, 1.0) as isize;
                return self.overlay.turn_page(&self.run.subject(self.window), pages);
            }
            Input::KeyDown(press) => return self.key_pressed(&press),
            Input::Text(text) => {
                let command = self.overlay.type_text(&self.run.subject(self.window), &text);
                self.follow(command.into());
            }
            Input::Resized { .. } | Input::Frame => {}
        }
        true
    }

    /// Returns whether the input goes on to what is under the overlay.
    fn follow(&mut self, reply: Reply) -> bool {
        if let Some(command) = reply.command {
            self.obey(command);
        }
        reply.passes
    }

    /// The place of the button under the pointer, in the overlay or on the page.
    fn hovered(&self) -> Option<Rect> {
        let subject = self.run.subject(self.window);
        let on_page = || subject.controls.button_at(self.pointer_on_page()?);
        let on_overlay = self.overlay.control_at(&subject, self.pointer_on_overlay()?);
        on_overlay.or_else(|| Some(subject.controls.buttons[on_page()?].rect))
    }

    fn pointer_moved(&mut self, pixel: Option<Vec2>) -> bool {
        let hovered = self.hovered();
        // The middle of the pixel, which no rounding can push over an edge.
        self.pointer = pixel.map(|pixel| pixel.floor() + 0.5);
        let subject = self.run.subject(self.window);
        if let Some(slide) =
            self.pointer_on_overlay().and_then(|point| self.overlay.drag(&subject, point))
        {
            self.obey(slide);
            return true;
        }
        if self.hovered() != hovered || self.run.stage.requests.follow_mouse.get() {
            self.effects.push(Effect::Redraw);
        }
        false
    }

    fn pressed(&mut self, button: PointerButton) {
        let (Some(pixel), time, hovered) = (self.pointer, self.run.stage.time, self.hovered())
        else {
            return;
        };
        // The second half of a double click is not for whatever has just taken the button's place.
        let is_stray = |last: Click| {
            time - last.time < DOUBLE_CLICK_SECONDS
                && pixel.distance(last.pixel) < DOUBLE_CLICK_PIXELS
                && hovered != Some(last.button)
        };
        if self.last_click.take().is_some_and(is_stray) {
            return;
        }
        self.last_click = hovered.map(|button| Click { time, pixel, button });
        self.overlay.notice = None;
        self.run.stage.set_focus(None);
        let reply = self.overlay.press(&self.run.subject(self.window), self.window.point_at(pixel));
        if !self.follow(reply) {
            return;
        }
        let (point, controls) = (self.run.stage.page.point_at(pixel), self.run.controls());
        self.run.stage.mouse = Some(point);
        match controls.button_at(point).map(|index| &controls.buttons[index]) {
            Some(ours) if ours.enabled && button == PointerButton::Left => {
                self.obey(ours.command.clone())
            }
            Some(_) => {}
            None => drop(self.run.deliver(&Event::MousePressed(point, button.into()))),
        }
    }

    fn key_pressed(&mut self, press: &KeyPress) -> bool {
        let (key, subject) = (press.key, self.run.subject(self.window));
        let is_typing = self.overlay.is_typing(&subject);
        // The Enter that opened an alert must not close it by being held.
        if press.is_repeat && (key == Key::Enter || !is_typing && key.direction().is_none()) {
            return false;
        }
        if is_typing && key == Key::Command('v') {
            self.effects.push(Effect::Paste);
            return false;
        }
        self.overlay.notice = None;
        let reply = self.overlay.key(&subject, key, press.text.as_deref(), press.has_shift);
        if !self.follow(reply) || press.is_repeat {
            return true;
        }
        let looping = || LOOP_KEYS.action(key).filter(|_| self.run.program.loop_seconds.is_some());
        match STAGE_KEYS.action(key) {
            Some(Command::MoveFocus) => self.move_focus(press.has_shift),
            Some(command) => self.obey(command),
            None => match (looping(), self.use_focus(key)) {
                (_, true) => {}
                (Some(command), _) => self.obey(command),
                (None, _) => drop(self.run.deliver(&Event::KeyPressed(key))),
            },
        }
        true
    }

    pub(super) fn move_focus(&mut self, backwards: bool) {
        let stage = &self.run.stage;
        stage.set_focus(next_stop(&self.run.controls().stops(), stage.focus(), backwards));
    }

    /// Lets the focused control have `key`. Returns whether it had a use for it.
    fn use_focus(&mut self, key: Key) -> bool {
        let (controls, focus) = (self.run.controls(), self.run.stage.focus());
        let Some(button) = focus.and_then(|index| controls.buttons.get(index)) else {
            return false;
        };
        match key {
            Key::Enter | Key::Char(' ') if button.enabled => self.obey(button.command.clone()),
            Key::Enter | Key::Char(' ') => {}
            Key::Left | Key::Right | Key::Up | Key::Down => {
                self.run
                    .stage
                    .set_focus(stop_towards(&controls.stops(), button.rect, key).or(focus));
            }
            _ => return false,
        }
        true
    }
}
