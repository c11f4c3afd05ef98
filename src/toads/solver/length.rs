//! Perfect play, in which the winner hurries and the loser holds out.
//!
//! The search asks only whether the winner can finish within so many moves, since one move that
//! does settles that. The board is turned so that the winner always has the toads.

use super::Search;
use super::bounds::frogs_surely_have;
use super::strip::Strip;
use crate::toads::budget::Budgeted;
use crate::toads::{Move, Side};

/// What is known about how many moves the toads need to win, when it is their turn.
#[derive(Clone, Copy)]
pub struct MovesNeeded {
    least: u16,
    most: u16,
}

/// More moves than any game has.
const NEVER: u16 = u16::MAX;

impl Search {
    /// The move that wins soonest, if any wins.
    pub fn quickest_win(&mut self, strip: Strip, turn: Side) -> Budgeted<Option<Move>> {
        if !self.wins_moving_first(strip, turn)? {
            return Ok(None);
        }
        for allowed in 0..NEVER {
            for legal in strip.moves(turn) {
                let next = strip.after(legal).seen_by(turn);
                if self.every_reply_loses_within(next, allowed)? {
                    return Ok(Some(legal));
                }
            }
        }
        Ok(None)
    }

    /// The move that loses most slowly, in a position where every move loses.
    pub fn slowest_loss(&mut self, strip: Strip, turn: Side) -> Budgeted<Option<Move>> {
        let mut slowest = None;
        let mut allowed = 0;
        for legal in strip.moves(turn) {
            let next = strip.after(legal).seen_by(turn.other());
            while !self.toads_win_within(next, allowed)? {
                slowest = Some(legal);
                allowed += 1;
            }
        }
        Ok(slowest)
    }

    /// Whether the toads, moving second, win in at most `allowed` moves of their own.
    fn every_reply_loses_within(&mut self, strip: Strip, allowed: u16) -> Budgeted<bool> {
        if frogs_surely_have(strip) > allowed.into() {
            return Ok(false);
        }
        for reply in strip.moves(Side::Frogs) {
            if !self.toads_win_within(strip.after(reply), allowed)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether the toads, moving first, win in at most `allowed` moves of their own.
    fn toads_win_within(&mut self, strip: Strip, allowed: u16) -> Budgeted<bool> {
        let strip = strip.without_dead_pieces().aligned();
        if frogs_surely_have(strip) >= allowed.into() {
            return Ok(false);
        }
        let mut needed = match self.tables.lengths.get(strip) {
            Some(known) => known,
            None if self.wins_moving_first(strip, Side::Toads)? => MovesNeeded {
                least: 1,
                most: NEVER,
            },
            None => return Ok(false),
        };
        if (needed.least..needed.most).contains(&allowed) {
            self.budget.work()?;
            if self.some_move_wins_within(strip, allowed)? {
                needed.most = allowed;
            } else {
                needed.least = allowed + 1;
            }
            self.tables
                .lengths
                .insert(strip, needed, &mut self.budget)?;
        }
        Ok(needed.most <= allowed)
    }

    /// Tries first the moves that leave the fewest replies, and of those the foremost.
    fn some_move_wins_within(&mut self, strip: Strip, allowed: u16) -> Budgeted<bool> {
        let mut positions: Vec<_> = strip
            .moves(Side::Toads)
            .map(|legal| strip.after(legal))
            .collect();
        positions.reverse();
        positions.sort_by_key(|next| next.movers(Side::Frogs).count_ones());
        for next in positions {
            if self.every_reply_loses_within(next, allowed - 1)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
