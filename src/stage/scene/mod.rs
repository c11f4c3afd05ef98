//! From nannou's `Draw` to a list of our own. Only this folder names Bevy.

mod fonts;
mod tessellator;
mod triangles;

pub use fonts::{Typeface, missing_character, text_context};
pub use tessellator::{Atlas, Tessellator};
pub use triangles::{Triangles, Vertex};
