//! A child process that does not outlive its test.

use std::fs::{self, File};
use std::io::{Read, Seek};
use std::process::{Child, Command};
use std::time::Duration;

use super::waiting::wait_for;
use crate::mishaps::signal;
use crate::support::Finished;

/// How often, a hundredth of a second apart, to see whether a process has taken the hint and ended.
const LOOKS_BEFORE_KILLING: usize = 200;

pub struct Process {
    pub child: Child,
    /// Files, since a pipe that nobody reads would stall it.
    stdout: File,
    stderr: File,
}

impl Process {
    pub fn start(command: &mut Command) -> Self {
        let stdout = tempfile::tempfile().unwrap();
        let stderr = tempfile::tempfile().unwrap();
        command.stdout(stdout.try_clone().unwrap());
        command.stderr(stderr.try_clone().unwrap());
        match command.spawn() {
            Ok(child) => Self {
                child,
                stdout,
                stderr,
            },
            Err(cause) => panic!("cannot start {command:?} ({cause}); tools/test installs it"),
        }
    }

    pub fn has_ended(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    pub fn finish(&mut self) -> Finished {
        let status = wait_for("the program to end", || self.child.try_wait().unwrap());
        Finished {
            status: status.code(),
            stdout: text_of(&self.stdout),
            stderr: text_of(&self.stderr),
        }
    }

    /// Whether no thread runs, or wants to, for the whole of `spell`.
    pub fn rests_for(&self, spell: Duration) -> bool {
        let before = self.activity();
        std::thread::sleep(spell);
        before.is_some() && self.activity() == before
    }

    /// How often each thread has been on a core so far, if all are asleep now.
    fn activity(&self) -> Option<Vec<String>> {
        let threads = fs::read_dir(format!("/proc/{}/task", self.child.id())).ok()?;
        let mut activity = Vec::new();
        for thread in threads {
            let status = fs::read_to_string(thread.ok()?.path().join("status")).ok()?;
            if !status.contains("State:\tS") {
                return None;
            }
            let (_, counts) = status.split_once("voluntary_ctxt_switches")?;
            activity.push(counts.to_owned());
        }
        Some(activity)
    }

    /// The memory that it holds, in pages.
    pub fn memory(&self) -> u64 {
        let sizes = fs::read_to_string(format!("/proc/{}/statm", self.child.id())).unwrap();
        sizes.split(' ').nth(1).unwrap().parse().unwrap()
    }
}

fn text_of(mut file: &File) -> String {
    let mut text = String::new();
    file.rewind().unwrap();
    file.read_to_string(&mut text).unwrap();
    text
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.has_ended() {
            return;
        }
        // Asked to stop, a display server removes its socket.
        signal(&self.child, libc::SIGTERM);
        for _ in 0..LOOKS_BEFORE_KILLING {
            std::thread::sleep(Duration::from_millis(10));
            if self.has_ended() {
                return;
            }
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
