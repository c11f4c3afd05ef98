//! A game in progress: where it began and the moves made since.

use super::{Board, Move, Side, swapping};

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

    /// Whether this is the puzzle.
    pub fn is_puzzle(&self) -> bool {
        self.mode == Mode::Puzzle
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
        let mut board = self.start;
        let mut boards = vec![board];
        for &made in &self.moves {
            board = board.after(made);
            boards.push(board);
        }
        boards
    }

    /// Whose turn it is, even if they cannot move. The puzzle has no turns.
    pub fn turn(&self) -> Option<Side> {
        if self.is_puzzle() {
            return None;
        }
        match self.moves.last() {
            Some(last) => Some(last.side().other()),
            None => Some(self.first),
        }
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

    /// The same game, with no move made yet.
    #[must_use]
    pub fn restarted(&self) -> Self {
        Self::new(self.start, self.first, self.mode)
    }

    /// The winner, once the side to move is stuck. The puzzle has none.
    pub fn winner(&self) -> Option<Side> {
        let turn = self.turn()?;
        let is_stuck = self.board.moves(turn).is_empty();
        is_stuck.then_some(turn.other())
    }

    /// Whether the game has been won, or the puzzle solved.
    pub fn is_over(&self) -> bool {
        self.winner().is_some() || self.solved()
    }

    /// Whether this is the puzzle, with the frogs filling the left end and the toads the right.
    pub fn solved(&self) -> bool {
        self.is_puzzle() && swapping::is_solved(self.board)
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
pub enum IllegalMove {
    /// There is no such square.
    #[error("that square is off the board")]
    OffTheBoard,
    /// There is no piece on it.
    #[error("that square is empty")]
    EmptySquare,
    /// Its piece is the other side's.
    #[error("it is the other side's turn")]
    OutOfTurn,
    /// Its piece can neither step nor hop.
    #[error("that piece can neither step nor hop")]
    Blocked,
}
