//! Work on pixels, shared among the computer's cores.

use std::sync::{LazyLock, Mutex, PoisonError};
use std::thread;

static CORES: LazyLock<usize> =
    LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));

/// Calls `work` with each of the `parts`, on at `most` so many threads, and returns when all are done.
/// In a browser, which gives a page one thread, they come one after another.
pub fn for_each_in_parallel<T>(
    parts: impl Iterator<Item = T> + Send,
    most: usize,
    work: impl Fn(T) + Sync,
) {
    let waiting = Mutex::new(parts);
    let next = || {
        waiting
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .next()
    };
    let work_on = || {
        while let Some(part) = next() {
            work(part);
        }
    };
    thread::scope(|scope| {
        for _ in 1..most.min(*CORES) {
            // If the system refuses a thread, the others do its share.
            thread::Builder::new().spawn_scoped(scope, work_on).ok();
        }
        work_on();
    });
}
