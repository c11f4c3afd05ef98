//! What a window's Save makes of the picture that it has just now.

use super::{Caption, Grain, Measure, Pdf, png, png_for_paper, svg};
use crate::stage::context::{FileKind, Result};
use crate::stage::render::Painter;
use crate::stage::runtime::Session;

/// A picture with no size on paper is enlarged a whole number of times, to at least so many pixels.
const LEAST_LONGER_SIDE: u32 = 1800;

/// The bytes of a file, with the picture at the sketch's own shape.
pub fn present_picture(
    session: &mut Session,
    kind: FileKind,
    painter: &mut Painter,
) -> Result<Vec<u8>> {
    let mut measure = measure_of(session, kind);
    let frame = session.exported_frame(measure.pixels);
    measure.pixels = frame.page.pixels;
    let caption = Caption::of(session.run());
    let mut with_painter = |work: &mut dyn FnMut(&mut Painter) -> Result| work(painter);
    match kind {
        FileKind::Svg => Ok(svg::svg(&frame, &caption, measure, &mut with_painter)?.into_bytes()),
        FileKind::Pdf => {
            let mut pdf = Pdf::new(&caption, measure);
            pdf.add_page(&frame, &caption, &mut with_painter)?;
            pdf.finish()
        }
        FileKind::Png if measure.millimetres.is_some() => {
            png_for_paper(&painter.photograph(&frame)?)
        }
        FileKind::Png => png(&painter.photograph(&frame)?),
    }
}

fn measure_of(session: &Session, kind: FileKind) -> Measure {
    let grain = match kind {
        FileKind::Png => Grain::Pixels,
        FileKind::Svg | FileKind::Pdf => Grain::Vectors,
    };
    let mut measure = match session.inked_size() {
        Some(size) => Measure::in_pixels(size.ceil().as_uvec2()),
        None => Measure::own(session.run(), grain),
    };
    if grain == Grain::Pixels && measure.millimetres.is_none() {
        measure.pixels *= LEAST_LONGER_SIDE.div_ceil(measure.pixels.max_element());
    }
    measure
}
