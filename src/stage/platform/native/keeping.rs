//! Keeps the window's record on disk as it changes. A thread does the writing, so that a slow disk
//! never holds up a key, and a sketch that is stuck can still be ended with nothing lost.

use std::sync::{Condvar, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::records::{Records, Written};
use super::services::wake;
use crate::stage::context::{Error, Result};
use crate::stage::runtime::{Effect, Keeper, Update};

const TIME_TO_NEXT_TRY: Duration = Duration::from_secs(1);

static KEEPER: LazyLock<Mutex<Keeper>> = LazyLock::new(Mutex::default);
static CHANGED: Condvar = Condvar::new();
/// The sketch's name. Whoever holds this is the one writer.
static WRITER: Mutex<String> = Mutex::new(String::new());
static PROBLEM: Mutex<Option<String>> = Mutex::new(None);

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn keeper() -> MutexGuard<'static, Keeper> {
    lock(&KEEPER)
}

pub fn start(sketch: &str) {
    *lock(&WRITER) = sketch.to_owned();
    std::thread::spawn(|| {
        loop {
            drop(CHANGED.wait_while(keeper(), |keeper| !keeper.has_writings()));
            write_what_is_new();
            if problem().is_some() {
                std::thread::sleep(TIME_TO_NEXT_TRY);
            }
        }
    });
}

pub fn apply(updates: Vec<Update>) {
    keeper().apply(updates);
    CHANGED.notify_one();
}

/// Keeps the state that is among these `effects`, and gives back the others.
pub fn take_state(effects: Vec<Effect>) -> Vec<Effect> {
    let mut others = Vec::new();
    for effect in effects {
        match effect {
            Effect::State(updates) => apply(updates),
            other => others.push(other),
        }
    }
    others
}

/// Takes the options that bring back the window's size and place.
pub fn place(placement: Vec<String>) {
    keeper().place(placement);
    CHANGED.notify_one();
}

/// Why the last try to write has failed, if it has.
pub fn problem() -> Option<String> {
    lock(&PROBLEM).clone()
}

pub fn write_what_is_new() {
    let sketch = lock(&WRITER);
    let failure = write_all(&sketch).err();
    let now = failure.map(|error| format!("This work is not being kept: {error}"));
    let before = std::mem::replace(&mut *lock(&PROBLEM), now.clone());
    if now != before {
        wake();
    }
    if let (None, Some(problem)) = (before, now) {
        Error::failure(problem).report();
    }
}

fn write_all(sketch: &str) -> Result {
    loop {
        let Some(writing) = keeper().writings().next() else {
            return Ok(());
        };
        match Records::of(sketch)?.write(&writing)? {
            Written::Whole => keeper().note_written(writing.text.len()),
            Written::Clash => keeper().note_clash(),
        }
    }
}
