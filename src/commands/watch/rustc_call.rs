//! Finds out how Cargo calls the compiler for a sketch.

use std::path::PathBuf;
use std::process::{Command, Stdio};

use super::process;
use crate::commands::project::{Project, Sketch};

/// No compiler has this option, so Cargo fails at once, and shows the command that it ran.
const PROBE: &str = "--sketchbook-probe";
/// Starts the argument that says where the library is.
pub const LIBRARY_ARGUMENT: &str = "sketchbook=";
/// How the options start that say what the compiler writes and prints.
const OUTPUT_OPTIONS: [&str; 5] = ["--emit", "--json", "--error-format", "--verbose", PROBE];

/// Cargo's own command, less what says where its output goes.
pub struct RustcCall {
    variables: Vec<(String, String)>,
    /// The compiler, after any program that wraps it.
    programs: Vec<String>,
    pub arguments: Vec<String>,
}

impl RustcCall {
    pub fn for_sketch(project: &Project, sketch: &Sketch) -> Option<Self> {
        let mut cargo = project.cargo();
        cargo.args(["rustc", "-vv", "--color=never"]);
        cargo.args(sketch.cargo_options()).args(["--", PROBE]);
        cargo.stdout(Stdio::null()).stderr(Stdio::piped());
        let mut lines = Vec::new();
        process::run(&mut cargo, |line| lines.push(line));

        let printed = lines.join("\n") + "\n";
        let (_, last_command) = printed.rsplit_once("Running `")?;
        let (command, _) = last_command.split_once("`\n")?;
        if !command.contains(PROBE) {
            return None;
        }
        Self::parse(command)
    }

    fn parse(command: &str) -> Option<Self> {
        let mut words = shlex::split(command)?.into_iter().peekable();
        let mut variables = Vec::new();
        while let Some(variable) = as_variable(words.peek()?) {
            variables.push(variable);
            words.next();
        }
        let mut programs = Vec::new();
        while let Some(program) = words.next_if(|word| !word.starts_with('-')) {
            programs.push(program);
        }
        let mut arguments = Vec::new();
        while let Some(word) = words.next() {
            if words.peek().is_some_and(|next| names_output(&word, next)) {
                words.next();
            } else if !OUTPUT_OPTIONS.iter().any(|start| word.starts_with(start)) {
                arguments.push(word);
            }
        }
        if programs.is_empty() {
            return None;
        }
        Some(Self {
            variables,
            programs,
            arguments,
        })
    }

    /// The compiler as Cargo starts it, with no arguments yet.
    pub fn compiler(&self) -> Command {
        let mut command = Command::new(&self.programs[0]);
        command.args(&self.programs[1..]);
        command.envs(self.variables.clone());
        command.stdin(Stdio::null()).stderr(Stdio::piped());
        command
    }

    /// Sketchbook's library, as Cargo built it.
    pub fn static_library(&self) -> Option<PathBuf> {
        let mut arguments = self.arguments.iter();
        let path = arguments.find_map(|word| word.strip_prefix(LIBRARY_ARGUMENT))?;
        Some(path.into())
    }

    /// The arguments that say where libraries are, and what links them.
    pub fn linking_arguments(&self) -> Vec<&str> {
        let mut kept = Vec::new();
        for [option, value] in self.arguments.array_windows() {
            let is_library = option == "-L" || value.starts_with(LIBRARY_ARGUMENT);
            if is_library || value.starts_with("linker=") {
                kept.extend([option.as_str(), value.as_str()]);
            }
        }
        kept
    }
}

/// The name and the value in a word such as `NAME=value`.
fn as_variable(word: &str) -> Option<(String, String)> {
    let (name, value) = word.split_once('=')?;
    if name.contains('/') {
        return None;
    }
    Some((name.to_owned(), value.to_owned()))
}

fn names_output(option: &str, value: &str) -> bool {
    match option {
        "--out-dir" => true,
        "-C" => value.starts_with("extra-filename=") || value.starts_with("incremental="),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_is_taken_apart_and_loses_its_outputs() {
        let call = RustcCall::parse(
            "NAME='a b' cache /bin/a=b/rustc --crate-name dots main.rs --emit=link \
             -C extra-filename=-1 -C linker=cc --out-dir out -L deps --extern sketchbook=s.rlib",
        );
        let call = call.unwrap();
        assert_eq!(call.variables, [("NAME".into(), "a b".into())]);
        assert_eq!(call.programs, ["cache", "/bin/a=b/rustc"]);
        let linking = "-C linker=cc -L deps --extern sketchbook=s.rlib";
        assert_eq!(call.linking_arguments().join(" "), linking);
        assert_eq!(
            call.arguments.join(" "),
            format!("--crate-name dots main.rs {linking}")
        );
        assert_eq!(call.static_library(), Some("s.rlib".into()));
    }
}
