//! What a lesson adds to the game: levels, hints, the explanation, the detective and the worksheet.

mod detective;
pub mod dialogs;
pub mod explanation;
pub mod worksheet;

use sketchbook::hoppers::{Candidates, Game, Hint, Level};
use sketchbook::nannou::prelude::*;
use sketchbook::stage::Stage;

use self::worksheet::Sheet;
use crate::Model;
use crate::command_line::Options;
use crate::view::score;

pub struct Classroom {
    pub options: Options,
    /// The level in the selection box. The game keeps its own until New Pattern.
    pub chosen_level: Level,
    pub patterns_drawn: u64,
    pub screen: Screen,
    pub open: Option<Open>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Screen {
    Score,
    Explanation,
    Detective,
    Worksheet(Sheet),
}

#[derive(Clone)]
pub enum Open {
    Alert,
    Hint(Hint),
    Rules,
    About,
    Levels,
    Puzzle { problem: Option<String> },
}

impl Classroom {
    pub fn new(options: Options, game: &Game) -> Self {
        Self {
            chosen_level: game.level(),
            patterns_drawn: 1,
            screen: options.screen(),
            open: None,
            options,
        }
    }
}

impl Screen {
    pub fn is_hint(self) -> bool {
        self != Screen::Score
    }
}

/// Draws what is beside the grid, and hands back the detective's chances for the grid to shade.
pub fn draw_panel(
    stage: &Stage,
    model: &Model,
    panel: Rect,
    draw: &Draw,
) -> Option<Box<Candidates>> {
    match model.class.screen {
        Screen::Detective => {
            return detective::draw_detective(stage, model.history.now(), panel, draw);
        }
        Screen::Explanation => explanation::draw_explanation(stage, model, panel, draw),
        _ => score::draw_score(stage, model.history.now(), panel, draw),
    }
    None
}
