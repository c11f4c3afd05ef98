//! How the game looks. Each screen has a folder, and so have the board and the page that they share.

mod analysis;
pub mod board;
mod page;
mod play;
mod set_up;
mod speech;
mod table;
mod value_tree;
mod why_puzzle;
mod why_value;
mod worksheet;

use sketchbook::prelude::*;

use crate::model::{Model, Screen};
use board::values;
use page::words;
use play::strip;

pub use page::controls::controls;
pub use page::layout::{Layout, page_size};
pub use speech::status;
pub use value_tree::draw_value_tree;
pub use values::value_at;
pub use words::title;
pub use worksheet::draw_worksheet;

/// All that is round the squares: a caption in the strip, or the whole of the large page.
pub fn draw_surroundings(
    stage: &Stage,
    model: &Model,
    layout: &Layout,
    pointed_at: Option<usize>,
    draw: &Draw,
) {
    if layout.is_strip {
        strip::draw_caption(stage, model, layout, draw);
        return;
    }
    values::draw_sum(stage, model, layout, draw);
    let position = model.game().board();
    if model.screen == Screen::SetUp && position.is_sum() {
        board::mark_row(stage, layout, position, model.edited_row(), draw);
    } else if let Some(row) = model.explained_row {
        board::mark_row(stage, layout, position, row, draw);
    }
    if let Some(why_layout) = &layout.why {
        why_value::draw_why(stage, model, why_layout, pointed_at, draw);
        return;
    }
    match model.screen {
        Screen::Analysis(diagram) => analysis::draw_analysis(stage, model, layout, diagram, draw),
        Screen::Why => why_puzzle::draw_why(stage, model, layout, draw),
        _ => play::draw_page(stage, model, layout, draw),
    }
}
