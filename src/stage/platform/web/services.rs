//! What the page's script does for us, and slow work in slices on the page's own thread.

use std::cell::RefCell;
use std::collections::VecDeque;

use wasm_bindgen::prelude::*;

use crate::stage::context::{Error, Services, Task};

#[wasm_bindgen(js_namespace = sketchbook)]
extern "C" {
    pub fn clock() -> f64;
    /// Asks for a frame.
    fn wake();
    /// Asks for `work` to be called soon.
    fn schedule();
    /// Asks for the state to be stored, and for the address to follow it.
    #[wasm_bindgen(js_name = stateChanged)]
    pub fn state_changed();
    fn load(name: &str) -> String;
    /// Returns whether the browser allows it.
    fn store(name: &str, text: &str) -> bool;
    pub fn download(name: &str, bytes: &[u8]);
    pub fn fail(message: &str);
}

pub const SERVICES: Services = Services {
    start: |task| {
        TASKS.with_borrow_mut(|tasks| tasks.push_back(task));
        schedule();
    },
    wait: work,
    wake,
    clock,
    slice: 0.04,
    load: |name| Ok(load(name)),
    store: |name, text| {
        store(name, text)
            .then_some(())
            .ok_or_else(|| Error::failure("This browser lets the page keep nothing."))
    },
};

thread_local! {
    static TASKS: RefCell<VecDeque<Task>> = const { RefCell::new(VecDeque::new()) };
}

/// Does one slice of the slow work.
#[wasm_bindgen]
pub fn work() {
    let Some(mut task) = TASKS.with_borrow_mut(VecDeque::pop_front) else {
        return;
    };
    if task().is_continue() {
        TASKS.with_borrow_mut(|tasks| tasks.push_back(task));
    }
    schedule();
}
