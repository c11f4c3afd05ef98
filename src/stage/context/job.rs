//! Slow work that the window does not wait for.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};

/// How a platform does such work.
#[derive(Clone)]
pub struct Background {
    pub start: fn(Box<dyn FnOnce() + Send>),
    /// Asks for a new frame, from any thread.
    pub wake: Arc<dyn Fn() + Send + Sync>,
}

impl Background {
    /// With no window the work is finished first, so that an export always shows all of it.
    pub fn at_once() -> Self {
        Self { start: |work| work(), wake: Arc::new(|| {}) }
    }
}

/// Work started by [`Stage::in_background`](super::Stage::in_background). Dropping it cancels it.
pub struct Job<T> {
    results: Receiver<T>,
    cancelled: Arc<AtomicBool>,
}

/// The working side of a [`Job`].
pub struct Worker<T> {
    results: Sender<T>,
    cancelled: Arc<AtomicBool>,
    background: Background,
}

impl<T: Send + 'static> Job<T> {
    pub(crate) fn start(
        background: &Background,
        work: impl FnOnce(&Worker<T>) + Send + 'static,
    ) -> Self {
        let (sender, results) = channel();
        let cancelled = Arc::<AtomicBool>::default();
        let worker = Worker {
            results: sender,
            cancelled: cancelled.clone(),
            background: background.clone(),
        };
        (background.start)(Box::new(move || work(&worker)));
        Self { results, cancelled }
    }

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
            (self.background.wake)();
        }
    }

    /// A check that turns true once nobody wants the results any more.
    pub fn cancelled(&self) -> impl Fn() -> bool + Send + use<T> {
        let cancelled = self.cancelled.clone();
        move || cancelled.load(Ordering::Relaxed)
    }
}
