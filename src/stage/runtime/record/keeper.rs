//! Follows a window's updates, and knows what a platform has still to write down.

use serde::{Deserialize, Serialize};

use super::contents::{Change, Record};
use super::log::line_of;
use crate::stage::context::RecordId;
use crate::stage::runtime::journal;

/// News for a keeper. But for `Begin`, its size does not depend on how long the work is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Update {
    /// The record so far stays as it is, and this one takes its place.
    Begin(Box<Record>),
    Change(Change),
    /// From now on the record is to be stored.
    IsWork,
    ResumeLine(ResumeLine),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ResumeLine {
    /// All but the input and the window's place.
    pub options: Vec<String>,
    /// How this sketch spells `--input`, if it keeps a journal, and `--state`.
    pub input_flag: Option<String>,
    pub state_flag: String,
}

/// Text for the end of a log.
#[derive(Serialize)]
pub struct Writing {
    pub id: RecordId,
    /// How many bytes the log has now. If it has not, another window has been at it.
    pub after: u64,
    pub text: String,
}

#[derive(Default)]
pub struct Keeper {
    /// The window's own is last. Any before it have ended, and are not all written yet.
    kept: Vec<Kept>,
    placement: Option<Vec<String>>,
    pub resume_line: ResumeLine,
}

struct Kept {
    record: Record,
    /// What its log lacks. While that is all of it, this stays empty until there is work.
    unwritten: String,
}

impl Kept {
    fn change(&mut self, change: Change) {
        if self.record.is_work || self.record.stored_bytes > 0 {
            self.unwritten += &line_of(&change);
        }
        self.record.apply(change);
    }

    fn start_storing(&mut self) {
        self.record.is_work = true;
        if self.record.stored_bytes == 0 {
            self.unwritten = self.record.to_log();
        }
    }

    fn has_writing(&self) -> bool {
        self.record.is_work && !self.unwritten.is_empty()
    }
}

impl Keeper {
    pub fn record(&self) -> Option<&Record> {
        self.kept.last().map(|kept| &kept.record)
    }

    pub fn apply(&mut self, updates: Vec<Update>) {
        for update in updates {
            self.apply_one(update);
        }
    }

    fn apply_one(&mut self, update: Update) {
        match (update, self.kept.last_mut()) {
            (Update::Begin(record), _) => self.begin(*record),
            (Update::ResumeLine(line), _) => self.resume_line = line,
            (Update::Change(change), Some(own)) => own.change(change),
            (Update::IsWork, Some(own)) if !own.record.is_work => own.start_storing(),
            (Update::Change(_) | Update::IsWork, _) => {}
        }
    }

    fn begin(&mut self, record: Record) {
        self.kept.retain(Kept::has_writing);
        let own = self.kept.push_mut(Kept {
            record,
            unwritten: String::new(),
        });
        if own.record.is_work {
            own.start_storing();
        }
        if let Some(placement) = self.placement.take() {
            self.place(placement);
        }
    }

    /// Takes the options that bring back the window's size and place.
    pub fn place(&mut self, placement: Vec<String>) {
        if let Some(own) = self.kept.last_mut()
            && own.record.placement != placement
        {
            own.change(Change::Placement(placement.clone()));
        }
        self.placement = Some(placement);
    }

    /// The options of the resume line.
    pub fn resume_options(&self) -> Option<Vec<String>> {
        let record = self.record()?;
        let mut input = Vec::new();
        if let Some(flag) = &self.resume_line.input_flag {
            let entries = record.timeline().whole(record.place().moment).entries;
            if !entries.is_empty() {
                input = vec![flag.clone(), journal::encode(&entries)];
            }
        }
        Some([&input[..], &self.resume_line.options, &record.placement].concat())
    }

    pub fn has_writings(&self) -> bool {
        self.kept.iter().any(Kept::has_writing)
    }

    /// The oldest is first. Each stays here until it has been written, so a failure loses nothing.
    pub fn writings(&self) -> impl Iterator<Item = Writing> {
        let waiting = self.kept.iter().filter(|kept| kept.has_writing());
        waiting.map(|kept| Writing {
            id: kept.record.id,
            after: kept.record.stored_bytes,
            text: kept.unwritten.clone(),
        })
    }

    /// The first of the writings has been written, when it had so many `bytes`.
    pub fn note_written(&mut self, bytes: usize) {
        if let Some(kept) = self.kept.iter_mut().find(|kept| kept.has_writing()) {
            kept.unwritten.drain(..bytes.min(kept.unwritten.len()));
            kept.record.stored_bytes += bytes as u64;
        }
    }

    /// The log of the first of the writings is not as it was left. It goes on as another record.
    pub fn note_clash(&mut self) {
        if let Some(kept) = self.kept.iter_mut().find(|kept| kept.has_writing()) {
            kept.record.branch_off();
            kept.start_storing();
        }
    }
}
