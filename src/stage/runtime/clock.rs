//! How time passes for a run: in steps of one length, or as the platform says.

use super::journal::Entry;
use super::{Playhead, Run};
use crate::stage::context::Motion;

/// How often `update` runs on the way to `--at`, in a sketch that keeps asking for frames.
const UPDATES_A_SECOND: f64 = 60.0;
/// After the last of the input, so long for its animation to end.
const SETTLING_SECONDS: f64 = 3.0;

impl Run {
    pub fn steps_a_second(&self) -> Option<f64> {
        if let Motion::Steps { a_second } = self.program.about.motion {
            Some(a_second)
        } else {
            None
        }
    }

    pub fn loop_seconds(&self) -> Option<f64> {
        if let Motion::Loop { seconds } = self.program.about.motion {
            Some(seconds)
        } else {
            None
        }
    }

    /// The moment that the options ask for.
    pub fn wanted_time(&self) -> f64 {
        let settling = if self.steps_a_second().is_some() {
            0.0
        } else {
            SETTLING_SECONDS
        };
        self.invocation
            .options
            .at
            .or(self.journal.end_time().map(|end| end + settling))
            .unwrap_or(0.0)
    }

    /// When the last of the input that is still to be played comes.
    pub fn input_ends(&self) -> Option<f64> {
        self.journal.end_time()
    }

    /// Goes a little way towards the moment `until`. Returns whether there is further to go.
    pub fn advance(&mut self, until: f64) -> bool {
        self.play_input();
        if let Some(rate) = self.steps_a_second() {
            let is_behind = self.stage.frame_count < (until * rate).round() as u64;
            if is_behind {
                self.step()
            } else {
                self.update(until)
            }
            return is_behind;
        }
        self.stage.requests.another_frame.set(false);
        let now = self.stage.time;
        self.update(now);
        let is_restless =
            self.stage.requests.another_frame.get() && self.program.functions.update.is_some();
        let tick =
            is_restless.then(|| ((now * UPDATES_A_SECOND + 1e-6).floor() + 1.0) / UPDATES_A_SECOND);
        self.stage.time = tick
            .into_iter()
            .chain(self.journal.next_time())
            .fold(until, f64::min)
            .max(now);
        now < until
    }

    pub(super) fn play_input(&mut self) {
        while let Some(entry) = self.journal.next_due(self.stage.time) {
            let is_deed = !matches!(entry, Entry::Mouse(_) | Entry::Held(..));
            self.perform(entry);
            if is_deed {
                self.update(self.stage.time);
            }
        }
    }

    pub(super) fn step(&mut self) {
        let Some(rate) = self.steps_a_second() else {
            return;
        };
        self.noting_hands(|run| run.call(|sketch| &sketch.step, ()));
        self.stage.frame_count += 1;
        self.stage.time = self.stage.frame_count as f64 / rate;
    }

    /// A sketch that steps keeps its own time.
    pub(super) fn set_time(&mut self, time: f64) {
        if self.steps_a_second().is_none() {
            self.stage.time = time;
        }
    }

    /// Runs the sketch's `update` at `time`.
    pub fn update(&mut self, time: f64) {
        self.set_time(time);
        self.stage.playhead = self
            .loop_position()
            .inspect(|_| self.stage.request_frame())
            .unwrap_or(0.0);
        self.call(|sketch| &sketch.update, ());
    }

    fn loop_position(&self) -> Option<f32> {
        self.playhead.position(
            self.stage.time,
            self.loop_seconds().filter(|_| self.stage.animates)?,
        )
    }

    /// Starts the steps or the loop, or stops them.
    pub(super) fn play(&mut self) {
        let from_now = Playhead::Repeating {
            since: self.stage.time,
        };
        self.playhead = self.loop_position().map_or(from_now, |_| Playhead::Resting);
        self.is_paused ^= true;
    }
}
