//! Goes from seed to seed and from scene to scene, without losing what was made under any.

use std::collections::BTreeMap;

use super::shelf::Shelf;
use super::tracker::{Fingerprint, Tracker};
use crate::chance::Seed;
use crate::history::History;
use crate::stage::context::{Purpose, Result, Travel};
use crate::stage::runtime::journal::Entry;
use crate::stage::runtime::lesson::Lesson;
use crate::stage::runtime::options::{Invocation, StageOption};
use crate::stage::runtime::record::{SavedState, Summary, Update, Worth};
use crate::stage::runtime::run::{Look, Run, playing, restarting, spelling};

pub struct Work {
    pub run: Run,
    pub lesson: Option<Lesson>,
    pub(super) shelf: Shelf,
    tracker: Tracker,
    /// In a simulation that was continued, going on past this step is work.
    pub(super) last_kept_step: Option<u64>,
    /// The seeds that each scene has been through.
    seeds: BTreeMap<usize, History<Seed>>,
    /// The look of the scenes that name no theme of their own.
    room: Option<Look>,
}

/// What going back takes first, where there is both a gesture and an earlier seed to go back to.
#[derive(Clone, Copy, PartialEq)]
pub enum BackFirst {
    Gesture,
    Seed,
}

impl Work {
    pub(super) fn new(run: Run, lesson: Option<Lesson>, worth: Worth) -> Self {
        Self {
            tracker: Tracker::new(worth, fingerprint(&run, lesson.as_ref())),
            run,
            lesson,
            shelf: Shelf::default(),
            last_kept_step: None,
            seeds: BTreeMap::new(),
            room: None,
        }
    }

    /// From 0, which is also the scene of a sketch with no lesson.
    pub fn scene(&self) -> usize {
        self.lesson.as_ref().map_or(0, |lesson| lesson.now)
    }

    pub fn travel(&mut self, travel: Travel, first: BackFirst) -> Result {
        if self.run.program.functions.undo.is_some() {
            self.travel_in_sketch(travel);
            return Ok(());
        }
        let has_gone = match (travel, first) {
            (Travel::Back, BackFirst::Gesture) => {
                restarting::undo(&mut self.run)? || self.step_through_seeds(travel)?
            }
            (Travel::Back, BackFirst::Seed) => {
                self.step_through_seeds(travel)? || restarting::undo(&mut self.run)?
            }
            _ => restarting::redo(&mut self.run)? || self.step_through_seeds(travel)?,
        };
        if has_gone || travel != Travel::Forward {
            Ok(())
        } else if self.run.program.functions.play_on.is_some() {
            self.travel_in_sketch(travel);
            Ok(())
        } else {
            self.set_seed(Seed(self.run.stage.seed.0.wrapping_add(1)))
        }
    }

    /// Like all input, it has to wait for a run that is catching up.
    fn travel_in_sketch(&mut self, travel: Travel) {
        if self.run.catching_up_to.is_none() {
            playing::apply(&mut self.run, Entry::Travel(travel));
        }
    }

    /// Returns whether there was a seed to go to.
    fn step_through_seeds(&mut self, travel: Travel) -> Result<bool> {
        let mut seeds = self.seeds().clone();
        let has_stepped = match travel {
            Travel::Back => seeds.undo(),
            Travel::Redo | Travel::Forward => seeds.redo(),
        };
        if has_stepped {
            self.show_seed(*seeds.now())?;
            *self.seeds() = seeds;
        }
        Ok(has_stepped)
    }

    pub fn set_seed(&mut self, seed: Seed) -> Result {
        let mut seeds = self.seeds().clone();
        if seed != *seeds.now() {
            self.show_seed(seed)?;
            seeds.push(seed);
            *self.seeds() = seeds;
        }
        Ok(())
    }

    fn seeds(&mut self) -> &mut History<Seed> {
        let scene = self.scene();
        self.seeds.entry(scene).or_insert_with(|| {
            let mut seeds = self.shelf.other_seeds(scene);
            seeds.push(self.run.last_seed());
            let first = seeds.remove(0);
            History::through(first, seeds)
        })
    }

    fn show_seed(&mut self, seed: Seed) -> Result {
        if self.run.program.functions.reseed.is_some() {
            // The model goes on under the new seed, so it has to be whole first.
            playing::finish_catching_up(&mut self.run);
            playing::reseed(&mut self.run, seed);
            return Ok(());
        }
        let scene = self.scene();
        let is_wanted = |saved: &SavedState| saved.scene == scene && saved.seed == seed.0;
        let next = match self.shelf.take(&self.run, is_wanted)? {
            Some(left) => brought_up_to_date(left, &self.run),
            None => restarting::with_seed(&self.run, seed)?,
        };
        let saved = self.saved_state(false);
        self.show(next, saved);
        Ok(())
    }

    /// Returns whether the lesson has such a scene.
    pub fn go_to_scene(&mut self, index: usize) -> Result<bool> {
        let Some(scene) = self
            .lesson
            .as_ref()
            .and_then(|lesson| lesson.scenes.get(index))
        else {
            return Ok(false);
        };
        let is_wanted = |saved: &SavedState| saved.scene == index && saved.is_scenes_latest;
        let mut next = match self.shelf.take(&self.run, is_wanted)? {
            Some(left) => left,
            None => {
                let program = self.run.program.clone();
                let invocation = Invocation::parse(&program, &scene.options)?;
                Run::start(program, invocation, self.run.around.clone())?
            }
        };
        let saved = self.saved_state(true);
        self.turn_lesson_to(index, &mut next);
        self.show(next, saved);
        Ok(true)
    }

    fn turn_lesson_to(&mut self, index: usize, next: &mut Run) {
        let Some(lesson) = &mut self.lesson else {
            return;
        };
        if !lesson.has_own_theme() {
            self.room = Some(Look::of(&self.run.stage));
        }
        lesson.turn_to(index, next.invocation.options.in_scene);
        let animates = next.stage.animates && self.run.stage.animates;
        if !lesson.has_own_theme()
            && let Some(room) = self.room.clone()
        {
            room.put_on(&mut next.stage);
        }
        next.stage.animates = animates;
    }

    /// Shows `next`, and shelves the run that was shown as `saved`.
    fn show(&mut self, next: Run, saved: SavedState) {
        let left = std::mem::replace(&mut self.run, next);
        self.shelf.put(saved, left);
        self.last_kept_step = None;
    }

    /// Puts `run` in the place of the one that is shown, which stays in the record so far.
    pub(super) fn replace_run(&mut self, run: Run) {
        self.run = run;
        self.tracker.start_record();
        self.tracker.note_work();
    }

    /// Stays at the moment that a replay has reached. The record that has all of it stays whole.
    pub fn stop_catching_up(&mut self) {
        playing::stop_catching_up(&mut self.run);
        self.tracker = Tracker::new(Worth::Copy, fingerprint(&self.run, self.lesson.as_ref()));
        self.last_kept_step = None;
    }

    /// There has been a click or a key, so any change from now on is work.
    pub fn note_touch(&mut self) {
        self.tracker.note_touch();
    }

    pub fn note_work(&mut self) {
        self.tracker.note_work();
    }

    /// What its record has to be told, if anything.
    pub fn take_update(&mut self) -> Option<Update> {
        if self.run.journal.take_loss() {
            self.tracker.start_record();
        }
        if self
            .last_kept_step
            .is_some_and(|step| self.run.stage.frame_count > step)
        {
            self.tracker.note_work();
        }
        let summary = Summary {
            worth: self
                .tracker
                .worth(|| fingerprint(&self.run, self.lesson.as_ref())),
            title: self.title(),
            gestures: self.run.journal.gesture_count() + self.shelf.gesture_count(),
            shown: self.saved_state(true),
            left: self.shelf.saved_states(),
            input_flag: self.run.invocation.flag(StageOption::Input),
            state_flag: self.run.invocation.flag(StageOption::State),
            ..Summary::default()
        };
        let mut changes = self.shelf.take_changes();
        changes.extend(self.run.journal.take_change());
        self.tracker.update(summary, changes)
    }

    fn title(&self) -> String {
        match &self.lesson {
            Some(lesson) => format!("Scene {}: {}", lesson.now + 1, lesson.scene().title),
            None => self.run.title(),
        }
    }

    fn saved_state(&self, is_scenes_latest: bool) -> SavedState {
        let run = &self.run;
        let options = [
            spelling::state(run, Purpose::Resume),
            spelling::look(run),
            spelling::bans(run, &run.around.link_bans.words()),
            place_in_lesson(run, self.lesson.as_ref()),
        ];
        SavedState {
            options: options.concat(),
            journal: run.journal.id(),
            scene: self.scene(),
            seed: run.last_seed().0,
            is_scenes_latest,
        }
    }
}

/// The look, the pause and the sliders are the same for every seed.
fn brought_up_to_date(mut left: Run, shown: &Run) -> Run {
    Look::of(&shown.stage).put_on(&mut left.stage);
    left.is_paused = shown.is_paused;
    playing::play_loop_once(&mut left);
    // Turning a slider would cut short what it has still to play.
    if left.input_ends().is_none() && left.catching_up_to.is_none() {
        for (index, parameter) in shown.last_parameters().iter().enumerate() {
            playing::set_parameter(&mut left, index, parameter.value.clone());
        }
    }
    left
}

fn place_in_lesson(run: &Run, lesson: Option<&Lesson>) -> Vec<String> {
    lesson.map_or(Vec::new(), |lesson| lesson.place(&run.invocation))
}

fn fingerprint(run: &Run, lesson: Option<&Lesson>) -> Fingerprint {
    Fingerprint {
        choices: spelling::choices(run, Purpose::Resume),
        journal_edits: run.journal.edits(),
        place_in_lesson: place_in_lesson(run, lesson),
    }
}
