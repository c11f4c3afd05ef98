//! In a crate that `new --crate` made, `cargo run` starts the sketch. `cargo run -- watch` and the
//! like go on to the crate's other program.

use std::env;
use std::path::PathBuf;
use std::process::{Command, ExitCode};

const PROGRAM: &str = "sketchbook-commands";
const COMMANDS: [&str; 3] = ["watch", "web", "serve"];

/// Gives the command's exit status, or `None` if this run is for the sketch itself.
pub fn hand_over() -> Option<ExitCode> {
    let first_word = env::args_os().nth(1)?;
    if !COMMANDS.contains(&first_word.to_str()?) {
        return None;
    }
    let crate_folder = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR")?);
    if !crate_folder.join(format!("src/bin/{PROGRAM}.rs")).is_file() {
        return None;
    }
    let mut cargo = Command::new(env::var_os("CARGO")?);
    cargo.args(["run", "--bin", PROGRAM, "--"]);
    cargo.args(env::args_os().skip(1));
    // Where it can, it takes this process's place, so that a signal reaches it.
    #[cfg(unix)]
    let _ = std::os::unix::process::CommandExt::exec(&mut cargo);
    let status = cargo.status().ok()?.code().unwrap_or(1);
    Some(ExitCode::from(status as u8))
}
