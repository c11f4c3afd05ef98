//! How the game looks. Nothing here changes the model.

mod answer_key;
mod arrow;
mod controls;
mod detective;
mod dialogs;
mod explanation;
mod grid;
mod layout;
mod path;
mod rabbit;
mod ring;
mod route;
mod score;
mod status;
mod thread;
mod worksheet;

use sketchbook::classroom::{ClassroomStage, draw_caption};
use sketchbook::prelude::*;

use crate::model::{Model, Screen};

pub use controls::controls;
pub use grid::Grid;
pub use layout::{Layout, page_size};
pub use rabbit::{RABBIT_HEIGHT, draw_rabbit};
pub use status::{status, title};
pub use worksheet::{draw_paper, pdf_pages};

/// All that is round the grid: the panel, the path, any ring, and the names over the buttons.
pub fn draw_surroundings(stage: &Stage, model: &Model, layout: &Layout, draw: &Draw) {
    match model.screen {
        Screen::Explanation => {
            explanation::draw_ring(stage, model, layout.circle, draw);
            explanation::draw_working(stage, &model.game, layout.panel, draw);
        }
        Screen::Thread => {
            thread::draw_string_art(stage, model, layout.circle, draw);
            thread::draw_pins_visited(stage, &model.game, layout.panel, draw);
        }
        Screen::Detective => detective::draw_findings(stage, model, layout.panel, draw),
        _ if layout::shows_score(stage, model) => {
            score::draw_score(stage, &model.game, layout.panel, draw);
        }
        _ => {}
    }
    path::draw_path(stage, model, layout.path, draw);
    // A phone has no room for these.
    if stage.has_buttons() && !stage.is_upright() {
        draw_caption(stage, "Game", layout.game_buttons, draw);
        draw_caption(stage, "Hints", layout.hint_buttons, draw);
        draw_caption(stage, "Help", layout.help_buttons, draw);
    }
}
