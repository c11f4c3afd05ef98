//! Small types that draw themselves on nannou's `Draw`.

mod artwork;
mod buttons;
mod cut;
pub(super) mod fonts;
mod label;
mod mark;
mod rounded;

pub use artwork::{Artwork, Layer};
pub(super) use buttons::draw_buttons;
pub use cut::Cut;
pub use fonts::missing_character;
pub use label::Label;
pub use mark::Mark;
pub use rounded::Rounded;
