//! What a part is surely worth, by counting alone.

use super::strip::{Strip, pairs_in_order, right_of};
use crate::toads::Side;

/// A whole number of moves that `part` is worth to the toads at the least.
///
/// Suppose that they move only toads that no frog can reach. Then two toads side by side stop
/// every frog for good, and a frog can move at most once for each empty square before that.
#[inline]
pub fn toads_get_at_least(part: Strip) -> i32 {
    let toads = part.toads();
    let frogs = part.frogs();
    let empty = part.empty();
    let side_by_side = toads & (toads << 1);
    let mut unseen = part.squares();
    let mut lead = 0;
    // From the right: a stretch with no frogs, a stretch that they roam, then two toads.
    while unseen != 0 {
        let safe = unseen & right_of(frogs & unseen);
        unseen &= !safe;
        let roamed = unseen & right_of(side_by_side & unseen);
        unseen = (unseen & !roamed) >> 2;
        lead += pairs_in_order(toads & safe, empty & safe) as i32;
        lead -= pairs_in_order(empty & roamed, frogs & roamed) as i32;
    }
    lead
}

/// How many moves the frogs have that no toad can stop.
#[inline]
pub fn frogs_surely_have(strip: Strip) -> u32 {
    let mut moves = 0;
    for part in strip.parts() {
        moves += pairs_in_order(part.empty(), part.past(Side::Frogs));
    }
    moves
}

/// How good `strip` looks to `side`, without any search: the sum of its two bounds.
pub fn promise(strip: Strip, side: Side) -> i32 {
    let mut promise = 0;
    for part in strip.seen_by(side).without_dead_pieces().parts() {
        let least = toads_get_at_least(part);
        let most = -toads_get_at_least(part.mirrored());
        promise += least + most;
    }
    promise
}
