//! Who wins. One winning move settles a position, so this sees far fewer than a value needs.
//!
//! It is always the toads' turn here: after each move the board is mirrored.

use super::Search;
use super::bounds::{promise, toads_get_at_least};
use super::contest::Contest;
use super::experience::Surroundings;
use super::forms::Form;
use super::simplify::{count_spare_moves, sensible_moves};
use super::strip::{Squares, Strip};
use crate::toads::budget::Budgeted;
use crate::toads::number::Number;
use crate::toads::{Move, Side};

/// A part of up to eight squares is valued sooner than it is searched.
const SHORT_PART: Squares = 0xff;
/// How much one move more than the opponent has is taken to add to the chance of winning.
const WORTH_OF_MOBILITY: f32 = 0.1;

/// What can be said about a position without trying any move.
enum Standing {
    ToadsWin(bool),
    Open(Contest),
}

/// A move that has yet to be searched.
struct Candidate {
    reply: Contest,
    surroundings: Surroundings,
    promise: f32,
}

impl Search {
    pub fn wins_moving_first(&mut self, strip: Strip, turn: Side) -> Budgeted<bool> {
        self.toads_win(strip.seen_by(turn), Form::ZERO)
    }

    pub fn winning_move(&mut self, strip: Strip, turn: Side) -> Budgeted<Option<Move>> {
        let mut moves: Vec<_> = strip.moves(turn).collect();
        moves.sort_by_key(|&legal| -promise(strip.after(legal), turn));
        for legal in moves {
            if !self.wins_moving_first(strip.after(legal), turn.other())? {
                return Ok(Some(legal));
            }
        }
        Ok(None)
    }

    /// Whether the toads, moving first, win `strip` played alongside a game worth `rest`.
    pub(super) fn toads_win(&mut self, strip: Strip, rest: Form) -> Budgeted<bool> {
        match self.standing(strip, rest)? {
            Standing::ToadsWin(wins) => Ok(wins),
            Standing::Open(contest) => self.toads_win_contest(contest),
        }
    }

    #[inline]
    fn standing(&mut self, strip: Strip, rest: Form) -> Budgeted<Standing> {
        let (part, rest) = self.value_all_but_longest(strip, rest)?;
        let Some(part) = part else {
            return Ok(Standing::ToadsWin(!self.at_most(rest, Form::ZERO)?));
        };
        let least = rest + Number::whole(toads_get_at_least(part));
        if !self.at_most(least, Form::ZERO)? {
            return Ok(Standing::ToadsWin(true));
        }
        let most = rest + Number::whole(-toads_get_at_least(part.mirrored()));
        if self.at_most(most, Form::ZERO)? {
            return Ok(Standing::ToadsWin(false));
        }
        Ok(Standing::Open(Contest { part, rest }))
    }

    /// Adds every part to `rest`, except the longest if that is too long to be valued cheaply.
    #[inline]
    fn value_all_but_longest(
        &mut self,
        strip: Strip,
        mut rest: Form,
    ) -> Budgeted<(Option<Strip>, Form)> {
        let mut longest: Option<Strip> = None;
        for part in strip.without_dead_pieces().parts() {
            let (spare_moves, contested) = count_spare_moves(part);
            rest = rest + spare_moves;
            let Some(mut part) = contested else {
                continue;
            };
            if part.squares() > longest.map_or(SHORT_PART, Strip::squares) {
                // This one is kept back, and the longest so far is valued in its place.
                match longest.replace(part) {
                    Some(shorter) => part = shorter,
                    None => continue,
                }
            }
            let form = self.form_of_part(part)?;
            rest = self.sum(rest, form)?;
        }
        Ok((longest, rest))
    }

    fn toads_win_contest(&mut self, contest: Contest) -> Budgeted<bool> {
        if let Some(known) = self.tables.wins.get(contest) {
            return Ok(known);
        }
        self.budget.work()?;
        let wins = self.wins_by_moving_a_toad(contest)? || self.wins_by_moving_in_rest(contest)?;
        self.tables.wins.insert(contest, wins, &mut self.budget)
    }

    /// Looks for a win that is plain or already known, before it searches any move.
    fn wins_by_moving_a_toad(&mut self, Contest { part, rest }: Contest) -> Budgeted<bool> {
        let mirrored_rest = self.negative(rest)?;
        let mut candidates = Vec::new();
        for legal in sensible_moves(part, Side::Toads) {
            match self.standing(part.after(legal).mirrored(), mirrored_rest)? {
                Standing::ToadsWin(false) => return Ok(true),
                Standing::ToadsWin(true) => {}
                Standing::Open(reply) => {
                    candidates.push(self.candidate(reply, Surroundings::of(part, legal.from)));
                }
            }
        }
        for candidate in &candidates {
            self.tables.wins.warm(candidate.reply);
        }
        for place in (0..candidates.len()).rev() {
            if let Some(opponent_wins) = self.tables.wins.get(candidates[place].reply) {
                if !opponent_wins {
                    return Ok(true);
                }
                candidates.swap_remove(place);
            }
        }
        candidates.sort_by(|a, b| b.promise.total_cmp(&a.promise));
        for candidate in candidates {
            let wins = !self.toads_win_contest(candidate.reply)?;
            let experience = &mut self.tables.experience;
            experience.note(candidate.surroundings, wins, &mut self.budget)?;
            if wins {
                return Ok(true);
            }
        }
        Ok(false)
    }

    #[inline]
    fn candidate(&self, reply: Contest, surroundings: Surroundings) -> Candidate {
        // The reply is mirrored, so whoever made the move has the frogs there.
        let own_moves = reply.part.movers(Side::Frogs).count_ones() as f32;
        let their_moves = reply.part.movers(Side::Toads).count_ones() as f32;
        let chance = self.tables.experience.chance(surroundings);
        Candidate {
            reply,
            surroundings,
            promise: chance + WORTH_OF_MOBILITY * (own_moves - their_moves),
        }
    }

    fn wins_by_moving_in_rest(&mut self, Contest { part, rest }: Contest) -> Budgeted<bool> {
        // The part may be a number too, and then a move in this number can be the one that wins.
        if rest.is_number()
            && let Some(number) = rest.left_stop().toad_option()
        {
            return self.toads_win_moving_second(part, Form::ZERO + number);
        }
        let mut options = self.options(rest, Side::Toads);
        while let Some(option) = options.next(self) {
            if self.toads_win_moving_second(part, option)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    #[inline]
    fn toads_win_moving_second(&mut self, part: Strip, rest: Form) -> Budgeted<bool> {
        let mirrored_rest = self.negative(rest)?;
        Ok(!self.toads_win(part.mirrored(), mirrored_rest)?)
    }
}
