//! A record as it is stored: a line of JSON that says what it is, and then one for each change.

use serde::{Deserialize, Serialize};

use super::contents::{Change, Record};
use super::timeline::{Amendment, Moment};
use crate::stage::context::{Error, Result, warn};

pub const WORK_FILE_ENDING: &str = "work";
const VERSION: u32 = 2;
/// A long drag goes over many lines, so that a log which is cut short loses little of it.
const ENTRIES_A_LINE: usize = 500;

pub const DAMAGED: &str =
    "This work was cut short or damaged. It is open as far as it could be read.";
pub const NEWER: &str =
    "This work is from a newer version of the sketch. It is open as far as this one can read it.";

#[derive(Serialize, Deserialize)]
struct Heading {
    sketchbook_work: u32,
    sketch: String,
}

pub fn line_of(change: &impl Serialize) -> String {
    serde_json::to_string(change).unwrap_or_default() + "\n"
}

impl Record {
    /// The log that makes it from nothing.
    pub fn to_log(&self) -> String {
        let mut log = line_of(&Heading {
            sketchbook_work: VERSION,
            sketch: self.sketch.clone(),
        });
        for change in self.as_changes() {
            log += &line_of(&change);
        }
        log
    }

    fn as_changes(&self) -> Vec<Change> {
        let mut changes = vec![
            Change::Look(self.look.clone()),
            Change::Placement(self.placement.clone()),
        ];
        changes.extend(self.lesson.clone().map(Change::Lesson));
        for (name, file) in &self.files {
            changes.push(Change::File(name.clone(), file.clone()));
        }
        for (index, timeline) in self.timelines.iter().enumerate() {
            for (number, moment) in timeline.moments.iter().enumerate() {
                let (first_part, rest) = in_parts(moment);
                changes.push(match number {
                    0 => Change::Timeline(timeline.scene.clone(), first_part),
                    _ => Change::Step(first_part),
                });
                changes.extend(rest);
            }
            changes.push(Change::Show(self.place_in(index)));
        }
        changes.push(Change::Show(self.place()));
        changes
    }

    /// Reads as far as it can, and says so if that is not to the end. `stored_bytes` is left at 0
    /// unless the log can be added to.
    pub(super) fn of_log(log: &str, sketch: &str) -> Result<Self> {
        let mut lines = log.lines().filter(|line| !line.trim().is_empty());
        let first_line = lines.next().unwrap_or_default();
        let heading: Heading = serde_json::from_str(first_line).map_err(|_| unreadable())?;
        if heading.sketch != sketch {
            return Err(Error::input(format!(
                "it is work of {}; open it in that sketch",
                heading.sketch
            )));
        }
        let mut record = Self::empty(sketch);
        let mut apply = |line| record.apply(serde_json::from_str(line).ok()?);
        let is_whole = lines.all(|line| apply(line).is_some());
        let is_newer = heading.sketchbook_work > VERSION;
        if record.timelines.is_empty() && is_newer {
            return Err(Error::input(
                "it is from a newer version; open it with that",
            ));
        } else if record.timelines.is_empty() {
            return Err(unreadable());
        } else if is_newer {
            warn(NEWER);
        } else if !is_whole {
            warn(DAMAGED);
        } else if log.ends_with('\n') {
            record.stored_bytes = log.len() as u64;
        }
        Ok(record)
    }
}

pub fn unreadable() -> Error {
    Error::input("it is damaged from its start, or is no sketch's work")
}

fn in_parts(moment: &Moment) -> (Moment, Vec<Change>) {
    let mut parts = moment.entries.chunks(ENTRIES_A_LINE);
    let first_part = Moment {
        options: moment.options.clone(),
        entries: parts.next().unwrap_or_default().to_vec(),
        mark: moment.mark.clone(),
        ..*moment
    };
    let starts = (first_part.entry_count()..).step_by(ENTRIES_A_LINE);
    let rest = parts.zip(starts).map(|(entries, from)| {
        Change::Amend(Amendment {
            options: None,
            from,
            entries: entries.to_vec(),
        })
    });
    (first_part, rest.collect())
}
