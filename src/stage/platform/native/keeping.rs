//! Keeps the window's record on disk as it changes. A thread does the writing, so that a slow disk
//! never holds up a key, and a sketch that is stuck can still be ended with nothing lost.

use std::sync::{Condvar, LazyLock, Mutex, MutexGuard, PoisonError};

use super::records::Records;
use super::services::wake;
use crate::stage::context::{Result, warn};
use crate::stage::runtime::{Keeper, Record, Update};

static KEEPER: LazyLock<Mutex<Keeper>> = LazyLock::new(Mutex::default);
static CHANGED: Condvar = Condvar::new();
/// Whoever holds this is the one writer, so the newest is written last.
static RECORDS: Mutex<Option<Records>> = Mutex::new(None);

fn keeper() -> MutexGuard<'static, Keeper> {
    KEEPER.lock().unwrap_or_else(PoisonError::into_inner)
}

fn records() -> MutexGuard<'static, Option<Records>> {
    RECORDS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn start(sketch: &str) {
    match Records::of(sketch) {
        Ok(found) => *records() = Some(found),
        Err(error) => return warn(format!("This work cannot be kept: {error}")),
    }
    std::thread::spawn(|| {
        loop {
            let mut waiting = keeper();
            while !waiting.has_writings() {
                waiting = CHANGED
                    .wait(waiting)
                    .unwrap_or_else(PoisonError::into_inner);
            }
            drop(waiting);
            write_what_is_new();
        }
    });
}

pub fn apply(update: Update) {
    keeper().apply(update);
    CHANGED.notify_one();
}

/// Takes the options that bring back the window's size and place.
pub fn place(placement: Vec<String>) {
    keeper().place(placement);
    CHANGED.notify_one();
}

/// `None` until a sketch has told its state.
pub fn with_record<T>(look: impl FnOnce(&Record) -> T) -> Option<T> {
    keeper().record().map(look)
}

/// After a failure it tries again at the next change.
pub fn write_what_is_new() {
    let mut records = records();
    if let Some(records) = records.as_mut()
        && let Err(error) = write_to(records)
    {
        warn(format!("This work cannot be kept: {error}"));
        wake();
    }
}

fn write_to(records: &mut Records) -> Result {
    let writings = keeper().take_writings();
    let mut is_whole = true;
    for writing in &writings {
        is_whole = records.write(writing)?;
    }
    if is_whole {
        return Ok(());
    }
    keeper().write_all_again();
    let writings = keeper().take_writings();
    for writing in &writings {
        records.write(writing)?;
    }
    Ok(())
}
