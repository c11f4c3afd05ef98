//! What counting alone says about the swap puzzle.
//!
//! Every solution of a board is equally long. Each toad must pass each frog ahead of it, which
//! takes exactly one hop, and steps cover the rest of a fixed distance.

use super::{Board, Piece, Side};

const TOAD: Piece = Some(Side::Toads);
const FROG: Piece = Some(Side::Frogs);
const EMPTY: Piece = None;

/// Whether the teams have changed ends, in every row.
pub(super) fn is_solved(board: Board) -> bool {
    moves_needed(board) == 0
}

/// The moves in any solution.
pub(super) fn moves_needed(board: Board) -> usize {
    hops_needed(board) + steps_needed(board)
}

/// The hops in any solution.
pub(super) fn hops_needed(board: Board) -> usize {
    count_pairs(board, TOAD, FROG)
}

/// The steps in any solution. A piece must change places with each empty square ahead of it.
/// A step does that once. So does a hop, but it puts the square ahead of the piece hopped over.
pub(super) fn steps_needed(board: Board) -> usize {
    count_pairs(board, TOAD, EMPTY) + count_pairs(board, EMPTY, FROG)
}

/// How many pairs of squares have a `left` somewhere before a `right`, in the same row.
fn count_pairs(board: Board, left: Piece, right: Piece) -> usize {
    let mut pairs = 0;
    for row in board.rows() {
        let mut lefts_so_far = 0;
        for piece in row.squares() {
            if piece == left {
                lefts_so_far += 1;
            } else if piece == right {
                pairs += lefts_so_far;
            }
        }
    }
    pairs
}
