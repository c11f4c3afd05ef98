//! All that a sketch with no `resume` function has been told. Played again with the same seed, it
//! gives the same state.

mod code;
mod entry;
mod gestures;

use std::mem::discriminant;

use self::code::MOST_ENTRIES;
pub use self::code::{can_be_played, decode, encode};
pub use self::entry::{Entry, Timed};
pub use self::gestures::{WHEEL_PAUSE_SECONDS, begins_gesture};
use crate::chance::Seed;
use crate::nannou::prelude::default;
use crate::stage::context::warn;

/// Reading JSON can change a number's last bit.
const TIME_TOLERANCE: f64 = 1e-9;

pub struct Journal {
    entries: Vec<Timed>,
    /// How many of the entries the model has been through. The others are still to be played.
    played: usize,
    /// The last answer that each sense has given.
    readings: Vec<Entry>,
    /// Goes up with each change that the user meant.
    edits: u64,
    /// From which entry on it has changed since this was last asked.
    changed_from: Option<usize>,
}

impl Journal {
    /// A journal with all of these `entries` still to be played.
    pub fn of(entries: Vec<Timed>) -> Self {
        Self {
            entries,
            played: 0,
            readings: vec![
                Entry::Mouse(None),
                Entry::LastMouse(default()),
                Entry::Held(Vec::new(), Vec::new()),
            ],
            edits: 0,
            changed_from: None,
        }
    }

    pub fn entries(&self) -> &[Timed] {
        &self.entries
    }

    pub fn edits(&self) -> u64 {
        self.edits
    }

    /// Adds what has just been done. Whatever was still to be played is dropped: the user has gone
    /// another way.
    pub fn write(&mut self, time: f64, entry: Entry) {
        self.drop_unplayed();
        if self.entries.len() >= MOST_ENTRIES {
            warn("No more input can be kept. Ctrl+S saves the picture, and PageDown starts anew.");
            return;
        }
        if entry.is_deliberate() {
            self.edits += 1;
        }
        self.note_change();
        self.entries.push(Timed(time, entry));
        self.played += 1;
    }

    pub fn readings(&self) -> &[Entry] {
        &self.readings
    }

    /// Makes a `reading` the last of its sense. Returns whether that changes anything.
    pub fn remember(&mut self, reading: &Entry) -> bool {
        if self.readings.contains(reading) {
            return false;
        }
        self.readings
            .retain(|last| discriminant(last) != discriminant(reading));
        self.readings.push(reading.clone());
        true
    }

    pub fn drop_unplayed(&mut self) {
        if self.played < self.entries.len() {
            self.note_change();
            self.entries.truncate(self.played);
        }
    }

    fn note_change(&mut self) {
        let from = self.changed_from.unwrap_or(self.played);
        self.changed_from = Some(from.min(self.played));
    }

    /// How many entries are as they were when this was last asked.
    pub fn take_unchanged(&mut self) -> usize {
        self.changed_from.take().unwrap_or(self.entries.len())
    }

    pub fn unplayed(&self) -> &[Timed] {
        &self.entries[self.played..]
    }

    /// The share of the entries that has been played, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.played as f64 / self.entries.len().max(1) as f64
    }

    /// What `model` is to be told.
    pub fn take_beginning(&mut self) -> Vec<Entry> {
        let Some(Timed(_, Entry::Began(readings))) = self.entries.first() else {
            return Vec::new();
        };
        self.played = 1;
        readings.clone()
    }

    /// The next entry to play, if its time has come.
    pub fn next_due(&mut self, now: f64) -> Option<Entry> {
        let Timed(time, entry) = self.entries.get(self.played)?;
        if *time > now + TIME_TOLERANCE {
            return None;
        }
        self.played += 1;
        Some(entry.clone())
    }

    /// The value that a parameter has until it is next turned, if it will be.
    pub fn value_until_turned(&self, parameter: &str) -> Option<&str> {
        self.unplayed()
            .iter()
            .find_map(|timed| match timed.entry() {
                Entry::Turned(name, value) if name == parameter => Some(value.as_str()),
                _ => None,
            })
    }

    /// The seed until it is next changed, if it will be.
    pub fn seed_until_changed(&self) -> Option<Seed> {
        self.unplayed()
            .iter()
            .find_map(|timed| match timed.entry() {
                Entry::Reseeded(seed) => Some(Seed(*seed)),
                _ => None,
            })
    }

    /// Whether it says when the results of jobs were taken.
    pub fn follows_jobs(&self) -> bool {
        let is_taken = |entry: &Entry| matches!(entry, Entry::Taken(_));
        self.entries.iter().any(|timed| match timed.entry() {
            Entry::Began(readings) => readings.iter().any(is_taken),
            entry => is_taken(entry),
        })
    }
}
