//! Compiles the sketches for a browser, and gathers every file of the site.

use std::collections::BTreeMap;
use std::fs;
use std::hash::BuildHasher;
use std::io::{self, Write};
use std::path::Path;
use std::process::Stdio;

use flate2::Compression;
use flate2::write::GzEncoder;
use rustc_hash::FxBuildHasher;

use super::lessons::LessonNotes;
use super::pages::Downloads;
use super::tools::{self, Bindgen, TARGET};
use super::{BUILD_PREFIX, Site, lessons, named_files, pages};
use crate::commands::messages::{no_cargo, trouble_with};
use crate::commands::project::{Project, Sketch};
use crate::files;
use crate::stage::{Error, Result};

macro_rules! asset {
    ($file:literal) => {
        include_bytes!(concat!("../../../assets/", $file))
    };
}

/// What every site has.
const SHARED_FILES: &[(&str, &[u8])] = &[
    ("style.css", asset!("web/style.css")),
    ("page.js", asset!("web/page.js")),
    ("address.js", asset!("web/address.js")),
    ("input.js", asset!("web/input.js")),
    ("outside.js", asset!("web/outside.js")),
    ("records.js", asset!("web/records.js")),
    ("loader.js", asset!("web/loader.js")),
    ("front.js", asset!("web/front.js")),
    ("icon.svg", asset!("web/icon.svg")),
    (
        "fonts/sans.ttf",
        asset!("fonts/AtkinsonHyperlegibleNext-Medium.ttf"),
    ),
    (
        "fonts/bold.ttf",
        asset!("fonts/AtkinsonHyperlegibleNext-Bold.ttf"),
    ),
    (
        "fonts/Atkinson-OFL.txt",
        asset!("fonts/AtkinsonHyperlegibleNext-OFL.txt"),
    ),
    ("fonts/Literata-OFL.txt", asset!("fonts/Literata-OFL.txt")),
];

/// A sketch as a browser runs it.
struct Build {
    /// The name of both files, without an ending.
    name: String,
    /// The WebAssembly, packed with gzip.
    module: Vec<u8>,
    /// The JavaScript that starts it.
    glue: Vec<u8>,
}

pub fn site_of(project: &Project, sketches: &[&Sketch]) -> Result<Site> {
    let folders = project.cargo_folders()?;
    compile(project, sketches, &folders.target_directory)?;
    let bindgen = Bindgen::find(project, &folders)?;
    let profile_folder = folders.target_directory.join(TARGET).join("web");

    let mut site = Site::new();
    for &(name, bytes) in SHARED_FILES {
        site.insert(name.to_owned(), bytes.to_vec());
    }
    for sketch in sketches {
        let compiled = sketch.built_in(&profile_folder).with_extension("wasm");
        let build = pack(&bindgen, &compiled)?;
        add_sketch(&mut site, project, sketch, build)?;
    }
    let lessons = lessons::of(project, sketches)?;
    for lesson in &lessons {
        add_lesson(&mut site, project, lesson)?;
    }
    let front_page = pages::front(sketches, &lessons, &site);
    site.insert("index.html".to_owned(), front_page.into_bytes());
    let worker = pages::offline_worker(&site);
    site.insert("offline.js".to_owned(), worker.into_bytes());
    Ok(site)
}

fn compile(project: &Project, sketches: &[&Sketch], build_folder: &Path) -> Result {
    tools::add_target(project)?;
    let profile = build_folder.join("web-profile.toml");
    fs::create_dir_all(build_folder).map_err(trouble_with(build_folder))?;
    files::replace(&profile, include_bytes!("profile.toml")).map_err(trouble_with(&profile))?;

    let mut cargo = project.cargo();
    cargo.args(["build", "--profile", "web", "--target", TARGET]);
    cargo.arg("--config").arg(profile);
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

fn add_sketch(site: &mut Site, project: &Project, sketch: &Sketch, build: Build) -> Result {
    let folder = &sketch.name;
    let mut addresses = BTreeMap::new();
    for (name, bytes) in named_files::of(project, sketch)? {
        let address = format!("{}.dat", name_by_contents(&bytes));
        site.insert(format!("{folder}/{address}"), bytes);
        addresses.insert(name, address);
    }
    let downloads = Downloads {
        build: &build.name,
        module_bytes: build.module.len(),
        named_files: addresses,
    };
    let page = pages::sketch(project, sketch, &downloads)?;
    site.insert(format!("{folder}/index.html"), page.into_bytes());
    // The page unpacks it, so it is small from any host. Some hosts would unpack a .gz first.
    site.insert(format!("{folder}/{}.bin", build.name), build.module);
    site.insert(format!("{folder}/{}.js", build.name), build.glue);
    if let Some(picture) = picture_of(project, sketch)? {
        site.insert(format!("{folder}/picture.png"), picture);
    }
    Ok(())
}

fn add_lesson(site: &mut Site, project: &Project, lesson: &LessonNotes) -> Result {
    let folder = &lesson.sketch.name;
    let notes = pages::notes(lesson).into_bytes();
    site.insert(format!("{folder}/{}", lesson.page_name()), notes);
    for sheet in &lesson.sheets {
        let name = &sheet.file_name;
        let Some(pdf) = export(project, lesson.sketch, &sheet.options, name)? else {
            return Err(Error::failure(format!(
                "{folder} did not make {name}; see above"
            )));
        };
        site.insert(format!("{folder}/{name}"), pdf);
    }
    Ok(())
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
        let unpacked = bindgen.bind(compiled, &folder, &name)?;
        let packed = gzip(&unpacked).map_err(trouble_with(&module))?;
        files::replace(&module, &packed).map_err(trouble_with(&module))?;
    }
    Ok(Build {
        module: read(&module)?,
        glue: read(&folder.join(format!("{name}.js")))?,
        name,
    })
}

fn name_by_contents(bytes: &[u8]) -> String {
    format!("{BUILD_PREFIX}{:016x}", FxBuildHasher.hash_one(bytes))
}

fn gzip(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::best());
    packer.write_all(bytes)?;
    packer.finish()
}

/// The manual's picture of the sketch, or else a fresh export.
fn picture_of(project: &Project, sketch: &Sketch) -> Result<Option<Vec<u8>>> {
    let in_manual = format!("docs/pictures/{}.png", sketch.name);
    if let Ok(picture) = fs::read(project.folder.join(&in_manual)) {
        return Ok(Some(picture));
    }
    let picture = export(project, sketch, &["--at=2".to_owned()], "picture.png")?;
    if picture.is_none() {
        let name = &sketch.name;
        eprintln!("warning: {name} has no picture on the front page. Put one in {in_manual}.");
    }
    Ok(picture)
}

/// What the sketch exports with these options to a file of that name, if it does.
fn export(
    project: &Project,
    sketch: &Sketch,
    options: &[String],
    name: &str,
) -> Result<Option<Vec<u8>>> {
    let folder = tempfile::tempdir().map_err(Error::failure)?;
    let file = folder.path().join(name);
    let mut cargo = project.cargo();
    cargo.args(["run", "--quiet"]).args(sketch.cargo_options());
    cargo.arg("--").args(options).arg("--export").arg(&file);
    cargo.stdout(Stdio::null()).status().map_err(no_cargo)?;
    Ok(fs::read(file).ok())
}

fn read(file: &Path) -> Result<Vec<u8>> {
    fs::read(file).map_err(trouble_with(file))
}
