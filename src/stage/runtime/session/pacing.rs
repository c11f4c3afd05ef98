//! Keeps a run's time in step with the platform's.

use crate::stage::runtime::run::{Run, playing};

/// On a machine too slow for its steps, a sketch slows down rather than fall under this frame rate.
const FEWEST_FRAMES_A_SECOND: f64 = 15.0;
/// How long a frame may spend on catching up.
const CATCHING_UP_SECONDS: f64 = 0.05;
/// The first may take longer, so that a short replay, as after Ctrl+Z, is never seen.
const FIRST_CATCHING_UP_SECONDS: f64 = 0.3;
/// Half a step in hand keeps a display of the same rate from getting none and then two.
const STEPS_IN_HAND: f64 = 0.5;

#[derive(Default)]
pub struct Pacer {
    /// The platform's time.
    pub now: f64,
    /// How far the sketch's time is ahead of it.
    lead: f64,
    last_frame: Option<LastFrame>,
}

#[derive(Clone, Copy)]
struct LastFrame {
    time: f64,
    /// The part of a step that was still due after it.
    steps_due: f64,
}

impl Pacer {
    /// Takes up a run that is new, was left, or has jumped in time.
    pub fn follow(&mut self, run: &Run) {
        self.lead = run.stage.time - self.now;
        self.last_frame = None;
    }

    pub fn set_time(&self, run: &mut Run) {
        if run.catching_up_to.is_none() {
            // Whole thousandths keep the journal short.
            let time = ((self.now + self.lead) * 1000.0).round() / 1000.0;
            playing::set_time(run, time.max(run.stage.time));
        }
    }

    /// Goes as far towards the moment `until` as one frame has time for.
    pub fn catch_up(&mut self, run: &mut Run, until: f64) {
        let allowance = if run.stage.time == 0.0 {
            FIRST_CATCHING_UP_SECONDS
        } else {
            CATCHING_UP_SECONDS
        };
        let elapsed = run.stage.stopwatch();
        while playing::advance(run, until) {
            if elapsed() > allowance || run.needs_painting() {
                return;
            }
        }
        run.catching_up_to = None;
        self.follow(run);
    }

    /// How many steps this frame is to take.
    pub fn steps_due(&mut self, steps_a_second: f64) -> u32 {
        let due = match self.last_frame {
            Some(last) => last.steps_due + (self.now - last.time) * steps_a_second,
            None => STEPS_IN_HAND,
        };
        self.last_frame = Some(LastFrame {
            time: self.now,
            steps_due: due.fract(),
        });
        due.min((steps_a_second / FEWEST_FRAMES_A_SECOND).ceil()) as u32
    }

    pub fn rest(&mut self) {
        self.last_frame = None;
    }

    /// How many seconds after the frame just drawn the `run` next moves, if it will.
    pub fn next_motion(&self, run: &Run) -> Option<f64> {
        let is_asked_for = run.stage.requests.another_frame.get();
        match run.steps_a_second() {
            _ if run.catching_up_to.is_some() => Some(0.0),
            // Its time stands still, so a motion that it waits for would never end.
            Some(_) if run.is_paused => None,
            _ if is_asked_for => Some(0.0),
            Some(rate) => {
                let steps_due = self.last_frame.map_or(1.0, |last| last.steps_due);
                Some((1.0 - steps_due) / rate)
            }
            None => run.input_ends().map(|_| 0.0),
        }
    }
}

/// How far a run has come with catching up, from 0 to 1.
pub fn progress(run: &Run) -> Option<f64> {
    let until = run.catching_up_to?;
    if run.steps_a_second().is_none() && run.input_ends().is_some() {
        return Some(run.journal.progress());
    }
    Some((run.stage.time / until.max(f64::MIN_POSITIVE)).min(1.0))
}
