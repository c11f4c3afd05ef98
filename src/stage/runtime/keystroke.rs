//! What a key means, on any layout. Platforms name keys as the W3C does.

use serde::{Deserialize, Serialize};

use crate::stage::context::Key;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Keystroke {
    /// What the layout makes of it: "é" or "ArrowLeft".
    pub name: String,
    /// Where it is, by the key that a US keyboard has there: "KeyQ".
    pub code: String,
    /// What it types.
    pub text: Option<String>,
    pub has_shift: bool,
    /// Ctrl, or Cmd on macOS.
    pub has_command: bool,
    /// Alt, or the desktop's own modifier.
    pub has_other: bool,
    pub is_repeat: bool,
}

impl Keystroke {
    /// `None` for a shortcut of the desktop, and for the keys of the volume and the like. A sign or
    /// letter that `is_bound` stays itself.
    pub fn meaning(&self, is_bound: impl Fn(Key) -> bool) -> Option<Key> {
        let Ok(letter) = self.name.parse::<char>() else {
            let key = named(&self.name)?;
            let is_shortcut = self.has_command || self.has_other;
            return (key.is_modifier() || !is_shortcut).then_some(key);
        };
        if self.has_other {
            return None;
        }
        let typed = letter.to_lowercase().next()?;
        let key = match self.by_place(typed) {
            Some(meant) if !is_bound(self.key_of(typed)) => self.key_of(meant),
            _ => self.key_of(typed),
        };
        if key == Key::Command('z') && self.has_shift {
            return Some(Key::Command('y'));
        }
        Some(key)
    }

    /// Whether it stands for a right click.
    pub fn asks_for_menu(&self) -> bool {
        self.name == "ContextMenu" || self.has_shift && self.name == "Enter"
    }

    fn key_of(&self, letter: char) -> Key {
        if self.has_command {
            Key::Command(letter)
        } else {
            Key::Char(letter)
        }
    }

    /// What it types, unless it is a shortcut. Option types signs on macOS, as AltGr does elsewhere.
    pub fn typed(&self) -> Option<&str> {
        let text = self.text.as_deref()?;
        let is_shortcut = if self.has_other {
            text.chars().all(|letter| letter.is_ascii_alphanumeric())
        } else {
            self.has_command
        };
        if is_shortcut || text.contains(char::is_control) {
            return None;
        }
        Some(text)
    }

    /// A Greek, Hebrew or Cyrillic layout has no Q, and a French one has its digits under Shift.
    fn by_place(&self, letter: char) -> Option<char> {
        const LAST_LATIN: char = '\u{36f}';
        if let Some(digit) = self.code.strip_prefix("Digit") {
            return digit
                .parse()
                .ok()
                .filter(|_| !self.has_shift && !letter.is_ascii_digit());
        }
        let place = self
            .code
            .strip_prefix("Key")?
            .parse::<char>()
            .ok()?
            .to_ascii_lowercase();
        // Greek and Hebrew have signs on these two.
        let is_stand_in = matches!((place, letter), ('q', ';' | '/') | ('w', '\''));
        (letter > LAST_LATIN && letter.is_alphabetic() || is_stand_in).then_some(place)
    }
}

fn named(name: &str) -> Option<Key> {
    Some(match name {
        "Enter" => Key::Enter,
        "Backspace" => Key::Backspace,
        "Escape" => Key::Escape,
        "Tab" => Key::Tab,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        "ArrowLeft" => Key::Left,
        "ArrowRight" => Key::Right,
        "ArrowUp" => Key::Up,
        "ArrowDown" => Key::Down,
        "Home" => Key::Home,
        "End" => Key::End,
        "Delete" => Key::Delete,
        "Shift" => Key::Shift,
        "Alt" => Key::Alt,
        "Control" => Key::Control,
        "Meta" | "Super" if cfg!(target_os = "macos") => Key::Control,
        "Dead" | "Insert" | "Clear" | "Pause" | "ContextMenu" => Key::Other,
        _ => match name.strip_prefix('F')?.parse().ok()? {
            number @ 1..=12 => Key::F(number),
            _ => Key::Other,
        },
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stroke(name: &str, code: &str) -> Keystroke {
        Keystroke {
            name: name.into(),
            code: code.into(),
            ..Keystroke::default()
        }
    }

    #[test]
    fn other_alphabets_and_the_french_digits_go_by_place_and_latin_letters_do_not() {
        let cases = [
            ("д", "KeyL", 'l'),
            ("Λ", "KeyL", 'l'),
            (";", "KeyQ", 'q'),
            ("é", "Digit2", '2'),
            ("a", "KeyQ", 'a'),
            (",", "KeyM", ','),
            ("é", "KeyW", 'é'),
        ];
        for (name, code, meant) in cases {
            assert_eq!(
                stroke(name, code).meaning(|_| false),
                Some(Key::Char(meant)),
                "{name}"
            );
        }
        assert_eq!(
            stroke("-", "Digit6").meaning(|key| key == Key::Char('-')),
            Some(Key::Char('-'))
        );
        assert_eq!(
            Keystroke {
                has_command: true,
                ..stroke("/", "KeyQ")
            }
            .meaning(|_| false),
            Some(Key::Command('q'))
        );
    }

    #[test]
    fn the_keys_of_the_computer_itself_mean_nothing() {
        for name in [
            "AudioVolumeUp",
            "AudioVolumeMute",
            "MediaPlayPause",
            "BrightnessDown",
            "PrintScreen",
            "Fn",
        ] {
            assert_eq!(stroke(name, "").meaning(|_| false), None, "{name}");
        }
    }
}
