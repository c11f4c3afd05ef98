//! Making a move, for a player or for the computer.

use sketchbook::classroom::ClassroomStage;
use sketchbook::prelude::*;
use sketchbook::toads::{Choice, Computer, Game, IllegalMove, Mode};

use super::act;
use crate::model::{Action, Flight, Model, Refusal};

/// Either side may move here. A move out of turn begins a new game, with that side first.
pub fn go_into_option(stage: &Stage, model: &mut Model, index: usize) {
    let mut game = model.game();
    if let Some(side) = game.board().piece(index)
        && game.turn() != Some(side)
    {
        game = Game::new(game.board(), side, Mode::TwoPlayer);
    }
    match play(stage, model, game, index) {
        Ok(()) => model.mind.start_over(stage),
        Err(why) => refuse(stage, model, Refusal { index, why }),
    }
}

pub fn make_players_move(stage: &Stage, model: &mut Model, index: usize) {
    // A quick player need not sit out the computer's polite pause.
    if model.is_computers_turn()
        && let Some(choice) = model.mind.findings.choice
    {
        make_computers_move(stage, model, choice);
    }
    let played = if model.is_computers_turn() {
        Err(IllegalMove::OutOfTurn)
    } else {
        play(stage, model, model.game(), index)
    };
    match played {
        Ok(()) => model.mind.start_over(stage),
        Err(why) => refuse(stage, model, Refusal { index, why }),
    }
}

/// In a lesson the reason is only a notice, so that it has gone when the answer is shown.
fn refuse(stage: &Stage, model: &mut Model, refusal: Refusal) {
    if stage.is_in_lesson() {
        stage.notify(refusal.in_words(&model.game()));
    } else {
        model.refusal = Some(refusal);
    }
}

pub fn make_computers_move(stage: &Stage, model: &mut Model, choice: Choice) {
    let is_reply = model.is_computers_turn() && model.computer != Some(Computer::Both);
    match play(stage, model, model.game(), choice.chosen.from) {
        Ok(()) => model.mind.moved(stage, choice, is_reply),
        Err(_) => model.mind.start_over(stage),
    }
}

/// Lets the computer move, as often as it has made up its mind and waited long enough.
pub fn make_due_moves(stage: &Stage, model: &mut Model) {
    while let Some(choice) = model.think(stage) {
        act(stage, model, Action::ComputerMoves(choice));
    }
}

/// Makes a move as `--moves` spells it, which is by the number of its square.
pub fn make_move(stage: &Stage, model: &mut Model, square: &str) {
    model.refusal = None;
    if let Ok(number @ 1..) = square.parse::<usize>()
        && play(stage, model, model.played.clone(), number - 1).is_ok()
    {
        model.mind.start_over(stage);
        model.ask_solver(stage);
    }
}

/// Moves the piece at `index` and sets it flying. The rules may refuse.
fn play(stage: &Stage, model: &mut Model, mut game: Game, index: usize) -> Result<(), IllegalMove> {
    let made = game.play(index)?;
    model.solved.add(&game);
    model.set_game(game);
    Flight::launch(stage, &mut model.flights, made);
    Ok(())
}
