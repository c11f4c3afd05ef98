//! Toads and Frogs, a game for two.
//!
//! Toads go right and frogs go left. Click a piece, or press its number, to step it forward or hop
//! it over one of the other kind. Whoever cannot move loses. R restarts, and F1 lists the keys.
//!
//! Look for the lit squares, the ghost under the pointer and the squash of a hop. C brings in the
//! computer, P is the swap puzzle, A the analysis, and S sets up any position.

mod actions;
mod analysis;
mod board;
mod command_line;
mod controls;
mod creatures;
mod diagrams;
mod flight;
mod layout;
mod page;
mod set_up;
mod thinking;
mod words;

use std::process::ExitCode;

use nannou::prelude::*;
use sketchbook::history::History;
use sketchbook::stage::{Key, Param, Result, Sketch, Stage};
use sketchbook::toads::{Computer, Game, Record, Strength};

use crate::actions::{Action, KEYS, Menu, View, act};
use crate::command_line::Options;
use crate::flight::Flight;
use crate::layout::Layout;
use crate::thinking::Mind;

const HOP_HEIGHT: Param =
    Param::new("hop-height", 0.9, 0.0..=1.0, "How much of the headroom a hop uses");
const DURATION: Param = Param::new("duration", 0.5, 0.1..=3.0, "Seconds that a hop takes");
const SQUASH: Param =
    Param::new("squash", 0.25, 0.0..=0.5, "How much a hop squashes and stretches");

fn main() -> ExitCode {
    Sketch::with_options("toads_and_frogs", model)
        .about(words::ABOUT)
        .examples(command_line::EXAMPLES)
        .size_from(layout::window_size)
        .large_page(layout::LARGE_PAGE)
        .param(HOP_HEIGHT)
        .param(DURATION)
        .param(SQUASH)
        .keys(KEYS)
        .update(update)
        .view(view)
        .mouse_pressed(mouse_pressed)
        .key_pressed(key_pressed)
        .controls(controls::controls, act)
        .travel(|stage, model, travel| act(stage, model, Action::Travel(travel)))
        // Only the easy computer uses the seed, and it reads it afresh for each move.
        .reseed(|_, _| {})
        .title(words::title)
        .resume(command_line::resume)
        .replay(command_line::replay)
        .print(command_line::print)
        .only_prints_when(|model| model.options.rules.solve.is_some())
        .run()
}

struct Model {
    options: Options,
    history: History<Game>,
    computer: Option<Computer>,
    strength: Strength,
    /// The puzzles that the class has solved.
    record: Record,
    view: View,
    menu: Option<Menu>,
    /// The pieces on their way. The rules have put them on their new squares already.
    flights: Vec<Flight>,
    mind: Mind,
}

/// Sets the game up as the options say. This is Processing's `setup`.
fn model(_stage: &Stage, options: Options) -> Result<Model> {
    let game = options.rules.game()?;
    let mut record = options.rules.solved.clone();
    record.add(&game);
    Ok(Model {
        history: actions::history_of(&game),
        computer: options.rules.computer,
        strength: options.rules.strength,
        record,
        view: options.view(),
        menu: None,
        flights: Vec::new(),
        mind: Mind::default(),
        options,
    })
}

/// Hears what the computer has worked out, and moves the pieces on.
fn update(stage: &Stage, model: &mut Model) {
    while let Some(choice) = thinking::next_move(stage, model) {
        act(stage, model, Action::Chosen(choice));
    }
    model.flights.retain(|flight| flight.progress(stage) < 1.0);
}

/// Draws the board, and around it as much as the window has room for. This is Processing's `draw`.
fn view(stage: &Stage, model: &Model, draw: &Draw) {
    let layout = Layout::new(stage, model);
    let hovered = stage.mouse().and_then(|mouse| square_at(&layout, mouse));
    board::draw_squares(stage, model, &layout, draw);
    if stage.is_large() {
        page::draw_page(stage, model, &layout, draw);
    } else {
        page::draw_caption(stage, model, &layout, draw);
    }
    board::draw_pieces(stage, model, &layout, hovered, draw);
}

/// Picks the square that was clicked. This is Processing's `mousePressed`.
fn mouse_pressed(stage: &Stage, model: &mut Model, mouse: Point2, button: MouseButton) {
    if let (Some(index), MouseButton::Left) = (square_at(&Layout::new(stage, model), mouse), button)
    {
        act(stage, model, Action::Pick(index));
    }
}

/// Does what the table of keys says. This is Processing's `keyPressed`.
fn key_pressed(stage: &Stage, model: &mut Model, key: Key) {
    if let Some(action) = KEYS.action(key) {
        act(stage, model, action);
    }
}

/// Finds the square under the mouse. Each is 100 wide, before the board is scaled to the window.
fn square_at(layout: &Layout, mouse: Point2) -> Option<usize> {
    let mouse_x = ((mouse.x - layout.board.left()) / layout.scale) as usize;
    let index = mouse_x / 100;
    layout.board.contains(mouse).then_some(index)
}
