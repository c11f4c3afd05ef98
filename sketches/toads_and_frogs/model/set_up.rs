//! Changing the position by hand.

use sketchbook::toads::{Board, BoardError, Game, Mode, Piece, Side};

/// All but `Cycle` and `OtherSideFirst` are done to the row that is being edited.
#[derive(Clone, Copy)]
pub enum Edit {
    /// Turns a square from empty to a toad, to a frog, and to empty again.
    Cycle(usize),
    /// Adds a square with this on it.
    Add(Piece),
    /// Takes away a square with this on it.
    Remove(Piece),
    Replace(Board),
    CopyRow,
    RemoveRow,
    /// Turns the row round, and exchanges its toads and frogs.
    NegateRow,
    OtherSideFirst,
}

/// A game is set up from where it stands. A puzzle is set up from its start.
pub fn starting_point(game: &Game) -> Game {
    match game.turn() {
        Some(turn) => Game::new(game.board(), turn, Mode::TwoPlayer),
        None => game.restarted(),
    }
}

/// A fresh game, with `edit` done to the board as it stands.
pub fn edited(game: &Game, edit: Edit, row: usize) -> Game {
    let first = match edit {
        Edit::OtherSideFirst => game.first().other(),
        _ => game.first(),
    };
    // Too few or too many squares leave the board as it was.
    let board = edited_board(game.board(), edit, row).unwrap_or(game.board());
    Game::new(board, first, game.mode())
}

fn edited_board(board: Board, edit: Edit, row: usize) -> Result<Board, BoardError> {
    let mut rows = board.rows();
    match edit {
        Edit::Cycle(index) => {
            for (number, range) in board.row_ranges().into_iter().enumerate() {
                if range.contains(&index) {
                    rows[number] = cycled(rows[number], index - range.start)?;
                }
            }
        }
        Edit::Add(piece) => rows[row] = with_square(rows[row], piece)?,
        Edit::Remove(piece) => rows[row] = without_square(rows[row], piece)?,
        Edit::Replace(other) => rows[row] = other,
        Edit::CopyRow => rows.insert(row, rows[row]),
        Edit::RemoveRow => {
            rows.remove(row);
        }
        Edit::NegateRow => rows[row] = rows[row].negative(),
        Edit::OtherSideFirst => {}
    }
    Board::sum(&rows)
}

fn cycled(row: Board, index: usize) -> Result<Board, BoardError> {
    let mut squares: Vec<Piece> = row.squares().collect();
    squares[index] = match squares[index] {
        None => Some(Side::Toads),
        Some(Side::Toads) => Some(Side::Frogs),
        Some(Side::Frogs) => None,
    };
    Board::from_squares(squares)
}

/// A frog goes on the right end, and anything else just after the toads at the left end.
fn with_square(row: Board, piece: Piece) -> Result<Board, BoardError> {
    let mut squares: Vec<Piece> = row.squares().collect();
    if piece == Some(Side::Frogs) {
        squares.push(piece);
    } else {
        let mut index = 0;
        while row.piece(index) == Some(Side::Toads) {
            index += 1;
        }
        squares.insert(index, piece);
    }
    Board::from_squares(squares)
}

fn without_square(row: Board, piece: Piece) -> Result<Board, BoardError> {
    let mut squares: Vec<Piece> = row.squares().collect();
    if let Some(index) = squares.iter().position(|&square| square == piece) {
        squares.remove(index);
    }
    Board::from_squares(squares)
}
