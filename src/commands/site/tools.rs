//! Finds or installs what a build for the browser needs.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::commands::at;
use crate::commands::project::{Places, Project, no_cargo};
use crate::stage::{Error, Result};

pub const TARGET: &str = "wasm32-unknown-unknown";

fn output_of(command: &mut Command) -> String {
    command
        .output()
        .map(|output| String::from_utf8_lossy(&output.stdout).trim().to_owned())
        .unwrap_or_default()
}

pub fn add_target(project: &Project) -> Result {
    let library = output_of(
        Command::new("rustc")
            .args(["--print", "target-libdir", "--target", TARGET])
            .current_dir(&project.folder),
    );
    let add = || {
        Command::new("rustup")
            .args(["target", "add", TARGET])
            .current_dir(&project.folder)
            .status()
            .is_ok_and(|status| status.success())
    };
    if Path::new(&library).is_dir() || add() {
        return Ok(());
    }
    Err(Error::failure(format!(
        "Rust's standard library for the browser is missing. Install it: rustup target add {TARGET}"
    )))
}

/// The program that writes a module's JavaScript glue. Its version must be that of the library.
pub struct Bindgen(PathBuf);

impl Bindgen {
    pub fn find(project: &Project, places: &Places) -> Result<Self> {
        let lock = places.workspace_root.join("Cargo.lock");
        let text = fs::read_to_string(&lock).map_err(at(&lock))?;
        let version = text
            .split("name = \"wasm-bindgen\"")
            .nth(1)
            .and_then(|rest| rest.split('"').nth(1))
            .unwrap_or_default();
        let root = places.target_directory.join("tools");
        let own = root.join("bin/wasm-bindgen");
        let fits = |program: &PathBuf| {
            output_of(Command::new(program).arg("--version"))
                .split(' ')
                .nth(1)
                == Some(version)
        };
        if let Some(program) = [own.clone(), "wasm-bindgen".into()].into_iter().find(fits) {
            return Ok(Self(program));
        }
        eprintln!(
            "Installing wasm-bindgen {version} in {}, once.",
            root.display()
        );
        let install = |options: &[&str]| {
            let mut cargo = project.cargo();
            cargo.args([
                "install",
                "wasm-bindgen-cli",
                "--force",
                "--bin",
                "wasm-bindgen",
            ]);
            cargo.args([
                "--version",
                version,
                "--config",
                "profile.release.opt-level=1",
            ]);
            let status = cargo.args(options).arg("--root").arg(&root).status();
            status.map(|status| status.success()).map_err(no_cargo)
        };
        // A mirror of the registry may lack one of the versions that its makers locked.
        let installed = install(&["--locked"])? || install(&[])?;
        installed.then_some(Self(own)).ok_or_else(|| Error::failure(format!("wasm-bindgen is missing. Install it: cargo install wasm-bindgen-cli --version {version}")))
    }

    /// Writes `name.js` in `folder`, and gives the module that goes with it.
    pub fn bind(&self, module: &Path, folder: &Path, name: &str) -> Result<Vec<u8>> {
        let mut command = Command::new(&self.0);
        command.args([
            "--target",
            "web",
            "--no-typescript",
            "--remove-name-section",
            "--omit-default-module-path",
            "--out-name",
            name,
            "--out-dir",
        ]);
        if !command
            .arg(folder)
            .arg(module)
            .status()
            .is_ok_and(|status| status.success())
        {
            return Err(Error::failure(format!(
                "wasm-bindgen failed on {}; see above",
                module.display()
            )));
        }
        let bound = folder.join(format!("{name}_bg.wasm"));
        fs::read(&bound)
            .and_then(|bytes| fs::remove_file(&bound).map(|()| bytes))
            .map_err(at(&bound))
    }
}
