//! Slow work that the window does not wait for.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::Duration;

/// Work that is done within about a frame is waited for, so that "thinking" never flickers past.
const HEAD_START: Duration = Duration::from_millis(15);

/// Asks the window for a new frame, from any thread.
pub(super) type Waker = Arc<dyn Fn() + Send + Sync>;

/// Work started by [`Stage::in_background`](super::Stage::in_background). Dropping it cancels it.
pub struct Job<T> {
    results: Receiver<T>,
    cancelled: Arc<AtomicBool>,
}

/// The working side of a [`Job`].
pub struct Worker<T> {
    results: Sender<T>,
    cancelled: Arc<AtomicBool>,
    waker: Option<Waker>,
}

impl<T: Send + 'static> Job<T> {
    /// With no window to wake, the work is finished first, so that an export always shows all of it.
    pub(super) fn start(
        waker: Option<Waker>,
        work: impl FnOnce(&Worker<T>) + Send + 'static,
    ) -> Self {
        let (sender, results) = channel();
        let cancelled = Arc::<AtomicBool>::default();
        let must_wait = waker.is_none();
        let worker = Worker { results: sender, cancelled: cancelled.clone(), waker };
        let (working, finished) = channel::<()>();
        thread::spawn(move || {
            work(&worker);
            drop(working);
        });
        let _ = finished.recv_timeout(if must_wait { Duration::MAX } else { HEAD_START });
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
        if let (Ok(()), Some(wake)) = (self.results.send(result), &self.waker) {
            wake();
        }
    }

    /// A check that turns true once nobody wants the results any more.
    pub fn cancelled(&self) -> impl Fn() -> bool + Send + use<T> {
        let cancelled = self.cancelled.clone();
        move || cancelled.load(Ordering::Relaxed)
    }
}
