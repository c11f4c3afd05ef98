//! How the game looks: the board, the animals, the page round them and its buttons.

pub mod board;
pub mod controls;
mod creatures;
mod flight;
pub mod layout;
pub mod page;
pub mod words;

use sketchbook::stage::{PageSize, Sketch};

pub use self::flight::Flight;
pub use self::layout::Layout;
pub use self::page::draw_surroundings;
use crate::Model;

pub fn attach(sketch: Sketch<Model>) -> Sketch<Model> {
    sketch
        .about(words::ABOUT)
        .title(words::title)
        .status(words::status)
        .page_size(|model| match model.class.screen {
            crate::Screen::Worksheet => PageSize::PAPER,
            _ => PageSize::new(layout::window_size(model))
                .large(layout::LARGE_PAGE)
                .upright(layout::UPRIGHT_PAGE),
        })
}
