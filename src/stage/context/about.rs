//! What a sketch says of itself, for `--help`, F1 and a newcomer.

use super::command::{LOOP_KEYS, STAGE_KEYS, STEP_KEYS, YIELDING_KEYS};
use super::{Command, Key, KeyRow, Keys};

#[derive(Default)]
pub struct About {
    pub name: &'static str,
    pub text: &'static str,
    /// Shown until the first input.
    pub hint: Option<&'static str>,
    /// Some options, and what they do.
    pub examples: &'static [(&'static str, &'static str)],
    /// The sketch's own keys.
    pub keys: Vec<KeyRow>,
    pub motion: Motion,
    /// Whether it has buttons of its own, at any time.
    pub has_controls: bool,
    /// Whether it listens for keys that it has not named.
    pub takes_any_key: bool,
    /// Whether it listens for typed characters, which an input method may compose.
    pub takes_text: bool,
}

/// How a sketch moves by itself.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Motion {
    #[default]
    None,
    Loop {
        seconds: f64,
    },
    Steps {
        a_second: f64,
    },
}

impl About {
    /// Whether one of the sketch's tables names this very key.
    pub fn binds(&self, key: Key) -> bool {
        self.keys.iter().any(|row| row.keys.contains(&key))
    }

    /// What the stage does for `key`.
    pub fn command(&self, key: Key) -> Option<Command> {
        let fixed = STAGE_KEYS.action(key);
        if fixed.is_some() || self.binds(key) {
            return fixed;
        }
        self.motion_keys().action(key).or(YIELDING_KEYS.action(key))
    }

    /// The keys that the stage has for this sketch.
    pub fn stage_keys(&self) -> Vec<KeyRow> {
        let mut rows = self.free_rows(self.motion_keys());
        rows.extend(STAGE_KEYS.rows());
        rows.extend(self.free_rows(YIELDING_KEYS));
        if cfg!(target_family = "wasm") {
            rows.retain(|row| !row.keys.iter().any(is_the_browsers));
        }
        rows
    }

    fn free_rows(&self, table: Keys<Command>) -> Vec<KeyRow> {
        let mut rows = table.rows();
        rows.retain(|row| !row.keys.iter().any(|&key| self.binds(key)));
        rows
    }

    fn motion_keys(&self) -> Keys<Command> {
        match self.motion {
            Motion::None => Keys(&[]),
            Motion::Loop { .. } => LOOP_KEYS,
            Motion::Steps { .. } => STEP_KEYS,
        }
    }
}

fn is_the_browsers(key: &Key) -> bool {
    matches!(key, Key::F(5 | 11) | Key::Command('q' | 'r'))
}
