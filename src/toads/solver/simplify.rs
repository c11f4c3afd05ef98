//! Takes out of a part the pieces whose remaining moves can simply be counted.

use crate::toads::number::Number;
use crate::toads::strip::{self, Squares, Strip, left_of, pairs_in_order, right_of};

/// Splits a part with no dead pieces into a whole number of spare moves, which is positive when
/// they are the toads', and whatever is still being fought over.
#[inline]
pub fn count_spare_moves(part: Strip) -> (Number, Option<Strip>) {
    let (toads, frogs, empty) = (part.toads(), part.frogs(), part.empty());
    let (frogs_past, toads_past) = (frogs & left_of(toads), toads & right_of(frogs));
    if frogs_past == frogs {
        let spare = pairs_in_order(toads, empty) as i32 - pairs_in_order(empty, frogs) as i32;
        return (Number::whole(spare), None);
    }
    if frogs_past | toads_past == 0 {
        return (Number::ZERO, Some(part));
    }
    // A piece that is past every opponent matters only by being in its own team's way. It never
    // is if there is an empty square behind it for each team-mate that may yet come through.
    let mut room = empty & left_of(toads);
    for _ in 1..(frogs & !frogs_past).count_ones() {
        room &= !highest(room);
    }
    let free_frogs = frogs_past & highest(room).saturating_sub(1);
    let mut room = empty & right_of(frogs);
    for _ in 1..(toads & !toads_past).count_ones() {
        room &= !strip::lowest(room);
    }
    let free_toads = toads_past & !left_of(room);
    let spare = pairs_in_order(free_toads, empty) as i32 - pairs_in_order(empty, free_frogs) as i32;
    // They go home, where they are dead.
    let home_of_frogs = strip::first(free_frogs.count_ones());
    let home_of_toads = !strip::first(part.squares().count_ones() - free_toads.count_ones());
    let rest =
        Strip::new(toads & !free_toads, frogs & !free_frogs, empty | free_toads | free_frogs);
    (Number::whole(spare), Some(rest.only(!home_of_frogs & !home_of_toads).aligned()))
}

#[inline]
fn highest(squares: Squares) -> Squares {
    (1_u64 << 63).unbounded_shr(squares.leading_zeros())
}
