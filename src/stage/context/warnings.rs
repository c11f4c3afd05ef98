//! What the stage could not do, said once each.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// A message that names a changing value must not fill the terminal, or the memory.
const MOST: usize = 100;

struct Warnings {
    all: Vec<String>,
    /// How many of them a platform has taken to show.
    taken: usize,
}

fn warnings() -> MutexGuard<'static, Warnings> {
    static WARNINGS: Mutex<Warnings> = Mutex::new(Warnings {
        all: Vec::new(),
        taken: 0,
    });
    WARNINGS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn warn(message: impl AsRef<str>) {
    let (all, message) = (&mut warnings().all, message.as_ref());
    if all.len() < MOST && all.iter().all(|said| said != message) {
        all.push(message.to_owned());
    }
}

pub fn take_warnings() -> Vec<String> {
    let Warnings { all, taken } = &mut *warnings();
    all[std::mem::replace(taken, all.len())..].to_vec()
}
