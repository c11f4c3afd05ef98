//! Everything that can be done, as plain values. Clicks, keys and buttons all end up in `act`.

use sketchbook::history::History;
use sketchbook::stage::{Binding, Keys, Stage, Travel};
use sketchbook::toads::{Choice, Computer, Game, Mode, Strength};

use crate::Model;
use crate::diagrams::Diagram;
use crate::flight::Flight;
use crate::set_up::{self, Edit};
use crate::thinking::{self, Advice};

#[derive(Clone, Copy)]
pub enum Action {
    /// A square, counted from 0.
    Pick(usize),
    Chosen(Choice),
    Restart,
    Travel(Travel),
    Ask(Advice),
    PlayOut,
    Players(Option<Computer>, Strength),
    SwitchMode,
    /// Opens a view, or closes it if it is open.
    Toggle(View),
    NextDiagram,
    Edit(Edit),
    Menu(Option<Menu>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum View {
    Play,
    SetUp,
    Table,
    Analysis(Diagram),
}

#[derive(Clone, Copy)]
pub enum Menu {
    Players,
    Lessons,
}

pub const KEYS: Keys<Action> = Keys(&[
    Binding::digits(1, |number| Action::Pick(number - 1), "Pick that square"),
    Binding::letter('r', Action::Restart, "Restart"),
    Binding::letter('h', Action::Ask(Advice::Hint), "Hint"),
    Binding::letter('c', Action::Menu(Some(Menu::Players)), "Play the computer"),
    Binding::letter('s', Action::Toggle(View::SetUp), "Set up a position"),
    Binding::letter('n', Action::Menu(Some(Menu::Lessons)), "Named positions"),
    Binding::letter('a', Action::Toggle(View::Analysis(Diagram::Both)), "Analysis"),
    Binding::letter('v', Action::NextDiagram, "Enlarge a diagram"),
    Binding::letter('p', Action::SwitchMode, "Puzzle, or game"),
    Binding::letter('d', Action::Ask(Advice::DeadEnd), "Puzzle: a dead end?"),
    Binding::letter('g', Action::PlayOut, "Go on to the end"),
    Binding::letter('t', Action::Toggle(View::Table), "Table of solved puzzles"),
]);

pub fn act(stage: &Stage, model: &mut Model, action: Action) {
    let game = model.history.now().clone();
    model.menu = None;
    match action {
        Action::Pick(index) if model.view == View::SetUp => {
            act(stage, model, Action::Edit(Edit::Cycle(index)))
        }
        Action::Pick(index) => pick(stage, model, index),
        Action::Chosen(choice) => {
            play(stage, model, choice.chosen.from);
            model.mind.moved(choice);
        }
        Action::Restart => start(stage, model, Game::new(game.start(), game.first(), game.mode())),
        Action::Travel(travel) => go(stage, model, travel),
        Action::Ask(Advice::DeadEnd) if game.mode() != Mode::Puzzle => {}
        Action::Ask(advice) => model.mind.advice = Some(advice),
        Action::PlayOut => model.mind.plays_out ^= true,
        Action::Players(computer, strength) => {
            (model.computer, model.strength) = (computer, strength);
            model.mind.start_over(stage, false);
        }
        Action::SwitchMode => {
            let mode = if game.mode() == Mode::Puzzle { Mode::TwoPlayer } else { Mode::Puzzle };
            start(stage, model, Game::new(game.start(), game.first(), mode));
        }
        Action::Toggle(view) => toggle(stage, model, view),
        Action::NextDiagram => {
            if let View::Analysis(diagram) = &mut model.view {
                *diagram = diagram.next();
            }
        }
        Action::Edit(edit) => start(stage, model, set_up::edited(&game, edit)),
        Action::Menu(menu) => model.menu = menu,
    }
}

/// Every state of `game` so far, so that moves given as an option can be undone like any others.
pub fn history_of(game: &Game) -> History<Game> {
    let mut state = Game::new(game.start(), game.first(), game.mode());
    let mut history = History::new(state.clone());
    for made in game.moves() {
        if state.play(made.from).is_ok() {
            history.push(state.clone());
        }
    }
    history
}

fn pick(stage: &Stage, model: &mut Model, index: usize) {
    // A quick player need not sit out the computer's polite pause.
    if let Some(choice) = thinking::ready_reply(model) {
        act(stage, model, Action::Chosen(choice));
    }
    if !thinking::is_computers_turn(model) && play(stage, model, index) {
        model.mind.start_over(stage, false);
    }
}

/// Makes the move from `index`, and returns whether there was one.
fn play(stage: &Stage, model: &mut Model, index: usize) -> bool {
    let mut game = model.history.now().clone();
    let Ok(made) = game.play(index) else { return false };
    model.record.add(&game);
    model.history.push(game);
    Flight::launch(stage, &mut model.flights, made);
    model.mind.changed_at = stage.time();
    true
}

fn start(stage: &Stage, model: &mut Model, game: Game) {
    if game != *model.history.now() {
        model.history.push(game);
        model.flights.clear();
    }
    model.mind.start_over(stage, false);
}

fn toggle(stage: &Stage, model: &mut Model, view: View) {
    let is_open = std::mem::discriminant(&model.view) == std::mem::discriminant(&view);
    model.view = if is_open { View::Play } else { view };
    if model.view == View::SetUp {
        start(stage, model, set_up::starting_point(model.history.now()));
    }
}

fn go(stage: &Stage, model: &mut Model, travel: Travel) {
    if travel == Travel::Forward && !model.history.can_redo() {
        if model.view == View::SetUp {
            model.view = View::Play;
        }
        return model.mind.ask_for_a_move();
    }
    step(stage, model, travel);
    // Against the computer, its reply goes with the player's move.
    let turn = model.history.now().turn();
    if model
        .computer
        .zip(turn)
        .is_some_and(|(computer, turn)| computer != Computer::Both && computer.plays(turn))
    {
        step(stage, model, travel);
    }
    model.mind.start_over(stage, model.history.can_redo());
}

fn step(stage: &Stage, model: &mut Model, travel: Travel) {
    if travel == Travel::Back {
        model.history.undo();
        model.flights.clear();
    } else if model.history.redo() {
        let game = model.history.now();
        model.record.add(game);
        match game.moves().last() {
            Some(&made) => Flight::launch(stage, &mut model.flights, made),
            None => model.flights.clear(),
        }
    }
}
