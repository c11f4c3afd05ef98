//! Whether the swap puzzle can be solved, for one row.

use super::Search;
use super::strip::{Squares, Strip, left_of, leftmost, right_of, rightmost};
use crate::toads::budget::Budgeted;
use crate::toads::{Move, Side};

impl Search {
    /// A move after which the puzzle can still be solved.
    pub fn swapping_move(&mut self, strip: Strip) -> Budgeted<Option<Move>> {
        self.swapping_move_of(strip, Squares::MAX)
    }

    pub fn can_swap(&mut self, strip: Strip) -> Budgeted<bool> {
        // A piece that is past every opponent can only be in the way, so it goes home at once.
        let strip = strip.sent_home(strip.past(Side::Toads), strip.past(Side::Frogs));
        if is_solved(strip) {
            return Ok(true);
        }
        // No piece that is left is home, so one that is stuck never will be.
        if strip.without_dead_pieces() != strip {
            return Ok(false);
        }
        if let Some(known) = self.tables.swaps.get(strip) {
            return Ok(known);
        }
        self.budget.work()?;
        let can_swap = self
            .swapping_move_of(strip, urgent_pieces(strip))?
            .is_some();
        self.tables.swaps.insert(strip, can_swap, &mut self.budget)
    }

    /// Tries the moves of `pieces`, hops first, since a hop that is put off is often lost.
    fn swapping_move_of(&mut self, strip: Strip, pieces: Squares) -> Budgeted<Option<Move>> {
        let mut moves = Vec::new();
        for side in Side::BOTH {
            moves.extend(strip.moves_of(strip.movers(side) & pieces, side));
        }
        moves.sort_by_key(|legal| !legal.is_hop);
        for legal in moves {
            if self.can_swap(strip.after(legal))? {
                return Ok(Some(legal));
            }
            // Taking pieces away never spoils a solution, and shows a dead end far sooner.
            let thinned = with_short_queues(strip);
            if thinned != strip && !self.can_swap(thinned)? {
                break;
            }
        }
        Ok(None)
    }
}

/// The strip with only the first few of the pieces that have yet to meet an opponent.
fn with_short_queues(strip: Strip) -> Strip {
    const KEPT: usize = 2;
    let toads = strip.toads();
    let frogs = strip.frogs();
    let mut spare_toads = toads & left_of(frogs);
    let mut spare_frogs = frogs & right_of(toads);
    for _ in 0..KEPT {
        spare_toads &= !rightmost(spare_toads);
        spare_frogs &= !leftmost(spare_frogs);
    }
    Strip::new(toads, frogs, strip.empty() | spare_toads | spare_frogs)
}

/// The pieces whose move cannot simply be put off: those with an opponent next ahead of them,
/// and those in a queue that starts on a square where a team-mate is waiting to land.
fn urgent_pieces(strip: Strip) -> Squares {
    urgent_of_team(strip.toads(), strip.frogs(), strip.empty(), Side::Toads)
        | urgent_of_team(strip.frogs(), strip.toads(), strip.empty(), Side::Frogs)
}

fn urgent_of_team(team: Squares, opponents: Squares, empty: Squares, side: Side) -> Squares {
    let opponents_reach = spread(opponents, empty, side.other());
    let facing = team & forward(opponents_reach, side.other());
    let to_be_hopped = opponents & forward(team, side);
    let on_a_landing = team & forward(to_be_hopped, side);
    facing | spread(on_a_landing, team, side)
}

/// `squares`, each moved one square the way that `side` goes.
fn forward(squares: Squares, side: Side) -> Squares {
    match side {
        Side::Toads => squares << 1,
        Side::Frogs => squares >> 1,
    }
}

/// `reached`, and all that it leads to by going over squares of `through`, the way `side` goes.
fn spread(mut reached: Squares, through: Squares, side: Side) -> Squares {
    loop {
        let new = forward(reached, side) & through & !reached;
        if new == 0 {
            return reached;
        }
        reached |= new;
    }
}

/// Whether no toad has a frog or an empty square just ahead of it, and no frog an empty square.
fn is_solved(strip: Strip) -> bool {
    let toads_not_home = strip.toads() & ((strip.frogs() | strip.empty()) >> 1);
    let frogs_not_home = strip.frogs() & (strip.empty() << 1);
    toads_not_home == 0 && frogs_not_home == 0
}
