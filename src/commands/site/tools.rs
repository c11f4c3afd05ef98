//! Finds or installs what a build for the browser needs.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde::Deserialize;

use crate::commands::messages::{no_cargo, trouble_with};
use crate::commands::project::{CargoFolders, Project};
use crate::stage::{Error, Result};

pub const TARGET: &str = "wasm32-unknown-unknown";

/// Makes sure that Rust can compile for a browser.
pub fn add_target(project: &Project) -> Result {
    let mut rustc = Command::new("rustc");
    rustc.args(["--print", "target-libdir", "--target", TARGET]);
    let library = printed_by(rustc.current_dir(&project.folder));
    if Path::new(&library).is_dir() {
        return Ok(());
    }
    let mut rustup = Command::new("rustup");
    rustup.args(["target", "add", TARGET]);
    if succeeds(rustup.current_dir(&project.folder)) {
        return Ok(());
    }
    Err(Error::failure(format!(
        "Rust's standard library for the browser is missing. \
         Install it: rustup target add {TARGET}"
    )))
}

/// The program that writes a module's JavaScript glue. Its version must be that of the library.
pub struct Bindgen(PathBuf);

impl Bindgen {
    pub fn find(project: &Project, folders: &CargoFolders) -> Result<Self> {
        let version = locked_version(folders)?;
        let tools_folder = folders.target_directory.join("tools");
        let installed_here = Self(tools_folder.join("bin/wasm-bindgen"));
        if installed_here.has_version(&version) {
            return Ok(installed_here);
        }
        let on_the_path = Self("wasm-bindgen".into());
        if on_the_path.has_version(&version) {
            return Ok(on_the_path);
        }
        install_bindgen(project, &version, &tools_folder)?;
        Ok(installed_here)
    }

    fn has_version(&self, version: &str) -> bool {
        let answer = printed_by(Command::new(&self.0).arg("--version"));
        answer.split(' ').nth(1) == Some(version)
    }

    /// Writes `name.js` in `folder`, and gives the module that goes with it.
    pub fn bind(&self, module: &Path, folder: &Path, name: &str) -> Result<Vec<u8>> {
        let mut command = Command::new(&self.0);
        command.args(["--target", "web", "--no-typescript"]);
        command.arg("--omit-default-module-path");
        command.args(["--out-name", name, "--out-dir"]).arg(folder);
        if !succeeds(command.arg(module)) {
            return Err(Error::failure(format!(
                "wasm-bindgen failed on {}; see above",
                module.display()
            )));
        }
        let bound = folder.join(format!("{name}_bg.wasm"));
        let bytes = fs::read(&bound).map_err(trouble_with(&bound))?;
        fs::remove_file(&bound).map_err(trouble_with(&bound))?;
        Ok(bytes)
    }
}

#[derive(Deserialize)]
struct LockFile {
    package: Vec<LockedPackage>,
}

#[derive(Deserialize)]
struct LockedPackage {
    name: String,
    version: String,
}

/// The version of the wasm-bindgen library that the sketches are compiled with.
fn locked_version(folders: &CargoFolders) -> Result<String> {
    let lock_file = folders.workspace_root.join("Cargo.lock");
    let text = fs::read_to_string(&lock_file).map_err(trouble_with(&lock_file))?;
    let lock: LockFile = toml::from_str(&text).map_err(trouble_with(&lock_file))?;
    for package in lock.package {
        if package.name == "wasm-bindgen" {
            return Ok(package.version);
        }
    }
    Err(Error::failure("Cargo.lock does not name wasm-bindgen"))
}

fn install_bindgen(project: &Project, version: &str, folder: &Path) -> Result {
    let place = folder.display();
    eprintln!("Installing wasm-bindgen {version} in {place}, once.");
    // A mirror of the registry may lack one of the versions that its makers locked.
    for is_locked in [true, false] {
        let mut cargo = project.cargo();
        cargo.args(["install", "wasm-bindgen-cli", "--version", version]);
        cargo.args(["--force", "--bin", "wasm-bindgen"]);
        cargo.args(["--config", "profile.release.opt-level=1"]);
        cargo.arg("--root").arg(folder);
        if is_locked {
            cargo.arg("--locked");
        }
        if cargo.status().map_err(no_cargo)?.success() {
            return Ok(());
        }
    }
    Err(Error::failure(format!(
        "wasm-bindgen is missing. Install it: cargo install wasm-bindgen-cli --version {version}"
    )))
}

/// Nothing, if it does not start.
fn printed_by(command: &mut Command) -> String {
    match command.output() {
        Ok(output) => String::from_utf8_lossy(&output.stdout).trim().to_owned(),
        Err(_) => String::new(),
    }
}

fn succeeds(command: &mut Command) -> bool {
    command.status().is_ok_and(|status| status.success())
}
