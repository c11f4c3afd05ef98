//! How the game looks. Nothing here changes the model.

mod arrow;
mod controls;
mod detective;
mod dialogs;
mod explanation;
mod grid;
mod layout;
mod rabbit;
mod record;
mod score;
mod status;
mod thread;
mod worksheet;

use sketchbook::hoppers::Analysis;
use sketchbook::prelude::*;

use crate::model::{Model, Screen};
use layout::Layout;

pub use controls::controls;
pub use layout::{location_at, page_size};
pub use status::{status, title};
pub use worksheet::pdf_pages;

/// Draws the panel, the record and the grid. This is Processing's `draw`.
pub fn view(stage: &Stage, model: &Model, draw: &Draw) {
    let layout = Layout::new(stage, model);
    let mut forecast = None;
    match model.screen {
        Screen::Worksheet | Screen::AnswerKey => {
            worksheet::draw_page(stage, model, draw);
            return;
        }
        Screen::Score => score::draw_score(stage, &model.game, layout.panel, draw),
        Screen::Explanation => explanation::draw_explanation(stage, model, layout.panel, draw),
        Screen::Thread => thread::draw_pins_visited(stage, &model.game, layout.panel, draw),
        Screen::Detective => {
            let analysis = Analysis::of(&model.game);
            detective::draw_findings(stage, model, &analysis, layout.panel, draw);
            if let Analysis::Counted(candidates) = analysis
                && model.shows_forecast()
            {
                forecast = Some(candidates);
            }
        }
    }
    record::draw_record(stage, model, layout.record, draw);
    controls::draw_captions(stage, &layout, draw);
    if model.screen == Screen::Thread {
        thread::draw_string_art(stage, model, layout.grid, draw);
    } else {
        grid::draw_grid(stage, model, forecast.as_deref(), layout.grid, draw);
    }
}
