//! How long perfect play lasts, when the winner hurries and the loser holds out.

use super::Search;
use crate::toads::budget::Budgeted;
use crate::toads::strip::Strip;
use crate::toads::{Move, Side};

impl Search {
    /// The quickest winning move, or else the move that loses most slowly.
    pub fn best_by_length(&mut self, strip: Strip, turn: Side) -> Budgeted<Option<Move>> {
        Ok(self.best_with_length(strip, turn)?.map(|(best, _)| best))
    }

    fn best_with_length(&mut self, strip: Strip, turn: Side) -> Budgeted<Option<(Move, u16)>> {
        let is_winning = self.wins_moving_first(strip, turn)?;
        let mut best = None;
        for legal in strip.moves(turn) {
            let next = strip.after(legal);
            if is_winning && self.wins_moving_first(next, turn.other())? {
                continue;
            }
            let length = 1 + self.length(next, turn.other())?;
            if best.is_none_or(
                |(_, so_far)| if is_winning { length < so_far } else { length > so_far },
            ) {
                best = Some((legal, length));
            }
        }
        Ok(best)
    }

    fn length(&mut self, strip: Strip, turn: Side) -> Budgeted<u16> {
        let strip = strip.without_dead_pieces();
        let strip = if turn == Side::Toads { strip.aligned() } else { strip.mirrored() };
        if let Some(known) = self.tables.lengths.get(strip) {
            return Ok(known);
        }
        self.budget.work()?;
        let length = self.best_with_length(strip, Side::Toads)?.map_or(0, |(_, length)| length);
        self.tables.lengths.insert(strip, length, &mut self.budget)
    }
}
