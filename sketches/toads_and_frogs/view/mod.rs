//! How the game looks: the board, the animals, the page round them and its buttons.

mod analysis;
mod arrangement;
mod badges;
pub mod board;
mod caption;
mod comparison;
mod controls;
mod creatures;
mod layout;
mod meetings;
mod menus;
mod motion;
mod notation;
mod number_line;
mod page;
mod parts;
mod pattern;
mod puzzle_sheet;
mod stack;
mod sum_arrangement;
mod sum_sheet;
mod table;
mod tree;
mod values;
mod why_layout;
mod why_puzzle;
mod why_value;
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
pub fn draw_surroundings(
    stage: &Stage,
    model: &Model,
    layout: &Layout,
    pointed_at: Option<usize>,
    draw: &Draw,
) {
    if layout.is_strip {
        caption::draw_caption(stage, model, layout, draw);
        return;
    }
    values::draw_sum(stage, model, layout, draw);
    if let Some(why_layout) = &layout.why {
        why_value::draw_why(stage, model, why_layout, pointed_at, draw);
        return;
    }
    match model.screen {
        Screen::Analysis(diagram) => analysis::draw_analysis(stage, model, layout, diagram, draw),
        Screen::Why => why_puzzle::draw_why(stage, model, layout, draw),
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
