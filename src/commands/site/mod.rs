//! `web` and `serve`: the sketches as static files that ask nothing of another host.

mod pages;
mod server;
mod tools;

use std::fs;
use std::hash::BuildHasher;
use std::io::Write;
use std::path::Path;
use std::process::Stdio;

use flate2::Compression;
use flate2::write::GzEncoder;
use rustc_hash::FxBuildHasher;

pub use self::server::serve;
use self::tools::{Bindgen, TARGET};
use super::at;
use super::project::{Project, Sketch, no_cargo};
use crate::files;
use crate::stage::{Error, Result};

macro_rules! assets {
    ($($name:literal = $file:literal),*) => { [$(($name, include_bytes!(concat!("../../../assets/", $file)))),*] };
}

const SHARED: [(&str, &[u8]); 11] = assets!(
    "style.css" = "web/style.css",
    "page.js" = "web/page.js",
    "input.js" = "web/input.js",
    "loader.js" = "web/loader.js",
    "front.js" = "web/front.js",
    "offline.js" = "web/offline.js",
    "icon.svg" = "web/icon.svg",
    "fonts/sans.ttf" = "fonts/AtkinsonHyperlegibleNext-Medium.ttf",
    "fonts/bold.ttf" = "fonts/AtkinsonHyperlegibleNext-Bold.ttf",
    "fonts/Atkinson-OFL.txt" = "fonts/AtkinsonHyperlegibleNext-OFL.txt",
    "fonts/Literata-OFL.txt" = "fonts/Literata-OFL.txt"
);
/// Starts the name of a file that goes on with a hash of the build, and so never changes.
const BUILD: &str = "build-";

pub fn write(project: &Project, names: &[String], out: &Path) -> Result {
    let sketches = match names {
        [] => project.sketches.iter().collect(),
        names => names
            .iter()
            .map(|name| project.sketch(Some(name)))
            .collect::<Result<Vec<_>>>()?,
    };
    for (name, bytes) in SHARED {
        put(&out.join(name), bytes)?;
    }
    let places = project.places()?;
    tools::add_target(project)?;
    let profile = places.target_directory.join("web-profile.toml");
    put(&profile, include_bytes!("profile.toml"))?;
    let mut cargo = project.cargo();
    cargo
        .args(["build", "--profile", "web", "--target", TARGET, "--config"])
        .arg(profile)
        .args(sketches.iter().flat_map(|sketch| sketch.target()));
    if !cargo.status().map_err(no_cargo)?.success() {
        return Err(Error::failure(
            "a sketch does not build for the browser; see above. It must import from sketchbook::nannou, not nannou",
        ));
    }
    let (bindgen, built) = (
        Bindgen::find(project, &places)?,
        places.target_directory.join(TARGET).join("web"),
    );
    for sketch in &sketches {
        let folder = out.join(&sketch.name);
        let (build, bytes) = pack(
            &bindgen,
            &sketch.built_in(&built).with_extension("wasm"),
            &folder,
        )?;
        put(
            &folder.join("index.html"),
            pages::sketch(project, sketch, &build, bytes)?.as_bytes(),
        )?;
        photograph(project, sketch, &folder.join("picture.png"))?;
    }
    put(
        &out.join("index.html"),
        pages::front(&sketches, out).as_bytes(),
    )
}

/// A file that is as it should be keeps its date, so that no browser fetches it again.
fn put(file: &Path, bytes: &[u8]) -> Result {
    if fs::read(file).is_ok_and(|old| old == bytes) {
        return Ok(());
    }
    file.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| files::replace(file, bytes))
        .map_err(at(file))
}

/// Puts a sketch's module and its glue in `folder`. Gives their name and the module's size.
fn pack(bindgen: &Bindgen, module: &Path, folder: &Path) -> Result<(String, u64)> {
    let name = format!(
        "{BUILD}{:016x}",
        FxBuildHasher.hash_one(fs::read(module).map_err(at(module))?)
    );
    // The page unpacks it, so it is small from any host. Named .gz, some hosts would unpack it first.
    let (kept, packed, glue) = (
        module.with_extension("packed"),
        format!("{name}.bin"),
        format!("{name}.js"),
    );
    if !kept.join(&packed).is_file() {
        eprintln!(
            "Packing {}",
            folder.file_name().unwrap_or_default().display()
        );
        let _ = fs::remove_dir_all(&kept);
        let bound = bindgen.bind(module, &kept, &name)?;
        let mut packer = GzEncoder::new(Vec::new(), Compression::best());
        put(
            &kept.join(&packed),
            &packer
                .write_all(&bound)
                .and_then(|()| packer.finish())
                .map_err(at(module))?,
        )?;
    }
    for file in [&glue, &packed] {
        put(
            &folder.join(file),
            &fs::read(kept.join(file)).map_err(at(&kept))?,
        )?;
    }
    let is_stale = |file: &str| {
        file.starts_with(BUILD) && !file.starts_with(&name) && file.len() <= packed.len()
    };
    for old in fs::read_dir(folder)
        .map_err(at(folder))?
        .flatten()
        .filter(|entry| is_stale(&entry.file_name().to_string_lossy()))
    {
        fs::remove_file(old.path()).map_err(at(&old.path()))?;
    }
    Ok((
        name,
        folder.join(&packed).metadata().map_err(at(folder))?.len(),
    ))
}

/// The manual's picture of the sketch, or else a fresh export.
fn photograph(project: &Project, sketch: &Sketch, file: &Path) -> Result {
    if let Ok(bytes) = fs::read(
        project
            .folder
            .join(format!("docs/pictures/{}.png", sketch.name)),
    ) {
        return put(file, &bytes);
    }
    let mut cargo = project.cargo();
    cargo
        .args(["run", "--quiet"])
        .args(sketch.target())
        .args(["--", "--at", "2", "--export"])
        .arg(std::path::absolute(file)?)
        .stdout(Stdio::null());
    if !cargo.status().map_err(no_cargo)?.success() {
        eprintln!(
            "warning: {} has no picture on the front page. Put one in docs/pictures/{0}.png.",
            sketch.name
        );
    }
    Ok(())
}
