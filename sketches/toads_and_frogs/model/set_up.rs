//! Changing the position by hand.

use sketchbook::toads::{Board, Game, Mode, Piece, Side};

#[derive(Clone, Copy)]
pub enum Edit {
    /// Turns a square from empty to a toad, to a frog, and to empty again.
    Cycle(usize),
    /// Adds a square with this on it.
    Add(Piece),
    /// Takes away a square with this on it.
    Remove(Piece),
    OtherSideFirst,
    Replace(Board),
}

/// A game is set up from where it stands. A puzzle is set up from its start.
pub fn starting_point(game: &Game) -> Game {
    match game.turn() {
        Some(turn) => Game::new(game.board(), turn, Mode::TwoPlayer),
        None => game.restarted(),
    }
}

pub fn edited(game: &Game, edit: Edit) -> Game {
    let mut squares: Vec<Piece> = game.board().squares().collect();
    let mut first = game.first();
    match edit {
        Edit::Cycle(index) => cycle(&mut squares, index),
        Edit::Add(piece) => add(&mut squares, piece),
        Edit::Remove(piece) => remove(&mut squares, piece),
        Edit::OtherSideFirst => first = first.other(),
        Edit::Replace(board) => squares = board.squares().collect(),
    }
    // Too few or too many squares leave the board as it was.
    let board = Board::from_squares(squares).unwrap_or(game.board());
    Game::new(board, first, game.mode())
}

fn cycle(squares: &mut [Piece], index: usize) {
    if let Some(square) = squares.get_mut(index) {
        *square = match square {
            None => Some(Side::Toads),
            Some(Side::Toads) => Some(Side::Frogs),
            Some(Side::Frogs) => None,
        };
    }
}

/// A frog goes on the right end, and anything else just after the toads at the left end.
fn add(squares: &mut Vec<Piece>, piece: Piece) {
    if piece == Some(Side::Frogs) {
        squares.push(piece);
        return;
    }
    let mut index = 0;
    while squares.get(index) == Some(&Some(Side::Toads)) {
        index += 1;
    }
    squares.insert(index, piece);
}

fn remove(squares: &mut Vec<Piece>, piece: Piece) {
    if let Some(index) = squares.iter().position(|&square| square == piece) {
        squares.remove(index);
    }
}
