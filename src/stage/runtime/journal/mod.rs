//! All that a user has done to a sketch with no `resume` function. Played again with the same seed,
//! it gives the same state.

mod code;
mod entry;
mod gestures;

use std::sync::atomic::{AtomicU32, Ordering};

use serde::{Deserialize, Serialize};

use self::code::MOST_ENTRIES;
pub use self::code::{decode, encode};
pub use self::entry::{Entry, Timed};
use self::gestures::begins_gesture;
use crate::chance::Seed;
use crate::stage::context::warn;

/// Reading JSON can change a number's last bit.
const TIME_TOLERANCE: f64 = 1e-9;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct JournalId(u32);

/// The entries of a journal from number `from` on. Any that it had there before are gone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JournalChange {
    pub journal: JournalId,
    pub from: usize,
    pub entries: Vec<Timed>,
}

#[derive(Clone)]
pub struct Journal {
    id: JournalId,
    entries: Vec<Timed>,
    /// How many of the entries the model has been through. The others are still to be played.
    played: usize,
    /// The entry at which each gesture begins.
    gestures: Vec<usize>,
    undone: Vec<UndoneGesture>,
    /// The last `Mouse` and the last `Held` that were played.
    mouse: Entry,
    held: Entry,
    /// Goes up with each change that the user meant.
    edits: u64,
    /// From which entry on it has changed since it was last reported.
    changed_from: Option<usize>,
    has_lost_its_end: bool,
}

#[derive(Clone)]
struct UndoneGesture {
    from: usize,
    entries: Vec<Timed>,
    /// The run's time when it was undone.
    time: f64,
}

const NO_MOUSE: Entry = Entry::Mouse(None);
const NOTHING_HELD: Entry = Entry::Held(Vec::new(), Vec::new());

impl Default for Journal {
    fn default() -> Self {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        Self {
            id: JournalId(COUNT.fetch_add(1, Ordering::Relaxed)),
            entries: Vec::new(),
            played: 0,
            gestures: Vec::new(),
            undone: Vec::new(),
            mouse: NO_MOUSE,
            held: NOTHING_HELD,
            edits: 0,
            changed_from: Some(0),
            has_lost_its_end: false,
        }
    }
}

impl Journal {
    /// A journal with all of these `entries` still to be played.
    pub fn of(entries: Vec<Timed>) -> Self {
        let mut journal = Self::default();
        journal.extend(entries);
        journal
    }

    pub fn id(&self) -> JournalId {
        self.id
    }

    pub fn entries(&self) -> &[Timed] {
        &self.entries
    }

    pub fn gesture_count(&self) -> usize {
        self.gestures.len()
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
            self.undone.clear();
        }
        self.extend([Timed(time, entry)]);
        self.play_next();
    }

    /// Writes a `Mouse` or a `Held`, unless it says what the last one said.
    pub fn write_if_changed(&mut self, time: f64, entry: Entry) {
        if entry != self.mouse && entry != self.held {
            self.write(time, entry);
        }
    }

    pub fn drop_unplayed(&mut self) {
        if self.played < self.entries.len() {
            self.cut(self.played);
            self.undone.clear();
            self.has_lost_its_end = true;
        }
    }

    /// Whether unplayed entries have been dropped since this was last asked.
    pub fn take_loss(&mut self) -> bool {
        std::mem::take(&mut self.has_lost_its_end)
    }

    /// What has changed since this was last asked.
    pub fn take_change(&mut self) -> Option<JournalChange> {
        let from = self.changed_from.take()?;
        Some(JournalChange {
            journal: self.id,
            from,
            entries: self.entries[from..].to_vec(),
        })
    }

    pub fn unplayed(&self) -> &[Timed] {
        &self.entries[self.played..]
    }

    /// The share of the entries that has been played, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.played as f64 / self.entries.len().max(1) as f64
    }

    /// The next entry to play, if its time has come.
    pub fn next_due(&mut self, now: f64) -> Option<Entry> {
        if self.unplayed().first()?.time() > now + TIME_TOLERANCE {
            return None;
        }
        Some(self.play_next().clone())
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

    /// Takes the last gesture out, and gives the time at which it began. Sliders that were turned
    /// since stay turned. All that is left must then be played again.
    pub fn undo(&mut self, now: f64) -> Option<f64> {
        let from = *self.gestures.last()?;
        let began = self.entries[from].time();
        let entries = self.cut(from);
        let settings = entries.iter().filter(|timed| timed.entry().is_setting());
        self.extend(settings.map(|timed| Timed(began, timed.entry().clone())));
        self.undone.push(UndoneGesture {
            from,
            entries,
            time: now,
        });
        self.rewind();
        Some(began)
    }

    /// Puts an undone gesture back, and gives the time at which it was undone. All must then be
    /// played again.
    pub fn redo(&mut self) -> Option<f64> {
        let gesture = self.undone.pop()?;
        self.cut(gesture.from);
        self.extend(gesture.entries);
        self.rewind();
        Some(gesture.time)
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Leaves every entry to be played.
    pub fn rewind(&mut self) {
        self.played = 0;
        self.mouse = NO_MOUSE;
        self.held = NOTHING_HELD;
        self.edits += 1;
    }

    fn play_next(&mut self) -> &Entry {
        let entry = self.entries[self.played].entry();
        self.played += 1;
        match entry {
            Entry::Mouse(_) => self.mouse = entry.clone(),
            Entry::Held(..) => self.held = entry.clone(),
            _ => {}
        }
        entry
    }

    fn extend(&mut self, entries: impl IntoIterator<Item = Timed>) {
        self.note_change(self.entries.len());
        for timed in entries {
            if begins_gesture(&self.entries, &timed) {
                self.gestures.push(self.entries.len());
            }
            self.entries.push(timed);
        }
    }

    /// Takes out the entries from number `from` on.
    fn cut(&mut self, from: usize) -> Vec<Timed> {
        self.note_change(from);
        self.gestures.retain(|&start| start < from);
        self.entries.split_off(from)
    }

    fn note_change(&mut self, from: usize) {
        self.changed_from = Some(self.changed_from.map_or(from, |known| known.min(from)));
    }
}
