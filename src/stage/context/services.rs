//! What a platform does for a sketch: slow work that the window does not wait for, and keeping
//! things from one run to the next.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};

use super::{Result, Stage};

/// Work to be called again and again, until it breaks off.
pub type Task = Box<dyn FnMut() -> ControlFlow<()> + Send>;

#[derive(Clone, Copy)]
pub struct Services {
    pub start: fn(Task),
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
}

/// Work started by [`Stage::in_background`] or [`Stage::in_slices`]. Dropping it cancels it.
pub struct Job<T> {
    results: Receiver<T>,
    cancelled: Arc<AtomicBool>,
}

/// The working side of a [`Job`].
pub struct Worker<T> {
    results: Sender<T>,
    cancelled: Arc<AtomicBool>,
    services: Services,
}

impl Stage {
    /// Starts `work` on another thread. Take its results in `update`. A browser has no other
    /// thread, and waits for it: there, use [`in_slices`](Self::in_slices).
    pub fn in_background<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Worker<T>) + Send + 'static,
    ) -> Job<T> {
        let mut work = Some(work);
        self.in_slices(move |worker| {
            if let Some(work) = work.take() {
                work(worker);
            }
            ControlFlow::Break(())
        })
    }

    /// Calls `work` in the background until it breaks off. It should return whenever
    /// [`Worker::should_pause`] says so, and go on from there the next time.
    pub fn in_slices<T: Send + 'static>(
        &self,
        mut work: impl FnMut(&Worker<T>) -> ControlFlow<()> + Send + 'static,
    ) -> Job<T> {
        let (sender, results) = channel();
        let cancelled = Arc::<AtomicBool>::default();
        let worker = Worker {
            results: sender,
            cancelled: cancelled.clone(),
            services: self.services,
        };
        (self.services.start)(Box::new(move || {
            if worker.cancelled()() {
                ControlFlow::Break(())
            } else {
                work(&worker)
            }
        }));
        Job { results, cancelled }
    }

    /// Seconds on the wall clock, from any thread, for a limit on slow work. Nothing that is drawn
    /// should depend on it.
    pub fn stopwatch(&self) -> impl Fn() -> f64 + Copy + Send + use<> {
        let clock = self.services.clock;
        let started = clock();
        move || clock() - started
    }
}

impl<T: Send + 'static> Job<T> {
    /// The next result, if one has come. Never waits.
    pub fn take(&self) -> Option<T> {
        self.results.try_recv().ok()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

impl<T> Worker<T> {
    /// Hands over a result, and has the sketch's `update` run to take it.
    pub fn send(&self, result: T) {
        if self.results.send(result).is_ok() {
            (self.services.wake)();
        }
    }

    /// A check that turns true once nobody wants the results any more.
    pub fn cancelled(&self) -> impl Fn() -> bool + Send + use<T> {
        let cancelled = self.cancelled.clone();
        move || cancelled.load(Ordering::Relaxed)
    }

    /// A check that turns true once the slice that begins now is over, or the job is cancelled.
    pub fn should_pause(&self) -> impl Fn() -> bool + Send + use<T> {
        let clock = self.services.clock;
        let is_cancelled = self.cancelled();
        let end = clock() + self.services.slice;
        move || is_cancelled() || clock() > end
    }
}
