//! What a sketch says of itself, for `--help`, F1 and a newcomer.

use super::command::{LESSON_KEYS, LOOP_KEYS, STAGE_KEYS, STEP_KEYS, YIELDING_KEYS};
use super::{Command, Key, KeyRow, Keys};

#[derive(Default)]
pub struct About {
    pub name: &'static str,
    pub text: &'static str,
    /// What its picture shows.
    pub description: Option<&'static str>,
    /// Shown until the first input.
    pub hint: Option<&'static str>,
    /// Some options, and what they do.
    pub examples: &'static [(&'static str, &'static str)],
    /// The sketch's own keys.
    pub keys: Vec<KeyRow>,
    pub pace: Pace,
    /// The name of the list that it keeps between runs.
    pub list_file: Option<&'static str>,
    /// How long its loop is, if it has one.
    pub loop_seconds: Option<f64>,
    /// Whether it has buttons of its own, at any time.
    pub has_controls: bool,
    /// Whether it listens for keys that it has not named.
    pub takes_any_key: bool,
    /// Whether it listens for typed characters, which an input method may compose.
    pub takes_text: bool,
    /// Whether one of its functions listens for the mouse.
    pub takes_mouse: bool,
    /// Whether it hears of a button coming up, and so can tell how long that was held.
    pub takes_releases: bool,
}

/// When a sketch's `update` runs.
#[derive(Clone, Copy)]
pub struct Pace {
    pub has_update: bool,
    pub updates_a_second: f64,
    /// Whether it rests after each update that asks for no more.
    pub is_resting: bool,
}

impl Default for Pace {
    fn default() -> Self {
        Self {
            has_update: false,
            updates_a_second: 60.0,
            is_resting: false,
        }
    }
}

impl Pace {
    /// Whether it goes on by itself. Then it can be paused, and its time is part of its state.
    pub fn is_simulation(self) -> bool {
        self.has_update && !self.is_resting
    }
}

impl About {
    /// Whether one of the sketch's tables names this very key.
    pub fn binds(&self, key: Key) -> bool {
        self.keys.iter().any(|row| row.keys.contains(&key))
    }

    /// What the stage does for `key`.
    pub fn command(&self, key: Key, is_in_lesson: bool) -> Option<Command> {
        let fixed = STAGE_KEYS.action(key);
        if fixed.is_some() || self.binds(key) {
            return fixed;
        }
        let mut tables = self.yielding_keys(is_in_lesson).into_iter();
        tables.find_map(|table| table.action(key))
    }

    /// The keys that the stage has for this sketch.
    pub fn stage_keys(&self, is_in_lesson: bool) -> Vec<KeyRow> {
        let mut rows = STAGE_KEYS.rows();
        for table in self.yielding_keys(is_in_lesson) {
            for row in table.rows() {
                let is_taken =
                    |key: &Key| self.binds(*key) || rows.iter().any(|row| row.keys.contains(key));
                if !row.keys.iter().any(is_taken) {
                    rows.push(row);
                }
            }
        }
        if cfg!(target_family = "wasm") {
            rows.retain(|row| !row.keys.iter().any(is_the_browsers));
        }
        rows
    }

    /// The first that has a key counts.
    fn yielding_keys(&self, is_in_lesson: bool) -> [Keys<Command>; 3] {
        let for_lesson = if is_in_lesson { LESSON_KEYS } else { Keys(&[]) };
        [for_lesson, self.motion_keys(), YIELDING_KEYS]
    }

    fn motion_keys(&self) -> Keys<Command> {
        if self.pace.is_simulation() {
            STEP_KEYS
        } else if self.loop_seconds.is_some() {
            LOOP_KEYS
        } else {
            Keys(&[])
        }
    }
}

fn is_the_browsers(key: &Key) -> bool {
    matches!(key, Key::F(5 | 11) | Key::Command('q' | 'r'))
}
