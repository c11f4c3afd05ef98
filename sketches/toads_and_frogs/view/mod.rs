//! How the game looks: the board, the animals, the page round them and its buttons.

mod analysis;
mod arrangement;
mod badges;
pub mod board;
mod caption;
mod controls;
mod creatures;
mod layout;
mod menus;
mod motion;
mod page;
mod parts;
mod stack;
mod table;
mod tree;
mod words;
mod worksheet;

use sketchbook::prelude::*;

pub use badges::draw_badges;
pub use controls::controls;
pub use layout::Layout;
pub use motion::{HOP_HEIGHT, SQUASH};
pub use worksheet::draw_worksheet;

use crate::model::{Model, Screen};

pub fn attach(sketch: Sketch<Model>) -> Sketch<Model> {
    sketch
        .about(words::ABOUT)
        .title(words::title)
        .status(status)
        .page_size(layout::page_size)
}

/// All that is round the squares: a caption in the strip, or the whole of the large page.
pub fn draw_surroundings(stage: &Stage, model: &Model, layout: &Layout, draw: &Draw) {
    board::draw_frame(stage, layout, draw);
    if !stage.is_large() {
        caption::draw_caption(stage, model, layout, draw);
        return;
    }
    match model.screen {
        Screen::Analysis(diagram) => analysis::draw_analysis(stage, model, layout, diagram, draw),
        _ => page::draw_page(stage, model, layout, draw),
    }
}

/// The screen in words, for a screen reader.
fn status(model: &Model) -> String {
    let mut lines = vec![words::headline(model)];
    if let Some(remark) = words::remark(model) {
        lines.push(remark);
    }
    lines.push(words::describe_board(&model.game()));
    lines.join("\n")
}
