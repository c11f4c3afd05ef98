//! `web --single`: each sketch as a page that is whole in one file.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::modules::builds_of;
use super::sketch_page::SketchPage;
use crate::commands::messages::{say, trouble_with};
use crate::commands::project::{Project, Sketch};
use crate::files::writing::Batch;
use crate::stage::{Error, Result};

/// Each of our pages has this, within its first bytes.
const SIGNATURE: &str = r#"<meta name="generator" content="sketchbook, in one file">"#;
const FIRST_BYTES: u64 = 4096;

pub fn write(project: &Project, sketches: &[&Sketch], out: &Path) -> Result {
    let file_of = |sketch: &&Sketch| out.join(format!("{}.html", sketch.name));
    let files: Vec<PathBuf> = sketches.iter().map(file_of).collect();
    // What is not ours is refused now, and not after a long build.
    refuse_others(out, &files)?;
    let builds = builds_of(project, sketches)?;
    let mut batch = Batch::in_folder(out).map_err(trouble_with(out))?;
    for ((sketch, build), file) in sketches.iter().zip(builds).zip(&files) {
        let page = SketchPage::of(project, sketch, build)?.in_one_file();
        batch
            .write(file, page.as_bytes())
            .map_err(trouble_with(file))?;
    }
    refuse_others(out, &files)?;
    batch.finish().map_err(trouble_with(out))?;
    for file in files {
        say(format!("Wrote {}", file.display()));
    }
    Ok(())
}

fn refuse_others(out: &Path, files: &[PathBuf]) -> Result {
    if out.is_file() {
        return Err(Error::input(format!(
            "{} is a file; give --out a folder",
            out.display()
        )));
    }
    match files.iter().find(|file| file.exists() && !is_ours(file)) {
        Some(other) => Err(Error::input(format!(
            "sketchbook did not write {}. Move it away, or give --out another folder",
            other.display()
        ))),
        None => Ok(()),
    }
}

fn is_ours(file: &Path) -> bool {
    let mut start = Vec::new();
    let read = File::open(file).and_then(|file| file.take(FIRST_BYTES).read_to_end(&mut start));
    read.is_ok() && String::from_utf8_lossy(&start).contains(SIGNATURE)
}
