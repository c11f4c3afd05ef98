//! Who wins. One winning move settles a position, so this sees far fewer than a value needs.

use super::Search;
use super::forms::Form;
use super::simplify::count_spare_moves;
use crate::toads::budget::Budgeted;
use crate::toads::strip::Strip;
use crate::toads::{Move, Side};

impl Search {
    pub fn wins_moving_first(&mut self, strip: Strip, turn: Side) -> Budgeted<bool> {
        self.toads_win(if turn == Side::Toads { strip } else { strip.mirrored() }, Form::ZERO)
    }

    pub fn winning_move(&mut self, strip: Strip, turn: Side) -> Budgeted<Option<Move>> {
        let mut moves: Vec<_> = strip.moves(turn).collect();
        moves.sort_by_key(|&legal| -promise(strip, legal));
        for legal in moves {
            if !self.wins_moving_first(strip.after(legal), turn.other())? {
                return Ok(Some(legal));
            }
        }
        Ok(None)
    }

    /// Whether the toads, moving first, win `strip` played alongside a game worth `rest`.
    pub(super) fn toads_win(&mut self, strip: Strip, mut rest: Form) -> Budgeted<bool> {
        let mut largest: Option<Strip> = None;
        for part in strip.without_dead_pieces().parts() {
            let (spare_moves, contested) = count_spare_moves(part);
            rest = rest + spare_moves;
            let Some(mut part) = contested else { continue };
            let Some(kept) = &mut largest else {
                largest = Some(part);
                continue;
            };
            if part.squares() > kept.squares() {
                std::mem::swap(kept, &mut part);
            }
            let form = self.form_of_part(part)?;
            rest = self.sum(rest, form)?;
        }
        let Some(part) = largest else { return Ok(!self.at_most(rest, Form::ZERO)?) };
        if let Some(known) = self.tables.wins.get(&(part, rest)) {
            return Ok(known);
        }
        self.budget.work()?;
        let wins = self.has_winning_move(part, rest)?;
        self.tables.wins.insert((part, rest), wins, &mut self.budget)
    }

    fn has_winning_move(&mut self, part: Strip, rest: Form) -> Budgeted<bool> {
        let negative = self.negative(rest)?;
        let mut moves: Vec<_> = part.moves(Side::Toads).collect();
        moves.sort_by_key(|&legal| -promise(part, legal));
        for legal in moves {
            if !self.toads_win(part.after(legal).mirrored(), negative)? {
                return Ok(true);
            }
        }
        if rest.is_number() {
            return match rest.left_stop().toad_option() {
                Some(option) => Ok(!self.toads_win(part.mirrored(), Form::ZERO + -option)?),
                None => Ok(false),
            };
        }
        let mut options = self.options(negative, Side::Frogs);
        while let Some(option) = options.next(self) {
            if !self.toads_win(part.mirrored(), option)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// How good a move looks to its maker, without any search.
pub fn promise(_strip: Strip, legal: Move) -> i32 {
    if legal.side() == Side::Toads { legal.to as i32 } else { -(legal.to as i32) }
}
