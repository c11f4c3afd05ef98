//! `new`: a sketch in the checkout, or in a crate of its own.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use super::at;
use super::name::Name;
use super::project::Project;
use crate::stage::{Error, Result};
use crate::{files, shell};

const TEMPLATE: &str = include_str!("../../assets/new_sketch.rs");
/// How a sketch of the gallery reaches a picture that it includes.
const PICTURES: &str = "../../assets/pictures/";
const COMMANDS: &str = "//! What `cargo run -- watch`, `web` and `serve` run.\n\nfn main() -> std::process::ExitCode {\n    sketchbook::commands::run()\n}\n";

/// Returns what to tell the user.
pub fn start(
    project: &Project,
    name: &Name,
    from: Option<&str>,
    folder: Option<&Path>,
) -> Result<String> {
    if !project.is_checkout {
        return Err(Error::input(
            "a new sketch is started from sketchbook's own checkout; run this there",
        ));
    }
    let (old_name, source) = match from.map(|from| project.sketch(Some(from))).transpose()? {
        None => ("new_sketch", TEMPLATE.to_owned()),
        Some(sketch) if sketch.sources().len() > 1 => {
            return Err(Error::input(format!(
                "{} has many files; start from its starter, or from a sketch of the gallery",
                sketch.name
            )));
        }
        Some(sketch) => (
            &*sketch.name,
            fs::read_to_string(&sketch.path).map_err(at(&sketch.path))?,
        ),
    };
    let source = source.replacen(&format!("(\"{old_name}\""), &format!("(\"{name}\""), 1);
    match folder {
        None => add(
            project,
            name,
            &source.replace(PICTURES, &PICTURES["../".len()..]),
        ),
        Some(folder) => make_crate(project, name, &source, folder),
    }
}

/// Writes the sketch and registers it, or does neither.
fn add(project: &Project, name: &Name, source: &str) -> Result<String> {
    let relative = format!("sketches/{name}.rs");
    let (file, manifest) = (
        project.folder.join(&relative),
        project.folder.join("Cargo.toml"),
    );
    let is_registered = project
        .sketches
        .iter()
        .any(|sketch| sketch.name.replace('-', "_") == name.to_string());
    if is_registered || file.exists() || file.with_extension("").exists() {
        return Err(Error::input(format!(
            "the name {name} is taken; choose another"
        )));
    }
    let entry = format!(
        "\n[[example]]\nname = \"{name}\"\npath = \"{relative}\"\nrequired-features = [\"stage\"]\n"
    );
    let written = File::create_new(&file)
        .map_err(at(&file))?
        .write_all(source.as_bytes())
        .map_err(at(&file));
    let longer = format!("{}\n{entry}", project.manifest.trim_end());
    let registered =
        written.and_then(|()| files::replace(&manifest, longer.as_bytes()).map_err(at(&manifest)));
    registered.inspect_err(|_| _ = fs::remove_file(&file))?;
    Ok(format!(
        "Wrote {relative}. Start it with\n\n  cargo run --example {name}\n\nor see each change as you save it with\n\n  cargo run -- watch {name}"
    ))
}

fn make_crate(project: &Project, name: &Name, source: &str, folder: &Path) -> Result<String> {
    if folder.exists() && !fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_none()) {
        return Err(Error::input(format!(
            "{} is there already; name a new or an empty folder",
            folder.display()
        )));
    }
    // JSON's strings are TOML's too.
    let quoted = |path: &Path| serde_json::to_string(path).map_err(at(path));
    let profile = project
        .manifest
        .split_once("[profile.dev]")
        .and_then(|(_, rest)| rest.split("\n[[").next())
        .unwrap_or_default();
    let manifest = format!(
        "[package]\nname = \"{name}\"\nversion = \"0.1.0\"\nedition = \"2024\"\ndefault-run = \"{name}\"\n\n[workspace]\n\n\
         [dependencies]\nsketchbook = {{ path = {} }}\nclap = \"4.5\"\nrand = \"0.10\"\n\n\
         # As in sketchbook, so that what it has built need not be built again.\n[profile.dev]{profile}",
        quoted(&project.folder)?
    );
    let config = format!(
        "# Shares sketchbook's build. Delete this file to have one of its own.\n[build]\ntarget-dir = {}\n",
        quoted(&project.places()?.target_directory)?
    );
    let texts = [
        ("Cargo.toml", manifest),
        (".cargo/config.toml", config),
        ("src/main.rs", source.replace(PICTURES, "")),
        ("src/bin/sketchbook-commands.rs", COMMANDS.to_owned()),
        (".gitignore", "/target\n".to_owned()),
    ];
    let mut all: Vec<_> = texts
        .into_iter()
        .map(|(file, text)| (file.to_owned(), text.into_bytes()))
        .collect();
    all.extend(
        fs::read(project.folder.join("Cargo.lock")).map(|lock| ("Cargo.lock".to_owned(), lock)),
    );
    for picture in source
        .split(PICTURES)
        .skip(1)
        .filter_map(|rest| rest.split('"').next())
    {
        let file = project.folder.join("assets/pictures").join(picture);
        all.push((
            format!("src/{picture}"),
            fs::read(&file).map_err(at(&file))?,
        ));
    }
    for (file, bytes) in all {
        let file = folder.join(file);
        file.parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::write(&file, bytes))
            .map_err(at(&file))?;
    }
    let folder = shell::line(&[folder.display().to_string()]);
    Ok(format!(
        "Wrote {folder}. Start it with\n\n  cd {folder}\n  cargo run\n\nor see each change as you save it with\n\n  cargo run -- watch"
    ))
}
