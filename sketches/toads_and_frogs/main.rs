//! Toads and Frogs, a game for two.
//!
//! Toads go right and frogs go left. Click a piece, or press its number, to step it forward or hop
//! it over one of the other kind. Whoever cannot move loses. R restarts, and F1 lists the keys.
//!
//! Look for the lit squares, the ghost under the pointer and the squash of a hop. C brings in the
//! computer, P is the swap puzzle, A the analysis, and S sets up any position.
//!
//! The rule itself is `Board::move_from`, in `src/toads/board.rs`.

mod actions;
mod classroom;
mod command_line;
mod view;

use std::process::ExitCode;

use sketchbook::history::History;
use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Param, Result, Sketch, Stage};
use sketchbook::toads::{Game, IllegalMove};

use crate::actions::{Action, act};
use crate::classroom::{Classroom, Screen, thinking, worksheet};
use crate::command_line::Options;
use crate::view::{Flight, Layout, board};

const HOP_HEIGHT: Param = Param::new(
    "hop-height",
    0.9,
    0.0..=1.0,
    "How much of the headroom a hop uses",
);
const DURATION: Param = Param::new("duration", 0.5, 0.1..=3.0, "Seconds that a hop takes");
const SQUASH: Param = Param::new(
    "squash",
    0.25,
    0.0..=0.5,
    "How much a hop squashes and stretches",
);

fn main() -> ExitCode {
    Sketch::with_options("toads_and_frogs", model)
        .param(HOP_HEIGHT)
        .param(DURATION)
        .param(SQUASH)
        .update(update)
        .view(view)
        .mouse_pressed(mouse_pressed)
        .with(view::attach)
        .with(actions::attach)
        .with(command_line::attach)
        .run()
}

struct Model {
    /// The game now, and as it was after each earlier move.
    history: History<Game>,
    /// The pieces on their way. The rules have put them on their new squares already.
    flights: Vec<Flight>,
    /// The computer, the analysis and the table of solved puzzles.
    class: Classroom,
}

/// Sets the game up as the options say. This is Processing's `setup`.
fn model(stage: &Stage, options: Options) -> Result<Model> {
    let game = options.rules.game()?;
    Ok(Model {
        history: game.history(),
        flights: Vec::new(),
        class: Classroom::new(stage, options, &game),
    })
}

/// Lets the computer move, once it has made up its mind, and lands the pieces that have arrived.
fn update(stage: &Stage, model: &mut Model) {
    while let Some(choice) = thinking::next_move(stage, model) {
        act(stage, model, Action::Chosen(choice));
    }
    model.flights.retain(|flight| flight.progress(stage) < 1.0);
}

/// Draws the squares, what is written round them, and the pieces. This is Processing's `draw`.
fn view(stage: &Stage, model: &Model, draw: &Draw) {
    let (layout, game) = (Layout::new(stage, model), model.history.now());
    if model.class.screen == Screen::Worksheet {
        return worksheet::draw_worksheet(stage, game.start(), draw);
    }
    let pointed_at = stage
        .mouse()
        .and_then(|mouse| square_at(&layout, mouse))
        .or(stage.focus());
    let open_move = |index| {
        game.move_from(index)
            .filter(|_| classroom::is_players_turn(model))
    };

    for index in 0..game.board().square_count() {
        board::draw_square(stage, &layout, index, open_move(index).is_some(), draw);
    }
    view::draw_surroundings(stage, model, &layout, draw);
    for landing in pointed_at
        .and_then(open_move)
        .into_iter()
        .chain(model.class.mind.hinted())
    {
        board::draw_ghost(stage, &layout, landing, draw);
    }
    for (index, piece) in game.board().squares().enumerate() {
        let is_in_the_air = model.flights.iter().any(|flight| flight.made.to == index);
        if let (Some(side), false) = (piece, is_in_the_air) {
            board::draw_sitting(stage, &layout, side, index, &model.flights, draw);
        }
    }
    for flight in &model.flights {
        board::draw_flying(stage, &layout, flight, draw);
    }
    classroom::draw_verdicts(stage, model, &layout, draw);
}

/// Picks the square that was clicked. This is Processing's `mousePressed`.
fn mouse_pressed(stage: &Stage, model: &mut Model, mouse: Point2, button: MouseButton) {
    let clicked = square_at(&Layout::new(stage, model), mouse);
    if let (Some(index), MouseButton::Left) = (clicked, button) {
        act(stage, model, Action::Pick(index));
    }
}

/// Finds the square under the mouse. Each is 100 wide, before the board is scaled to the window.
fn square_at(layout: &Layout, mouse: Point2) -> Option<usize> {
    layout
        .rows
        .iter()
        .zip((0..).step_by(layout.in_a_row))
        .find_map(|(row, first)| {
            let mouse_x = ((mouse.x - row.left()) / layout.scale) as usize;
            let index = mouse_x / 100;
            row.contains(mouse).then_some(first + index)
        })
}

/// Moves the piece at `index` and sets it flying. The rules may refuse.
fn play(stage: &Stage, model: &mut Model, index: usize) -> std::result::Result<(), IllegalMove> {
    let mut game = model.history.now().clone();
    let made = game.play(index)?;
    model.class.record.add(&game);
    model.history.push(game);
    Flight::launch(stage, &mut model.flights, made);
    Ok(())
}
