//! Pictures, vectors and clips of a run.

mod caption;
#[cfg(not(target_family = "wasm"))]
pub mod contact_sheet;
mod exactness;
mod figures;
#[cfg(not(target_family = "wasm"))]
pub mod film;
mod flat_forms;
mod flatten;
#[cfg(not(target_family = "wasm"))]
pub mod gif_frames;
mod measure;
mod pdf;
mod perspective;
mod photographs;
mod plot;
mod png;
mod present;
mod progress;
mod seams;
mod stacking;
pub mod svg;
#[cfg(test)]
mod tests;
mod trimming;

pub use self::caption::Caption;
pub use self::measure::{Grain, Measure};
pub use self::pdf::{Pdf, pdf};
pub use self::png::{png, png_for_paper};
pub use self::present::present_picture;
use super::context::{Error, Result};
use super::drawing::shader_mistake;
use super::render::Painter;
use super::runtime::{Run, playing};
use super::scene::Frame;

/// A stroke that is no wider than this share of the page shows little of its ends and corners.
const THIN: f32 = 1.0 / 200.0;

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Svg,
    Pdf,
}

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

/// The run's picture. A file cannot be mended later, as a window can, so a broken shader ends it.
pub fn frame_of(run: &Run) -> Result<Frame> {
    let frame = run.frame();
    match shader_mistake() {
        Some(mistake) => Err(Error::input(mistake)),
        None => Ok(frame),
    }
}
