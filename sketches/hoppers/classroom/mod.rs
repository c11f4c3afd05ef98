//! What a lesson adds to the game: levels, hints, the explanation, the detective and the worksheet.

pub mod detective;
pub mod dialogs;
pub mod explanation;
pub mod thread;
pub mod worksheet;

use sketchbook::hoppers::{Candidates, Game, Hint, Level};
use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Result, Stage};

use self::worksheet::Sheet;
use crate::Model;
use crate::command_line::{self, Options};
use crate::view::score;

pub struct Classroom {
    pub options: Options,
    /// The level in the selection box. The game keeps its own until New Pattern.
    pub chosen_level: Level,
    pub patterns_drawn: u64,
    pub screen: Screen,
    pub open: Option<Open>,
    /// After how many hops the detective's forecast was asked for. The next hop hides it again.
    pub forecast_after: Option<usize>,
    /// The games of the class set that is being exported.
    pub set: Vec<Game>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Screen {
    Score,
    Explanation,
    Detective,
    Thread,
    Worksheet(Sheet),
}

#[derive(Clone)]
pub enum Open {
    Alert,
    Hint(Hint),
    Rules,
    About,
    Levels,
    ClassSet,
    Puzzle { problem: Option<String> },
}

impl Classroom {
    pub fn new(stage: &Stage, options: Options, game: &Game) -> Result<Self> {
        let set = command_line::class_set(stage, &options)?;
        let screen = match options.screen() {
            sheet @ Screen::Worksheet(_) => sheet,
            _ if !set.is_empty() => Screen::Worksheet(Sheet::Questions),
            screen => screen,
        };
        let forecast_after = options.forecast.then(|| game.hops().len());
        Ok(Self {
            chosen_level: game.level(),
            patterns_drawn: 1,
            screen,
            open: None,
            forecast_after,
            set,
            options,
        })
    }
}

pub fn shows_forecast(model: &Model) -> bool {
    model.class.screen == Screen::Detective
        && model.class.forecast_after == Some(model.history.now().hops().len())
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
            return detective::draw_detective(
                stage,
                model.history.now(),
                shows_forecast(model),
                panel,
                draw,
            );
        }
        Screen::Explanation => explanation::draw_explanation(stage, model, panel, draw),
        Screen::Thread => thread::draw_count(stage, model.history.now(), panel, draw),
        _ => score::draw_score(stage, model.history.now(), panel, draw),
    }
    None
}
