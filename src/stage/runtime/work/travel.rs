//! Going back and forward: along a timeline, and from scene to scene.

use super::moments::{self, whole_moment_of};
use super::pairing::{name_of_scene, scene_of};
use super::parking::Parking;
use super::state::{Gesture, Seen, Work};
use crate::chance::Seed;
use crate::stage::context::{Result, Travel, without_warnings};
use crate::stage::runtime::options::{Invocation, StageOption, take_value};
use crate::stage::runtime::record::{Change, Place};
use crate::stage::runtime::run::{Look, Run, playing, starting};

impl Work {
    /// Returns whether there was anywhere to go.
    pub fn travel(&mut self, travel: Travel) -> Result<bool> {
        self.note_changes();
        let here = self.record.place();
        let has_gone = match travel {
            Travel::Back => self.undo()? || self.turn_by(-1)?,
            Travel::Redo => self.redo()? || self.has_seen_next_scene() && self.turn_by(1)?,
            Travel::Forward if self.redo()? => true,
            Travel::Forward => return self.play_on().map(|()| true),
        };
        if has_gone {
            let came_from = self.came_from.unwrap_or(here);
            self.came_from = self.run.catching_up_to.map(|_| came_from);
        }
        Ok(has_gone)
    }

    /// What a remote's forward button does. In a lesson it never redoes: it takes the scene's own
    /// next step, or goes to the next scene. Returns whether there was anywhere to go.
    pub fn go_on(&mut self) -> Result<bool> {
        self.note_changes();
        let is_held_up = self.is_play_held_up();
        let Some(lesson) = &mut self.lesson else {
            return self.travel(Travel::Forward);
        };
        if !lesson.has_steps_left() {
            self.came_from = None;
            return self.turn_by(1);
        }
        if !is_held_up {
            lesson.steps_taken += 1;
            self.gesture = Gesture::Begun;
            self.play_on()?;
        }
        Ok(true)
    }

    /// A scene's steps must lead to its answer, so they go on from where the last of them left off,
    /// whatever has been done since. That is a step like any other, and can be undone.
    pub fn return_to_script(&mut self) -> Result {
        self.note_changes();
        let scene = self.lesson.as_ref().map(|lesson| lesson.scene());
        let has_script = scene.is_some_and(|scene| {
            scene.steps > 0 && !scene.are_steps_free && scene.answer.is_some()
        });
        let timeline = self.record.timeline();
        if has_script && let Some(moment) = timeline.left_script_at() {
            let look = Look::of(&self.run.stage);
            let mut next = moments::start_beside(&self.run, timeline.whole(moment), look)?;
            next.go_on_from(&self.run);
            playing::finish_catching_up(&mut next);
            self.replace_run(next);
        }
        Ok(())
    }

    /// Whether the last step was the pen's.
    pub fn has_just_marked(&self) -> bool {
        self.record.timeline().present().mark.is_some()
    }

    /// Like all input, `play_on` has to wait for a run that is catching up.
    fn is_play_held_up(&self) -> bool {
        self.run.catching_up_to.is_some() && self.run.program.functions.play_on.is_some()
    }

    fn play_on(&mut self) -> Result {
        if !self.is_play_held_up()
            && let Some(next) = starting::play_on(&mut self.run)?
        {
            self.replace_run(next);
        }
        Ok(())
    }

    pub fn set_seed(&mut self, seed: Seed) -> Result {
        self.note_changes();
        if seed != self.run.last_seed()
            && let Some(next) = starting::change_seed(&mut self.run, seed)?
        {
            self.replace_run(next);
        }
        Ok(())
    }

    /// Whether the run is still on its way to where the user has gone.
    pub fn is_travelling(&self) -> bool {
        self.came_from.is_some() && self.run.catching_up_to.is_some()
    }

    /// Gives up a slow undo or redo, as if it had never been asked for.
    pub fn turn_back(&mut self) -> Result {
        match self.came_from.take() {
            Some(place) => self.go_to(place),
            None => Ok(()),
        }
    }

    /// Makes the present moment again, for a painter that has lost the pixels of the last.
    pub fn paint_again(&mut self) -> Result {
        self.parking = Parking::default();
        if self.run.has_heavy_layer() {
            self.note_changes();
            let mut again =
                moments::start_beside(&self.run, self.present(), Look::of(&self.run.stage))?;
            again.go_on_from(&self.run);
            self.run = again;
            self.arrive_at(self.record.place());
        }
        Ok(())
    }

    /// It passes over a step that no longer changes anything, such as the ban of a word.
    fn undo(&mut self) -> Result<bool> {
        let choices = self.seen.choices.clone();
        let steps_taken = self.seen.steps_taken;
        let here = self.record.place();
        for moment in (0..here.moment).rev() {
            let was_mark = self.has_just_marked();
            self.go_to(Place { moment, ..here })?;
            let is_same = self.seen.choices == choices && self.seen.steps_taken == steps_taken;
            if was_mark || !is_same || self.run.program.keeps_journal() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn redo(&mut self) -> Result<bool> {
        if self.record.timeline().undone().is_empty() {
            return Ok(false);
        }
        let mut next = self.record.place();
        next.moment += 1;
        if self.make_moves_up_to(next) {
            self.arrive_at(next);
        } else {
            self.go_to(next)?;
        }
        Ok(true)
    }

    /// Has the sketch make a step's moves again, so that they are seen. Returns whether that has led
    /// to its moment.
    fn make_moves_up_to(&mut self, next: Place) -> bool {
        let timeline = self.record.timeline();
        let step = &timeline.moments[next.moment];
        if step.moves().next().is_none() || step.from != timeline.present().entry_count() {
            return false;
        }
        for spelled in step.moves() {
            playing::make_move(&mut self.run, spelled.to_owned());
        }
        whole_moment_of(&self.run, step.steps_taken) == timeline.whole(next.moment)
    }

    fn go_to(&mut self, place: Place) -> Result {
        let scene = scene_of(&self.pairs, place.timeline);
        let is_other_scene = place.timeline != self.record.shown;
        let look = match scene.filter(|_| is_other_scene) {
            Some(scene) => self.look_for(scene)?,
            None => Look::of(&self.run.stage),
        };
        let mut next = match self.parking.take(place) {
            Some(parked) => parked,
            None => {
                let whole = self.record.timelines[place.timeline].whole(place.moment);
                moments::start_beside(&self.run, whole, look.clone())?
            }
        };
        look.put_on(&mut next.stage);
        if is_other_scene {
            next.take_over_from(&self.run);
        } else {
            next.go_on_from(&self.run);
        }
        self.show(next);
        if let (Some(lesson), Some(scene)) = (&mut self.lesson, scene) {
            lesson.now = scene;
        }
        self.arrive_at(place);
        Ok(())
    }

    /// The run is now that of this `place`.
    fn arrive_at(&mut self, place: Place) {
        self.change(Change::Show(place));
        self.ink = self.record.timeline().ink();
        if let Some(lesson) = &mut self.lesson {
            lesson.take_steps(self.record.timeline().present().steps_taken);
        }
        self.seen = Seen::of(&self.run, self.lesson.as_ref());
        self.gesture = Gesture::Answered;
        self.note_work();
    }

    fn has_seen_next_scene(&self) -> bool {
        let lesson = self.lesson.as_ref();
        lesson.is_some_and(|lesson| self.pairs.contains_key(&(lesson.now + 1)))
    }

    /// Goes to another scene, which is as it was left. Returns whether the lesson has one.
    fn turn_by(&mut self, scenes: isize) -> Result<bool> {
        let Some(lesson) = &self.lesson else {
            return Ok(false);
        };
        let index = lesson.now.checked_add_signed(scenes);
        let Some(index) = index.filter(|&index| index < lesson.scenes.len()) else {
            return Ok(false);
        };
        self.turn_to(index)?;
        Ok(true)
    }

    pub(super) fn turn_to(&mut self, scene: usize) -> Result {
        match self.pairs.get(&scene) {
            Some(&timeline) => self.go_to(self.record.place_in(timeline)),
            None => self.begin_scene(scene),
        }
    }

    pub(super) fn begin_scene(&mut self, index: usize) -> Result {
        let look = self.look_for(index)?;
        let invocation = self.invocation_of(index)?;
        let program = self.run.program.clone();
        let around = self.run.around.clone();
        let mut next = Run::start_with(program, invocation, around, look, Vec::new())?;
        next.take_over_from(&self.run);
        next.journal.take_unchanged();
        self.show(next);
        let name = self.lesson.as_mut().map(|lesson| {
            lesson.now = index;
            name_of_scene(lesson)
        });
        self.change(Change::Timeline(name, whole_moment_of(&self.run, 0)));
        self.pairs.insert(index, self.record.shown);
        self.arrive_at(self.record.place());
        Ok(())
    }

    /// A scene as it is written, for a look at it. One that names no seed has that of its first showing.
    pub fn try_scene(&self, scene: usize) -> Result<Run> {
        let mut around = self.run.around.for_trial();
        if let Some(&timeline) = self.pairs.get(&scene) {
            let mut options = self.record.timelines[timeline].moments[0].options.clone();
            let seed = take_value(&mut options, &self.run.invocation.flag(StageOption::Seed));
            around.seed = seed
                .and_then(|seed| seed.parse().ok())
                .map_or(around.seed, Seed);
        }
        let invocation = self.invocation_of(scene)?;
        without_warnings(|| Run::start(self.run.program.clone(), invocation, around))
    }

    fn invocation_of(&self, scene: usize) -> Result<Invocation> {
        let lesson = self.lesson.as_ref();
        let options = lesson.map_or(&[][..], |lesson| &lesson.scenes[scene].options);
        Invocation::parse(&self.run.program, options)
    }

    /// A theme that a scene names is its own. Any other is the room's.
    fn look_for(&mut self, scene: usize) -> Result<Look> {
        let mut look = Look::given(&self.invocation_of(scene)?.options)?;
        look.animates &= self.run.stage.animates;
        look.is_for_pupils |= self.run.stage.is_for_pupils;
        let Some(lesson) = &self.lesson else {
            return Ok(look);
        };
        if !lesson.scene().has_own_theme() {
            self.room = Some(Look::of(&self.run.stage));
        }
        if let Some(room) = self.room.clone()
            && !lesson.scenes[scene].has_own_theme()
        {
            look.theme = room.theme;
            look.theme_choice = room.theme_choice;
        }
        Ok(look)
    }
}
