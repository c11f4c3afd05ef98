//! Runs Cargo or the compiler, and reads what it says.

use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::Deserialize;

use crate::commands::project::{Project, Sketch};

/// The first error of a build.
pub struct Failure {
    pub heading: String,
    pub details: String,
    pub file: Option<PathBuf>,
}

/// One of Cargo's lines.
#[derive(Deserialize)]
struct Message {
    message: Option<Diagnostic>,
    executable: Option<PathBuf>,
}

#[derive(Deserialize)]
struct Diagnostic {
    level: String,
    message: String,
    rendered: Option<String>,
    spans: Vec<Span>,
}

#[derive(Deserialize)]
struct Span {
    file_name: PathBuf,
    line_start: usize,
    is_primary: bool,
    label: Option<String>,
    text: Vec<SourceLine>,
}

#[derive(Deserialize)]
struct SourceLine {
    text: String,
}

/// The build that is going on, and whether the watch is over.
fn running() -> MutexGuard<'static, (Option<Child>, bool)> {
    static RUNNING: Mutex<(Option<Child>, bool)> = Mutex::new((None, false));
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Ends the build that is going on, with all that it has started, and any later one.
pub fn stop() {
    let (child, is_over) = &mut *running();
    *is_over = true;
    if let Some(child) = child {
        #[cfg(target_os = "linux")]
        kill_descendants(child.id());
        let _ = child.kill();
    }
}

#[cfg(target_os = "linux")]
fn kill_descendants(process: u32) {
    let threads = std::fs::read_dir(format!("/proc/{process}/task"))
        .into_iter()
        .flatten()
        .flatten();
    let children: String = threads
        .filter_map(|thread| std::fs::read_to_string(thread.path().join("children")).ok())
        .collect();
    // SAFETY: `kill` takes two numbers.
    unsafe { libc::kill(process as i32, libc::SIGKILL) };
    children
        .split_whitespace()
        .filter_map(|child| child.parse().ok())
        .for_each(kill_descendants);
}

/// Runs `command` to its end, handing `hear` each line of the output that is piped.
pub fn run(command: &mut Command, hear: impl FnMut(String)) -> bool {
    let pipe = {
        let (slot, is_over) = &mut *running();
        let Some(child) = (!*is_over)
            .then(|| command.spawn().ok())
            .flatten()
            .map(|child| slot.insert(child))
        else {
            return false;
        };
        let stdout = child
            .stdout
            .take()
            .map(|pipe| Box::new(pipe) as Box<dyn Read>);
        stdout.or_else(|| Some(Box::new(child.stderr.take()?)))
    };
    pipe.into_iter()
        .flat_map(|pipe| BufReader::new(pipe).lines().map_while(Result::ok))
        .for_each(hear);
    let child = running().0.take();
    child.is_some_and(|mut child| child.wait().is_ok_and(|status| status.success()))
}

/// Runs a build that speaks JSON, and unless it `is_quiet` passes its messages on to the terminal.
/// Gives the last program that it names.
pub fn build(command: &mut Command, is_quiet: bool) -> Result<Option<PathBuf>, Failure> {
    let (mut program, mut failure) = (None, None);
    let is_good = run(command, |line| {
        let message = serde_json::from_str(&line).unwrap_or_else(|_| Message {
            message: serde_json::from_str(&line).ok(),
            executable: None,
        });
        program = message.executable.or(program.take());
        if let Some(diagnostic) = message.message {
            diagnostic
                .rendered
                .iter()
                .filter(|_| !is_quiet)
                .for_each(|text| eprint!("{text}"));
            failure = failure
                .take()
                .or((diagnostic.level == "error").then(|| diagnostic.into()));
        }
    });
    let unexplained = || Failure {
        heading: "The build failed".to_owned(),
        details: "The terminal says why.".to_owned(),
        file: None,
    };
    if is_good {
        Ok(program)
    } else {
        Err(failure.unwrap_or_else(unexplained))
    }
}

pub fn cargo_build(project: &Project, sketch: &Sketch) -> Result<PathBuf, Failure> {
    let mut cargo = project.cargo();
    build(
        cargo
            .args(["build", "--message-format=json"])
            .args(sketch.target())
            .stdout(Stdio::piped()),
        false,
    )
    .map(Option::unwrap_or_default)
}

/// Windows cannot write a program while it runs, so there a copy runs.
pub fn unlocked(program: PathBuf, folder: &Path) -> Result<PathBuf, Failure> {
    if !cfg!(windows) {
        return Ok(program);
    }
    let mut copies = (0..9).map(|number| folder.join(format!("running-{number}.exe")));
    let copy = std::fs::create_dir_all(folder)
        .ok()
        .and_then(|()| copies.find(|copy| std::fs::copy(&program, copy).is_ok()));
    copy.ok_or_else(|| Failure {
        heading: "The build cannot be copied".to_owned(),
        details: format!("Check {}.", folder.display()),
        file: None,
    })
}

/// The files that a build was made from, by the rule for make that it left.
pub fn sources_in(rules: &Path, folder: &Path) -> Vec<PathBuf> {
    let text = std::fs::read_to_string(rules).unwrap_or_default();
    let listed = text
        .lines()
        .next()
        .and_then(|rule| rule.split_once(": "))
        .unwrap_or_default()
        .1
        .replace("\\ ", "\0");
    listed
        .split_whitespace()
        .map(|file| folder.join(file.replace('\0', " ")))
        .collect()
}

impl From<Diagnostic> for Failure {
    fn from(Diagnostic { message, spans, .. }: Diagnostic) -> Self {
        let Some(span) = spans.into_iter().find(|span| span.is_primary) else {
            return Self {
                heading: message,
                details: "The terminal has all of it.".to_owned(),
                file: None,
            };
        };
        let source = span.text.first().map(|line| line.text.trim().to_owned());
        let details = [Some(message), span.label, source]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join("\n");
        Self {
            heading: format!("{}:{}", span.file_name.display(), span.line_start),
            details,
            file: Some(span.file_name),
        }
    }
}
