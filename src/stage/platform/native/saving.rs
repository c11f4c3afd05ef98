//! `--export` and Ctrl+S.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use nannou::prelude::UVec2;

use super::driver;
use crate::files::{self, Draft};
use crate::stage::context::{Error, Result};
use crate::stage::export;
use crate::stage::render::Painter;
use crate::stage::runtime::Run;

/// The exit status that shells give a program stopped by Ctrl+C.
pub const INTERRUPTED: i32 = 130;

/// Writes the sketch to `path`, as its ending says.
pub fn export(mut run: Run, path: &Path, size: Option<UVec2>) -> Result {
    let pixels = size.unwrap_or(run.own_size().as_uvec2());
    let encode = export::encoder(path, pixels)?;
    // Without the handler Ctrl+C still works, and still leaves no half file under the real name.
    let _ = ctrlc::set_handler(|| files::exit_without_drafts(INTERRUPTED));
    // A bad place is refused now, and not after a long render.
    let mut draft = Draft::of(path).map_err(cannot_write(path))?;
    run.fit_page(pixels, 1.0);
    let bytes = encode(&mut run, &mut Painter::new(driver::without_window()?))?;
    draft.file().write_all(&bytes).and_then(|()| draft.finish()).map_err(cannot_write(path))
}

/// Saves the picture in the current folder, under a new name.
pub fn snapshot(run: &Run, painter: &mut Painter) -> Result<PathBuf> {
    let bytes = export::png(run, painter)?;
    let path = files::claim_numbered(run.program.about.name, "png");
    let path = path.map_err(cannot_write(Path::new("a picture in the current folder")))?;
    let written = files::replace(&path, &bytes).inspect_err(|_| drop(std::fs::remove_file(&path)));
    written.map_err(cannot_write(&path)).map(|()| path)
}

fn cannot_write(path: &Path) -> impl FnOnce(io::Error) -> Error {
    let advice = "choose a folder that exists, that you may write to and that has room";
    move |cause| Error::failure(format!("cannot write {}: {cause}; {advice}", path.display()))
}
