//! Hoppers, a game of finding the pattern.
//!
//! The hopper goes round the grid by a few jumps that repeat. Click where you think it lands next,
//! or type the number and press Enter. N draws a new pattern, and F1 lists the keys.
//!
//! Look for the fading trail and the record under the grid. E explains each hop on a ring of 25,
//! and D brings in a detective who counts the patterns that still fit.

mod actions;
mod command_line;
mod controls;
mod detective;
mod dialogs;
mod explanation;
mod grid;
mod hopper;
mod layout;
mod score;
mod worksheet;

use std::process::ExitCode;

use nannou::prelude::*;
use sketchbook::history::History;
use sketchbook::hoppers::{Game, Level, Location};
use sketchbook::stage::{Key, Param, Result, Sketch, Stage};

use crate::actions::{Action, KEYS, Open, View, act};
use crate::command_line::Options;
use crate::layout::Layout;

const HOP_HEIGHT: Param = Param::new("hop-height", 45.0, 10.0..=100.0, "How high the hopper goes");
const DURATION: Param = Param::new("duration", 0.6, 0.1..=3.0, "Seconds that a hop takes");
const TRAIL: Param<usize> = Param::new("trail", 4, 0..=12, "Hops that stay on the grid");

fn main() -> ExitCode {
    Sketch::with_options("hoppers", model)
        .about(
            "The hopper goes round the grid by a few jumps that repeat. Guess where it lands next.",
        )
        .examples(command_line::EXAMPLES)
        .size_from(layout::window_size)
        .param(HOP_HEIGHT)
        .param(DURATION)
        .param(TRAIL)
        .keys(KEYS)
        .update(update)
        .view(view)
        .mouse_pressed(mouse_pressed)
        .key_pressed(key_pressed)
        .controls(controls::controls, act)
        .travel(|stage, model, travel| act(stage, model, Action::Travel(travel)))
        .reseed(|stage, model| act(stage, model, Action::FirstPattern))
        .title(score::title)
        .resume(command_line::resume)
        .replay(command_line::replay)
        .print(command_line::print)
        .run()
}

struct Model {
    options: Options,
    history: History<Game>,
    /// The level in the selection box. The game keeps its own until New Pattern.
    chosen_level: Level,
    patterns_drawn: u64,
    /// The number being typed as a guess.
    typed: Option<usize>,
    /// When the hopper took off, while it is in the air.
    took_off: Option<f64>,
    /// How far along that hop it is, from 0 to 1.
    progress: f32,
    view: View,
    open: Option<Open>,
}

/// Draws the first pattern, or takes it from the options. This is Processing's `setup`.
fn model(stage: &Stage, options: Options) -> Result<Model> {
    let game = command_line::first_game(stage, &options)?;
    Ok(Model {
        chosen_level: game.level(),
        history: command_line::history_of(game),
        patterns_drawn: 1,
        typed: None,
        took_off: None,
        progress: 1.0,
        view: options.view(),
        open: None,
        options,
    })
}

/// Moves the hopper along its hop. An explained hop takes twice as long, to be followed.
fn update(stage: &Stage, model: &mut Model) {
    let seconds = stage.get(DURATION) * if model.view == View::Explanation { 2.0 } else { 1.0 };
    model.progress = model.took_off.map_or(1.0, |since| stage.progress(since, seconds));
    model.took_off.take_if(|_| model.progress == 1.0);
}

/// Draws the grid, the record under it and the panel beside it. This is Processing's `draw`.
fn view(stage: &Stage, model: &Model, draw: &Draw) {
    let layout = Layout::new(stage);
    let game = model.history.now();
    let mut chances = None;
    match model.view {
        View::Worksheet(sheet) => return worksheet::draw_worksheet(stage, game, sheet, draw),
        View::Score => score::draw_score(stage, game, layout.panel, draw),
        View::Explanation => explanation::draw_explanation(stage, model, layout.panel, draw),
        View::Detective => chances = detective::draw_detective(stage, game, layout.panel, draw),
    }
    score::draw_prompt(stage, model, layout.prompt, draw);
    score::draw_record(stage, game, layout.record, draw);
    grid::draw_grid(stage, model, layout.grid, chances.as_deref(), draw);
}

/// Guesses the location that was clicked. This is Processing's `mousePressed`.
fn mouse_pressed(stage: &Stage, model: &mut Model, mouse: Point2, button: MouseButton) {
    let grid = Layout::new(stage).grid;
    let clicked =
        Location::all().into_iter().find(|&location| grid::cell(grid, location).contains(mouse));
    if let (Some(location), MouseButton::Left) = (clicked, button) {
        act(stage, model, Action::Guess(location));
    }
}

/// Does what the table of keys says. This is Processing's `keyPressed`.
fn key_pressed(stage: &Stage, model: &mut Model, key: Key) {
    if let Some(action) = KEYS.action(key) {
        act(stage, model, action);
    }
}
