//! Sends each event to whoever it is for: the overlay, the stage, a button or the sketch.

use nannou::prelude::{MouseButton, Vec2, vec2};
use winit::dpi::PhysicalPosition;
use winit::event::{self, ElementState, KeyEvent, TouchPhase, WindowEvent};

use super::keyboard;
use super::session::Session;
use crate::stage::keys::{Command, STAGE_KEYS};
use crate::stage::overlay::Sheet;
use crate::stage::{Answer, Key, Travel};

impl Session {
    pub fn handle(&mut self, event: &WindowEvent) {
        self.set_clock();
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.is_over = true,
            WindowEvent::Resized(size) => {
                self.screen.resized(*size);
                self.changed();
            }
            WindowEvent::Occluded(false) | WindowEvent::ScaleFactorChanged { .. } => {
                self.overlay.note(event);
                self.changed();
            }
            WindowEvent::ModifiersChanged(held) => {
                self.modifiers = held.state();
                self.overlay.note(event);
            }
            WindowEvent::CursorMoved { position, .. } => self.pointer_moved(Some(*position), event),
            WindowEvent::CursorLeft { .. } => self.pointer_moved(None, event),
            WindowEvent::MouseInput { state: ElementState::Pressed, button, .. } => match button {
                event::MouseButton::Left => self.pressed(MouseButton::Left, event),
                event::MouseButton::Right => self.pressed(MouseButton::Right, event),
                _ => {}
            },
            WindowEvent::Touch(touch) if touch.phase == TouchPhase::Started => {
                self.pointer = Some(to_pixel(touch.location));
                self.pressed(MouseButton::Left, event);
                // A finger does not hover.
                self.pointer = None;
            }
            // Keys that were already down when the window got the focus are not ours.
            WindowEvent::KeyboardInput { is_synthetic: true, .. } => {}
            WindowEvent::KeyboardInput { event: key, .. } if key.state.is_pressed() => {
                self.key_pressed(key, event)
            }
            _ => self.give_to_overlay(event),
        }
    }

    fn give_to_overlay(&mut self, event: &WindowEvent) {
        self.overlay.note(event);
        if self.overlay.takes_input() {
            self.overlay.run(&mut self.show);
            self.changed();
        }
    }

    fn pointer_moved(&mut self, position: Option<PhysicalPosition<f64>>, event: &WindowEvent) {
        self.overlay.note(event);
        self.pointer = position.map(to_pixel);
        let face = self.show.face();
        let hovered = |point: Option<Vec2>| point.and_then(|point| face.button_at(point));
        let is_on_another_button =
            hovered(self.pointer_on_page()) != hovered(self.show.stage.mouse);
        if is_on_another_button
            || self.overlay.takes_input()
            || self.show.stage.requests.follow_mouse.get()
        {
            self.screen.window.request_redraw();
        }
    }

    fn pressed(&mut self, button: MouseButton, event: &WindowEvent) {
        self.overlay.notice = None;
        self.show.stage.set_focus(None);
        self.show.stage.mouse = self.pointer_on_page();
        let Some(point) = self.show.stage.mouse else { return self.give_to_overlay(event) };
        let face = self.show.face();
        match face.button_at(point).map(|index| &face.buttons[index]) {
            Some(ours) if ours.enabled && button == MouseButton::Left => {
                self.show.use_control(ours.action, Answer::default());
            }
            Some(_) => {}
            None => self.show.performer.mouse_pressed(&self.show.stage, point, button),
        }
        self.changed();
    }

    fn key_pressed(&mut self, press: &KeyEvent, event: &WindowEvent) {
        let key = keyboard::meaning(press, self.modifiers);
        if self.overlay.wants(key, press.repeat) {
            return self.give_to_overlay(event);
        }
        let Some(key) = key.filter(|_| !press.repeat) else { return };
        self.overlay.notice = None;
        match STAGE_KEYS.action(key) {
            Some(command) => self.obey(command),
            None if self.use_focus(key) => {}
            None => self.show.key_pressed(key),
        }
        self.changed();
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Help => self.overlay.toggle(Sheet::Help),
            Command::Settings => self.overlay.toggle(Sheet::Settings),
            Command::FullScreen => self.screen.set_full_screen(true),
            Command::ToggleFullScreen => self.screen.set_full_screen(!self.screen.is_full_screen()),
            Command::Close => self.close_innermost(),
            Command::MoveFocus => {
                let stage = &self.show.stage;
                stage.set_focus(
                    self.show.face().next_focus(stage.focus(), self.modifiers.shift_key()),
                );
            }
            Command::Travel(travel) => self.travel(travel),
            Command::Save => self.save_picture(),
            Command::Quit => self.is_over = true,
        }
    }

    /// A remote has no other way to close an alert, so travelling closes it.
    fn travel(&mut self, travel: Travel) {
        if let Some(dialog) = self.show.face().dialog {
            self.show.use_control(dialog.close, Answer::default());
        }
        self.show.travel(travel);
    }

    fn close_innermost(&mut self) {
        if self.overlay.close_innermost(&mut self.show) || self.show.stage.focus.take().is_some() {
            return;
        }
        match self.show.face().escape {
            Some(action) => self.show.use_control(action, Answer::default()),
            None => self.screen.set_full_screen(false),
        }
    }

    /// Lets the focused control have `key`. Returns whether it had a use for it.
    fn use_focus(&mut self, key: Key) -> bool {
        let face = self.show.face();
        let Some(focus) = self.show.stage.focus().filter(|&index| index < face.buttons.len())
        else {
            return false;
        };
        let direction = match key {
            Key::Left => -Vec2::X,
            Key::Right => Vec2::X,
            Key::Up => Vec2::Y,
            Key::Down => -Vec2::Y,
            Key::Enter | Key::Char(' ') => {
                if face.buttons[focus].enabled {
                    self.show.use_control(face.buttons[focus].action, Answer::default());
                }
                return true;
            }
            _ => return false,
        };
        self.show.stage.set_focus(face.focus_towards(focus, direction).or(Some(focus)));
        true
    }
}

fn to_pixel(position: PhysicalPosition<f64>) -> Vec2 {
    vec2(position.x as f32, position.y as f32)
}
