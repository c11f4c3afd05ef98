//! What each action does to the model. Clicks, keys and buttons all end up in `act`.

use sketchbook::prelude::*;
use sketchbook::toads::{Choice, Computer, Game, IllegalMove, Mode};

use crate::model::set_up::{self, Edit};
use crate::model::{Action, Advice, Flight, Menu, Model, Refusal, Screen};

const KEYS: Keys<Action> = Keys(&[
    Binding::digits(1, |number| Action::Pick(number - 1), "Pick that square"),
    Binding::letter('r', Action::Restart, "Restart"),
    Binding::letter('h', Action::Ask(Advice::Hint), "Hint"),
    Binding::letter('c', Action::OpenMenu(Menu::Players), "Play the computer"),
    Binding::letter('s', Action::Toggle(Screen::SetUp), "Set up a position"),
    Binding::letter('n', Action::OpenMenu(Menu::Positions), "Named positions"),
    Binding::letter('a', Action::Toggle(Screen::ANALYSIS), "Analysis"),
    Binding::letter('v', Action::NextDiagram, "Enlarge a diagram"),
    Binding::letter('p', Action::SwitchMode, "Puzzle, or game"),
    Binding::letter('d', Action::Ask(Advice::DeadEnd), "Puzzle: a dead end?"),
    Binding::letter('g', Action::PlayOut, "Go on to the end"),
    Binding::letter(
        't',
        Action::Toggle(Screen::Table),
        "Table of solved puzzles",
    ),
]);

pub fn attach(sketch: Sketch<Model>) -> Sketch<Model> {
    sketch
        .shortcuts(KEYS, act)
        .undo(|model| &mut model.history)
        .after_undo(after_undo)
        .play_on(play_on)
        .reseed(keep_playing)
}

pub fn act(stage: &Stage, model: &mut Model, action: Action) {
    model.menu = None;
    model.refusal = None;
    match action {
        Action::Pick(index) => pick(stage, model, index),
        Action::ComputerMoves(choice) => make_computers_move(stage, model, choice),
        Action::Restart => start(stage, model, model.game().restarted()),
        Action::Ask(advice) => ask(model, advice),
        Action::PlayOut => {
            leave_set_up(model);
            model.mind.plays_out = !model.mind.plays_out;
        }
        Action::SetPlayers(computer, strength) => {
            model.computer = computer;
            model.strength = strength;
            model.mind.start_over(stage);
        }
        Action::SwitchMode => switch_mode(stage, model),
        Action::Toggle(screen) => toggle(stage, model, screen),
        Action::NextDiagram => {
            if let Screen::Analysis(diagram) = model.screen {
                model.screen = Screen::Analysis(diagram.next());
            }
        }
        Action::Edit(edit) => edit_position(stage, model, edit),
        Action::OpenMenu(menu) => model.menu = Some(menu),
        Action::CloseMenu => {}
        Action::SaveWorksheet => {
            let board = format!("--board={}", model.game().start());
            stage.save_pdf(["--worksheet", &board]);
        }
    }
}

fn pick(stage: &Stage, model: &mut Model, index: usize) {
    match model.screen {
        Screen::Worksheet => {}
        Screen::SetUp => edit_position(stage, model, Edit::Cycle(index)),
        _ => make_players_move(stage, model, index),
    }
}

fn make_players_move(stage: &Stage, model: &mut Model, index: usize) {
    // A quick player need not sit out the computer's polite pause.
    if model.is_computers_turn()
        && let Some(choice) = model.mind.findings.choice
    {
        make_computers_move(stage, model, choice);
    }
    let played = if model.is_computers_turn() {
        Err(IllegalMove::OutOfTurn)
    } else {
        play(stage, model, index)
    };
    match played {
        Ok(()) => model.mind.start_over(stage),
        Err(why) => model.refusal = Some(Refusal { index, why }),
    }
}

fn make_computers_move(stage: &Stage, model: &mut Model, choice: Choice) {
    if play(stage, model, choice.chosen.from).is_ok() {
        model.mind.moved(stage, choice);
    } else {
        model.mind.start_over(stage);
        model.mind.is_paused = true;
    }
}

/// Moves the piece at `index` and sets it flying. The rules may refuse.
fn play(stage: &Stage, model: &mut Model, index: usize) -> Result<(), IllegalMove> {
    let mut game = model.game();
    let made = game.play(index)?;
    model.solved.add(&game);
    model.history.push(game);
    Flight::launch(stage, &mut model.flights, made);
    Ok(())
}

/// Goes on to another game. If it is the one on the screen already, nothing is lost.
fn start(stage: &Stage, model: &mut Model, game: Game) {
    if game != model.game() {
        model.history.push(game);
        model.flights.clear();
    }
    model.mind.start_over(stage);
}

fn edit_position(stage: &Stage, model: &mut Model, edit: Edit) {
    let edited = set_up::edited(&model.game(), edit);
    start(stage, model, edited);
}

fn ask(model: &mut Model, advice: Advice) {
    let only_suits_puzzle = advice == Advice::DeadEnd;
    if model.game().is_puzzle() || !only_suits_puzzle {
        model.mind.advice = Some(advice);
    }
}

fn switch_mode(stage: &Stage, model: &mut Model) {
    let game = model.game();
    let mode = match game.mode() {
        Mode::TwoPlayer => Mode::Puzzle,
        Mode::Puzzle => Mode::TwoPlayer,
    };
    start(stage, model, Game::new(game.start(), game.first(), mode));
}

fn toggle(stage: &Stage, model: &mut Model, screen: Screen) {
    if model.screen.is_like(screen) {
        model.screen = Screen::Play;
    } else {
        model.screen = screen;
    }
    if model.screen == Screen::SetUp {
        model.flights.clear();
        model.mind.start_over(stage);
    }
}

fn leave_set_up(model: &mut Model) {
    if model.screen == Screen::SetUp {
        model.screen = Screen::Play;
    }
}

/// PageDown, with nothing to redo.
fn play_on(_stage: &Stage, model: &mut Model) {
    leave_set_up(model);
    model.mind.ask_for_a_move();
}

/// A new seed needs no new game: only the easy computer uses it, afresh for each move.
fn keep_playing(_stage: &Stage, _model: &mut Model) {}

/// After an undo or a redo. Against the computer, its reply goes with the player's move.
fn after_undo(stage: &Stage, model: &mut Model, travel: Travel) {
    model.refusal = None;
    let takes_reply = model.is_computers_side() && model.computer != Some(Computer::Both);
    if travel == Travel::Back {
        model.flights.clear();
        if takes_reply {
            model.history.undo();
        }
    } else {
        fly_again(stage, model);
        if takes_reply && model.history.redo() {
            fly_again(stage, model);
        }
    }
    model.mind.start_over(stage);
    model.mind.is_paused = model.history.can_redo();
}

fn fly_again(stage: &Stage, model: &mut Model) {
    model.solved.add(model.history.now());
    match model.game().moves().last() {
        Some(&made) => Flight::launch(stage, &mut model.flights, made),
        None => model.flights.clear(),
    }
}
