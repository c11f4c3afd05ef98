//! What a window holds, and what its keeper is told of it.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::pairing::Pairs;
use super::parking::Parking;
use crate::files::user_files;
use crate::stage::context::{Ink, Purpose};
use crate::stage::runtime::lesson::Lesson;
use crate::stage::runtime::options::StageOption;
use crate::stage::runtime::record::{Change, KeptFile, Place, Record, ResumeLine, Update};
use crate::stage::runtime::run::{Look, Run, spelling};
use crate::theme::ThemeChoice;

/// No larger file is kept with a record.
const LARGEST_KEPT_FILE: usize = 64 << 20;

pub struct Work {
    pub run: Run,
    pub lesson: Option<Lesson>,
    /// What the marks of the timeline come to.
    pub ink: Ink,
    pub(super) record: Record,
    pub(super) pairs: Pairs,
    pub(super) parking: Parking,
    /// Where the user was, while the run is still on its way to where they have gone.
    pub(super) came_from: Option<Place>,
    /// The look of the scenes that name no theme of their own.
    pub(super) room: Option<Look>,
    /// The run as the timeline last saw it.
    pub(super) seen: Seen,
    pub(super) gesture: Gesture,
    /// Whether what is being done may be no more than a hand brushing the wheel.
    pub(super) is_stray: bool,
    /// In a simulation that was continued, going on is work.
    pub(super) is_continued: bool,
    /// The files whose copies in the record are up to date.
    pub(super) files_kept: BTreeSet<PathBuf>,
    updates: Vec<Update>,
    resume_line: ResumeLine,
}

#[derive(PartialEq)]
pub(super) struct Seen {
    pub choices: Vec<String>,
    pub circumstances: Vec<String>,
    pub journal_edits: u64,
    pub steps_taken: usize,
}

/// How far the user's last click, drag or key has come.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Gesture {
    /// It has changed nothing yet. The next change begins a step.
    Begun,
    /// It has a step, which takes in whatever follows.
    UnderWay,
    /// The sketch has made a move in reply. Any other is a step of its own.
    Answered,
}

impl Seen {
    pub fn of(run: &Run, lesson: Option<&Lesson>) -> Self {
        Self {
            choices: spelling::choices(run, Purpose::Resume),
            circumstances: spelling::circumstances(run),
            journal_edits: run.journal.edits(),
            steps_taken: lesson.map_or(0, |lesson| lesson.steps_taken),
        }
    }
}

impl Work {
    /// The `run` must be the present moment of the `record`.
    pub(super) fn new(run: Run, lesson: Option<Lesson>, record: Record, pairs: Pairs) -> Self {
        let mut work = Self {
            seen: Seen::of(&run, lesson.as_ref()),
            updates: vec![Update::Begin(Box::new(record.clone()))],
            ink: record.timeline().ink(),
            run,
            lesson,
            record,
            pairs,
            parking: Parking::default(),
            came_from: None,
            room: None,
            gesture: Gesture::Answered,
            is_stray: false,
            is_continued: false,
            files_kept: BTreeSet::new(),
            resume_line: ResumeLine::default(),
        };
        work.tell_run_the_ways();
        work
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn has_been_worked_on(&self) -> bool {
        let mut entries = self.run.journal.entries().iter();
        self.is_continued || entries.any(|timed| timed.entry().is_deliberate())
    }

    /// For a keeper that has the record already, as when a sketch is built again.
    pub fn carried_over(mut self) -> Self {
        self.updates
            .retain(|update| !matches!(update, Update::Begin(_)));
        self.is_continued = self.record.is_work;
        self
    }

    pub(super) fn change(&mut self, change: Change) {
        self.record.apply(change.clone());
        self.updates.push(Update::Change(change));
        self.tell_run_the_ways();
    }

    /// Leaves what is stored as it is, and goes on in a copy of the record.
    pub(super) fn branch_off(&mut self, change: impl FnOnce(&mut Record)) {
        self.record.branch_off();
        change(&mut self.record);
        self.ink = self.record.timeline().ink();
        self.updates
            .push(Update::Begin(Box::new(self.record.clone())));
        self.tell_run_the_ways();
    }

    pub(super) fn note_work(&mut self) {
        if !self.record.is_work {
            self.record.is_work = true;
            self.updates.push(Update::IsWork);
        }
    }

    fn tell_run_the_ways(&mut self) {
        let timeline = self.record.timeline();
        self.run.stage.can_undo = timeline.now > 0;
        self.run.stage.can_redo = !timeline.undone().is_empty();
    }

    pub fn title(&self) -> String {
        match &self.lesson {
            Some(lesson) => format!("Scene {}: {}", lesson.now + 1, lesson.scene().title),
            None => self.run.title(),
        }
    }

    /// What the keeper has still to be told. The run's changes must have been noted.
    pub fn take_updates(&mut self) -> Vec<Update> {
        self.keep_files();
        let run = &self.run;
        let list = spelling::kept_list(run, &run.around.linked_lines.lines());
        let look = [spelling::look(run), list].concat();
        let place = self.lesson.as_ref().map(|own| own.place(&run.invocation));
        let state = [&self.seen.choices[..], &self.seen.circumstances].concat();
        let input_flag = run.invocation.flag(StageOption::Input);
        let resume_line = ResumeLine {
            options: [state, look.clone(), place.unwrap_or_default()].concat(),
            input_flag: run.program.keeps_journal().then_some(input_flag),
            state_flag: run.invocation.flag(StageOption::State),
        };
        if look != self.record.look {
            self.change(Change::Look(look));
        }
        if resume_line != self.resume_line {
            self.resume_line = resume_line.clone();
            self.updates.push(Update::ResumeLine(resume_line));
        }
        std::mem::take(&mut self.updates)
    }

    pub(super) fn keep_files(&mut self) {
        let mut needed = self.run.files_read.clone();
        needed.extend(self.lesson.iter().flat_map(|own| own.files_read.clone()));
        if let ThemeChoice::File(theme) = &self.run.stage.theme_choice {
            needed.insert(user_files::from_anywhere(theme));
        }
        for path in needed {
            if self.files_kept.insert(path.clone())
                && let Some(name) = path.to_str()
                && let Some(copy) = user_files::copy_of(&path, LARGEST_KEPT_FILE).map(KeptFile)
                && self.record.files.get(name) != Some(&copy)
            {
                self.change(Change::File(name.to_owned(), copy));
            }
        }
    }
}
