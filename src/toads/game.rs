//! A game in progress: where it began and the moves made since.

use super::{Board, Move, Side, puzzle};
use crate::history::History;

/// Which rules say who may move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    /// The sides take turns, and one that cannot move loses.
    TwoPlayer,
    /// Any piece moves at any time, until the teams have changed ends.
    Puzzle,
}

/// A start and the legal moves made from it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    start: Board,
    first: Side,
    mode: Mode,
    moves: Vec<Move>,
    board: Board,
}

impl Game {
    /// A game with no move made yet. The puzzle makes no use of `first`.
    pub fn new(start: Board, first: Side, mode: Mode) -> Self {
        Self {
            start,
            first,
            mode,
            moves: Vec::new(),
            board: start,
        }
    }

    /// The board before the first move.
    pub fn start(&self) -> Board {
        self.start
    }

    /// The side that begins.
    pub fn first(&self) -> Side {
        self.first
    }

    /// Whether this is the game for two or the puzzle.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The moves made so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The board now.
    pub fn board(&self) -> Board {
        self.board
    }

    /// Every board so far, the start first: one more than there are moves.
    pub fn boards(&self) -> Vec<Board> {
        let later = self.moves.iter().scan(self.start, |board, &made| {
            *board = board.after(made);
            Some(*board)
        });
        std::iter::once(self.start).chain(later).collect()
    }

    /// The game as it was after each move, so that moves given as an option can be undone too.
    pub fn history(&self) -> History<Self> {
        let after = |(count, board)| Self {
            moves: self.moves[..count].to_vec(),
            board,
            ..*self
        };
        History::through(
            after((0, self.start)),
            self.boards().into_iter().enumerate().skip(1).map(after),
        )
    }

    /// Whose turn it is, even if they cannot move. The puzzle has no turns.
    pub fn turn(&self) -> Option<Side> {
        let side = self
            .moves
            .last()
            .map_or(self.first, |last| last.side().other());
        (self.mode == Mode::TwoPlayer).then_some(side)
    }

    /// The moves that can be made now, from left to right.
    pub fn legal_moves(&self) -> Vec<Move> {
        (0..self.board.square_count())
            .filter_map(|index| self.move_from(index))
            .collect()
    }

    /// The move that a click on the square at `index` would make, if any.
    pub fn move_from(&self, index: usize) -> Option<Move> {
        self.check(index).ok()
    }

    /// Moves the piece at `index`. An illegal move changes nothing.
    pub fn play(&mut self, index: usize) -> Result<Move, IllegalMove> {
        let legal = self.check(index)?;
        self.board = self.board.after(legal);
        self.moves.push(legal);
        Ok(legal)
    }

    fn check(&self, index: usize) -> Result<Move, IllegalMove> {
        if index >= self.board.square_count() {
            return Err(IllegalMove::OffTheBoard);
        }
        let side = self.board.piece(index).ok_or(IllegalMove::EmptySquare)?;
        if self.turn() == Some(side.other()) {
            return Err(IllegalMove::OutOfTurn);
        }
        self.board.move_from(index).ok_or(IllegalMove::Blocked)
    }

    /// Goes back to the start.
    pub fn restart(&mut self) {
        *self = Self::new(self.start, self.first, self.mode);
    }

    /// The winner, once the side to move is stuck. The puzzle has none.
    pub fn winner(&self) -> Option<Side> {
        self.turn()
            .filter(|&side| self.board.moves(side).next().is_none())
            .map(Side::other)
    }

    /// Whether this is the puzzle, with the frogs filling the left end and the toads the right.
    pub fn solved(&self) -> bool {
        self.mode == Mode::Puzzle && puzzle::is_solved(self.board)
    }

    /// How many of the moves so far were steps.
    pub fn steps(&self) -> usize {
        self.moves.len() - self.hops()
    }

    /// How many of the moves so far were hops.
    pub fn hops(&self) -> usize {
        self.moves.iter().filter(|made| made.is_hop).count()
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Board::default(), Side::Toads, Mode::TwoPlayer)
    }
}

/// Why a square gives no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    #[error("that square is off the board")]
    OffTheBoard,
    #[error("that square is empty")]
    EmptySquare,
    #[error("it is the other side's turn")]
    OutOfTurn,
    #[error("that piece can neither step nor hop")]
    Blocked,
}
