//! The table of solved puzzles, from which a class can find the formula.

use std::fmt;
use std::str::FromStr;

use super::{Board, BoardError, Budget, Game, Prospect, Side, Solver, puzzle};

/// The boards solved so far, oldest first. As text it is their starts: `T_F,TT_FF`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record(Vec<Board>);

/// One solved board, as a class writes it down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RecordRow {
    pub board: Board,
    pub toads: usize,
    pub frogs: usize,
    /// The number of empty squares.
    pub gap: usize,
    pub steps: usize,
    pub hops: usize,
    pub total: usize,
}

impl Record {
    /// A full record drops its oldest row to take a new one.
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

    /// The table. Every solution of a board has the same steps and hops.
    pub fn rows(&self) -> Vec<RecordRow> {
        let row = |&board: &Board| {
            let [toads, frogs, gap] =
                [Some(Side::Toads), Some(Side::Frogs), None].map(|piece| board.count(piece));
            let (steps, hops) = (puzzle::steps_needed(board), puzzle::hops_needed(board));
            RecordRow {
                board,
                toads,
                frogs,
                gap,
                steps,
                hops,
                total: steps + hops,
            }
        };
        self.0.iter().map(row).collect()
    }
}

/// Why some text is not a list of solved boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    #[error("entry {}: {problem}", index + 1)]
    NotABoard { index: usize, problem: BoardError },
    #[error("{0} has no solution; take it out of the list")]
    Unsolvable(Board),
    #[error("there are more than {} boards; shorten the list", Record::MAX_ROWS)]
    TooMany,
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        // Enough to catch a slip in typing, and too little to delay the start.
        const MEMORY_FOR_CHECK: usize = 2_000_000;
        let mut record = Self::default();
        for (index, entry) in text
            .split(',')
            .filter(|entry| !entry.trim().is_empty())
            .enumerate()
        {
            if index == Self::MAX_ROWS {
                return Err(RecordError::TooMany);
            }
            let board = entry
                .parse()
                .map_err(|problem| RecordError::NotABoard { index, problem })?;
            let mut solver = Solver::new(Budget::new(MEMORY_FOR_CHECK, || false));
            if solver.prospect(board) == Prospect::DeadEnd {
                return Err(RecordError::Unsolvable(board));
            }
            record.add_board(board);
        }
        Ok(record)
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(
            &self
                .0
                .iter()
                .map(Board::to_string)
                .collect::<Vec<_>>()
                .join(","),
        )
    }
}
