//! Watches the run, and turns what is done to it into the steps of its timeline.

use super::moments::whole_moment_of;
use super::parking::Parking;
use super::state::{Gesture, Seen, Work};
use crate::stage::context::Mark;
use crate::stage::runtime::record::{Amendment, Change, Moment, Place, unfold};
use crate::stage::runtime::run::{Run, playing};

impl Work {
    /// There is a new click, drag, key or turn of the wheel. Whatever it changes is one step.
    pub fn begin_gesture(&mut self) {
        self.note_changes();
        self.gesture = Gesture::Begun;
        self.is_stray = false;
    }

    /// While the gesture is stray, its step does not make the record one to store.
    pub fn set_stray(&mut self, is_stray: bool) {
        self.is_stray = is_stray;
    }

    /// Takes in a move that the sketch may have made by itself.
    pub fn note_own_moves(&mut self) {
        if self.run.program.moves_option.is_some() && self.note_changes() {
            self.gesture = Gesture::Answered;
        }
    }

    /// Takes in what has become of the run. Returns whether that is more than time passing. In a
    /// sketch that keeps a journal, it takes as long as the news is.
    pub fn note_changes(&mut self) -> bool {
        let seen = Seen::of(&self.run, self.lesson.as_ref());
        let unchanged = self.run.journal.take_unchanged();
        let has_new_entries = unchanged < self.run.journal.entries().len();
        if seen == self.seen && !has_new_entries {
            return false;
        }
        let is_deliberate = seen.choices != self.seen.choices
            || seen.journal_edits != self.seen.journal_edits
            || seen.steps_taken != self.seen.steps_taken;
        let news = self.news_of(&seen, unchanged);
        self.seen = seen;

        if is_deliberate && self.begins_step(&news) {
            self.add_step(news);
        } else {
            self.amend(news);
        }
        let has_gone_on = self.is_continued && !is_deliberate;
        if has_gone_on || is_deliberate && !self.is_stray && self.record.step_count() > 0 {
            self.note_work();
        }
        is_deliberate
    }

    /// The run, less the entries that the present moment has already.
    fn news_of(&self, seen: &Seen, unchanged: usize) -> Moment {
        if !self.run.program.keeps_journal() {
            return whole_moment_of(&self.run, seen.steps_taken).after(&self.present().entries);
        }
        Moment {
            options: [&seen.choices[..], &seen.circumstances].concat(),
            from: unchanged,
            entries: self.run.journal.entries()[unchanged..].to_vec(),
            steps_taken: seen.steps_taken,
            mark: None,
        }
    }

    /// The present moment, whole.
    pub(super) fn present(&self) -> Moment {
        self.record.timeline().whole(self.record.place().moment)
    }

    /// A state that a sketch spells itself may also drift with time, and that is no step.
    fn begins_step(&self, news: &Moment) -> bool {
        let timeline = self.record.timeline();
        let has_new_input =
            !news.entries.is_empty() || news.from != timeline.present().entry_count();
        let has_new_move = has_new_input && !self.run.program.keeps_journal();
        match self.gesture {
            Gesture::Begun => true,
            _ if !timeline.undone().is_empty() => has_new_input || self.run.program.keeps_journal(),
            Gesture::UnderWay => false,
            Gesture::Answered => has_new_move || self.run.program.keeps_journal(),
        }
    }

    fn amend(&mut self, news: Moment) {
        let present = self.record.timeline().present();
        self.change(Change::Amend(Amendment {
            options: Some(news.options).filter(|options| *options != present.options),
            from: news.from,
            entries: news.entries,
        }));
    }

    fn add_step(&mut self, step: Moment) {
        let here = self.record.place();
        if self.record.timeline().has_real_work_undone() {
            self.leave_undone_work_behind(here);
        }
        self.parking.forget_after(here);
        self.change(Change::Step(step));
        self.gesture = Gesture::UnderWay;
        self.came_from = None;
    }

    /// Makes a step of what the pen or the rubber has done.
    pub fn add_mark(&mut self, mark: Mark) {
        self.note_changes();
        let present = self.record.timeline().present();
        self.add_step(Moment {
            options: present.options.clone(),
            from: present.entry_count(),
            entries: Vec::new(),
            steps_taken: present.steps_taken,
            mark: Some(mark.clone()),
        });
        self.ink.add(mark);
        self.gesture = Gesture::Answered;
        self.note_work();
    }

    /// The record so far ends at the last of what was undone, and is listed as earlier work.
    fn leave_undone_work_behind(&mut self, here: Place) {
        self.change(Change::Show(Place {
            moment: self.record.timeline().moments.len() - 1,
            ..here
        }));
        self.branch_off(|record| {
            let timeline = &mut record.timelines[here.timeline];
            timeline.now = here.moment;
            timeline.moments.truncate(here.moment + 1);
        });
    }

    /// Puts another run in the window, as one step. The changes of the last must have been noted.
    pub(super) fn replace_run(&mut self, next: Run) {
        self.show(next);
        self.note_other_run();
    }

    /// Makes a step of the run, which has not come from the present moment.
    pub(super) fn note_other_run(&mut self) {
        self.seen = Seen::of(&self.run, self.lesson.as_ref());
        self.run.journal.take_unchanged();
        let whole = whole_moment_of(&self.run, self.seen.steps_taken);
        let present = self.present();
        if whole != present {
            self.add_step(whole.after(&present.entries));
        }
        self.note_work();
    }

    /// Shows `next`, and parks the run that was shown at the present place.
    pub(super) fn show(&mut self, next: Run) {
        self.keep_files();
        let left = std::mem::replace(&mut self.run, next);
        self.parking.put(self.record.place(), left);
    }

    /// Stays at the moment that a replay has reached. The record that has all of it stays whole.
    pub fn stop_catching_up(&mut self) {
        self.note_changes();
        playing::stop_catching_up(&mut self.run);
        self.run.journal.take_unchanged();
        self.seen = Seen::of(&self.run, self.lesson.as_ref());
        let reached = whole_moment_of(&self.run, self.seen.steps_taken);
        let moments = unfold(reached, &self.run.program, self.run.invocation.flags());
        self.branch_off(|record| {
            let timeline = &mut record.timelines[record.shown];
            timeline.now = moments.len() - 1;
            timeline.moments = moments;
            record.is_work = false;
        });
        self.parking = Parking::default();
        self.is_continued = false;
    }
}
