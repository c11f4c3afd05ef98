//! How the game looks. Each screen has a folder, and so have the board and the page that they share.

mod analysis;
pub mod board;
mod page;
mod play;
mod set_up;
mod table;
mod why_puzzle;
mod why_value;
mod worksheet;

use sketchbook::prelude::*;

use crate::model::{Model, Screen};
use board::values;
use page::words;
use play::{comparison, strip};

pub use page::controls::controls;
pub use page::layout::{Layout, page_size};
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
    if model.screen == Screen::SetUp && model.game().board().is_sum() {
        set_up::mark_edited_row(stage, model, layout, draw);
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

/// The screen in words, for a screen reader.
pub fn status(model: &Model) -> String {
    let mut lines = vec![words::headline(model)];
    if let Some(remark) = words::remark(model) {
        lines.push(remark);
    }
    lines.push(words::describe_board(&model.game()));
    if model.shows_row_values() {
        lines.push(values::describe_sum(model));
    }
    if model.shows_comparison() {
        lines.push(comparison::conclusion(model));
    }
    if model.explains_value() {
        lines.push(why_value::describe(model));
    } else if model.screen == Screen::Why {
        lines.push(why_puzzle::describe(&model.game()));
    }
    if let Some(verdict) = table::verdict_on_formula(model) {
        lines.push(verdict);
    }
    lines.join("\n")
}
