//! How much memory and time the solver may spend.

use std::time::Duration;

/// A limit on memory, and a check that says when to stop. The clock stays with the caller.
pub struct Budget {
    memory_limit: usize,
    memory_used: usize,
    should_stop: Box<dyn FnMut() -> bool + Send>,
    work_done: u64,
    work_limit: u64,
}

/// The answer would cost more than the budget allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum OverBudget {
    Time,
    Memory,
}

pub(super) type Budgeted<T> = Result<T, OverBudget>;

impl Budget {
    /// How long the window thinks before it calls a position too large.
    pub const WINDOW_TIME: Duration = Duration::from_secs(10);
    /// The bytes that the window's solver may use.
    pub const WINDOW_MEMORY: usize = 500_000_000;
    /// How long `--solve`, `--print` and `--json` think about one board.
    pub const SOLVE_TIME: Duration = Duration::from_secs(60);
    /// The bytes that `--solve`, `--print` and `--json` may use.
    pub const SOLVE_MEMORY: usize = 1_500_000_000;

    /// Rare enough that reading a clock costs nothing, yet well under a millisecond of work.
    const WORK_BETWEEN_CHECKS: u64 = 512;

    /// Allows tables of `memory_limit` bytes, and work until `should_stop` returns true. That is
    /// called a few thousand times a second, and should stay true once it has been.
    pub fn new(memory_limit: usize, should_stop: impl FnMut() -> bool + Send + 'static) -> Self {
        let should_stop = Box::new(should_stop);
        Self {
            memory_limit,
            memory_used: 0,
            should_stop,
            work_done: 0,
            work_limit: u64::MAX,
        }
    }

    pub(super) fn stop_when(&mut self, should_stop: Box<dyn FnMut() -> bool + Send>) {
        self.should_stop = should_stop;
    }

    /// Counts one position or one comparison.
    #[inline]
    pub(super) fn work(&mut self) -> Budgeted<()> {
        if self.work_done.is_multiple_of(Self::WORK_BETWEEN_CHECKS)
            && (self.work_done >= self.work_limit || (self.should_stop)())
        {
            return Err(OverBudget::Time);
        }
        self.work_done += 1;
        Ok(())
    }

    /// Allows only so much more work from now on, or lifts that limit.
    pub(super) fn limit_work(&mut self, more: Option<u64>) {
        self.work_limit = match more {
            Some(more) => self.work_done + more,
            None => u64::MAX,
        };
    }

    /// Counts memory that is about to be allocated.
    pub(super) fn allocate(&mut self, bytes: usize) -> Budgeted<()> {
        if bytes > self.memory_limit - self.memory_used {
            return Err(OverBudget::Memory);
        }
        self.memory_used += bytes;
        Ok(())
    }

    /// Notes that every table has been dropped.
    pub(super) fn free_all(&mut self) {
        self.memory_used = 0;
    }
}
