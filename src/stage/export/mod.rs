//! The bytes of a picture or a GIF.

mod film;
mod gif_frames;

use std::path::Path;

use image::codecs::png::PngEncoder;
use nannou::prelude::UVec2;

use super::context::{Error, Result};
use super::render::Painter;
use super::runtime::Run;

pub type Encode = fn(&mut Run, &mut Painter) -> Result<Vec<u8>>;

/// How to make the kind of file that `path` ends in.
pub fn encoder(path: &Path, pixels: UVec2) -> Result<Encode> {
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("png") => Ok(|run, painter| {
            run.update(0.0);
            png(run, painter)
        }),
        Some("gif") => film::check_size(pixels).map(|()| film::record as Encode),
        _ => Err(Error::input(format!(
            "cannot export {}: end its name in .png or .gif",
            path.display()
        ))),
    }
}

pub fn png(run: &Run, painter: &mut Painter) -> Result<Vec<u8>> {
    let image = painter.photograph(&run.stage.page, &|draw| run.draw(draw))?;
    let mut bytes = Vec::new();
    image.write_with_encoder(PngEncoder::new(&mut bytes)).map_err(Error::failure)?;
    Ok(bytes)
}
