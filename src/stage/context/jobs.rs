//! Slow work that the window does not wait for.

use std::cell::{Cell, RefCell};
use std::ops::ControlFlow;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};

use serde::{Deserialize, Serialize};

use super::{Services, Stage};

/// Counts a run's jobs in the order that they were started.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct JobId(u32);

/// Knows when each result is taken, so that a replay can hand it over at the same moment.
#[derive(Default)]
pub struct Inbox {
    started: Cell<u32>,
    /// The job of each result that was taken just now. It is `None` unless a job was asked.
    pub taken: RefCell<Option<Vec<JobId>>>,
    /// In a replay, the job of each result whose moment has come.
    pub due: RefCell<Option<Vec<JobId>>>,
    has_news: Arc<AtomicBool>,
}

/// Work started by [`Stage::in_background`] or [`Stage::in_slices`]. Dropping it cancels it.
pub struct Job<T> {
    id: JobId,
    results: Receiver<T>,
    cancelled: Arc<AtomicBool>,
    inbox: Rc<Inbox>,
    services: Services,
}

/// The working side of a [`Job`].
pub struct Worker<T> {
    results: Sender<T>,
    cancelled: Arc<AtomicBool>,
    has_news: Arc<AtomicBool>,
    services: Services,
    started_at: f64,
}

impl Inbox {
    /// Whether a result has come since this was last asked.
    pub fn take_news(&self) -> bool {
        self.has_news.swap(false, Ordering::AcqRel)
    }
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
            has_news: self.inbox.has_news.clone(),
            services: self.services,
            started_at: (self.services.clock)(),
        };
        (self.services.start)(Box::new(move || {
            if worker.cancelled()() {
                ControlFlow::Break(())
            } else {
                work(&worker)
            }
        }));
        let id = JobId(self.inbox.started.get());
        self.inbox.started.set(id.0 + 1);
        Job {
            id,
            results,
            cancelled,
            inbox: self.inbox.clone(),
            services: self.services,
        }
    }
}

impl<T: Send + 'static> Job<T> {
    /// The next result, if one has come. Only a replay waits for it.
    pub fn take(&mut self) -> Option<T> {
        if let Some(due) = &mut *self.inbox.due.borrow_mut() {
            due.remove(due.iter().position(|&job| job == self.id)?);
            return self.wait_for_result();
        }
        let mut taken = self.inbox.taken.borrow_mut();
        let taken = taken.get_or_insert_default();
        let result = self.results.try_recv().ok()?;
        taken.push(self.id);
        Some(result)
    }

    fn wait_for_result(&self) -> Option<T> {
        loop {
            match self.results.try_recv() {
                Err(TryRecvError::Empty) => (self.services.wait)(),
                outcome => return outcome.ok(),
            }
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

impl<T> Worker<T> {
    /// Hands over a result, and wakes the sketch's `update` to take it.
    pub fn send(&self, result: T) {
        if self.results.send(result).is_ok() {
            self.has_news.store(true, Ordering::Release);
            (self.services.wake)();
        }
    }

    /// A check that turns true once nobody wants the results any more.
    pub fn cancelled(&self) -> impl Fn() -> bool + Send + use<T> {
        let cancelled = self.cancelled.clone();
        move || cancelled.load(Ordering::Relaxed)
    }

    /// A check that turns true once the job has had so many `seconds` on the wall clock.
    pub fn has_had(&self, seconds: f64) -> impl Fn() -> bool + Copy + Send + use<T> {
        let clock = self.services.clock;
        let end = self.started_at + seconds;
        move || clock() > end
    }

    /// A check that turns true once the slice that begins now is over, or the job is cancelled.
    pub fn should_pause(&self) -> impl Fn() -> bool + Send + use<T> {
        let clock = self.services.clock;
        let is_cancelled = self.cancelled();
        let end = clock() + self.services.slice;
        move || is_cancelled() || clock() > end
    }
}
