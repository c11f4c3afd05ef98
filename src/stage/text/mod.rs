//! Fonts, and lines of text that are set in them.

mod fonts;
mod line;

pub use fonts::{BOLD, BOOK, Fonts, SANS, missing_character};
pub use line::{Face, line_of, wrapped};
