//! The screen in words, for a screen reader. It tells what the screen shows, and nothing more.

use sketchbook::toads::{Game, Move, Piece, Side, square_list};

use super::board::values;
use super::page::words;
use super::play::{self, comparison};
use super::{analysis, table, value_tree, why_puzzle, why_value};
use crate::model::{Model, Screen, Sheet};

/// A line for each fact: what has just happened, what the page says, and then the board.
pub fn status(model: &Model) -> String {
    let mut lines = Vec::new();
    match model.screen {
        Screen::Worksheet(Sheet::Blank) => return "A worksheet to print.".to_owned(),
        Screen::Worksheet(Sheet::AnswerKey) => return "An answer key to print.".to_owned(),
        Screen::ValueTree => return value_tree::describe(model).join("\n"),
        _ if model.explains_value() => lines.extend(words::refusal(model)),
        _ => {
            lines.push(words::headline(model));
            lines.extend(words::remark(model).or(words::idea(model)));
        }
    }
    lines.splice(0..0, latest_moves(model));
    if model.shows_row_values() {
        lines.push(values::describe_sum(model));
    }
    match model.screen {
        Screen::Analysis(_) => lines.extend(analysis::describe(model)),
        Screen::Why if model.explains_value() => lines.extend(why_value::describe(model)),
        Screen::Why => lines.extend(why_puzzle::describe(model)),
        _ if model.shows_table() => lines.extend(table::describe(model)),
        _ if model.shows_comparison() => lines.extend(describe_comparison(model)),
        _ => lines.extend(play::meaning_of_total(model)),
    }
    lines.push(describe_board(model));
    lines.join("\n")
}

/// The last move. If it was the computer's reply, the move that it answered comes first.
fn latest_moves(model: &Model) -> Vec<String> {
    let is_computers = |made: &Move| {
        let plays = model.computer.is_some_and(|it| it.plays(made.side()));
        plays && !model.game().is_puzzle() && !model.explains_value()
    };
    let game = model.game();
    let moves = match game.moves() {
        [.., own, reply] if is_computers(reply) && !is_computers(own) => vec![own, reply],
        moves => Vec::from_iter(moves.last()),
    };
    let mut lines = Vec::new();
    for made in moves {
        let whose = if is_computers(made) {
            "The computer’s"
        } else {
            "A"
        };
        let piece = piece_name(Some(made.side()));
        let went = if made.is_hop { "hopped" } else { "stepped" };
        let (from, to) = (made.from + 1, made.to + 1);
        lines.push(format!(
            "{whose} {piece} {went} from square {from} to square {to}."
        ));
    }
    lines
}

fn describe_comparison(model: &Model) -> [String; 2] {
    let [first, second] = comparison::values(model).map(|value| value.spoken());
    [
        format!("First position: {first}. Second position: {second}."),
        comparison::conclusion(model),
    ]
}

fn describe_board(model: &Model) -> String {
    let game = model.game();
    let squares = describe_squares(&game);
    if model.screen == Screen::SetUp {
        return format!("Squares: {squares}.");
    }
    let indices = 0..game.board().square_count();
    let legal = Vec::from_iter(indices.filter_map(|index| model.move_by_click(index)));
    format!(
        "Squares: {squares}. Can move: {}.",
        square_list(&legal, ", ")
    )
}

fn describe_squares(game: &Game) -> String {
    let mut rows = Vec::new();
    for row in game.board().rows() {
        rows.push(Vec::from_iter(row.squares().map(piece_name)).join(", "));
    }
    rows.join(". Next row: ")
}

pub fn piece_name(piece: Piece) -> &'static str {
    match piece {
        Some(Side::Toads) => "toad",
        Some(Side::Frogs) => "frog",
        None => "empty",
    }
}

/// Such as "Square 3, toad, can hop".
pub fn square_name(model: &Model, index: usize) -> String {
    let board = model.game().board();
    let mut name = format!("Square {}", index + 1);
    if board.is_sum()
        && let Some(row) = board.row_of(index)
    {
        name += &format!(", row {}", row + 1);
    }
    name += &format!(", {}", piece_name(board.piece(index)));
    match model.move_by_click(index) {
        Some(possible) if possible.is_hop => name + ", can hop",
        Some(_) => name + ", can step",
        None => name,
    }
}

/// What a click on the value of a row, or on the total, is called.
pub fn value_name(row: Option<usize>) -> String {
    match row {
        Some(row) => format!("Explain the value of row {}", row + 1),
        None => "Explain the total".to_owned(),
    }
}
