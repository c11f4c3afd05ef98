//! Compiles sketches for a browser.

use std::env;
use std::fs;
use std::hash::BuildHasher;
use std::io::Write;
use std::path::Path;
use std::process::Command;

use flate2::Compression;
use flate2::write::GzEncoder;
use rustc_hash::FxBuildHasher;

use super::tools::{self, Bindgen, TARGET};
use super::{BUILD_PREFIX, leanness, notices, ordering};
use crate::commands::messages::{no_cargo, trouble_with};
use crate::commands::project::{Project, Sketch};
use crate::files::writing;
use crate::stage::{Error, Result};

/// A sketch as a browser runs it.
pub struct Build {
    /// The WebAssembly, packed with gzip.
    pub module: Vec<u8>,
    /// The JavaScript that starts it.
    pub glue: Vec<u8>,
}

/// One for each of the `sketches`.
pub fn builds_of(project: &Project, sketches: &[&Sketch]) -> Result<Vec<Build>> {
    let folders = project.cargo_folders()?;
    let build_folder = &folders.target_directory;
    let profile_folder = build_folder.join(TARGET).join("web");
    let module_of = |sketch: &Sketch| sketch.built_in(&profile_folder).with_extension("wasm");

    compile(project, sketches, "sketchbook/lean", build_folder)?;
    let mut with_engine = Vec::new();
    for &sketch in sketches {
        if leanness::needs_engine(&read(&module_of(sketch))?) {
            with_engine.push(sketch);
        }
    }
    compile(project, &with_engine, "", build_folder)?;
    notices::warn_of_missing(project)?;

    let bindgen = Bindgen::find(project, &folders)?;
    let packed = |sketch: &&Sketch| pack(&bindgen, &module_of(sketch));
    sketches.iter().map(packed).collect()
}

fn compile(project: &Project, sketches: &[&Sketch], features: &str, build_folder: &Path) -> Result {
    if sketches.is_empty() {
        return Ok(());
    }
    tools::add_target(project)?;
    let profile = build_folder.join("web-profile.toml");
    fs::create_dir_all(build_folder).map_err(trouble_with(build_folder))?;
    writing::replace(&profile, include_bytes!("profile.toml")).map_err(trouble_with(&profile))?;

    let mut cargo = project.cargo();
    cargo.args(["build", "--profile", "web", "--target", TARGET]);
    cargo.args(["--features", features]);
    cargo.arg("--config").arg(profile);
    hide_home_folder(&mut cargo);
    for sketch in sketches {
        cargo.args(sketch.cargo_options());
    }
    if !cargo.status().map_err(no_cargo)?.success() {
        return Err(Error::failure(
            "a sketch does not build for the browser; see above. \
             It must import from sketchbook, not from nannou",
        ));
    }
    Ok(())
}

/// A module has the path of each file that can panic, and that would tell pupils the builder's user name.
fn hide_home_folder(cargo: &mut Command) {
    let Some(home) = env::home_dir() else { return };
    // Cargo would take these in place of ours.
    let own_flags = env::var("RUSTFLAGS").unwrap_or_default();
    cargo.env_remove("RUSTFLAGS");
    let hiding = format!("--remap-path-prefix={}=~", home.display());
    let flags = toml_list(own_flags.split_whitespace().chain([&*hiding]));
    cargo.args(["--config", &format!("target.{TARGET}.rustflags={flags}")]);
}

/// JSON and TOML write a list of strings alike.
fn toml_list<'a>(words: impl Iterator<Item = &'a str>) -> String {
    serde_json::Value::from_iter(words).to_string()
}

/// Packing takes a while, so its result is kept beside what Cargo compiled.
fn pack(bindgen: &Bindgen, compiled: &Path) -> Result<Build> {
    let name = name_by_contents(&read(compiled)?);
    let folder = compiled.with_extension("packed");
    let module = folder.join(format!("{name}.bin"));
    if !module.is_file() {
        let sketch_name = compiled.file_stem().unwrap_or_default();
        eprintln!("Packing {}", sketch_name.display());
        let _ = fs::remove_dir_all(&folder);
        let bound = bindgen.bind(compiled, &folder, &name)?;
        let unpacked = ordering::by_name(&bound).unwrap_or_else(|cause| {
            eprintln!("warning: its page will be larger than it need be ({cause}).");
            bound
        });
        writing::replace(&module, &gzip(&unpacked)).map_err(trouble_with(&module))?;
    }
    Ok(Build {
        module: read(&module)?,
        glue: read(&folder.join(format!("{name}.js")))?,
    })
}

pub fn name_by_contents(bytes: &[u8]) -> String {
    format!("{BUILD_PREFIX}{:016x}", FxBuildHasher.hash_one(bytes))
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::best());
    let packed = packer.write_all(bytes).and_then(|()| packer.finish());
    packed.expect("writing to memory cannot fail")
}

fn read(file: &Path) -> Result<Vec<u8>> {
    fs::read(file).map_err(trouble_with(file))
}
