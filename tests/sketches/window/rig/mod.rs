//! A display of the test's own, and a sketch's window on it.

mod desktop;
mod process;
mod window;

use std::time::{Duration, Instant};

pub use desktop::{Desktop, SCREEN};
pub use process::Process;
pub use window::{Window, resume_line};

/// Only a hang takes this long. No test passes or fails by its speed.
const PATIENCE: Duration = Duration::from_secs(90);

#[track_caller]
pub fn wait_for<T>(what: &str, mut found: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = found() {
            return found;
        }
        assert!(began.elapsed() < PATIENCE, "waited in vain for {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}
