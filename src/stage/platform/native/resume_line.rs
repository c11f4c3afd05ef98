//! Keeps the latest state for `--continue`, and prints its resume line once, however the window ends.

use std::io::{self, Write};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use super::storage;
use crate::shell;
use crate::stage::context::{Result, warn};

struct Latest {
    sketch: String,
    /// What starts the sketch, up to its options.
    command: String,
    options: Option<Vec<String>>,
    is_kept: bool,
}

static LATEST: Mutex<Latest> = Mutex::new(Latest {
    sketch: String::new(),
    command: String::new(),
    options: None,
    is_kept: true,
});
static CHANGED: Condvar = Condvar::new();

fn latest() -> MutexGuard<'static, Latest> {
    LATEST.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn remember(options: Vec<String>) {
    let mut latest = latest();
    if latest.options.as_ref() != Some(&options) {
        (latest.options, latest.is_kept) = (Some(options), false);
        CHANGED.notify_one();
    }
}

/// Writes the state down, unless that is done. One writer at a time, so the newest comes last.
fn keep() -> Result {
    static WRITING: Mutex<()> = Mutex::new(());
    let _alone = WRITING.lock();
    let mut latest = latest();
    let (sketch, options) = (
        latest.sketch.clone(),
        latest.options.clone().filter(|_| !latest.is_kept),
    );
    latest.is_kept = true;
    drop(latest);
    options.map_or(Ok(()), |options| {
        storage::keep_last_state(&sketch, &options)
    })
}

pub extern "C" fn say() {
    let _ = keep();
    let mut latest = latest();
    if let Some(line) = latest.options.take().map(|options| shell::line(&options)) {
        announce(&format!("{} {line}\nresume: {line}", latest.command));
    }
}

/// What a user would type to start this program again.
pub fn own_command(sketch: &str) -> String {
    let program = std::env::current_exe().unwrap_or_default();
    let name = shell::line(&[program
        .file_stem()
        .map_or(sketch.into(), |name| name.to_string_lossy().into_owned())]);
    match program.parent() {
        Some(folder) if folder.ends_with("examples") => format!("cargo run --example {name} --"),
        _ if std::env::var_os("CARGO").is_some() => format!("cargo run --bin {name} --"),
        _ => name,
    }
}

/// Covers the ends that do not come back through the event loop.
pub fn arrange(sketch: String, command: String) {
    *latest() = Latest {
        sketch,
        command,
        options: None,
        is_kept: true,
    };
    // A slow disk must not hold up a key.
    std::thread::spawn(|| {
        loop {
            drop(CHANGED.wait_while(latest(), |latest| latest.is_kept));
            if let Err(error) = keep() {
                return warn(format!("--continue will not find this state: {error}"));
            }
        }
    });
    // Xlib calls `exit` when it loses its display.
    // SAFETY: `say` takes nothing and does not unwind.
    unsafe { libc::atexit(say) };

    // winit and wgpu panic when a window is destroyed under them. That is no news to the user; a
    // panic in a sketch is, to whoever is writing it.
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let file = panic.location().map_or("", |location| location.file());
        let is_from_window = ["winit-", "wgpu-"].iter().any(|name| file.contains(name));
        if !is_from_window || super::driver::is_verbose() {
            usual(panic);
        }
    }));
}

/// Prints a line while a window is open. A closed terminal must not end the lesson.
pub fn announce(line: &str) {
    let _ = writeln!(io::stdout(), "{line}");
}
