//! The table of solved puzzles, from which a class can find the formula.

use std::fmt;
use std::str::FromStr;

use super::{Board, BoardError, Budget, Game, Prospect, Side, Solver, swapping};

/// Enough to catch a slip in typing, and too little to delay the start.
const MEMORY_FOR_CHECK: usize = 2_000_000;

/// The boards solved so far, oldest first. As text it is their starts: `T_F,TT_FF`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SolvedPuzzles(Vec<Board>);

/// One solved board, as a class writes it down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counts {
    /// How many toads it has.
    pub toads: usize,
    /// How many frogs it has.
    pub frogs: usize,
    /// The number of empty squares.
    pub gap: usize,
    /// The moves to the next square.
    pub steps: usize,
    /// The moves over a piece.
    pub hops: usize,
    /// The steps and the hops together.
    pub total: usize,
}

impl Counts {
    /// Every solution of a board has the same steps and hops.
    pub fn of(board: Board) -> Self {
        let steps = swapping::steps_needed(board);
        let hops = swapping::hops_needed(board);
        Self {
            toads: board.count(Some(Side::Toads)),
            frogs: board.count(Some(Side::Frogs)),
            gap: board.count(None),
            steps,
            hops,
            total: steps + hops,
        }
    }
}

impl SolvedPuzzles {
    /// A full table drops its oldest row to take a new one.
    pub const MAX_ROWS: usize = 100;

    /// Notes `game` if it is a puzzle that some moves have solved, and is not here already.
    pub fn add(&mut self, game: &Game) {
        if game.solved() && !game.moves().is_empty() {
            self.add_board(game.start());
        }
    }

    fn add_board(&mut self, board: Board) {
        if !self.0.contains(&board) {
            self.0.push(board);
        }
        if self.0.len() > Self::MAX_ROWS {
            self.0.remove(0);
        }
    }

    /// Whether nothing has been solved yet.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// How many rows there will be once `board` has been solved.
    pub fn rows_with(&self, board: Board) -> usize {
        self.0.len() + usize::from(!self.0.contains(&board))
    }

    /// The rows of the table.
    pub fn rows(&self) -> Vec<Counts> {
        self.0.iter().copied().map(Counts::of).collect()
    }
}

/// Why some text is not a list of solved boards.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SolvedPuzzlesError {
    /// An entry is not a board.
    #[error("entry {}: {problem}", index + 1)]
    NotABoard {
        /// From 0.
        index: usize,
        /// What is wrong with it.
        problem: BoardError,
    },
    /// This board cannot be solved.
    #[error("{0} has no solution; take it out of the list")]
    Unsolvable(String),
    /// There are more entries than a table may have.
    #[error(
        "there are more than {} boards; shorten the list",
        SolvedPuzzles::MAX_ROWS
    )]
    TooMany,
}

impl FromStr for SolvedPuzzles {
    type Err = SolvedPuzzlesError;

    fn from_str(text: &str) -> Result<Self, SolvedPuzzlesError> {
        let mut solved = Self::default();
        let entries = text.split(',').filter(|entry| !entry.trim().is_empty());
        for (index, entry) in entries.enumerate() {
            if index == Self::MAX_ROWS {
                return Err(SolvedPuzzlesError::TooMany);
            }
            let board: Board = match entry.parse() {
                Ok(board) => board,
                Err(problem) => return Err(SolvedPuzzlesError::NotABoard { index, problem }),
            };
            let mut solver = Solver::new(Budget::new(MEMORY_FOR_CHECK, || false));
            if solver.prospect(board) == Prospect::DeadEnd {
                return Err(SolvedPuzzlesError::Unsolvable(board.to_string()));
            }
            solved.add_board(board);
        }
        Ok(solved)
    }
}

impl fmt::Display for SolvedPuzzles {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let boards: Vec<String> = self.0.iter().map(Board::to_string).collect();
        f.write_str(&boards.join(","))
    }
}
