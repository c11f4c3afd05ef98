//! How the game looks: the grid, the hopper, the score and the buttons.

pub mod arrow;
pub mod controls;
pub mod grid;
pub mod hopper;
pub mod layout;
pub mod score;

use sketchbook::stage::{PageSize, Sketch};

pub use self::layout::Layout;
use crate::Model;

const ABOUT: &str = "The hopper goes round the grid by a few jumps that repeat. Guess where it lands next.\n\
                     Each jump moves it so many places along an ordering of the 25 locations, and round to the start \
                     after the last. It hops whether you are right or wrong.\n\
                     Get as many right in a row as there are jumps, and you know the whole pattern.";

pub fn attach(sketch: Sketch<Model>) -> Sketch<Model> {
    let sketch = sketch
        .about(ABOUT)
        .title(score::title)
        .status(score::status);
    sketch
        .size(layout::PAGE.x, layout::PAGE.y)
        .page_size(|model| match model.class.screen {
            crate::Screen::Worksheet(_) => PageSize::PAPER,
            _ => PageSize::new(layout::PAGE).upright(layout::UPRIGHT_PAGE),
        })
}
