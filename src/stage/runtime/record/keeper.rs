//! Follows a window's updates, and works out what a platform has to write down.

use super::contents::{Record, Update, Worth};
use crate::stage::context::RecordId;
use crate::stage::runtime::journal::JournalChange;

#[derive(Default)]
pub struct Keeper {
    record: Option<Record>,
    placement: Vec<String>,
    /// `None` until the record is first written.
    id: Option<RecordId>,
    /// What the stored log lacks, or `None` if all of it has to be written.
    unwritten: Option<Vec<JournalChange>>,
    is_stale: bool,
    /// The last of a record that has ended.
    finished: Vec<Writing>,
}

/// The log is to be written first, so that a summary never names more than is there.
pub struct Writing {
    pub id: RecordId,
    pub summary: String,
    pub log: Log,
}

/// Lines of JSON, each a change to one journal.
pub enum Log {
    Whole(String),
    More(String),
}

impl Keeper {
    pub fn record(&self) -> Option<&Record> {
        self.record.as_ref()
    }

    pub fn apply(&mut self, mut update: Update) {
        if update.starts_record {
            // What has no work in it need not be finished.
            self.is_stale &= self.has_work();
            self.finished = self.take_writings();
            self.id = None;
            self.unwritten = None;
        }
        update.summary.placement = self.placement.clone();
        self.record.get_or_insert_default().apply(&update);
        if let Some(unwritten) = &mut self.unwritten {
            unwritten.append(&mut update.changes);
        }
        self.is_stale = true;
    }

    /// Takes the options that bring back the window's size and place.
    pub fn place(&mut self, placement: Vec<String>) {
        if placement == self.placement {
            return;
        }
        if let Some(record) = &mut self.record {
            record.summary.placement = placement.clone();
            self.is_stale = true;
        }
        self.placement = placement;
    }

    pub fn has_work(&self) -> bool {
        self.record()
            .is_some_and(|record| record.summary.worth == Worth::Work)
    }

    pub fn has_writings(&self) -> bool {
        self.is_stale || !self.finished.is_empty()
    }

    /// Only those of records that have ended.
    pub fn take_finished(&mut self) -> Vec<Writing> {
        std::mem::take(&mut self.finished)
    }

    pub fn take_writings(&mut self) -> Vec<Writing> {
        let mut writings = self.take_finished();
        if self.is_stale
            && let Some(record) = &self.record
        {
            let log = match self.unwritten.replace(Vec::new()) {
                Some(changes) => Log::More(lines_of(&changes)),
                None => Log::Whole(lines_of(&record.all_changes())),
            };
            writings.push(Writing {
                id: *self.id.get_or_insert_with(|| RecordId(rand::random())),

                summary: serde_json::to_string(&record.summary).unwrap_or_default(),
                log,
            });
        }
        self.is_stale = false;
        writings
    }

    /// For a platform that stores a record's files with it, when one of those has changed.
    #[cfg(target_family = "wasm")]
    pub fn note_files(&mut self) {
        self.is_stale = true;
    }

    /// For when the stored log is not what was written: the disk was full, or the file was removed.
    pub fn write_all_again(&mut self) {
        self.unwritten = None;
        self.is_stale = self.record.is_some();
    }
}

fn lines_of(changes: &[JournalChange]) -> String {
    let mut lines = String::new();
    for change in changes {
        lines += &serde_json::to_string(change).unwrap_or_default();
        lines.push('\n');
    }
    lines
}
