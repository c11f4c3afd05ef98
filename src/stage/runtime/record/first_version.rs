//! Reads the first version of a record, which had the last state of each seed and scene and no
//! timeline. It is a summary, and a log of changes to numbered journals.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::contents::Record;
use super::log::{DAMAGED, NEWER, unreadable};
use super::timeline::{Moment, SceneName};
use super::unfolding::unfold;
use crate::stage::context::{Result, warn};
use crate::stage::runtime::journal::{self, Timed};
use crate::stage::runtime::options::{Flags, StageOption, command_for, take_value};
use crate::stage::runtime::program::Program;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Summary {
    version: String,
    worth: Worth,
    title: String,
    gestures: usize,
    shown: State,
    /// The other seeds and scenes, in the order that they were left.
    left: Vec<State>,
    placement: Vec<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
pub enum Worth {
    /// All or part of another record, with nothing added.
    Copy,
    /// A fresh start that nobody changed.
    Untouched,
    #[default]
    Work,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct State {
    options: Vec<String>,
    journal: u32,
    scene: usize,
    is_scenes_latest: bool,
}

#[derive(Deserialize)]
struct JournalChange {
    journal: u32,
    from: usize,
    entries: Vec<Timed>,
}

type Journals = BTreeMap<u32, Vec<Timed>>;

impl Worth {
    /// One that cannot be read is taken for work, so that its owner hears of it.
    pub fn of(summary: &str) -> Self {
        let summary: Summary = serde_json::from_str(summary).unwrap_or_default();
        summary.worth
    }
}

pub fn read(summary: &str, log: &str, program: &Program) -> Result<Record> {
    let (journals, is_log_whole) = read_journals(log);
    let Ok(summary) = serde_json::from_str::<Summary>(summary) else {
        return from_journals_alone(journals, program);
    };
    if summary.version != "1" {
        warn(NEWER);
    } else if !is_log_whole || summary.gestures > 0 && journals.values().all(Vec::is_empty) {
        warn(DAMAGED);
    }
    migrate(summary, journals, program)
}

/// Before there were records, the last state was one list of options.
pub fn read_last_state(text: &str, program: &Program) -> Result<Record> {
    let options = serde_json::from_str(text).map_err(|_| unreadable())?;
    let mut summary = Summary::default();
    summary.shown.options = options;
    migrate(summary, Journals::new(), program)
}

/// Also gives whether all of the log could be read.
fn read_journals(log: &str) -> (Journals, bool) {
    let mut journals = Journals::new();
    for line in log.lines() {
        let Ok(change) = serde_json::from_str::<JournalChange>(line) else {
            return (journals, false);
        };
        let entries = journals.entry(change.journal).or_default();
        entries.truncate(change.from);
        entries.extend(change.entries);
    }
    (journals, true)
}

fn from_journals_alone(mut journals: Journals, program: &Program) -> Result<Record> {
    journals.retain(|_, entries| !entries.is_empty());
    let state_of = |&journal| State {
        journal,
        ..State::default()
    };
    let mut left: Vec<State> = journals.keys().map(state_of).collect();
    let summary = Summary {
        shown: left.pop().ok_or_else(unreadable)?,
        left,
        ..Summary::default()
    };
    warn(DAMAGED);
    migrate(summary, journals, program)
}

/// The states of a scene become one timeline, with the one that it showed at the end.
fn migrate(mut summary: Summary, mut journals: Journals, program: &Program) -> Result<Record> {
    let command = command_for(program)?;
    let flags = Flags(&command);
    let mut record = Record::empty(program.about.name);
    let shown = &mut summary.shown;
    record.look = flags.take(&StageOption::OF_THE_LOOK, &mut shown.options);
    record.placement = summary.placement;
    let placement = flags.take(&StageOption::OF_THE_WINDOW, &mut shown.options);
    record.placement.extend(placement);
    record.lesson = take_value(&mut shown.options, &flags.of(StageOption::Lesson));
    let number = take_value(&mut shown.options, &flags.of(StageOption::Scene));
    let number = number.and_then(|number| number.parse::<usize>().ok());
    let shown_scene = number.map_or(0, |number| number.saturating_sub(1));
    shown.scene = shown_scene;

    summary.left.sort_by_key(|state| state.is_scenes_latest);
    let mut scenes: BTreeMap<usize, Vec<Moment>> = BTreeMap::new();
    for state in summary.left.into_iter().chain([summary.shown]) {
        let entries = journals.remove(&state.journal).unwrap_or_default();
        let whole = moment_of(state.options, entries, program, flags)?;
        let moments = scenes.entry(state.scene).or_default();
        if record.lesson.is_some() && !program.keeps_journal() {
            moments.push(whole);
        } else {
            moments.extend(unfold(whole, program, flags));
        }
    }
    let shown_timeline = scenes.keys().position(|&scene| scene == shown_scene);
    let title = summary.title.split_once(": ").map(|(_, title)| title);
    for (index, moments) in scenes {
        let scene = record.lesson.is_some().then(|| SceneName {
            index,
            title: title.filter(|_| index == shown_scene).map(str::to_owned),
            options: None,
        });
        record.add_timeline(scene, moments);
    }
    record.shown = shown_timeline.unwrap_or(0);
    Ok(record)
}

fn moment_of(
    mut options: Vec<String>,
    mut entries: Vec<Timed>,
    program: &Program,
    flags: Flags,
) -> Result<Moment> {
    if let Some(code) = take_value(&mut options, &flags.of(StageOption::Input)) {
        entries = journal::decode(&code)?;
    }
    let in_scene = take_value(&mut options, &flags.of(StageOption::InScene));
    let steps_taken = in_scene.and_then(|both| both.split_once(',')?.1.parse().ok());
    flags.take(&StageOption::OF_THE_LESSON, &mut options);
    flags.take(&StageOption::OF_THE_LOOK, &mut options);
    Ok(Moment {
        steps_taken: steps_taken.unwrap_or(0),
        ..Moment::whole(program, options, entries)
    })
}
