//! Whether the swap puzzle can be solved.

use super::Search;
use crate::toads::budget::Budgeted;
use crate::toads::puzzle::is_solved;
use crate::toads::strip::Strip;
use crate::toads::{Move, Side};

impl Search {
    /// A move after which the puzzle can still be solved.
    pub fn swapping_move(&mut self, strip: Strip) -> Budgeted<Option<Move>> {
        let mut moves: Vec<_> = strip.moves(Side::Toads).chain(strip.moves(Side::Frogs)).collect();
        moves.sort_by_key(|legal| !legal.is_hop);
        for legal in moves {
            if self.can_swap(strip.after(legal))? {
                return Ok(Some(legal));
            }
        }
        Ok(None)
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
        let can_swap = self.swapping_move(strip)?.is_some();
        self.tables.swaps.insert(strip, can_swap, &mut self.budget)
    }
}
