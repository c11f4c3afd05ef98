//! What nannou's `Draw` lacks: small types that draw themselves on it.

mod artwork;
mod buttons;
mod canvas;
mod cut;
mod font;
mod label;
mod mark;
mod picture;
pub(crate) mod picture_file;
mod rounded;
mod solid;
mod specks;
mod svg;
mod worksheet;

pub use artwork::{Artwork, Layer};
pub use buttons::{draw_button, draw_buttons, draw_focus};
pub use canvas::Canvas;
pub use cut::Cut;
pub use font::Font;
pub use label::Label;
pub use mark::Mark;
pub use picture::Picture;
pub use rounded::Rounded;
pub use solid::{Block, perspective};
pub use specks::Specks;
pub use svg::Svg;
pub use worksheet::Worksheet;
