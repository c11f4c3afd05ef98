//! Shortcuts for pieces that are *past*: beyond every opponent, with a clear run home.
//! Such a piece gives its side spare moves, and otherwise matters only by being in the way of
//! the team-mates that are still to come through.

use super::strip::{Squares, Strip, left_of, leftmost, pairs_in_order, right_of, rightmost};
use crate::toads::number::Number;
use crate::toads::{Move, Side};

/// Splits a part into a whole number of spare moves, which is positive when they are the
/// toads', and whatever is still being fought over.
#[inline]
pub fn count_spare_moves(part: Strip) -> (Number, Option<Strip>) {
    let toads = part.toads();
    let frogs = part.frogs();
    let empty = part.empty();
    let toads_past = part.past(Side::Toads);
    let frogs_past = part.past(Side::Frogs);
    if frogs_past == frogs {
        return (lead_in_steps(toads, frogs, empty), None);
    }
    // A piece is never in the way if it has an empty square behind it for each team-mate to come.
    let toad_room = last_of_room(empty & right_of(frogs), toads & !toads_past, leftmost);
    let frog_room = last_of_room(empty & left_of(toads), frogs & !frogs_past, rightmost);
    let free_toads = toads_past & !left_of(toad_room);
    let free_frogs = frogs_past & !right_of(frog_room);
    if free_toads | free_frogs == 0 {
        return (Number::ZERO, Some(part));
    }
    let spare_moves = lead_in_steps(free_toads, free_frogs, empty);
    (spare_moves, Some(part.sent_home(free_toads, free_frogs)))
}

/// How many more steps these toads have before they are home than these frogs have.
#[inline]
fn lead_in_steps(toads: Squares, frogs: Squares, empty: Squares) -> Number {
    let toad_steps = pairs_in_order(toads, empty) as i32;
    let frog_steps = pairs_in_order(empty, frogs) as i32;
    Number::whole(toad_steps - frog_steps)
}

/// Gives one square of `room` to each of `to_come`, the nearest first, and returns the last one
/// given. There is none if the room runs out.
#[inline]
fn last_of_room(
    mut room: Squares,
    mut to_come: Squares,
    nearest: impl Fn(Squares) -> Squares,
) -> Squares {
    loop {
        to_come &= !leftmost(to_come);
        if to_come == 0 || room == 0 {
            return nearest(room);
        }
        room &= !nearest(room);
    }
}

/// The moves of `side`, less some that are never better than one that is kept. Of the pieces
/// that are past, only the hindmost that can move need do so, as that makes room soonest.
#[inline]
pub fn sensible_moves(part: Strip, side: Side) -> impl Iterator<Item = Move> {
    let movers = part.movers(side);
    let past = part.past(side);
    let hindmost = match side {
        Side::Toads => leftmost(movers & past),
        Side::Frogs => rightmost(movers & past),
    };
    part.moves_of((movers & !past) | hindmost, side)
}
