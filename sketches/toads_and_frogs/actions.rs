//! What each action does to the model. Clicks, keys and buttons all end up in `act`.

use sketchbook::prelude::*;
use sketchbook::toads::{
    Choice, Comparand, ComparandError, Comparison, Computer, Game, IllegalMove, Mode, Move,
};

use crate::model::set_up::{self, Edit};
use crate::model::{Action, Advice, Flight, Hidden, Menu, Model, Refusal, Screen, Sheet, Typed};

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

/// A digit picks its square at once, unless the board has a longer number that begins with it.
fn type_digit(stage: &Stage, model: &mut Model, digit: usize) {
    let squares = model.game().board().square_count();
    if let Some(tens) = model
        .typed
        .take_if(|tens| 10 * tens.digit + digit <= squares)
    {
        pick(stage, model, 10 * tens.digit + digit - 1);
        return;
    }
    pick_typed(stage, model);
    if digit == 0 {
        stage.notify("The squares are numbered from 1.");
    } else if 10 * digit <= squares {
        model.typed = Some(Typed::now(stage, digit));
    } else {
        pick(stage, model, digit - 1);
    }
}

fn pick_typed(stage: &Stage, model: &mut Model) {
    if let Some(typed) = model.typed.take() {
        pick(stage, model, typed.digit - 1);
    }
}

fn pick(stage: &Stage, model: &mut Model, index: usize) {
    match model.screen {
        Screen::Worksheet(_) | Screen::ValueTree => {}
        Screen::SetUp => edit_position(stage, model, Edit::Cycle(index)),
        Screen::Why if model.explains_value() => go_into_option(stage, model, index),
        _ => make_players_move(stage, model, index),
    }
}

/// Either side may move here. A move out of turn begins a new game, with that side first.
fn go_into_option(stage: &Stage, model: &mut Model, index: usize) {
    let mut game = model.game();
    if let Some(side) = game.board().piece(index)
        && game.turn() != Some(side)
    {
        game = Game::new(game.board(), side, Mode::TwoPlayer);
    }
    match play(stage, model, game, index) {
        Ok(()) => model.mind.start_over(stage),
        Err(why) => model.refusal = Some(Refusal { index, why }),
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
        play(stage, model, model.game(), index)
    };
    match played {
        Ok(()) => model.mind.start_over(stage),
        Err(why) => model.refusal = Some(Refusal { index, why }),
    }
}

fn make_computers_move(stage: &Stage, model: &mut Model, choice: Choice) {
    let is_reply = model.is_computers_turn() && model.computer != Some(Computer::Both);
    match play(stage, model, model.game(), choice.chosen.from) {
        Ok(()) => model.mind.moved(stage, choice, is_reply),
        Err(_) => model.mind.start_over(stage),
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

fn show_or_hide(stage: &Stage, model: &mut Model) {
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
