//! Hoppers, a game of finding the pattern.
//!
//! The hopper goes round the grid by a few jumps that repeat. Click where you think it lands next,
//! or type the number and press Enter. N draws a new pattern, and F1 lists the keys.
//!
//! Look for the fading trail and the record beside the grid. E explains each hop on a ring of 25,
//! and D brings in a detective who counts the patterns that still fit.
//!
//! The rule itself is `Hop::new`, in `src/hoppers/hop.rs`.

mod actions;
mod classroom;
mod command_line;
mod view;

use std::process::ExitCode;

use sketchbook::history::History;
use sketchbook::hoppers::{Game, Location};
use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Param, Result, Sketch, Stage};

use crate::actions::{Action, act};
use crate::classroom::{Classroom, Screen, thread, worksheet};
use crate::command_line::Options;
use crate::view::{Layout, grid, score};

const HOP_HEIGHT: Param = Param::new("hop-height", 45.0, 10.0..=100.0, "How high the hopper goes");
const DURATION: Param = Param::new("duration", 0.6, 0.1..=3.0, "Seconds that a hop takes");
const TRAIL: Param<usize> = Param::new("trail", 4, 0..=12, "Hops that stay on the grid");

fn main() -> ExitCode {
    Sketch::with_options("hoppers", model)
        .param(HOP_HEIGHT)
        .param(DURATION)
        .param(TRAIL)
        .update(update)
        .view(view)
        .mouse_pressed(mouse_pressed)
        .with(view::attach)
        .with(actions::attach)
        .with(command_line::attach)
        .run()
}

struct Model {
    /// The game now, and as it was after each earlier hop.
    history: History<Game>,
    /// When the hopper took off, while it is in the air.
    took_off: Option<f64>,
    /// How far along that hop it is, from 0 to 1.
    progress: f32,
    /// The number being typed as a guess.
    typed: Option<usize>,
    /// The levels, the hints, the explanation, the detective and the worksheet.
    class: Classroom,
}

/// Draws the first pattern, or takes it from the options. This is Processing's `setup`.
fn model(stage: &Stage, options: Options) -> Result<Model> {
    let game = command_line::first_game(stage, &options);
    let class = Classroom::new(stage, options, &game)?;
    Ok(Model {
        history: game.history(),
        took_off: None,
        progress: 1.0,
        typed: None,
        class,
    })
}

/// Moves the hopper along its hop. An explained hop takes twice as long, to be followed.
fn update(stage: &Stage, model: &mut Model) {
    let slowness = if model.class.screen == Screen::Explanation {
        2.0
    } else {
        1.0
    };
    let seconds = stage.get(DURATION) * slowness;
    model.progress = model
        .took_off
        .map_or(1.0, |since| stage.progress(since, seconds));
    model.took_off.take_if(|_| model.progress == 1.0);
}

/// Draws the panel, the record, the grid, the trail and the hopper. This is Processing's `draw`.
fn view(stage: &Stage, model: &Model, draw: &Draw) {
    let (layout, game) = (Layout::new(stage, model), model.history.now());
    if let Screen::Worksheet(sheet) = model.class.screen {
        return worksheet::draw_page(stage, &model.class, game, sheet, draw);
    }
    let chances = classroom::draw_panel(stage, model, layout.panel, draw);
    score::draw_record(stage, model, layout.record, draw);
    view::controls::draw_captions(stage, &layout, draw);
    if model.class.screen == Screen::Thread {
        return thread::draw_thread(stage, model, layout.grid, draw);
    }

    let chance_of = |location| chances.as_ref().map(|chances| chances.chance(location));
    for location in Location::all() {
        grid::draw_cell(
            stage,
            model,
            layout.grid,
            location,
            chance_of(location),
            draw,
        );
    }
    for (age, hop) in game.hops().rev().take(stage.get(TRAIL)).enumerate().rev() {
        grid::draw_trail(stage, model, layout.grid, &hop, age, draw);
    }
    for location in Location::all() {
        grid::draw_number(
            stage,
            game,
            layout.grid,
            location,
            chance_of(location),
            draw,
        );
    }
    grid::draw_hopping(stage, model, layout.grid, chances.is_some(), draw);
}

/// Guesses the location that was clicked. This is Processing's `mousePressed`.
fn mouse_pressed(stage: &Stage, model: &mut Model, mouse: Point2, button: MouseButton) {
    let grid = Layout::new(stage, model).grid;
    let clicked = Location::all()
        .into_iter()
        .find(|&location| place_of(model, grid, location).contains(mouse));
    if let (Some(location), MouseButton::Left) = (clicked, button) {
        act(stage, model, Action::Guess(location));
    }
}

/// Where a location is shown: on the grid, or as a pin of the string art.
fn place_of(model: &Model, grid: Rect, location: Location) -> Rect {
    if model.class.screen == Screen::Thread {
        thread::disc(grid, location)
    } else {
        grid::cell(grid, location)
    }
}

/// The hopper makes its next jump, whether the guess is right or wrong, and if there is none.
fn hop(stage: &Stage, model: &mut Model, guess: Option<Location>) {
    model.history.change(|game| match guess {
        Some(location) => game.guess(location),
        None => game.hop_without_guess(),
    });
    model.took_off = Some(stage.time());
}
