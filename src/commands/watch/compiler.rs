//! Runs Cargo or the compiler, and reads what it says.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde::Deserialize;

use super::diagnostic::Diagnostic;
use super::{advice, process};
use crate::commands::project::{Project, Sketch};

/// How many names to try for a copy of the program. An older copy may still be running.
const MOST_COPIES: usize = 9;

/// The first error of a build.
pub struct Failure {
    pub heading: String,
    pub details: String,
    /// The file of source that it is in.
    pub file: Option<PathBuf>,
}

/// Whether the compiler's messages are passed on to the terminal.
#[derive(Clone, Copy, PartialEq)]
pub enum Messages {
    Shown,
    Hidden,
}

/// One of Cargo's lines.
#[derive(Deserialize)]
struct Report {
    #[serde(rename = "message")]
    diagnostic: Option<Diagnostic>,
    executable: Option<PathBuf>,
}

/// Runs a build that speaks JSON. Gives the last program that it names.
pub fn build(command: &mut Command, messages: Messages) -> Result<Option<PathBuf>, Failure> {
    let mut program = None;
    let mut first_error = None;
    let succeeded = process::run(command, |line| {
        let report = read_report(&line);
        if report.executable.is_some() {
            program = report.executable;
        }
        let Some(diagnostic) = report.diagnostic else {
            return;
        };
        if messages == Messages::Shown {
            eprint!("{}", diagnostic.rendered.as_deref().unwrap_or_default());
            if let Some(sentence) = advice::on(&diagnostic) {
                eprintln!("hint: {sentence}\n");
            }
        }
        if diagnostic.level == "error" && first_error.is_none() {
            first_error = Some(Failure::from(diagnostic));
        }
    });
    if succeeded {
        return Ok(program);
    }
    Err(first_error.unwrap_or(Failure::new("The build failed", "The terminal says why.")))
}

/// What the window says of the first error in the compiler's JSON, for the tests of the manual.
pub fn first_error_in(json: &str) -> Option<String> {
    let mut diagnostics = json.lines().filter_map(|line| read_report(line).diagnostic);
    let error = diagnostics.find(|diagnostic| diagnostic.level == "error")?;
    Some(Failure::from(error).details)
}

fn read_report(line: &str) -> Report {
    if let Ok(report) = serde_json::from_str(line) {
        return report;
    }
    // Without Cargo, the compiler prints each diagnostic bare.
    Report {
        diagnostic: serde_json::from_str(line).ok(),
        executable: None,
    }
}

pub fn cargo_build(project: &Project, sketch: &Sketch) -> Result<PathBuf, Failure> {
    let mut cargo = project.cargo();
    cargo.args(["build", "--message-format=json"]);
    cargo.args(sketch.cargo_options()).stdout(Stdio::piped());
    Ok(build(&mut cargo, Messages::Shown)?.unwrap_or_default())
}

/// Windows cannot write a program while it runs, so there a copy in `folder` runs.
pub fn runnable_copy(program: PathBuf, folder: &Path) -> Result<PathBuf, Failure> {
    if !cfg!(windows) {
        return Ok(program);
    }
    let _ = fs::create_dir_all(folder);
    for number in 0..MOST_COPIES {
        let copy = folder.join(format!("running-{number}.exe"));
        if fs::copy(&program, &copy).is_ok() {
            return Ok(copy);
        }
    }
    let advice = format!("Check {}.", folder.display());
    Err(Failure::new("The build cannot be copied", &advice))
}

/// The files that `program` was built from. The build leaves them beside it, as a rule for make
/// whose paths start from `folder`.
pub fn sources_of(program: &Path, folder: &Path) -> Vec<PathBuf> {
    let rules = fs::read_to_string(program.with_extension("d")).unwrap_or_default();
    let first_rule = rules.lines().next().unwrap_or_default();
    let Some((_, list)) = first_rule.split_once(": ") else {
        return Vec::new();
    };
    // A space within a name has a backslash before it. It is hidden while the list is split.
    let list = list.replace("\\ ", "\0");
    let names = list.split_whitespace().map(|name| name.replace('\0', " "));
    names.map(|name| folder.join(name)).collect()
}

impl Failure {
    fn new(heading: &str, details: &str) -> Self {
        Self {
            heading: heading.to_owned(),
            details: details.to_owned(),
            file: None,
        }
    }
}

impl From<Diagnostic> for Failure {
    fn from(diagnostic: Diagnostic) -> Self {
        let Some(place) = diagnostic.place() else {
            return Self::new(&diagnostic.message, "The terminal has all of it.");
        };
        let mut details = vec![diagnostic.message.as_str()];
        details.extend(diagnostic.label());
        details.push(diagnostic.source_line());
        let mut details = details.join("\n");
        if let Some(sentence) = advice::on(&diagnostic) {
            details += &format!("\nHint: {sentence}");
        }
        Self {
            heading: format!("{}:{}", place.file_name.display(), place.line_start),
            details,
            file: Some(place.file_name.clone()),
        }
    }
}
