//! Small types that draw themselves on nannou's `Draw`.

mod artwork;
mod buttons;
mod cut;
mod label;
mod mark;
mod rounded;

pub use artwork::{Artwork, Layer};
pub use buttons::{draw_button, draw_buttons, draw_focus};
pub use cut::Cut;
pub use label::Label;
pub use mark::Mark;
pub use rounded::Rounded;
