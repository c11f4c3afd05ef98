//! From nannou's `Draw` to a list of our own shapes. Only this folder names Bevy.

mod fonts;
mod glyphs;
mod hidden;
mod lettering;
mod painting;
mod pixels;
mod primitives;
mod printed;
mod recording;
mod shape;
mod traced;

pub use fonts::{BOLD, BOOK, Fonts, SANS, missing_character};
pub use lettering::{Glyph, GlyphRun, line_of, wrapped};
pub use painting::Painting;
pub use pixels::Pixels;
pub use recording::{Recording, attach};
pub use shape::{Blend, Form, Frame, Mesh, Rgba, Scene, Shape, Speck, polyline, rgba};
