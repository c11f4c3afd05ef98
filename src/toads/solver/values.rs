//! The exact value of a position, built up from the values of its parts and their options.

use super::Search;
use super::forms::Form;
use super::simplify::count_spare_moves;
use crate::toads::Side;
use crate::toads::budget::Budgeted;
use crate::toads::strip::Strip;
use crate::toads::value::Term;

impl Search {
    pub fn value(&mut self, strip: Strip) -> Budgeted<Term> {
        let form = self.form_of(strip)?;
        self.term(form)
    }

    pub(super) fn form_of(&mut self, strip: Strip) -> Budgeted<Form> {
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
        let form = match self.tables.values.get(&chosen) {
            Some(known) => known,
            None => self.form_from_options(chosen)?,
        };
        if chosen == part { Ok(form) } else { self.negative(form) }
    }

    fn form_from_options(&mut self, part: Strip) -> Budgeted<Form> {
        self.budget.work()?;
        let mut choices = self.no_choices();
        for side in [Side::Toads, Side::Frogs] {
            for legal in part.moves(side) {
                let option = self.form_of(part.after(legal))?;
                self.offer(&mut choices, side, option)?;
            }
        }
        let form = self.canonical(choices)?;
        self.tables.values.insert(part, form, &mut self.budget)
    }
}
