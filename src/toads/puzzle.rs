//! The swap puzzle: move any piece at any time, until the teams have changed ends.
//!
//! Every solution of a board is equally long. Each toad must pass each frog ahead of it, which
//! takes exactly one hop, and steps cover the rest of a fixed distance. So the only thing to
//! search for is whether there is a solution at all.

use super::strip::{Strip, pairs_in_order};
use super::{Board, Move, Solver};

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
        if is_solved(board.0) {
            return Prospect::Solved;
        }
        let moves_left = steps_needed(board.0) + hops_needed(board.0);
        match self.attempt(|search| search.swapping_move(board.0)) {
            Some(Some(next)) => Prospect::Solvable { moves_left, next },
            Some(None) => Prospect::DeadEnd,
            None => Prospect::TooLarge,
        }
    }
}

pub(super) fn is_solved(strip: Strip) -> bool {
    let (toads, frogs, empty) = (strip.toads(), strip.frogs(), strip.empty());
    toads & (frogs | empty) >> 1 == 0 && frogs & empty << 1 == 0
}

/// The hops in any solution.
pub(super) fn hops_needed(strip: Strip) -> usize {
    pairs_in_order(strip.toads(), strip.frogs()) as usize
}

/// The steps in any solution. A piece must change places with each empty square ahead of it.
/// A step does that once. So does a hop, but it puts the square ahead of the piece hopped over.
pub(super) fn steps_needed(strip: Strip) -> usize {
    let empty = strip.empty();
    (pairs_in_order(strip.toads(), empty) + pairs_in_order(empty, strip.frogs())) as usize
}
