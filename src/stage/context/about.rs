//! What a sketch says of itself, for `--help`, F1 and a newcomer.

use super::command::{LATER_KEYS, LOOP_KEYS, STAGE_KEYS, STEP_KEYS};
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
        let yielding = || self.yielding_keys().find_map(|table| table.action(key));
        STAGE_KEYS
            .action(key)
            .or_else(|| yielding().filter(|_| !self.binds(key)))
    }

    /// The keys that the stage has for this sketch.
    pub fn stage_keys(&self) -> Vec<KeyRow> {
        let yielding = self.yielding_keys().flat_map(|table| table.rows());
        let free = yielding.filter(|row| !row.keys.iter().any(|&key| self.binds(key)));
        let (motion, later): (Vec<_>, Vec<_>) =
            free.partition(|row| matches!(row.keys[..], [Key::Char(_)]));
        let mut rows = [motion, STAGE_KEYS.rows(), later].concat();
        // A browser keeps these for itself.
        let is_browsers = |key: &Key| matches!(key, Key::F(5 | 11) | Key::Command('l' | 'q' | 'r'));
        rows.retain(|row| !(cfg!(target_family = "wasm") && row.keys.iter().any(is_browsers)));
        rows
    }

    /// The stage's keys that a sketch's own table takes away from it.
    fn yielding_keys(&self) -> impl Iterator<Item = Keys<Command>> {
        let motion = match self.motion {
            Motion::None => None,
            Motion::Loop { .. } => Some(LOOP_KEYS),
            Motion::Steps { .. } => Some(STEP_KEYS),
        };
        motion.into_iter().chain([LATER_KEYS])
    }
}
