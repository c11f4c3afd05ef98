//! How the game looks: the grid, the hopper, the score and the buttons.

pub mod controls;
pub mod grid;
pub mod hopper;
pub mod layout;
pub mod score;

use sketchbook::stage::Sketch;

pub use self::layout::Layout;
use crate::Model;

const ABOUT: &str =
    "The hopper goes round the grid by a few jumps that repeat. Guess where it lands next.";

pub fn attach(sketch: Sketch<Model>) -> Sketch<Model> {
    sketch.about(ABOUT).title(score::title).size_from(layout::window_size)
}
