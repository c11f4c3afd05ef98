//! From winit's key events to our `Key`.

use winit::event::KeyEvent;
use winit::keyboard::{self, KeyCode, ModifiersState, NamedKey, PhysicalKey};

use crate::stage::Key;

/// What a pressed key means. A modifier alone means nothing, and nor does a shortcut of the desktop.
pub(super) fn meaning(event: &KeyEvent, held: ModifiersState) -> Option<Key> {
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
        _ => (1..)
            .zip(FUNCTION_KEYS)
            .find(|&(_, key)| key == named)
            .map_or(Key::Other, |(number, _)| Key::F(number)),
    })
}
