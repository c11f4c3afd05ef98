//! The checkout or the crate that a command is run in, and its sketches.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use serde::Deserialize;

use super::messages::{no_cargo, trouble_with};
use crate::stage::{Error, Result};

#[derive(Clone)]
pub struct Project {
    pub folder: PathBuf,
    /// The text of its `Cargo.toml`.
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
    /// Whether it is one of Cargo's examples, and not the crate's own program.
    is_example: bool,
}

/// Where Cargo builds, and where the lock file is.
#[derive(Deserialize)]
pub struct CargoFolders {
    pub target_directory: PathBuf,
    pub workspace_root: PathBuf,
}

#[derive(Deserialize)]
struct Manifest {
    package: Option<Target>,
    #[serde(default, rename = "example")]
    examples: Vec<Target>,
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
        let here = env::current_dir().unwrap_or_default();
        for folder in here.ancestors() {
            if let Some(project) = Self::in_folder(folder)? {
                return Ok(project);
            }
        }
        Err(Error::failure(
            "there is no sketchbook here. Run this in its checkout, \
             or install the sketches themselves by adding --examples to cargo install",
        ))
    }

    fn in_folder(folder: &Path) -> Result<Option<Self>> {
        let path = folder.join("Cargo.toml");
        let Ok(text) = fs::read_to_string(&path) else {
            return Ok(None);
        };
        let manifest: Manifest = toml::from_str(&text).map_err(trouble_with(&path))?;
        let is_checkout = !manifest.dependencies.contains_key("sketchbook");
        if is_checkout && !folder.join("sketches").is_dir() {
            return Ok(None);
        }

        let mut sketches = Vec::new();
        let main_file = folder.join("src/main.rs");
        let name = manifest
            .package
            .map(|package| package.name)
            .unwrap_or_default();
        if !is_checkout && main_file.is_file() {
            sketches.push(Sketch {
                name,
                path: main_file,
                is_example: false,
            });
        }
        for example in manifest.examples {
            let usual_path = PathBuf::from(format!("examples/{}.rs", example.name));
            sketches.push(Sketch {
                name: example.name,
                path: folder.join(example.path.unwrap_or(usual_path)),
                is_example: true,
            });
        }
        Ok(Some(Self {
            folder: folder.to_owned(),
            manifest: text,
            sketches,
            is_checkout,
        }))
    }

    pub fn sketch_named(&self, name: &str) -> Result<&Sketch> {
        match self.sketches.iter().find(|sketch| sketch.name == name) {
            Some(sketch) => Ok(sketch),
            None => Err(self.ask_for_a_name(&format!("there is no sketch {name}."))),
        }
    }

    pub fn only_sketch(&self) -> Result<&Sketch> {
        match self.sketches.as_slice() {
            [sketch] => Ok(sketch),
            _ => Err(self.ask_for_a_name("which sketch?")),
        }
    }

    fn ask_for_a_name(&self, cause: &str) -> Error {
        let names: Vec<&str> = self.sketches.iter().map(|sketch| &*sketch.name).collect();
        Error::input(format!("{cause} Name one of {}", names.join(", ")))
    }

    /// Cargo as the user would run it here, without what `cargo run` has told this program.
    pub fn cargo(&self) -> Command {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        for (name, _) in env::vars_os() {
            let text = name.to_string_lossy();
            if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
                cargo.env_remove(name);
            }
        }
        cargo.current_dir(&self.folder).stdin(Stdio::null());
        cargo
    }

    pub fn cargo_folders(&self) -> Result<CargoFolders> {
        let mut cargo = self.cargo();
        cargo.args(["metadata", "--no-deps", "--format-version", "1"]);
        let output = cargo.stderr(Stdio::inherit()).output().map_err(no_cargo)?;
        serde_json::from_slice(&output.stdout)
            .map_err(|_| Error::failure("Cargo cannot read this project; see above"))
    }
}

impl Sketch {
    /// The options that have Cargo build it.
    pub fn cargo_options(&self) -> [&str; 2] {
        if self.is_example {
            ["--example", &self.name]
        } else {
            ["--bin", &self.name]
        }
    }

    /// Where Cargo puts it, in the folder of a profile.
    pub fn built_in(&self, profile_folder: &Path) -> PathBuf {
        if self.is_example {
            profile_folder.join("examples").join(&self.name)
        } else {
            profile_folder.join(&self.name)
        }
    }

    /// The first paragraph of its header.
    pub fn summary(&self) -> String {
        let source = fs::read_to_string(&self.path).unwrap_or_default();
        let lines = source.lines().map_while(|line| line.strip_prefix("//! "));
        lines.collect::<Vec<_>>().join(" ")
    }

    /// The files that its sources name with `shader!`.
    pub fn shaders(&self) -> Vec<PathBuf> {
        let mut shaders = Vec::new();
        for file in self.sources() {
            let source = fs::read_to_string(&file).unwrap_or_default();
            shaders.extend(shaders_named_in(&source).map(|name| file.with_file_name(name)));
        }
        shaders.retain(|shader| shader.is_file());
        shaders
    }

    /// Its main file, and then the others if it has a folder to itself.
    pub fn sources(&self) -> Vec<PathBuf> {
        let mut files = Vec::new();
        if self.path.ends_with("main.rs")
            && let Some(folder) = self.path.parent()
        {
            find_rust_files(folder, &mut files);
        }
        files.retain(|file| *file != self.path);
        files.sort();
        files.insert(0, self.path.clone());
        files
    }
}

fn shaders_named_in(source: &str) -> impl Iterator<Item = &str> {
    let after_each = source.split("shader!(").skip(1);
    after_each.filter_map(|rest| rest.split('"').nth(1))
}

fn find_rust_files(folder: &Path, found: &mut Vec<PathBuf>) {
    let Ok(entries) = fs::read_dir(folder) else {
        return;
    };
    for entry in entries.flatten() {
        let path = entry.path();
        // What is in `bin` is another program.
        if path.is_dir() && !path.is_symlink() && !path.ends_with("bin") {
            find_rust_files(&path, found);
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            found.push(path);
        }
    }
}
