//! Toads and Frogs, a game for two.
//!
//! Toads go right and frogs go left. Click a piece, or type its number, to step it forward or hop
//! it over one of the other kind. Whoever cannot move loses. R restarts, and F1 lists the keys.
//!
//! Look for the lit squares, the ghost under the pointer and the squash of a hop. C brings in the
//! computer, P is the swap puzzle, A the analysis, W says why, and S sets up any position.
//!
//! `Model` is in `model/mod.rs`. `actions/` changes it, `view/` has a folder for the board and one
//! for each screen, and `options.rs` is the command line. The rule itself is `Board::move_from`, in
//! `src/toads/board.rs`.

mod actions;
mod extras;
mod model;
mod options;
mod view;

use sketchbook::classroom::{ClassroomSketch, ClassroomStage, DialogState, Medium};
use sketchbook::prelude::*;

use actions::{KEYS, act};
use model::{Action, Mind, Model, Screen};
use options::Options;
use view::{Layout, board};

const DURATION: Param = Param::new("duration", 0.5, 0.1..=3.0, "Seconds that a hop takes");
const HOP_HEIGHT: Param = Param::new(
    "hop-height",
    0.9,
    0.0..=1.0,
    "How much of the headroom a hop uses",
);
const SQUASH: Param = Param::new(
    "squash",
    0.25,
    0.0..=0.5,
    "How much a hop squashes and stretches",
);

fn main() -> ExitCode {
    Sketch::with_options("toads_and_frogs", model)
        .update(update)
        .resting()
        .view(view)
        .mouse_pressed(mouse_pressed)
        .shortcuts(KEYS, act)
        .with(extras::attach)
        .run()
}

/// Sets the game up as the options say. This is Processing's `setup`.
fn model(stage: &Stage, options: Options) -> Result<Model> {
    let played = options.rules.game()?;
    let mut solved = options.rules.solved.clone();
    solved.add(&played);
    Ok(Model {
        explained_row: options.explained_row(&played)?,
        played,
        comparison: options.rules.comparison()?,
        hidden: options.hide,
        revealed: options.revealed.into(),
        typed: None,
        flights: Vec::new(),
        screen: options.screen(),
        menu: DialogState::CLOSED,
        chosen_row: 0,
        refusal: None,
        computer: options.rules.computer,
        strength: options.rules.strength,
        mind: Mind::default(),
        solved,
        formula: options.formula,
        options: options.rules,
        is_in_window: stage.medium() == Medium::Window,
        is_in_lesson: stage.is_in_lesson(),
    })
}

/// Lets the computer move, once it has made up its mind, and lands the pieces that have arrived. It
/// runs only while something moves, since `main` has said that the sketch is resting.
fn update(stage: &Stage, model: &mut Model) {
    model.mind.is_paused = stage.can_redo();
    if model.typed.is_some_and(|typed| typed.is_due(stage)) {
        act(stage, model, Action::PickTyped);
    }
    actions::make_due_moves(stage, model);
    model.flights.retain(|flight| flight.progress(stage) < 1.0);
}

/// Draws the squares, the pieces and what is written round them. This is Processing's `draw`.
fn view(stage: &Stage, model: &Model, draw: &Draw) {
    if let Screen::Worksheet(sheet) = model.screen {
        view::draw_worksheet(stage, model, sheet, draw);
        return;
    }
    let layout = Layout::new(stage, model);
    if model.screen == Screen::ValueTree {
        view::draw_value_tree(stage, model, layout.below, draw);
        return;
    }
    let position = model.game().board();
    let pointed_at = square_pointed_at(stage, &layout);

    for index in 0..position.square_count() {
        let is_lit = model.move_by_click(index).is_some();
        board::draw_square(stage, &layout, index, is_lit, draw);
    }
    board::draw_frame(stage, &layout, draw);

    if let Some(index) = pointed_at
        && let Some(possible) = model.move_by_click(index)
    {
        board::draw_ghost(stage, &layout, possible, draw);
    }
    if let Some(hinted) = model.mind.hinted() {
        board::draw_ghost(stage, &layout, hinted, draw);
    }

    for index in 0..position.square_count() {
        if let Some(side) = position.piece(index)
            && !model.is_flying_to(index)
        {
            board::draw_sitting(stage, &layout, side, index, &model.flights, draw);
        }
    }
    for flight in &model.flights {
        board::draw_flying(stage, &layout, flight, draw);
    }

    // Words come last, so that no piece ever covers them.
    view::draw_surroundings(stage, model, &layout, pointed_at, draw);
    board::draw_badges(stage, model, &layout, draw);
}

/// Picks the square that was clicked, or explains the value. This is Processing's `mousePressed`.
fn mouse_pressed(stage: &Stage, model: &mut Model, mouse: Point2, button: MouseButton) {
    let layout = Layout::new(stage, model);
    if button != MouseButton::Left {
        return;
    }
    if let Some(index) = square_at(&layout, mouse) {
        act(stage, model, Action::Pick(index));
    } else if let Some(action) = view::value_at(model, &layout, mouse) {
        act(stage, model, action);
    }
}

/// Finds the square under the mouse. Each is 100 wide, before the board is scaled to the window.
fn square_at(layout: &Layout, mouse: Point2) -> Option<usize> {
    for line in &layout.board.lines {
        if line.rect.contains(mouse) {
            let mouse_x = ((mouse.x - line.rect.left()) / layout.board.scale) as usize;
            let index = mouse_x / 100;
            // The very edge of a line still belongs to its last square.
            return Some(line.first + index.min(line.count - 1));
        }
    }
    // An option on the Why page stands for the square whose piece makes that move.
    layout.why.as_ref()?.square_of_option_at(mouse)
}

/// The square under the mouse, or else the one that has the keyboard's focus. In a lesson the
/// mouse is wherever it was left, and a ghost there would look like part of the question.
fn square_pointed_at(stage: &Stage, layout: &Layout) -> Option<usize> {
    if !stage.is_in_lesson()
        && let Some(mouse) = stage.hover()
        && let Some(index) = square_at(layout, mouse)
    {
        return Some(index);
    }
    stage.focus()
}
