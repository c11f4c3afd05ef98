//! In a crate that `new --crate` made, `cargo run` starts the sketch. `cargo run -- watch` and the
//! like go on to the crate's other program.

use std::env;
use std::path::Path;
use std::process::{Command, ExitCode};

const PROGRAM: &str = "sketchbook-commands";

pub fn hand_over() -> Option<ExitCode> {
    let is_command = ["watch", "web", "serve"]
        .map(Into::into)
        .contains(&env::args_os().nth(1)?);
    if !is_command
        || !Path::new(&env::var_os("CARGO_MANIFEST_DIR")?)
            .join(format!("src/bin/{PROGRAM}.rs"))
            .is_file()
    {
        return None;
    }
    let mut cargo = Command::new(env::var_os("CARGO")?);
    cargo
        .args(["run", "--bin", PROGRAM, "--"])
        .args(env::args_os().skip(1));
    // Where it can, it takes this process's place, so that a signal reaches it.
    #[cfg(unix)]
    let _ = std::os::unix::process::CommandExt::exec(&mut cargo);
    Some(ExitCode::from(
        cargo.status().ok()?.code().unwrap_or(1) as u8
    ))
}
