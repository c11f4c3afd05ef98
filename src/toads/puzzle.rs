//! Whether the swap puzzle can be finished. All of its solutions are equally long, so the only
//! thing to search for is whether there is one at all.

use super::budget::Budgeted;
use super::solver::Search;
use super::{Board, Move, Solver, swapping};

/// Whether the puzzle can be finished from a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    /// The teams have changed ends.
    Solved,
    /// It takes `moves_left` more moves and no fewer, of which `next` can be the first.
    Solvable {
        /// In the shortest solution.
        moves_left: usize,
        /// The first of them.
        next: Move,
    },
    /// No moves from here solve it.
    DeadEnd,
    /// The budget ran out.
    TooLarge,
}

impl Solver {
    /// Whether the puzzle can be finished from `board`, and how.
    pub fn prospect(&mut self, board: Board) -> Prospect {
        if swapping::is_solved(board) {
            return Prospect::Solved;
        }
        let moves_left = swapping::moves_needed(board);
        match self.attempt(|search| next_move(search, board)) {
            Some(Some(next)) => Prospect::Solvable { moves_left, next },
            Some(None) => Prospect::DeadEnd,
            None => Prospect::TooLarge,
        }
    }

    /// The moves that finish the puzzle. `None` at a dead end, and past the budget.
    pub fn solution(&mut self, mut board: Board) -> Option<Vec<Move>> {
        let mut moves = Vec::new();
        loop {
            match self.prospect(board) {
                Prospect::Solved => return Some(moves),
                Prospect::Solvable { next, .. } => {
                    moves.push(next);
                    board = board.after(next);
                }
                Prospect::DeadEnd | Prospect::TooLarge => return None,
            }
        }
    }
}

/// A move in the first row that is not solved yet. There is none if any row is at a dead end.
fn next_move(search: &mut Search, board: Board) -> Budgeted<Option<Move>> {
    let mut first_found = None;
    for (row, range) in board.rows().into_iter().zip(board.row_ranges()) {
        if swapping::is_solved(row) {
            continue;
        }
        let Some(in_row) = search.swapping_move(row.into())? else {
            return Ok(None);
        };
        if first_found.is_none() {
            first_found = board.move_from(range.start + in_row.from);
        }
    }
    Ok(first_found)
}

/// Whether every row can be solved.
pub(super) fn can_be_solved(search: &mut Search, board: Board) -> Budgeted<bool> {
    for row in board.rows() {
        if !search.can_swap(row.into())? {
            return Ok(false);
        }
    }
    Ok(true)
}
