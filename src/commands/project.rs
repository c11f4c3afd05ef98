//! The checkout or the crate that a command is run in, and its sketches.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde::Deserialize;

use super::at;
use crate::stage::{Error, Result};

#[derive(Clone)]
pub struct Project {
    pub folder: PathBuf,
    pub manifest: String,
    pub sketches: Vec<Sketch>,
    /// Whether this is sketchbook itself, and not a crate that depends on it.
    pub is_checkout: bool,
}

#[derive(Clone)]
pub struct Sketch {
    pub name: String,
    /// Its main file.
    pub path: PathBuf,
    is_example: bool,
}

#[derive(Deserialize)]
struct Manifest {
    package: Option<Target>,
    #[serde(default)]
    example: Vec<Target>,
    #[serde(default)]
    dependencies: toml::Table,
}

#[derive(Deserialize)]
struct Target {
    name: String,
    path: Option<PathBuf>,
}

impl Project {
    pub fn around_here() -> Result<Self> {
        let here = std::env::current_dir().unwrap_or_default();
        here.ancestors().find_map(|folder| Self::in_folder(folder).transpose()).unwrap_or_else(|| {
            Err(Error::failure(
                "there is no sketchbook here. Run this in its checkout, or install the sketches themselves by \
                 adding --examples to cargo install",
            ))
        })
    }

    fn in_folder(folder: &Path) -> Result<Option<Self>> {
        let path = folder.join("Cargo.toml");
        let Ok(manifest) = fs::read_to_string(&path) else {
            return Ok(None);
        };
        let Manifest {
            package,
            example,
            dependencies,
        } = toml::from_str(&manifest).map_err(at(&path))?;
        let is_checkout = !dependencies.contains_key("sketchbook");
        if is_checkout && !folder.join("sketches").is_dir() {
            return Ok(None);
        }
        let own = package.filter(|_| !is_checkout).map(|own| Sketch {
            name: own.name,
            path: folder.join("src/main.rs"),
            is_example: false,
        });
        let examples = example.into_iter().map(|Target { name, path }| Sketch {
            path: folder.join(path.unwrap_or_else(|| format!("examples/{name}.rs").into())),
            name,
            is_example: true,
        });
        let sketches = own
            .filter(|own| own.path.is_file())
            .into_iter()
            .chain(examples)
            .collect();
        Ok(Some(Self {
            folder: folder.to_owned(),
            manifest,
            sketches,
            is_checkout,
        }))
    }

    /// The sketch of that name, or the only one.
    pub fn sketch(&self, name: Option<&str>) -> Result<&Sketch> {
        let is_it =
            |sketch: &&Sketch| name.map_or(self.sketches.len() == 1, |name| sketch.name == name);
        self.sketches.iter().find(is_it).ok_or_else(|| {
            let names: Vec<_> = self.sketches.iter().map(|sketch| &*sketch.name).collect();
            let cause = name.map_or("which sketch?".to_owned(), |name| {
                format!("there is no sketch {name}.")
            });
            Error::input(format!("{cause} Name one of {}", names.join(", ")))
        })
    }

    /// Cargo as the user would run it here, without what `cargo run` has told this program.
    pub fn cargo(&self) -> Command {
        let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
        let is_ours = |name: &std::ffi::OsStr| {
            ["CARGO_PKG_", "CARGO_MANIFEST_"]
                .iter()
                .any(|start| name.to_string_lossy().starts_with(start))
        };
        std::env::vars_os()
            .filter(|(name, _)| is_ours(name))
            .for_each(|(name, _)| _ = cargo.env_remove(name));
        cargo.current_dir(&self.folder).stdin(Stdio::null());
        cargo
    }

    /// Where Cargo builds, and where the lock file is.
    pub fn places(&self) -> Result<Places> {
        let output = self
            .cargo()
            .args(["metadata", "--no-deps", "--format-version", "1"])
            .stderr(Stdio::inherit())
            .output()
            .map_err(no_cargo)?;
        serde_json::from_slice(&output.stdout)
            .map_err(|_| Error::failure("Cargo cannot read this project; see above"))
    }
}

#[derive(Deserialize)]
pub struct Places {
    pub target_directory: PathBuf,
    pub workspace_root: PathBuf,
}

pub fn no_cargo(cause: std::io::Error) -> Error {
    Error::failure(format!(
        "Cargo did not start ({cause}); install Rust, and put cargo on the PATH"
    ))
}

impl Sketch {
    /// The options that have Cargo build it.
    pub fn target(&self) -> [&str; 2] {
        [
            if self.is_example {
                "--example"
            } else {
                "--bin"
            },
            &self.name,
        ]
    }

    /// Where Cargo puts it, in the folder of a profile.
    pub fn built_in(&self, profile: &Path) -> PathBuf {
        profile
            .join(if self.is_example { "examples" } else { "" })
            .join(&self.name)
    }

    /// The first paragraph of its header.
    pub fn summary(&self) -> String {
        let source = fs::read_to_string(&self.path).unwrap_or_default();
        source
            .lines()
            .map_while(|line| line.strip_prefix("//! "))
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// Its main file, and then the others if it has a folder to itself.
    pub fn sources(&self) -> Vec<PathBuf> {
        let (mut files, mut folders) = (
            Vec::new(),
            Vec::from_iter(
                self.path
                    .parent()
                    .filter(|_| self.path.ends_with("main.rs"))
                    .map(Path::to_owned),
            ),
        );
        while let Some(folder) = folders.pop() {
            for path in fs::read_dir(folder)
                .into_iter()
                .flatten()
                .flatten()
                .map(|entry| entry.path())
            {
                if path.is_dir() && !path.is_symlink() && !path.ends_with("bin") {
                    folders.push(path);
                } else if path.extension().is_some_and(|ending| ending == "rs") && path != self.path
                {
                    files.push(path);
                }
            }
        }
        files.sort();
        [vec![self.path.clone()], files].concat()
    }
}
