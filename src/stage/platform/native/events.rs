//! From winit's events to our own.

use winit::dpi::PhysicalPosition;
use winit::event::{self, ElementState, Ime, KeyEvent, MouseScrollDelta};
use winit::event::{Touch, TouchPhase, WindowEvent};
use winit::keyboard::{Key, ModifiersState, NamedKey, PhysicalKey};

use crate::nannou::prelude::{MouseButton, Vec2, vec2};
use crate::stage::context::PointerButton;
use crate::stage::runtime::{Finger, Input, Keystroke};

/// How far a touchpad scrolls for one notch of a wheel.
const PIXELS_A_NOTCH: f32 = 50.0;

#[derive(Default)]
pub struct Translator {
    held: ModifiersState,
}

impl Translator {
    pub fn inputs(&mut self, event: &WindowEvent) -> Vec<Input> {
        match event {
            WindowEvent::ModifiersChanged(held) => {
                self.held = held.state();
                vec![]
            }
            WindowEvent::Focused(false) => vec![Input::FocusLost],
            WindowEvent::CursorMoved { position, .. } => vec![pointer_at(*position)],
            WindowEvent::CursorLeft { .. } => vec![Input::Pointer(None)],
            WindowEvent::MouseInput { state, button, .. } => click(*state, *button),
            WindowEvent::MouseWheel { delta, .. } => vec![Input::Wheel(notches(*delta))],
            WindowEvent::Touch(touch) => vec![input_of_touch(touch)],
            WindowEvent::KeyboardInput {
                event,
                is_synthetic,
                ..
            } => self.key(event, *is_synthetic),
            WindowEvent::Ime(Ime::Commit(text)) => vec![Input::Text(text.clone())],
            WindowEvent::DroppedFile(file) => vec![Input::Dropped(vec![file.clone()])],
            _ => vec![],
        }
    }

    fn key(&self, event: &KeyEvent, is_synthetic: bool) -> Vec<Input> {
        match event.state {
            ElementState::Released => vec![Input::KeyUp(code_of(event))],
            // Keys that were already down when the window got the focus are not ours.
            ElementState::Pressed if is_synthetic => vec![],
            ElementState::Pressed => vec![Input::KeyDown(stroke(event, self.held))],
        }
    }
}

fn pointer_at(position: PhysicalPosition<f64>) -> Input {
    Input::Pointer(Some(pixel(position)))
}

fn notches(delta: MouseScrollDelta) -> Vec2 {
    match delta {
        MouseScrollDelta::LineDelta(x, y) => vec2(x, y),
        MouseScrollDelta::PixelDelta(pixels) => pixel(pixels) / PIXELS_A_NOTCH,
    }
}

fn pixel(position: PhysicalPosition<f64>) -> Vec2 {
    vec2(position.x as f32, position.y as f32)
}

fn click(state: ElementState, button: event::MouseButton) -> Vec<Input> {
    let button = match button {
        event::MouseButton::Left => PointerButton(MouseButton::Left),
        event::MouseButton::Middle => PointerButton(MouseButton::Middle),
        event::MouseButton::Right => PointerButton(MouseButton::Right),
        _ => return vec![],
    };
    match state {
        ElementState::Pressed => vec![Input::Pressed(button)],
        ElementState::Released => vec![Input::Released(button)],
    }
}

/// winit's variants have the W3C's names.
fn code_of(event: &KeyEvent) -> String {
    match event.physical_key {
        PhysicalKey::Code(code) => format!("{code:?}"),
        PhysicalKey::Unidentified(code) => format!("{code:?}"),
    }
}

fn stroke(event: &KeyEvent, held: ModifiersState) -> Keystroke {
    let command = if cfg!(target_os = "macos") {
        ModifiersState::SUPER
    } else {
        ModifiersState::CONTROL
    };
    let name = match &event.logical_key {
        Key::Character(text) => text.chars().take(1).collect(),
        Key::Named(NamedKey::Space) => " ".to_owned(),
        Key::Named(named) => format!("{named:?}"),
        Key::Dead(_) => "Dead".to_owned(),
        Key::Unidentified(_) => String::new(),
    };
    Keystroke {
        name,
        code: code_of(event),
        text: event.text.as_deref().map(str::to_owned),
        has_shift: held.shift_key(),
        has_command: held.contains(command),
        has_other: !(held - ModifiersState::SHIFT - command).is_empty(),
        is_repeat: event.repeat,
    }
}

fn input_of_touch(touch: &Touch) -> Input {
    let is_down = matches!(touch.phase, TouchPhase::Started | TouchPhase::Moved);
    let pixel = vec2(touch.location.x as f32, touch.location.y as f32);
    Input::Touch(Finger(touch.id), is_down.then_some(pixel))
}
