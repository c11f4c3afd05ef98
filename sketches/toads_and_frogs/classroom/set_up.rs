//! Changing the position by hand.

use sketchbook::toads::{Board, Game, Mode, Side};

/// What is on a square.
type Piece = Option<Side>;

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
        None => Game::new(game.start(), game.first(), Mode::Puzzle),
    }
}

pub fn edited(game: &Game, edit: Edit) -> Game {
    let mut squares: Vec<Piece> = game.board().squares().collect();
    let mut first = game.first();
    match edit {
        Edit::Cycle(index) => {
            if let Some(square) = squares.get_mut(index) {
                *square = match square {
                    None => Some(Side::Toads),
                    Some(Side::Toads) => Some(Side::Frogs),
                    Some(Side::Frogs) => None,
                };
            }
        }
        Edit::Add(Some(Side::Frogs)) => squares.push(Some(Side::Frogs)),
        Edit::Add(piece) => {
            let leading_toads = squares
                .iter()
                .take_while(|&&square| square == Some(Side::Toads))
                .count();
            squares.insert(leading_toads, piece);
        }
        Edit::Remove(piece) => {
            if let Some(index) = squares.iter().position(|&square| square == piece) {
                squares.remove(index);
            }
        }
        Edit::OtherSideFirst => first = first.other(),
        Edit::Replace(board) => squares = board.squares().collect(),
    }
    // Too few or too many squares leave the board as it was.
    Game::new(
        Board::from_squares(squares).unwrap_or(game.board()),
        first,
        game.mode(),
    )
}
