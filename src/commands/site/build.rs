//! Gathers every file of the site.

use std::fs;
use std::process::Stdio;

use super::lessons::LessonNotes;
use super::modules::builds_of;
use super::sketch_page::SketchPage;
use super::{Readers, Site, assets, lessons, pages};
use crate::commands::messages::no_cargo;
use crate::commands::project::{Project, Sketch};
use crate::stage::{Error, Result};

pub fn site_of(project: &Project, sketches: &[&Sketch], readers: Readers) -> Result<Site> {
    let mut site = shared_files();
    for (sketch, build) in sketches.iter().zip(builds_of(project, sketches)?) {
        SketchPage::of(project, sketch, build)?.add_to(&mut site);
        if let Some(picture) = picture_of(project, sketch)? {
            site.insert(format!("{}/picture.png", sketch.name), picture);
        }
    }
    let mut lessons = lessons::of(project, sketches)?;
    for lesson in &mut lessons {
        match readers {
            Readers::Teachers => add_notes(&mut site, lesson),
            Readers::Pupils => lesson.sheets.retain(|sheet| !sheet.is_key),
        }
        add_sheets(&mut site, project, lesson)?;
    }
    let front_page = pages::front(sketches, &lessons, &site, readers);
    site.insert("index.html".to_owned(), front_page.into_bytes());
    site.insert(
        "accessibility.html".to_owned(),
        pages::accessibility().into_bytes(),
    );
    let worker = pages::offline_worker(&site);
    site.insert("offline.js".to_owned(), worker.into_bytes());
    Ok(site)
}

fn shared_files() -> Site {
    let texts = [
        ("style.css", assets::STYLE),
        ("page.js", assets::PAGE_SCRIPT),
        ("front.js", assets::FRONT_SCRIPT),
        ("icon.svg", assets::ICON),
    ];
    let mut site = Site::new();
    for (name, text) in [&texts[..], &assets::PAGE_MODULES, &assets::LICENCES].concat() {
        site.insert(name.to_owned(), text.into());
    }
    site
}

fn add_notes(site: &mut Site, lesson: &LessonNotes) {
    let path = format!("{}/{}", lesson.sketch.name, lesson.page_name());
    site.insert(path, pages::notes(lesson).into_bytes());
}

fn add_sheets(site: &mut Site, project: &Project, lesson: &LessonNotes) -> Result {
    let folder = &lesson.sketch.name;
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
