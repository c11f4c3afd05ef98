//! What a platform does for a sketch: slow work that the window does not wait for, and keeping
//! things from one run to the next.

use std::ops::ControlFlow;

use super::Result;

/// Work to be called again and again, until it breaks off.
pub type Task = Box<dyn FnMut() -> ControlFlow<()> + Send>;

#[derive(Clone, Copy)]
pub struct Services {
    pub start: fn(Task),
    /// Lets the tasks get on for a moment, for someone who cannot go on without a result.
    pub wait: fn(),
    /// Asks for a new frame, from any thread.
    pub wake: fn(),
    /// Seconds since some moment.
    pub clock: fn() -> f64,
    /// How long a task may keep its thread.
    pub slice: f64,
    /// What was stored under a name, which is empty if nothing was.
    pub load: fn(&str) -> Result<String>,
    pub store: fn(&str, &str) -> Result,
}

impl Services {
    /// With no window the work is finished first, so that an export always shows all of it.
    pub fn at_once(self) -> Self {
        Self {
            start: |mut task| while task().is_continue() {},
            slice: f64::INFINITY,
            ..self
        }
    }

    /// For a run that is only being tried, and has no use for results.
    pub fn idle(self) -> Self {
        Self {
            start: drop,
            ..self
        }
    }

    /// Seconds on the wall clock from now on.
    pub fn stopwatch(self) -> impl Fn() -> f64 + Copy + Send + use<> {
        let clock = self.clock;
        let started = clock();
        move || clock() - started
    }
}
