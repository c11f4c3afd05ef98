//! What a sketch says of itself, for `--help` and F1.

use super::{KeyRow, STAGE_KEYS};

#[derive(Default)]
pub struct About {
    pub name: &'static str,
    pub text: &'static str,
    /// Some options, and what they do.
    pub examples: &'static [(&'static str, &'static str)],
    /// The sketch's own keys.
    pub keys: Vec<KeyRow>,
}

impl About {
    /// The sketch's keys, and then the stage's.
    pub fn all_keys(&self) -> impl Iterator<Item = KeyRow> {
        self.keys.iter().cloned().chain(STAGE_KEYS.rows())
    }
}
