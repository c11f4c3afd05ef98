//! What the stage could not do, said once each.

use std::cell::Cell;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// A message that names a changing value must not fill the terminal, or the memory.
const MOST: usize = 100;

struct Warnings {
    all: Vec<String>,
    /// How many of them a platform has taken to show.
    taken: usize,
}

thread_local! {
    static IS_HUSHED: Cell<bool> = const { Cell::new(false) };
}

fn warnings() -> MutexGuard<'static, Warnings> {
    static WARNINGS: Mutex<Warnings> = Mutex::new(Warnings {
        all: Vec::new(),
        taken: 0,
    });
    WARNINGS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn warn(message: impl AsRef<str>) {
    let message = message.as_ref();
    let mut warnings = warnings();
    let is_new = warnings.all.iter().all(|said| said != message);
    if is_new && warnings.all.len() < MOST && !IS_HUSHED.get() {
        warnings.all.push(message.to_owned());
    }
}

/// For trying something out that is not yet being shown.
pub fn without_warnings<T>(trial: impl FnOnce() -> T) -> T {
    let was_hushed = IS_HUSHED.replace(true);
    let outcome = trial();
    IS_HUSHED.set(was_hushed);
    outcome
}

pub fn take_warnings() -> Vec<String> {
    let mut warnings = warnings();
    let new = warnings.all[warnings.taken..].to_vec();
    warnings.taken = warnings.all.len();
    new
}
