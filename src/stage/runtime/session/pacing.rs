//! Keeps a run's time in step with the platform's.

use crate::stage::runtime::run::{Run, playing};

/// On a machine too slow for its updates, a simulation slows down rather than fall under this rate.
const FEWEST_FRAMES_A_SECOND: f64 = 15.0;
/// Any other motion keeps its pace, unless the frames stop for longer than so many seconds.
const LONGEST_GAP: f64 = 1.0;
/// How long a frame may spend on catching up.
const CATCHING_UP_SECONDS: f64 = 0.05;
/// The first may take longer, so that a short replay, as after Ctrl+Z, is never seen.
const FIRST_CATCHING_UP_SECONDS: f64 = 0.3;
/// An update is due halfway through its period, which keeps a display of the same rate from getting
/// none and then two.
const SHARE_OF_A_PERIOD: f64 = 0.5;

#[derive(Default)]
pub struct Pacer {
    /// The platform's time.
    pub now: f64,
    /// How far the sketch's time is ahead of it.
    lead: f64,
}

impl Pacer {
    /// Takes up a run that is new, was stopped, or has jumped in time.
    pub fn follow(&mut self, run: &Run) {
        self.lead = run.stage.time - self.now;
    }

    /// Where the sketch's time should be. Whole thousandths keep the journal short.
    fn time_due(&self) -> f64 {
        ((self.now + self.lead) * 1000.0).round() / 1000.0
    }

    /// Brings a run at rest up to the moment of an input.
    pub fn pass_rest(&self, run: &mut Run) {
        if !run.is_awake {
            playing::rest_until(run, self.time_due());
        }
    }

    /// The moment that this frame is to show.
    pub fn time_of_frame(&mut self, run: &Run) -> f64 {
        let rate = run.pace().updates_a_second;
        let most = if run.pace().is_simulation() {
            (rate / FEWEST_FRAMES_A_SECOND).ceil() / rate
        } else {
            LONGEST_GAP.max(1.0 / rate)
        };
        if run.is_awake {
            self.lead = self.lead.min(run.stage.time + most - self.now);
        }
        self.time_due()
    }

    /// Goes as far towards the moment `until` as one frame has time for.
    pub fn catch_up(&mut self, run: &mut Run, until: f64) {
        let allowance = if run.stage.time == 0.0 {
            FIRST_CATCHING_UP_SECONDS
        } else {
            CATCHING_UP_SECONDS
        };
        let elapsed = run.stage.services.stopwatch();
        while playing::advance(run, until) {
            if elapsed() > allowance || run.needs_painting() {
                return;
            }
        }
        playing::have_caught_up(run);
        self.follow(run);
    }

    /// How many seconds after the frame just drawn the `run` next moves, if it will.
    pub fn next_motion(&self, run: &Run) -> Option<f64> {
        if run.catching_up_to.is_some() {
            return Some(0.0);
        }
        // Its time stands still, so a motion that it waits for would never end.
        if run.is_paused {
            return None;
        }
        if run.is_awake {
            let due = run.stage.time + SHARE_OF_A_PERIOD / run.pace().updates_a_second;
            return Some((due - self.now - self.lead).max(0.0));
        }
        let is_moving = run.stage.requests.another_frame.get()
            || playing::loop_position(run).is_some()
            || run.input_ends().is_some();
        is_moving.then_some(0.0)
    }
}

/// How far a run has come with catching up, from 0 to 1.
pub fn progress(run: &Run) -> Option<f64> {
    let until = run.catching_up_to?;
    if !run.pace().is_simulation() && run.input_ends().is_some() {
        return Some(run.journal.progress());
    }
    Some((run.stage.time / until.max(f64::MIN_POSITIVE)).min(1.0))
}
