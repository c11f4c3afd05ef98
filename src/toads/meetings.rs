//! Which toad meets which frog. Every hop takes one toad past one frog, and no pair meets twice.

use super::{Board, Game, Move, Side};

/// A toad and a frog, each by its [place in its team](place_in_team).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pair {
    /// The toad's place.
    pub toad: usize,
    /// The frog's place.
    pub frog: usize,
}

/// How many team-mates are ahead of the piece at `index`. No piece passes its own kind, so this
/// stays the same however it moves.
pub fn place_in_team(board: Board, index: usize) -> usize {
    let piece = board.piece(index);
    let ahead = match piece {
        Some(Side::Toads) => index + 1..board.square_count(),
        _ => 0..index,
    };
    ahead.filter(|&other| board.piece(other) == piece).count()
}

/// The pairs that have yet to pass one another.
pub fn pairs_to_meet(board: Board) -> Vec<Pair> {
    let mut pairs = Vec::new();
    for row in board.row_ranges() {
        for left in row.clone() {
            for right in left + 1..row.end {
                let is_toad = board.piece(left) == Some(Side::Toads);
                let is_frog = board.piece(right) == Some(Side::Frogs);
                if is_toad && is_frog {
                    pairs.push(pair_at(board, left, right));
                }
            }
        }
    }
    pairs
}

/// The pair of each hop so far, in order.
pub fn pairs_met(game: &Game) -> Vec<Pair> {
    let mut pairs = Vec::new();
    for (made, before) in game.moves().iter().zip(game.boards()) {
        if let Some(hopped) = made.hopped_over() {
            // Whichever of them hops, the toad starts on the left.
            let toad = made.from.min(hopped);
            pairs.push(pair_at(before, toad, toad + 1));
        }
    }
    pairs
}

/// The moves that each piece of `side` has made, by its [place in its team](place_in_team).
pub fn journeys(game: &Game, side: Side) -> Vec<Vec<Move>> {
    let mut journeys = vec![Vec::new(); game.start().count(Some(side))];
    for (&made, before) in game.moves().iter().zip(game.boards()) {
        if made.side() == side {
            journeys[place_in_team(before, made.from)].push(made);
        }
    }
    journeys
}

fn pair_at(board: Board, toad: usize, frog: usize) -> Pair {
    Pair {
        toad: place_in_team(board, toad),
        frog: place_in_team(board, frog),
    }
}
