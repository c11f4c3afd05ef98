//! What a remote's forward button does: show what is hidden, and then play.

use sketchbook::prelude::*;
use sketchbook::toads::Move;

use super::{act, leave_set_up, make_due_moves};
use crate::model::{Action, Hidden, Model, Screen};

/// PageDown shows the next thing that is hidden, or else makes a move.
pub fn play_on(stage: &Stage, model: &mut Model) {
    leave_set_up(model);
    model.refusal = None;
    model.mind.is_paused = false;
    model.ask_solver(stage);
    if model.has_more_to_show() {
        act(stage, model, Action::ShowOrHide);
    } else if let Some(forced) = forced_move(model) {
        act(stage, model, Action::Pick(forced.from));
    } else if model.screen != Screen::ValueTree {
        model.mind.ask_for_a_move();
        make_due_moves(stage, model);
    }
}

/// The only move of a puzzle is made even at a dead end, so that the class sees the jam.
fn forced_move(model: &Model) -> Option<Move> {
    let game = model.game();
    match game.legal_moves()[..] {
        [only] if game.is_puzzle() && !model.mind.is_asked_to_move() => Some(only),
        _ => None,
    }
}

pub fn show_or_hide(stage: &Stage, model: &mut Model) {
    let tree = model.mind.findings.value_tree.as_ref();
    if model.arguments().len() > 1 {
        model.revealed = (model.revealed + 1) % model.arguments().len();
    } else if let Some(tree) = tree
        && model.hidden.hides_total()
    {
        let filled = model.values_filled() + 1;
        (model.hidden, model.revealed) = if filled < tree.nodes().len() {
            (Hidden::All, filled)
        } else {
            (Hidden::Nothing, 0)
        };
    } else {
        show_or_hide_values(stage, model);
    }
}

fn show_or_hide_values(stage: &Stage, model: &mut Model) {
    let has_parts = model.explains_value() || model.shows_row_values();
    model.hidden = match model.hidden {
        Hidden::All if has_parts => Hidden::Total,
        Hidden::All | Hidden::Total => Hidden::Nothing,
        Hidden::Nothing => Hidden::All,
    };
    if !model.shows_values() {
        let state = if model.hidden.hides_total() {
            "hidden"
        } else {
            "shown"
        };
        stage.notify(format!("Values will be {state}."));
    }
}
