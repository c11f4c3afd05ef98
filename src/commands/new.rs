//! `new`: a sketch in the checkout, or in a crate of its own.

use std::fs;
use std::path::Path;

use super::messages::{say, trouble_with};
use super::name::Name;
use super::project::Project;
use crate::files::writing::{self, Batch};
use crate::stage::shell;
use crate::stage::{Error, Result};

const TEMPLATE: &str = include_str!("../../assets/new_sketch.rs");
const TEMPLATES_NAME: &str = "new_sketch";
/// How a sketch reaches a picture that it includes: from the gallery, and from `sketches/`.
const PICTURES_FROM_GALLERY: &str = "../../assets/pictures/";
const PICTURES_FROM_SKETCHES: &str = "../assets/pictures/";
/// The second program of a crate of one's own.
const COMMANDS_PROGRAM: &str = "\
//! What `cargo run -- watch`, `web` and `serve` run.

fn main() -> std::process::ExitCode {
    sketchbook::commands::run()
}
";

pub fn start(project: &Project, name: &Name, from: Option<&str>, folder: Option<&Path>) -> Result {
    if !project.is_checkout {
        return Err(Error::input(
            "a new sketch is started from sketchbook's own checkout; run this there",
        ));
    }
    let start = match from {
        None => Start::of(TEMPLATE, TEMPLATES_NAME, name),
        Some(old_name) => start_from(project, old_name, name)?,
    };
    match folder {
        None => add_to_checkout(project, name, &start),
        Some(folder) => make_crate(project, name, &start, folder),
    }
}

/// What a new sketch begins with.
struct Start {
    source: String,
    /// The name and the bytes of each shader, to go beside the source.
    shaders: Vec<(String, Vec<u8>)>,
}

impl Start {
    /// Changes the name that the sketch gives to its builder.
    fn of(source: &str, old_name: &str, name: &Name) -> Self {
        Self {
            source: source.replacen(&format!("(\"{old_name}\","), &format!("(\"{name}\","), 1),
            shaders: Vec::new(),
        }
    }
}

fn start_from(project: &Project, old_name: &str, name: &Name) -> Result<Start> {
    let sketch = project.sketch_named(old_name)?;
    if sketch.sources().len() > 1 {
        return Err(Error::input(format!(
            "{old_name} has many files; start from its starter, or from a sketch of the gallery"
        )));
    }
    let source = fs::read_to_string(&sketch.path).map_err(trouble_with(&sketch.path))?;
    let mut start = Start::of(&source, old_name, name);
    for shader in sketch.shaders() {
        let old_file = shader.file_name().unwrap_or_default().display().to_string();
        let new_file = match old_file.strip_prefix(old_name) {
            Some(rest) => format!("{name}{rest}"),
            None => format!("{name}_{old_file}"),
        };
        start.source = start.source.replace(&old_file, &new_file);
        let bytes = fs::read(&shader).map_err(trouble_with(&shader))?;
        start.shaders.push((new_file, bytes));
    }
    Ok(start)
}

/// Writes the sketch and registers it, or does neither.
fn add_to_checkout(project: &Project, name: &Name, start: &Start) -> Result {
    let relative = format!("sketches/{name}.rs");
    let path = project.folder.join(&relative);
    let source = start
        .source
        .replace(PICTURES_FROM_GALLERY, PICTURES_FROM_SKETCHES);
    let mut files = vec![(path.clone(), source.as_bytes())];
    for (shader, bytes) in &start.shaders {
        files.push((path.with_file_name(shader), bytes));
    }
    let is_there = files.iter().any(|(file, _)| file.exists()) || path.with_extension("").exists();
    if is_registered(project, name) || is_there {
        return Err(Error::input(format!(
            "the name {name} is taken; choose another"
        )));
    }
    let mut written = files.iter();
    let added = written
        .try_for_each(|(file, bytes)| writing::replace(file, bytes).map_err(trouble_with(file)))
        .and_then(|()| register(project, name, &relative));
    if added.is_err() {
        for (file, _) in &files {
            let _ = fs::remove_file(file);
        }
        return added;
    }
    say(format!("Wrote {relative}. Start it with\n"));
    say(format!("  cargo run --example {name}\n"));
    say("or see each change as you save it with\n");
    say(format!("  cargo run -- watch {name}"));
    Ok(())
}

/// To Cargo, a hyphen and an underscore are the same.
fn is_registered(project: &Project, name: &Name) -> bool {
    let mut sketches = project.sketches.iter();
    sketches.any(|sketch| sketch.name.replace('-', "_") == name.to_string())
}

fn register(project: &Project, name: &Name, relative_path: &str) -> Result {
    let old = project.manifest.trim_end();
    let new = format!(
        r#"{old}

[[example]]
name = "{name}"
path = "{relative_path}"
required-features = ["stage"]
"#
    );
    let path = project.folder.join("Cargo.toml");
    writing::replace(&path, new.as_bytes()).map_err(trouble_with(&path))
}

fn make_crate(project: &Project, name: &Name, start: &Start, folder: &Path) -> Result {
    if folder.exists() && !is_empty_folder(folder) {
        return Err(Error::input(format!(
            "{} is there already; name a new or an empty folder",
            folder.display()
        )));
    }
    let mut batch = Batch::in_folder(folder).map_err(trouble_with(folder))?;
    for (file, bytes) in files_of_crate(project, name, start)? {
        let path = folder.join(file);
        batch.write(&path, &bytes).map_err(trouble_with(&path))?;
    }
    batch.finish().map_err(trouble_with(folder))?;

    let folder = shell::line(&[folder.display().to_string()]);
    say(format!("Wrote {folder}. Start it with\n"));
    say(format!("  cd {folder}\n  cargo run\n"));
    say("or see each change as you save it with\n");
    say("  cargo run -- watch");
    Ok(())
}

fn is_empty_folder(folder: &Path) -> bool {
    fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_none())
}

/// The name of each file, and its bytes.
fn files_of_crate(project: &Project, name: &Name, start: &Start) -> Result<Vec<(String, Vec<u8>)>> {
    let source = &start.source;
    let texts = [
        ("Cargo.toml", manifest_of_crate(project, name)?),
        (".cargo/config.toml", config_of_crate(project)?),
        ("src/main.rs", source.replace(PICTURES_FROM_GALLERY, "")),
        ("src/bin/sketchbook-commands.rs", COMMANDS_PROGRAM.into()),
        (".gitignore", "/target\n".into()),
    ];
    let mut files = Vec::new();
    for (file, text) in texts {
        files.push((file.to_owned(), text.into_bytes()));
    }
    for (shader, bytes) in &start.shaders {
        files.push((format!("src/{shader}"), bytes.clone()));
    }
    if let Ok(lock) = fs::read(project.folder.join("Cargo.lock")) {
        files.push(("Cargo.lock".to_owned(), lock));
    }
    for after_folder in source.split(PICTURES_FROM_GALLERY).skip(1) {
        let Some((picture, _)) = after_folder.split_once('"') else {
            continue;
        };
        let path = project.folder.join("assets/pictures").join(picture);
        let bytes = fs::read(&path).map_err(trouble_with(&path))?;
        files.push((format!("src/{picture}"), bytes));
    }
    Ok(files)
}

fn manifest_of_crate(project: &Project, name: &Name) -> Result<String> {
    let checkout = quoted(&project.folder)?;
    let profiles = dev_profiles(&project.manifest);
    Ok(format!(
        r#"[package]
name = "{name}"
version = "0.1.0"
edition = "2024"
default-run = "{name}"

[workspace]

[dependencies]
sketchbook = {{ path = {checkout} }}
clap = "4.5"
rand = "0.10"

# As in sketchbook, so that what it has built need not be built again.
{profiles}"#
    ))
}

/// The part of our own manifest from `[profile.dev]` up to the list of targets.
fn dev_profiles(manifest: &str) -> &str {
    let Some(start) = manifest.find("[profile.dev]") else {
        return "";
    };
    let rest = &manifest[start..];
    rest.split_once("\n[[").map_or(rest, |(tables, _)| tables)
}

fn config_of_crate(project: &Project) -> Result<String> {
    let build_folder = quoted(&project.cargo_folders()?.target_directory)?;
    Ok(format!(
        "# Shares sketchbook's build. Delete this file to have one of its own.\n\
         [build]\n\
         target-dir = {build_folder}\n"
    ))
}

/// JSON's strings are TOML's too.
fn quoted(path: &Path) -> Result<String> {
    serde_json::to_string(path).map_err(trouble_with(path))
}
