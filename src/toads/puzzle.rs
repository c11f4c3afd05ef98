//! The swap puzzle: move any piece at any time, until the teams have changed ends.
//!
//! Every solution of a board is equally long. Each toad must pass each frog ahead of it, which
//! takes exactly one hop, and steps cover the rest of a fixed distance. So the only thing to
//! search for is whether there is a solution at all.

use super::{Board, Move, Side, Solver};

/// Whether the puzzle can be finished from a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    /// The teams have changed ends.
    Solved,
    /// It takes `moves_left` more moves and no fewer, of which `next` can be the first.
    Solvable { moves_left: usize, next: Move },
    /// No moves from here solve it.
    DeadEnd,
    /// The budget ran out.
    TooLarge,
}

impl Solver {
    /// Whether the puzzle can be finished from `board`, and how.
    pub fn prospect(&mut self, board: Board) -> Prospect {
        if is_solved(board) {
            return Prospect::Solved;
        }
        let moves_left = steps_needed(board) + hops_needed(board);
        match self.attempt(|search| search.swapping_move(board.into())) {
            Some(Some(next)) => Prospect::Solvable { moves_left, next },
            Some(None) => Prospect::DeadEnd,
            None => Prospect::TooLarge,
        }
    }
}

const TOAD: Option<Side> = Some(Side::Toads);
const FROG: Option<Side> = Some(Side::Frogs);
const EMPTY: Option<Side> = None;

pub(super) fn is_solved(board: Board) -> bool {
    hops_needed(board) + steps_needed(board) == 0
}

/// The hops in any solution.
pub(super) fn hops_needed(board: Board) -> usize {
    pairs(board, TOAD, FROG)
}

/// The steps in any solution. A piece must change places with each empty square ahead of it.
/// A step does that once. So does a hop, but it puts the square ahead of the piece hopped over.
pub(super) fn steps_needed(board: Board) -> usize {
    pairs(board, TOAD, EMPTY) + pairs(board, EMPTY, FROG)
}

/// How many pairs of squares have a `left` somewhere before a `right`.
fn pairs(board: Board, left: Option<Side>, right: Option<Side>) -> usize {
    let lefts_before = |index| {
        board
            .squares()
            .take(index)
            .filter(|&square| square == left)
            .count()
    };
    board
        .squares()
        .enumerate()
        .filter(|&(_, square)| square == right)
        .map(|(index, _)| lefts_before(index))
        .sum()
}
