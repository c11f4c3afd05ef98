//! A child process that does not outlive its test.

use std::fs;
use std::io::{Read, Seek};
use std::process::{Child, Command, Output};
use std::time::Duration;

use super::wait_for;
use crate::support::Finished;

pub struct Process {
    pub child: Child,
    /// Files, since a pipe that nobody reads would stall it.
    output: [fs::File; 2],
}

impl Process {
    pub fn start(command: &mut Command) -> Self {
        let output = [(); 2].map(|()| tempfile::tempfile().unwrap());
        command
            .stdout(output[0].try_clone().unwrap())
            .stderr(output[1].try_clone().unwrap());
        let child = command.spawn();
        let missing = |cause| panic!("cannot start {command:?} ({cause}); tools/test installs it");
        Self {
            child: child.unwrap_or_else(missing),
            output,
        }
    }

    pub fn has_ended(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    pub fn finish(&mut self) -> Finished {
        let status = wait_for("the program to end", || self.child.try_wait().unwrap());
        let [stdout, stderr] = self.output.each_mut().map(|file| {
            let mut bytes = Vec::new();
            file.rewind()
                .and_then(|()| file.read_to_end(&mut bytes))
                .unwrap();
            bytes
        });
        Output {
            status,
            stdout,
            stderr,
        }
        .into()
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
        let switches = |thread: std::io::Result<fs::DirEntry>| {
            let status = fs::read_to_string(thread.ok()?.path().join("status")).ok()?;
            let counts = &status[status.find("voluntary_ctxt_switches")?..];
            status.contains("State:\tS").then(|| counts.to_owned())
        };
        threads.map(switches).collect()
    }

    /// The memory that it holds, in pages.
    pub fn memory(&self) -> u64 {
        let sizes = fs::read_to_string(format!("/proc/{}/statm", self.child.id())).unwrap();
        sizes.split(' ').nth(1).unwrap().parse().unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.has_ended() {
            return;
        }
        // Asked to stop, a display server removes its socket.
        crate::mishaps::signal(&self.child, libc::SIGTERM);
        for _ in 0..200 {
            std::thread::sleep(Duration::from_millis(10));
            if self.has_ended() {
                return;
            }
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
