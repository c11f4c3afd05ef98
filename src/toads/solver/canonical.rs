//! Canonical form: the one simplest way to write each value, and sums and negatives in it.

use std::ops::Bound;

use super::Search;
use super::forms::Form;
use crate::toads::Side;
use crate::toads::budget::{Budgeted, OverBudget};
use crate::toads::number::Number;
use crate::toads::value::Term;

/// The options of a game, with none that another of the same side's is as good as.
#[derive(Default)]
pub struct Choices {
    toads: Vec<Form>,
    frogs: Vec<Form>,
}

/// A value with more terms than this is too long to write out.
const MAX_TERMS: usize = 100_000;

impl Search {
    /// No options yet. The lists are used again and again, which saves allocating them.
    #[inline]
    pub(super) fn no_choices(&mut self) -> Choices {
        self.tables.spare_choices.pop().unwrap_or_default()
    }

    /// Adds an option for `side`, and drops whatever is then dominated.
    #[inline]
    pub(super) fn offer(&mut self, choices: &mut Choices, side: Side, new: Form) -> Budgeted<()> {
        let kept = match side {
            Side::Toads => &mut choices.toads,
            Side::Frogs => &mut choices.frogs,
        };
        for place in (0..kept.len()).rev() {
            if self.is_as_good(side, kept[place], new)? {
                return Ok(());
            }
            if self.is_as_good(side, new, kept[place])? {
                kept.swap_remove(place);
            }
        }
        kept.push(new);
        Ok(())
    }

    /// Whether `side` likes `this` at least as much as `that`.
    #[inline]
    pub fn is_as_good(&mut self, side: Side, this: Form, that: Form) -> Budgeted<bool> {
        match side {
            Side::Toads => self.at_most(that, this),
            Side::Frogs => self.at_most(this, that),
        }
    }

    /// The canonical form of the game with these options.
    pub(super) fn canonical(&mut self, mut choices: Choices) -> Budgeted<Form> {
        let form = match self.as_number(&choices)? {
            Some(number) => Form::ZERO + number,
            None => {
                let game = self.intern(&mut choices.toads, &mut choices.frogs)?;
                self.without_reversible_moves(game.at_zero())? + game.left_stop()
            }
        };
        choices.toads.clear();
        choices.frogs.clear();
        self.tables.spare_choices.push(choices);
        Ok(form)
    }

    /// The simplicity rule: if there are numbers that no toad option reaches up to and no frog
    /// option reaches down to, the game equals the simplest of them.
    fn as_number(&mut self, choices: &Choices) -> Budgeted<Option<Number>> {
        let toad_stops = choices.toads.iter().map(|&option| self.right_stop(option));
        let frog_stops = choices.frogs.iter().map(|option| option.left_stop());
        let low = toad_stops.max();
        let high = frog_stops.min();
        let both_can_move = low.is_some() && high.is_some();
        if both_can_move && low > high {
            return Ok(None);
        }
        let low_bound = self.bound(Side::Toads, &choices.toads, low)?;
        let high_bound = self.bound(Side::Frogs, &choices.frogs, high)?;
        let is_closed = matches!(low_bound, Bound::Included(_)) && low_bound == high_bound;
        if both_can_move && low == high && !is_closed {
            return Ok(None);
        }
        match Number::simplest_between(low_bound, high_bound) {
            Some(number) => Ok(Some(number)),
            // A fraction too fine to hold counts as too large, and is never rounded.
            None => Err(OverBudget::Memory),
        }
    }

    /// The best `stop` among the options is itself ruled out if one of them is as good as it.
    fn bound(
        &mut self,
        side: Side,
        options: &[Form],
        stop: Option<Number>,
    ) -> Budgeted<Bound<Number>> {
        let Some(stop) = stop else {
            return Ok(Bound::Unbounded);
        };
        for &option in options {
            if self.is_as_good(side, option, Form::ZERO + stop)? {
                return Ok(Bound::Excluded(stop));
            }
        }
        Ok(Bound::Included(stop))
    }

    fn without_reversible_moves(&mut self, game: Form) -> Budgeted<Form> {
        if let Some(known) = self.tables.canonical.get(game.shape()) {
            return Ok(known);
        }
        let mut choices = Choices::default();
        for side in Side::BOTH {
            self.offer_bypassing(&mut choices, side, game, game)?;
        }
        let form = self.intern(&mut choices.toads, &mut choices.frogs)?;
        self.tables
            .canonical
            .insert(game.shape(), form, &mut self.budget)
    }

    /// Offers the options that `side` has in `source`. One is reversible if the opponent has a
    /// reply that is as good for them as `game` was; the options of that reply take its place.
    fn offer_bypassing(
        &mut self,
        choices: &mut Choices,
        side: Side,
        source: Form,
        game: Form,
    ) -> Budgeted<()> {
        let mut options = self.options(source, side);
        while let Some(option) = options.next(self) {
            match self.reversing_reply(side, option, game)? {
                Some(reply) => self.offer_bypassing(choices, side, reply, game)?,
                None => self.offer(choices, side, option)?,
            }
        }
        Ok(())
    }

    /// The opponent's reply to an `option` of `side` that is as good for them as `game` was.
    #[inline]
    fn reversing_reply(&mut self, side: Side, option: Form, game: Form) -> Budgeted<Option<Form>> {
        let mut replies = self.options(option, side.other());
        while let Some(reply) = replies.next(self) {
            if self.is_as_good(side.other(), reply, game)? {
                return Ok(Some(reply));
            }
        }
        Ok(None)
    }

    /// The value of two games played side by side.
    #[inline]
    pub(super) fn sum(&mut self, a: Form, b: Form) -> Budgeted<Form> {
        if a.is_number() {
            return Ok(b + a.left_stop());
        }
        if b.is_number() {
            return Ok(a + b.left_stop());
        }
        // Either order gives the same sum, so the table keeps only one.
        let earlier = a.at_zero().min(b.at_zero());
        let later = a.at_zero().max(b.at_zero());
        Ok(self.sum_of_shapes(earlier, later)? + a.left_stop() + b.left_stop())
    }

    fn sum_of_shapes(&mut self, a: Form, b: Form) -> Budgeted<Form> {
        if let Some(known) = self.tables.sums.get((a.shape(), b.shape())) {
            return Ok(known);
        }
        self.budget.work()?;
        let mut choices = self.no_choices();
        for side in Side::BOTH {
            for (moved, unmoved) in [(a, b), (b, a)] {
                let mut options = self.options(moved, side);
                while let Some(option) = options.next(self) {
                    let sum = self.sum(option, unmoved)?;
                    self.offer(&mut choices, side, sum)?;
                }
            }
        }
        let sum = self.canonical(choices)?;
        self.tables
            .sums
            .insert((a.shape(), b.shape()), sum, &mut self.budget)
    }

    /// The value with the two sides exchanged.
    #[inline]
    pub(super) fn negative(&mut self, form: Form) -> Budgeted<Form> {
        let shape = if form.is_number() {
            Form::ZERO
        } else {
            self.negative_of_shape(form.at_zero())?
        };
        Ok(shape + -form.left_stop())
    }

    fn negative_of_shape(&mut self, form: Form) -> Budgeted<Form> {
        if let Some(known) = self.tables.negatives.get(form.shape()) {
            return Ok(known);
        }
        let mut toads = self.negated_options(form, Side::Frogs)?;
        let mut frogs = self.negated_options(form, Side::Toads)?;
        let negative = self.intern(&mut toads, &mut frogs)?;
        self.tables
            .negatives
            .insert(form.shape(), negative, &mut self.budget)
    }

    fn negated_options(&mut self, form: Form, side: Side) -> Budgeted<Vec<Form>> {
        let mut negatives = Vec::new();
        let mut options = self.options(form, side);
        while let Some(option) = options.next(self) {
            negatives.push(self.negative(option)?);
        }
        Ok(negatives)
    }

    /// The value written out in full, so that it no longer needs the tables.
    pub fn term(&self, form: Form) -> Budgeted<Term> {
        let mut terms_left = MAX_TERMS;
        self.term_within(form, &mut terms_left)
    }

    fn term_within(&self, form: Form, terms_left: &mut usize) -> Budgeted<Term> {
        if *terms_left == 0 {
            return Err(OverBudget::Memory);
        }
        *terms_left -= 1;
        if form.is_number() {
            return Ok(Term::number(form.left_stop()));
        }
        let toads = self.option_terms(form, Side::Toads, terms_left)?;
        let frogs = self.option_terms(form, Side::Frogs, terms_left)?;
        Ok(Term::with_options(toads, frogs))
    }

    fn option_terms(&self, form: Form, side: Side, terms_left: &mut usize) -> Budgeted<Vec<Term>> {
        let mut terms = Vec::new();
        let mut options = self.options(form, side);
        while let Some(option) = options.next(self) {
            terms.push(self.term_within(option, terms_left)?);
        }
        Ok(terms)
    }
}
