//! What each action does to the model. Clicks, keys and buttons all end up in `act`.

mod moving;
mod onward;
mod typing;

use sketchbook::classroom::ClassroomStage;
use sketchbook::prelude::*;
use sketchbook::toads::{Comparand, ComparandError, Comparison, Game, Mode};

use crate::model::set_up::{self, Edit};
use crate::model::{Action, Advice, Menu, Model, Screen, Sheet};
use moving::{go_into_option, make_computers_move, make_players_move};
use onward::show_or_hide;
use typing::{pick_typed, type_digit};

pub use moving::{make_due_moves, make_move};
pub use onward::play_on;

pub const KEYS: Keys<Action> = Keys(&[
    Binding::digits(0, Action::Type, "Pick the square with that number"),
    Binding::key(Key::Enter, Action::PickTyped, "End a square's number"),
    Binding::letter('r', Action::Restart, "Restart"),
    Binding::letter('o', Action::RestartWithOtherSide, "The other side begins"),
    Binding::letter('h', Action::Ask(Advice::Hint), "Hint"),
    Binding::letter('c', Action::OpenMenu(Menu::Players), "Play the computer"),
    Binding::letter('s', Action::Toggle(Screen::SetUp), "Set up a position"),
    Binding::letter('n', Action::OpenMenu(Menu::Positions), "Named positions"),
    Binding::letter('a', Action::Toggle(Screen::ANALYSIS), "Analysis"),
    Binding::letter('v', Action::NextDiagram, "Enlarge a diagram"),
    Binding::letter('w', Action::Toggle(Screen::Why), "Why?"),
    Binding::letter('e', Action::Toggle(Screen::ValueTree), "The whole tree"),
    Binding::letter('x', Action::ShowOrHide, "Show more, or hide it"),
    Binding::letter('k', Action::OpenMenu(Menu::Compare), "Compare"),
    Binding::letter('p', Action::SwitchMode, "Puzzle, or game"),
    Binding::letter('d', Action::Ask(Advice::DeadEnd), "Puzzle: a dead end?"),
    Binding::letter('g', Action::PlayOut, "Go on to the end"),
    Binding::letter(
        't',
        Action::Toggle(Screen::Table),
        "Table of solved puzzles",
    ),
    Binding::letter('f', Action::OpenMenu(Menu::Formula), "Test a formula"),
]);

pub fn act(stage: &Stage, model: &mut Model, action: Action) {
    model.menu.close();
    model.refusal = None;
    // Whatever else is done, a digit that was waiting for a second counts by itself.
    let can_wait = matches!(action, Action::Type(_) | Action::ComputerMoves(_));
    if !can_wait {
        pick_typed(stage, model);
    }
    match action {
        Action::Pick(index) => pick(stage, model, index),
        Action::Type(digit) => type_digit(stage, model, digit),
        Action::PickTyped => {}
        Action::ComputerMoves(choice) => make_computers_move(stage, model, choice),
        Action::Restart => start(stage, model, model.game().restarted()),
        Action::RestartWithOtherSide => restart_with_other_side(stage, model),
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
        Action::Explain(row) => {
            model.open(Screen::Why);
            model.explained_row = row;
        }
        Action::Edit(edit) => edit_position(stage, model, edit),
        Action::OpenMenu(menu) => model.menu.open(menu),
        Action::CloseMenu => {}
        Action::ShowOrHide => show_or_hide(stage, model),
        Action::Compare(text) => {
            if let Err(mistake) = compare(stage, model, &text) {
                model.menu.ask_again(Menu::Compare, as_sentence(mistake));
            }
        }
        Action::TryFormula(text) => try_formula(model, &text),
        Action::SaveWorksheet(sheet) => save_worksheet(stage, model, sheet),
    }
    // What it can tell at once is then in the very next picture.
    model.ask_solver(stage);
}

fn pick(stage: &Stage, model: &mut Model, index: usize) {
    match model.screen {
        Screen::Worksheet(_) | Screen::ValueTree => {}
        Screen::SetUp => edit_position(stage, model, Edit::Cycle(index)),
        Screen::Why if model.explains_value() => go_into_option(stage, model, index),
        _ => make_players_move(stage, model, index),
    }
}

/// Goes on to another game. If it is the one on the screen already, nothing is lost.
fn start(stage: &Stage, model: &mut Model, game: Game) {
    if game != model.game() {
        model.set_game(game);
        model.flights.clear();
    }
    model.mind.start_over(stage);
}

fn restart_with_other_side(stage: &Stage, model: &mut Model) {
    let game = model.game();
    if game.is_puzzle() {
        stage.notify("The puzzle has no turns.");
        return;
    }
    start(
        stage,
        model,
        Game::new(game.start(), game.first().other(), game.mode()),
    );
}

fn edit_position(stage: &Stage, model: &mut Model, edit: Edit) {
    let game = model.game();
    let edited = match edit {
        // Only Set up has a row that is being edited.
        Edit::Replace(board) if model.screen != Screen::SetUp => {
            Game::new(board, game.first(), game.mode())
        }
        _ => set_up::edited(&game, edit, model.edited_row()),
    };
    match edit {
        Edit::Cycle(index) => {
            model.chosen_row = game.board().row_of(index).unwrap_or(model.chosen_row);
        }
        Edit::CopyRow => model.chosen_row = model.edited_row() + 1,
        _ => {}
    }
    start(stage, model, edited);
}

/// Starts the game whose outcome says how the position stands to the position or the number in `text`.
fn compare(stage: &Stage, model: &mut Model, text: &str) -> Result<(), ComparandError> {
    let second: Comparand = text.parse()?;
    let first = match model.comparison {
        Some(earlier) => earlier.first,
        None => model.game().board(),
    };
    let comparison = Comparison::new(first, second)?;
    model.played = Game::new(comparison.difference, model.game().first(), Mode::TwoPlayer);
    model.comparison = Some(comparison);
    model.open(Screen::Play);
    model.flights.clear();
    model.mind.start_over(stage);
    Ok(())
}

/// An empty answer takes the formula away.
fn try_formula(model: &mut Model, text: &str) {
    if text.trim().is_empty() {
        model.formula = None;
        return;
    }
    match text.parse() {
        Ok(formula) => {
            model.formula = Some(formula);
            if !model.shows_table() {
                model.open(Screen::Table);
            }
        }
        Err(mistake) => model.menu.ask_again(Menu::Formula, as_sentence(mistake)),
    }
}

/// The rules word a mistake for the command line, with no capital and no full stop.
fn as_sentence(mistake: impl ToString) -> String {
    let mut text = mistake.to_string();
    if let Some(first_letter) = text.get_mut(..1) {
        first_letter.make_ascii_uppercase();
    }
    text + "."
}

fn save_worksheet(stage: &Stage, model: &Model, sheet: Sheet) {
    let board = format!("--board={}", model.game().start());
    stage.save_pdf([sheet.option(), &board]);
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
        model.open(Screen::Play);
    } else {
        model.open(screen);
    }
    if model.screen == Screen::SetUp {
        model.flights.clear();
        model.mind.start_over(stage);
    }
}

fn leave_set_up(model: &mut Model) {
    if model.screen == Screen::SetUp {
        model.open(Screen::Play);
    }
}
