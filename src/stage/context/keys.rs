//! Tables that bind keys to actions. The same tables are what F1 and `--help` list.

use std::fmt;

use crate::nannou::prelude::Vec2;
use serde::{Deserialize, Serialize};

/// A key by what it means on the user's keyboard, not by where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Key {
    /// A letter in lower case, a digit, a sign or the space bar.
    Char(char),
    /// A letter with Ctrl, or with Cmd on macOS.
    Command(char),
    /// A function key, such as `F(3)`.
    F(u8),
    /// Enter, or Return.
    Enter,
    /// The key that deletes backwards.
    Backspace,
    /// Esc.
    Escape,
    /// The tab key.
    Tab,
    /// A remote's back button sends it.
    PageUp,
    /// A remote's forward button sends it.
    PageDown,
    /// The left arrow.
    Left,
    /// The right arrow.
    Right,
    /// The up arrow.
    Up,
    /// The down arrow.
    Down,
    /// The Home key.
    Home,
    /// The End key.
    End,
    /// The key that deletes forwards.
    Delete,
    /// Any other key that is not a modifier.
    Other,
    /// The modifiers are never pressed, but [`is_key_down`](super::Stage::is_key_down) knows them.
    Shift,
    /// Or Cmd, on macOS.
    Control,
    /// Alt, or Option on macOS.
    Alt,
}

impl Key {
    /// The space bar, which is `Key::Char(' ')`.
    #[expect(non_upper_case_globals, reason = "it reads as one of the variants")]
    pub const Space: Key = Key::Char(' ');

    pub(crate) fn is_modifier(self) -> bool {
        matches!(self, Key::Shift | Key::Control | Key::Alt)
    }

    /// Which way an arrow key points.
    pub(crate) fn direction(self) -> Option<Vec2> {
        match self {
            Key::Left => Some(-Vec2::X),
            Key::Right => Some(Vec2::X),
            Key::Up => Some(Vec2::Y),
            Key::Down => Some(-Vec2::Y),
            _ => None,
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const COMMAND: &str = if cfg!(target_os = "macos") {
            "Cmd"
        } else {
            "Ctrl"
        };
        match self {
            Key::Char(' ') => f.write_str("Space"),
            Key::Char(letter) => write!(f, "{}", letter.to_uppercase()),
            Key::Command(letter) => write!(f, "{COMMAND}+{}", letter.to_uppercase()),
            Key::F(number) => write!(f, "F{number}"),
            Key::Escape => f.write_str("Esc"),
            named => write!(f, "{named:?}"),
        }
    }
}

/// One row of a table of [`Keys`].
pub struct Binding<A> {
    rule: Rule<A>,
    help: &'static str,
}

enum Rule<A> {
    One(Key, A),
    Digits { from: u32, action: fn(usize) -> A },
    Others(A),
}

impl<A> Binding<A> {
    /// `key` does `action`.
    pub const fn key(key: Key, action: A, help: &'static str) -> Self {
        Self {
            rule: Rule::One(key, action),
            help,
        }
    }

    /// The key of a lower-case `letter` does `action`.
    pub const fn letter(letter: char, action: A, help: &'static str) -> Self {
        Self::key(Key::Char(letter), action, help)
    }

    /// Each digit key, `from` to 9, does the action made from its number.
    pub const fn digits(from: u32, action: fn(usize) -> A, help: &'static str) -> Self {
        Self {
            rule: Rule::Digits { from, action },
            help,
        }
    }

    /// Every key that no earlier row takes does `action`, unless Ctrl or Cmd is held.
    pub const fn other_keys(action: A, help: &'static str) -> Self {
        Self {
            rule: Rule::Others(action),
            help,
        }
    }
}

impl<A: Clone> Binding<A> {
    fn action(&self, key: Key) -> Option<A> {
        match (&self.rule, key) {
            (Rule::One(bound, action), _) if *bound == key => Some(action.clone()),
            (Rule::Digits { from, action }, Key::Char(typed)) => {
                let digit = typed.to_digit(10)?;
                if digit < *from {
                    return None;
                }
                Some(action(digit as usize))
            }
            (Rule::Others(_), Key::Command(_)) => None,
            (Rule::Others(action), _) => Some(action.clone()),
            _ => None,
        }
    }

    fn row(&self) -> KeyRow {
        KeyRow {
            keys: self.rule.keys(),
            name: self.rule.name(),
            does: self.help,
        }
    }
}

impl<A> Rule<A> {
    fn keys(&self) -> Vec<Key> {
        match *self {
            Rule::One(key, _) => vec![key],
            Rule::Digits { from, .. } => ('0'..='9').skip(from as usize).map(Key::Char).collect(),
            Rule::Others(_) => Vec::new(),
        }
    }

    fn name(&self) -> String {
        match self {
            Rule::One(key, _) => key.to_string(),
            Rule::Digits { from, .. } => format!("{from} to 9"),
            Rule::Others(_) => "Other keys".to_owned(),
        }
    }
}

/// A table of keys. The first row that fits wins.
pub struct Keys<A: 'static>(pub &'static [Binding<A>]);

impl<A: Clone> Keys<A> {
    /// What `key` does, if anything.
    pub fn action(&self, key: Key) -> Option<A> {
        self.0.iter().find_map(|binding| binding.action(key))
    }

    pub(crate) fn rows(&self) -> Vec<KeyRow> {
        self.0.iter().map(Binding::row).collect()
    }
}

/// A row of a table, without its action.
#[derive(Clone)]
pub struct KeyRow {
    pub keys: Vec<Key>,
    pub name: String,
    pub does: &'static str,
}
