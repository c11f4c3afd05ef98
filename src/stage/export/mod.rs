//! Pictures, vectors and clips of a run.

mod figures;
#[cfg(not(target_family = "wasm"))]
pub mod film;
mod flat_forms;
mod flatten;
#[cfg(not(target_family = "wasm"))]
pub mod gif_frames;
mod pdf;
mod perspective;
mod shading;
#[cfg(not(target_family = "wasm"))]
pub mod svg;
#[cfg(test)]
mod tests;

use image::buffer::ConvertBuffer;
use image::codecs::png::PngEncoder;
use image::{RgbImage, RgbaImage};

pub use self::pdf::pdf;
use super::context::{Error, Result};
use super::render::Painter;
use super::runtime::{Run, playing};

/// Finds the painter only once it is needed: vectors alone need no graphics driver.
pub type FindPainter<'a> = &'a mut dyn FnMut(&mut dyn FnMut(&mut Painter) -> Result) -> Result;

/// Runs the sketch up to `time`, as fast as it goes.
pub fn advance(run: &mut Run, time: f64, with_painter: FindPainter) -> Result {
    while playing::advance(run, time) {
        if run.needs_painting() {
            with_painter(&mut |painter| painter.keep_up(&run.frame()))?;
        }
    }
    Ok(())
}

/// With an alpha channel only if something shows through.
pub fn png(image: &RgbaImage) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let encoder = PngEncoder::new(&mut bytes);
    let is_opaque = image.pixels().all(|pixel| pixel[3] == u8::MAX);
    let written = if is_opaque {
        let without_alpha: RgbImage = image.convert();
        without_alpha.write_with_encoder(encoder)
    } else {
        image.write_with_encoder(encoder)
    };
    written.map_err(Error::failure)?;
    Ok(bytes)
}
