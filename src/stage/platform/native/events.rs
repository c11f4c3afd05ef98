//! From winit's events to our own.

use nannou::prelude::{Vec2, vec2};
use winit::dpi::PhysicalPosition;
use winit::event::{Ime, KeyEvent, MouseButton, MouseScrollDelta, TouchPhase, WindowEvent};
use winit::keyboard::{self, KeyCode, ModifiersState, NamedKey, PhysicalKey};

use crate::stage::context::Key;
use crate::stage::runtime::{Input, KeyPress, PointerButton};

/// How far a touchpad scrolls for one notch of a wheel.
const PIXELS_A_NOTCH: f32 = 50.0;

#[derive(Default)]
pub struct Translator {
    held: ModifiersState,
}

impl Translator {
    pub fn inputs(&mut self, event: &WindowEvent) -> Vec<Input> {
        match *event {
            WindowEvent::ModifiersChanged(held) => {
                self.held = held.state();
                vec![]
            }
            WindowEvent::CursorMoved { position, .. } => {
                vec![Input::Pointer(Some(pixel(position)))]
            }
            WindowEvent::CursorLeft { .. } => vec![Input::Pointer(None)],
            WindowEvent::MouseInput { state, button, .. } => {
                let input = if state.is_pressed() { Input::Pressed } else { Input::Released };
                Vec::from_iter(pointer_button(button).map(input))
            }
            WindowEvent::MouseWheel { delta, .. } => vec![Input::Wheel(match delta {
                MouseScrollDelta::LineDelta(x, y) => vec2(x, y),
                MouseScrollDelta::PixelDelta(pixels) => pixel(pixels) / PIXELS_A_NOTCH,
            })],
            WindowEvent::Touch(touch) => {
                let there = Input::Pointer(Some(pixel(touch.location)));
                match touch.phase {
                    TouchPhase::Started => vec![there, Input::Pressed(PointerButton::Left)],
                    TouchPhase::Moved => vec![there],
                    // A finger does not hover.
                    _ => vec![Input::Released(PointerButton::Left), Input::Pointer(None)],
                }
            }
            // Keys that were already down when the window got the focus are not ours.
            WindowEvent::KeyboardInput { ref event, is_synthetic: false, .. }
                if event.state.is_pressed() =>
            {
                Vec::from_iter(press(event, self.held).map(Input::KeyDown))
            }
            WindowEvent::Ime(Ime::Commit(ref text)) => vec![Input::Text(text.clone())],
            _ => vec![],
        }
    }
}

fn pixel(position: PhysicalPosition<f64>) -> Vec2 {
    vec2(position.x as f32, position.y as f32)
}

fn pointer_button(button: MouseButton) -> Option<PointerButton> {
    match button {
        MouseButton::Left => Some(PointerButton::Left),
        MouseButton::Middle => Some(PointerButton::Middle),
        MouseButton::Right => Some(PointerButton::Right),
        _ => None,
    }
}

fn press(event: &KeyEvent, held: ModifiersState) -> Option<KeyPress> {
    let key = meaning(event, held)?;
    let text = event.text.as_deref().filter(|_| matches!(key, Key::Char(_) | Key::Other));
    Some(KeyPress {
        key,
        text: text.map(str::to_owned),
        has_shift: held.shift_key(),
        is_repeat: event.repeat,
    })
}

/// What a pressed key means. A modifier alone means nothing, and nor does a shortcut of the desktop.
fn meaning(event: &KeyEvent, held: ModifiersState) -> Option<Key> {
    let command =
        if cfg!(target_os = "macos") { ModifiersState::SUPER } else { ModifiersState::CONTROL };
    let others = held - ModifiersState::SHIFT;
    if others == command {
        return match command_letter(event)? {
            'z' if held.shift_key() => Some(Key::Command('y')),
            letter => Some(Key::Command(letter)),
        };
    }
    match &event.logical_key {
        _ if !others.is_empty() => None,
        keyboard::Key::Character(text) => text.to_lowercase().chars().next().map(Key::Char),
        keyboard::Key::Named(named) => named_key(*named),
        keyboard::Key::Dead(_) => Some(Key::Other),
        keyboard::Key::Unidentified(_) => None,
    }
}

fn command_letter(event: &KeyEvent) -> Option<char> {
    let keyboard::Key::Character(text) = &event.logical_key else { return None };
    let latin = text.chars().next().filter(char::is_ascii);
    // A Greek or Cyrillic layout has no Q, so there a shortcut goes by the key's place.
    let by_place = || match event.physical_key {
        PhysicalKey::Code(code) => letter_at(code),
        PhysicalKey::Unidentified(_) => None,
    };
    latin.or_else(by_place).map(|letter| letter.to_ascii_lowercase())
}

fn letter_at(code: KeyCode) -> Option<char> {
    format!("{code:?}").strip_prefix("Key")?.parse().ok()
}

fn named_key(named: NamedKey) -> Option<Key> {
    use NamedKey::*;
    const FUNCTION_KEYS: [NamedKey; 12] = [F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12];
    Some(match named {
        Alt | AltGraph | CapsLock | Control | Fn | FnLock | Hyper | Meta | ModeChange | NumLock
        | ScrollLock | Shift | Super | Symbol | SymbolLock | GroupNext | GroupPrevious
        | Compose => return None,
        Space => Key::Char(' '),
        Enter => Key::Enter,
        Backspace => Key::Backspace,
        Escape => Key::Escape,
        Tab => Key::Tab,
        PageUp => Key::PageUp,
        PageDown => Key::PageDown,
        ArrowLeft => Key::Left,
        ArrowRight => Key::Right,
        ArrowUp => Key::Up,
        ArrowDown => Key::Down,
        Home => Key::Home,
        End => Key::End,
        Delete => Key::Delete,
        _ => (1..)
            .zip(FUNCTION_KEYS)
            .find(|&(_, key)| key == named)
            .map_or(Key::Other, |(number, _)| Key::F(number)),
    })
}
