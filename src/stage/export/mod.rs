//! `--export` and Ctrl+S.

mod file;
mod film;
mod gif_frames;

use std::path::{Path, PathBuf};

use image::codecs::png::PngEncoder;
use nannou::prelude::UVec2;

use super::render::{Gpu, Painter};
use super::show::Show;
use super::{Error, Medium, Result};

/// Writes the sketch to `path`, as its ending says.
pub(super) fn to_file(mut show: Show, path: &Path, size: Option<UVec2>) -> Result {
    let pixels = size.unwrap_or(show.own_size().as_uvec2());
    let encode = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("png") => still,
        Some("gif") => film::check_size(pixels).map(|()| film::record)?,
        _ => {
            return Err(Error::input(format!(
                "cannot export {}: end its name in .png or .gif",
                path.display()
            )));
        }
    };
    file::finish_writing_on_interrupt();
    file::check_writable(path)?;
    show.fit_page(pixels, 1.0);
    let bytes = encode(&mut show, &mut Painter::new(Gpu::without_window()?))?;
    file::replace(path, &bytes)
}

/// Saves what the window shows, without the pointer and the focus, under a new name.
pub(super) fn snapshot(show: &mut Show, painter: &mut Painter) -> Result<PathBuf> {
    let (mouse, focus) = (show.stage.mouse.take(), show.stage.focus.take());
    show.stage.medium = Medium::Picture;
    let bytes = png(show, painter);
    show.stage.medium = Medium::Window;
    show.stage.mouse = mouse;
    show.stage.focus.set(focus);
    file::create_numbered(show.playbill.name, "png", &bytes?)
}

fn still(show: &mut Show, painter: &mut Painter) -> Result<Vec<u8>> {
    show.update(0.0);
    png(show, painter)
}

fn png(show: &Show, painter: &mut Painter) -> Result<Vec<u8>> {
    let image = painter.photograph(&show.stage.page, &|draw| show.draw(draw))?;
    let mut bytes = Vec::new();
    image.write_with_encoder(PngEncoder::new(&mut bytes)).map_err(Error::failure)?;
    Ok(bytes)
}
