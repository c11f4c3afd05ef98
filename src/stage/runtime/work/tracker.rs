//! Knows whether a window's record has work in it, and when another record has to begin.

use crate::stage::runtime::journal::JournalChange;
use crate::stage::runtime::record::{Summary, Update, Worth};

/// All that a user can change of a state. The passing of time is not part of it.
#[derive(PartialEq)]
pub struct Fingerprint {
    pub choices: Vec<String>,
    pub journal_edits: u64,
    pub place_in_lesson: Vec<String>,
}

pub struct Tracker {
    worth: Worth,
    /// The state that the record began with.
    beginning: Fingerprint,
    /// Whether there has been a click or a key. A sketch may also change by itself.
    was_touched: bool,
    is_record_new: bool,
    last_summary: Option<Summary>,
}

impl Tracker {
    pub fn new(worth: Worth, beginning: Fingerprint) -> Self {
        Self {
            worth,
            beginning,
            was_touched: false,
            is_record_new: true,
            last_summary: None,
        }
    }

    pub fn note_touch(&mut self) {
        self.was_touched = true;
    }

    pub fn note_work(&mut self) {
        self.worth = Worth::Work;
    }

    /// Leaves the record as it is, and goes on in another.
    pub fn start_record(&mut self) {
        self.is_record_new = true;
    }

    pub fn worth(&mut self, now: impl FnOnce() -> Fingerprint) -> Worth {
        if self.worth != Worth::Work && self.was_touched && now() != self.beginning {
            self.worth = Worth::Work;
        }
        self.worth
    }

    /// `None` if nothing has changed.
    pub fn update(&mut self, summary: Summary, changes: Vec<JournalChange>) -> Option<Update> {
        let is_same = self.last_summary.as_ref() == Some(&summary) && changes.is_empty();
        if is_same && !self.is_record_new {
            return None;
        }
        self.last_summary = Some(summary.clone());
        Some(Update {
            starts_record: std::mem::take(&mut self.is_record_new),
            summary,
            changes,
        })
    }
}
