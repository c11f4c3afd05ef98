//! The exact value of a position, built up from the values of its parts and their options.

use std::ops::Bound;

use super::Search;
use super::forms::Form;
use super::simplify::{count_spare_moves, sensible_moves};
use super::strip::Strip;
use crate::toads::budget::Budgeted;
use crate::toads::number::Number;
use crate::toads::value::Term;
use crate::toads::{Outcome, Side};

/// A small board is valued from its options at once.
const WORK_BEFORE_GUESSING: u64 = 2000;
/// The largest denominator to try. Guesses would close in for ever on a value such as up.
const FINEST_GUESS: u64 = 4;

impl Search {
    pub fn value(&mut self, strip: Strip) -> Budgeted<Term> {
        let form = self.value_as_form(strip)?;
        self.term(form)
    }

    pub fn value_as_form(&mut self, strip: Strip) -> Budgeted<Form> {
        if let Ok(form) = self.within(WORK_BEFORE_GUESSING, |search| search.form_of(strip)) {
            return Ok(form);
        }
        if let Some(form) = self.simple_form_of(strip)? {
            return Ok(form);
        }
        self.form_of(strip)
    }

    /// Most large boards are worth a number, or a number plus star. A board equals a guess
    /// exactly when whoever starts loses the board minus the guess, and who does win says which
    /// way the guess is out. So the far cheaper search for a winner can prove those values.
    fn simple_form_of(&mut self, strip: Strip) -> Budgeted<Option<Form>> {
        let mut low = Bound::Unbounded;
        let mut high = Bound::Unbounded;
        while let Some(number) = Number::simplest_between(low, high)
            && number.denominator() <= FINEST_GUESS
        {
            let guess = Form::ZERO + number;
            match self.outcome_minus(strip, guess)? {
                Outcome::Toads => low = Bound::Excluded(number),
                Outcome::Frogs => high = Bound::Excluded(number),
                Outcome::SecondPlayer => return Ok(Some(guess)),
                Outcome::FirstPlayer => {
                    let starred = self.intern(&mut [guess], &mut [guess])?;
                    let is_equal = self.outcome_minus(strip, starred)? == Outcome::SecondPlayer;
                    return Ok(is_equal.then_some(starred));
                }
            }
        }
        Ok(None)
    }

    /// Who wins `strip` minus `guess`.
    fn outcome_minus(&mut self, strip: Strip, guess: Form) -> Budgeted<Outcome> {
        let minus_guess = self.negative(guess)?;
        let toads_win_first = self.toads_win(strip, minus_guess)?;
        let frogs_win_first = self.toads_win(strip.mirrored(), guess)?;
        Ok(Outcome::from_starts(toads_win_first, frogs_win_first))
    }

    fn form_of(&mut self, strip: Strip) -> Budgeted<Form> {
        let mut total = Form::ZERO;
        for part in strip.without_dead_pieces().parts() {
            let (spare_moves, contested) = count_spare_moves(part);
            total = total + spare_moves;
            if let Some(part) = contested {
                let form = self.form_of_part(part)?;
                total = self.sum(total, form)?;
            }
        }
        Ok(total)
    }

    /// A part and its mirror image have opposite values, so only one of them is worked out.
    #[inline]
    pub(super) fn form_of_part(&mut self, part: Strip) -> Budgeted<Form> {
        let chosen = part.min(part.mirrored());
        let form = match self.tables.values.get(chosen) {
            Some(known) => known,
            None => self.form_from_options(chosen)?,
        };
        if chosen == part {
            Ok(form)
        } else {
            self.negative(form)
        }
    }

    fn form_from_options(&mut self, part: Strip) -> Budgeted<Form> {
        self.budget.work()?;
        // Most moves leave one part and nothing to simplify, so this fetches most of what follows.
        for legal in part.moves(Side::Toads).chain(part.moves(Side::Frogs)) {
            let next = part.after(legal);
            self.tables.values.warm(next.min(next.mirrored()));
        }
        let mut choices = self.no_choices();
        for side in Side::BOTH {
            for legal in sensible_moves(part, side) {
                let option = self.form_of(part.after(legal))?;
                self.offer(&mut choices, side, option)?;
            }
        }
        let form = self.canonical(choices)?;
        self.tables.values.insert(part, form, &mut self.budget)
    }
}
