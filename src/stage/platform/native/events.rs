//! From winit's events to our own.

use winit::dpi::PhysicalPosition;
use winit::event::{self, Ime, KeyEvent, MouseScrollDelta, TouchPhase, WindowEvent};
use winit::keyboard::{Key, ModifiersState, NamedKey, PhysicalKey};

use crate::nannou::prelude::{MouseButton, Vec2, vec2};
use crate::stage::context::PointerButton;
use crate::stage::runtime::{Input, Keystroke};

/// How far a touchpad scrolls for one notch of a wheel.
const PIXELS_A_NOTCH: f32 = 50.0;

#[derive(Default)]
pub struct Translator {
    held: ModifiersState,
    /// The finger that stands for the mouse. Any other is ignored.
    finger: Option<u64>,
}

impl Translator {
    pub fn inputs(&mut self, event: &WindowEvent) -> Vec<Input> {
        const LEFT: PointerButton = PointerButton(MouseButton::Left);
        match *event {
            WindowEvent::ModifiersChanged(held) => {
                self.held = held.state();
                vec![]
            }
            WindowEvent::Focused(false) => vec![Input::FocusLost],
            WindowEvent::CursorMoved { position, .. } => {
                vec![Input::Pointer(Some(pixel(position)))]
            }
            WindowEvent::CursorLeft { .. } => vec![Input::Pointer(None)],
            WindowEvent::MouseInput { state, button, .. } => {
                let input = if state.is_pressed() {
                    Input::Pressed
                } else {
                    Input::Released
                };
                Vec::from_iter(pointer_button(button).map(input))
            }
            WindowEvent::MouseWheel { delta, .. } => vec![Input::Wheel(match delta {
                MouseScrollDelta::LineDelta(x, y) => vec2(x, y),
                MouseScrollDelta::PixelDelta(pixels) => pixel(pixels) / PIXELS_A_NOTCH,
            })],
            WindowEvent::Touch(touch) if *self.finger.get_or_insert(touch.id) == touch.id => {
                let there = Input::Pointer(Some(pixel(touch.location)));
                match touch.phase {
                    TouchPhase::Started => vec![there, Input::Pressed(LEFT)],
                    TouchPhase::Moved => vec![there],
                    // A finger does not hover.
                    _ => {
                        self.finger = None;
                        vec![Input::Released(LEFT), Input::Pointer(None)]
                    }
                }
            }
            WindowEvent::KeyboardInput { ref event, .. } if !event.state.is_pressed() => {
                vec![Input::KeyUp(code_of(event))]
            }
            // Keys that were already down when the window got the focus are not ours.
            WindowEvent::KeyboardInput {
                ref event,
                is_synthetic: false,
                ..
            } => {
                vec![Input::KeyDown(stroke(event, self.held))]
            }
            WindowEvent::Ime(Ime::Commit(ref text)) => vec![Input::Text(text.clone())],
            WindowEvent::DroppedFile(ref file) => vec![Input::Dropped(file.clone())],
            _ => vec![],
        }
    }
}

fn pixel(position: PhysicalPosition<f64>) -> Vec2 {
    vec2(position.x as f32, position.y as f32)
}

fn pointer_button(button: event::MouseButton) -> Option<PointerButton> {
    Some(PointerButton(match button {
        event::MouseButton::Left => MouseButton::Left,
        event::MouseButton::Middle => MouseButton::Middle,
        event::MouseButton::Right => MouseButton::Right,
        _ => return None,
    }))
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
