//! All that a user has done to a sketch with no `resume` function. Played again with the same seed,
//! it gives the same state.

use std::cell::RefCell;
use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::link::{pack, unpack};
use super::options::MOST_SECONDS;
use crate::nannou::prelude::Point2;
use crate::stage::context::{
    ActionId, Answer, Error, Event, Key, PointerButton, Result, Travel, warn,
};

const MOST_ENTRIES: usize = 50_000;
const MOST_BYTES: usize = 16 << 20;
/// Starts every code, and says which form the rest has.
const VERSION: &str = "1";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Entry {
    Event(Event),
    Act(ActionId, Answer),
    Travel(Travel),
    /// What `stage.mouse()` says from now on.
    Mouse(Option<Point2>),
    /// What is held down from now on.
    Held(Vec<Key>, Vec<PointerButton>),
    /// A parameter's name, and its value until now. Its last value is in the options, where a user
    /// can change it.
    Turned(String, String),
}

#[derive(Default)]
pub struct Journal {
    /// Each with its time in seconds.
    past: Vec<(f64, Entry)>,
    /// What `--input` gave that has not been played yet.
    pending: VecDeque<(f64, Entry)>,
    /// The last code, and how many entries are in it.
    code: RefCell<(usize, String)>,
}

impl Journal {
    pub fn decode(code: &str) -> Result<Self> {
        let json = code
            .trim()
            .strip_prefix(VERSION)
            .and_then(|packed| unpack(packed, MOST_BYTES));
        let entries =
            json.and_then(|json| serde_json::from_slice::<VecDeque<(f64, Entry)>>(&json).ok());
        let is_in_order = |entries: &VecDeque<(f64, Entry)>| {
            let times = entries.iter().map(|&(time, _)| time);
            entries.len() <= MOST_ENTRIES
                && [0.0]
                    .into_iter()
                    .chain(times)
                    .chain([MOST_SECONDS])
                    .is_sorted()
        };
        let damaged = || {
            Error::input(
                "the code after --input is cut short or damaged; copy all of it, or leave it out",
            )
        };
        Ok(Self {
            pending: entries.filter(is_in_order).ok_or_else(damaged)?,
            ..Self::default()
        })
    }

    pub fn code(&self) -> Option<String> {
        let (count, (counted, code)) = (
            self.past.len() + self.pending.len(),
            &mut *self.code.borrow_mut(),
        );
        if std::mem::replace(counted, count) != count {
            let all: Vec<_> = self.past.iter().chain(&self.pending).collect();
            *code = format!("{VERSION}{}", pack(&serde_json::to_vec(&all).ok()?));
        }
        (count > 0).then(|| code.clone())
    }

    pub fn is_empty(&self) -> bool {
        self.past.is_empty()
    }

    /// Whatever was still to be played is dropped: the user has taken over.
    pub fn write(&mut self, time: f64, entry: Entry) {
        if !self.pending.is_empty() {
            (self.pending, self.code) = Default::default();
        }
        if self.past.len() < MOST_ENTRIES && time <= MOST_SECONDS {
            self.past.push((time, entry));
        } else {
            warn("The resume line can hold no more input. Ctrl+S still saves the picture.");
        }
    }

    pub fn last(&self) -> Option<&(f64, Entry)> {
        self.past.last()
    }

    /// The latest entry of the same kind as `entry`.
    pub fn latest_like(&self, entry: &Entry) -> Option<&Entry> {
        self.past
            .iter()
            .map(|(_, entry)| entry)
            .rfind(|other| std::mem::discriminant(*other) == std::mem::discriminant(entry))
    }

    pub fn next_time(&self) -> Option<f64> {
        self.pending.front().map(|&(time, _)| time)
    }

    pub fn end_time(&self) -> Option<f64> {
        self.pending.back().map(|&(time, _)| time)
    }

    pub fn next_due(&mut self, now: f64) -> Option<Entry> {
        // Reading JSON can change a number's last bit.
        let due = self.pending.pop_front_if(|(time, _)| *time <= now + 1e-9)?;
        Some(self.past.push_mut(due).1.clone())
    }

    /// The value that a parameter has until it is next turned, if it will be.
    pub fn value_until_turned(&self, parameter: &str) -> Option<&str> {
        self.pending.iter().find_map(|(_, entry)| match entry {
            Entry::Turned(name, value) if name == parameter => Some(value.as_str()),
            _ => None,
        })
    }
}
