//! What a record holds. Records are stored, so the names of these fields must not change.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::stage::context::{EarlierWork, RecordId};
use crate::stage::runtime::journal::{self, JournalChange, JournalId, Timed};
use crate::stage::runtime::options::split_options;

/// So many records with work in them are kept for each sketch.
pub const MOST_RECORDS: usize = 100;

/// All that a window has had in it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Record {
    pub summary: Summary,
    journals: BTreeMap<JournalId, Vec<Timed>>,
}

/// All of a record but its journals.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub version: Version,
    pub worth: Worth,
    pub title: String,
    /// How many clicks, drags and keys its journals hold.
    pub gestures: usize,
    pub shown: SavedState,
    /// The other seeds and scenes, in the order that they were left.
    pub left: Vec<SavedState>,
    /// The options that bring back the window's size and place.
    pub placement: Vec<String>,
    /// How this sketch spells `--input` and `--state`.
    pub input_flag: String,
    pub state_flag: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Version {
    #[default]
    #[serde(rename = "1")]
    One,
}

/// `--continue` opens the latest record of the most worth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Worth {
    /// All or part of another record, with nothing added yet.
    Copy,
    /// A fresh start that nobody has changed.
    #[default]
    Untouched,
    Work,
}

/// One seed of one scene.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedState {
    /// All but `--input`.
    pub options: Vec<String>,
    pub journal: JournalId,
    /// From 0, which is also the scene of a sketch with no lesson.
    pub scene: usize,
    pub seed: u64,
    /// Whether it is what its scene shows.
    pub is_scenes_latest: bool,
}

/// What has happened since the last update. Its size does not depend on how long the journals are.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Update {
    /// Whether the record so far is to stay as it is, and another to begin.
    pub starts_record: bool,
    pub summary: Summary,
    pub changes: Vec<JournalChange>,
}

impl Summary {
    pub fn listed(&self, id: RecordId, age_in_seconds: f64) -> EarlierWork {
        EarlierWork {
            id,
            title: self.title.clone(),
            gestures: self.gestures,
            age_in_seconds,
        }
    }

    pub fn states(&self) -> impl Iterator<Item = &SavedState> {
        self.left.iter().chain([&self.shown])
    }
}

impl Record {
    /// A crash may have cut the log's last line short. All before it counts.
    pub fn read(summary: Summary, log: &str) -> Self {
        let mut record = Self {
            summary,
            journals: BTreeMap::new(),
        };
        for change in log
            .lines()
            .map_while(|line| serde_json::from_str(line).ok())
        {
            record.change(&change);
        }
        record
    }

    /// A last state from before there were records, which is one list of options.
    pub fn of_options(title: &str, options: Vec<String>) -> Self {
        let mut placement = Vec::new();
        let mut shown = SavedState {
            is_scenes_latest: true,
            ..SavedState::default()
        };
        for option in split_options(&options) {
            match option[0].as_str() {
                "--size" | "--present" | "--monitor" => placement.extend_from_slice(option),
                _ => shown.options.extend_from_slice(option),
            }
            if let [name, number] = option
                && name == "--scene"
            {
                shown.scene = number.parse().unwrap_or(1_usize).saturating_sub(1);
            }
        }
        let summary = Summary {
            worth: Worth::Work,
            title: title.to_owned(),
            shown,
            placement,
            ..Summary::default()
        };
        Self::read(summary, "")
    }

    pub fn apply(&mut self, update: &Update) {
        self.summary = update.summary.clone();
        for change in &update.changes {
            self.change(change);
        }
        let summary = &self.summary;
        self.journals
            .retain(|id, _| summary.states().any(|state| state.journal == *id));
    }

    fn change(&mut self, change: &JournalChange) {
        let entries = self.journals.entry(change.journal).or_default();
        entries.truncate(change.from);
        entries.extend_from_slice(&change.entries);
    }

    pub fn entries_of(&self, state: &SavedState) -> &[Timed] {
        self.journals.get(&state.journal).map_or(&[], Vec::as_slice)
    }

    /// The changes that make all of its journals from nothing.
    pub fn all_changes(&self) -> Vec<JournalChange> {
        let whole = |state: &SavedState| JournalChange {
            journal: state.journal,
            from: 0,
            entries: self.entries_of(state).to_vec(),
        };
        self.summary.states().map(whole).collect()
    }

    /// The options of one of its states, with `--input`.
    pub fn options_of(&self, state: &SavedState) -> Vec<String> {
        let entries = self.entries_of(state);
        if entries.is_empty() {
            return state.options.clone();
        }
        let input = [self.summary.input_flag.clone(), journal::encode(entries)];
        [&input[..], &state.options].concat()
    }

    /// The options of the resume line.
    pub fn resume_options(&self) -> Vec<String> {
        [
            self.options_of(&self.summary.shown),
            self.summary.placement.clone(),
        ]
        .concat()
    }
}
