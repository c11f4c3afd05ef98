//! Everything that can be done, as plain values. Clicks, keys and buttons all end up in `act`.

use sketchbook::stage::{Binding, Keys, Sketch, Stage, Travel};
use sketchbook::toads::{Choice, Computer, Game, IllegalMove, Mode, Strength};

use crate::classroom::diagrams::Diagram;
use crate::classroom::set_up::{self, Edit};
use crate::classroom::thinking::{self, Advice};
use crate::classroom::{self, Menu, Screen};
use crate::view::{Flight, controls};
use crate::{Model, play};

#[derive(Clone, Copy)]
pub enum Action {
    /// A square, counted from 0.
    Pick(usize),
    Chosen(Choice),
    Restart,
    Ask(Advice),
    PlayOut,
    Players(Option<Computer>, Strength),
    SwitchMode,
    /// Opens a screen, or closes it if it is open.
    Toggle(Screen),
    NextDiagram,
    Edit(Edit),
    Menu(Option<Menu>),
    SaveWorksheet,
}

const KEYS: Keys<Action> = Keys(&[
    Binding::digits(1, |number| Action::Pick(number - 1), "Pick that square"),
    Binding::letter('r', Action::Restart, "Restart"),
    Binding::letter('h', Action::Ask(Advice::Hint), "Hint"),
    Binding::letter('c', Action::Menu(Some(Menu::Players)), "Play the computer"),
    Binding::letter('s', Action::Toggle(Screen::SetUp), "Set up a position"),
    Binding::letter('n', Action::Menu(Some(Menu::Positions)), "Named positions"),
    Binding::letter(
        'a',
        Action::Toggle(Screen::Analysis(Diagram::Both)),
        "Analysis",
    ),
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
        .controls(controls::controls, act)
        .undo(|model| &mut model.history)
        .after_undo(arrived)
        .play_on(play_on)
        // Only the easy computer uses the seed, and it reads it afresh for each move.
        .reseed(|_, _| {})
}

pub fn act(stage: &Stage, model: &mut Model, action: Action) {
    let game = model.history.now().clone();
    (model.class.menu, model.class.refusal) = (None, None);
    match action {
        Action::Pick(_) if model.class.screen == Screen::Worksheet => {}
        Action::Pick(index) if model.class.screen == Screen::SetUp => {
            act(stage, model, Action::Edit(Edit::Cycle(index)))
        }
        Action::Pick(index) => pick(stage, model, index),
        Action::Chosen(choice) => {
            if play(stage, model, choice.chosen.from).is_ok() {
                model.class.mind.moved(stage, choice);
            } else {
                model.class.mind.start_over(stage, true);
            }
        }
        Action::Restart => start(
            stage,
            model,
            Game::new(game.start(), game.first(), game.mode()),
        ),
        Action::Ask(Advice::DeadEnd) if game.mode() != Mode::Puzzle => {}
        Action::Ask(advice) => model.class.mind.advice = Some(advice),
        Action::PlayOut => model.class.mind.plays_out ^= true,
        Action::Players(computer, strength) => {
            (model.class.computer, model.class.strength) = (computer, strength);
            model.class.mind.start_over(stage, false);
        }
        Action::SwitchMode => {
            let mode = if game.mode() == Mode::Puzzle {
                Mode::TwoPlayer
            } else {
                Mode::Puzzle
            };
            start(stage, model, Game::new(game.start(), game.first(), mode));
        }
        Action::Toggle(screen) => toggle(stage, model, screen),
        Action::NextDiagram => {
            if let Screen::Analysis(diagram) = &mut model.class.screen {
                *diagram = diagram.next();
            }
        }
        Action::Edit(edit) => start(stage, model, set_up::edited(&game, edit)),
        Action::SaveWorksheet => stage.save_pdf([
            "--worksheet".to_owned(),
            format!("--board={}", game.start()),
        ]),
        Action::Menu(menu) => model.class.menu = menu,
    }
}

fn pick(stage: &Stage, model: &mut Model, index: usize) {
    // A quick player need not sit out the computer's polite pause.
    if let Some(choice) = thinking::ready_reply(model) {
        act(stage, model, Action::Chosen(choice));
    }
    let played = if thinking::is_computers_turn(model) {
        Err(IllegalMove::OutOfTurn)
    } else {
        play(stage, model, index)
    };
    match played {
        Ok(()) => model.class.mind.start_over(stage, false),
        Err(why) => model.class.refusal = Some((index, why)),
    }
}

fn start(stage: &Stage, model: &mut Model, game: Game) {
    if game != *model.history.now() {
        model.history.push(game);
        model.flights.clear();
    }
    model.class.mind.start_over(stage, false);
}

fn toggle(stage: &Stage, model: &mut Model, screen: Screen) {
    let is_open = std::mem::discriminant(&model.class.screen) == std::mem::discriminant(&screen);
    model.class.screen = if is_open { Screen::Play } else { screen };
    if model.class.screen == Screen::SetUp {
        start(stage, model, set_up::starting_point(model.history.now()));
    }
}

fn play_on(_stage: &Stage, model: &mut Model) {
    if model.class.screen == Screen::SetUp {
        model.class.screen = Screen::Play;
    }
    model.class.mind.ask_for_a_move();
}

/// After an undo or a redo. Against the computer, its reply goes with the player's move.
fn arrived(stage: &Stage, model: &mut Model, travel: Travel) {
    model.class.refusal = None;
    let takes_reply =
        classroom::is_computers_side(model) && model.class.computer != Some(Computer::Both);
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
    model.class.mind.start_over(stage, model.history.can_redo());
}

fn fly_again(stage: &Stage, model: &mut Model) {
    let game = model.history.now();
    model.class.record.add(game);
    match game.moves().last() {
        Some(&made) => Flight::launch(stage, &mut model.flights, made),
        None => model.flights.clear(),
    }
}
