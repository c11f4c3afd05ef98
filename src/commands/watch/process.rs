//! Runs one build at a time, in such a way that it can be stopped.

use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};

struct Builds {
    running: Option<Child>,
    /// Once the watch is over, no more are started.
    are_over: bool,
}

static BUILDS: Mutex<Builds> = Mutex::new(Builds {
    running: None,
    are_over: false,
});

fn builds() -> MutexGuard<'static, Builds> {
    BUILDS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs `command` to its end, and hands `hear` each line of the output that is piped. Returns
/// whether it went well.
pub fn run(command: &mut Command, mut hear: impl FnMut(String)) -> bool {
    let Some(output) = start(command) else {
        return false;
    };
    for line in BufReader::new(output).lines().map_while(Result::ok) {
        hear(line);
    }
    let Some(mut child) = builds().running.take() else {
        return false;
    };
    child.wait().is_ok_and(|status| status.success())
}

/// Gives whichever of its two outputs is piped.
fn start(command: &mut Command) -> Option<Box<dyn Read>> {
    let mut builds = builds();
    if builds.are_over {
        return None;
    }
    let child = builds.running.insert(command.spawn().ok()?);
    match child.stdout.take() {
        Some(stdout) => Some(Box::new(stdout)),
        None => Some(Box::new(child.stderr.take()?)),
    }
}

/// Ends the build that is going on, with all that it has started, and any later one.
pub fn stop() {
    let mut builds = builds();
    builds.are_over = true;
    if let Some(child) = &mut builds.running {
        #[cfg(target_os = "linux")]
        kill_with_descendants(child.id());
        let _ = child.kill();
    }
}

#[cfg(target_os = "linux")]
fn kill_with_descendants(process: u32) {
    let children = children_of(process);
    // SAFETY: `kill` takes two numbers.
    unsafe { libc::kill(process as i32, libc::SIGKILL) };
    for child in children {
        kill_with_descendants(child);
    }
}

#[cfg(target_os = "linux")]
fn children_of(process: u32) -> Vec<u32> {
    let mut children = Vec::new();
    let Ok(threads) = std::fs::read_dir(format!("/proc/{process}/task")) else {
        return children;
    };
    for thread in threads.flatten() {
        let list = std::fs::read_to_string(thread.path().join("children")).unwrap_or_default();
        children.extend(list.split_whitespace().flat_map(str::parse::<u32>));
    }
    children
}
