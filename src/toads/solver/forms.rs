//! Game values as the solver holds them, and how they compare.
//!
//! A value is a number plus a *shape*: a game slid along the number line until its left stop is
//! zero. So `*`, `3*` and `-1/2*` share one shape, which is stored once, and adding a number to
//! a value is a single addition.
//!
//! The *stops* of a game are the numbers that best play reaches when the toads start (left) or
//! the frogs do (right).

use std::ops::{Add, Range};

use super::Search;
use super::memo::{Memo, hash_of, make_room};
use crate::toads::Side;
use crate::toads::budget::{Budgeted, OverBudget};
use crate::toads::number::Number;

/// A value. Canonical forms are equal as games exactly when they are `==`. The derived order is
/// only for sorting; [`Search::at_most`] compares them as games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(Rust, packed(4))] // Padding would add a third.
pub struct Form {
    left_stop: Number,
    shape: ShapeId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ShapeId(u32);

impl ShapeId {
    /// The shape of every number, which has no options worth playing.
    const NUMBER: Self = Self(0);
}

impl Form {
    pub const ZERO: Self = Self {
        left_stop: Number::ZERO,
        shape: ShapeId::NUMBER,
    };

    #[inline]
    pub fn is_number(self) -> bool {
        self.shape() == ShapeId::NUMBER
    }

    #[inline]
    pub fn left_stop(self) -> Number {
        self.left_stop
    }

    #[inline]
    pub fn shape(self) -> ShapeId {
        self.shape
    }

    /// The form in two bytes, if it is an early shape at a small whole number.
    #[inline]
    pub fn in_two_bytes(self) -> Option<u16> {
        let number = self.left_stop().as_small_whole()?;
        let shape = u8::try_from(self.shape().0).ok()?;
        Some(u16::from_le_bytes([number.cast_unsigned(), shape]))
    }

    /// The same shape with a left stop of zero.
    #[inline]
    pub fn at_zero(self) -> Self {
        Self {
            left_stop: Number::ZERO,
            ..self
        }
    }
}

impl Add<Number> for Form {
    type Output = Self;

    #[inline]
    fn add(self, number: Number) -> Self {
        Self {
            left_stop: self.left_stop() + number,
            ..self
        }
    }
}

struct Shape {
    toad_options: Range<usize>,
    frog_options: Range<usize>,
    right_stop: Number,
}

/// Every shape met so far.
pub struct Forms {
    shapes: Vec<Shape>,
    /// The options of all shapes, end to end.
    options: Vec<Form>,
    /// Shapes by the hash of their options. One whose hash is taken has the next that is free.
    by_hash: Memo<u64, ShapeId>,
    comparisons: Memo<(Form, ShapeId), bool>,
}

impl Default for Forms {
    fn default() -> Self {
        let number = Shape {
            toad_options: 0..0,
            frog_options: 0..0,
            right_stop: Number::ZERO,
        };
        Self {
            shapes: vec![number],
            options: Vec::new(),
            by_hash: Memo::default(),
            comparisons: Memo::default(),
        }
    }
}

/// Goes through a form's options without borrowing the tables, which may grow meanwhile.
pub struct OptionWalk {
    places: Range<usize>,
    offset: Number,
}

impl OptionWalk {
    #[inline]
    pub fn next(&mut self, search: &Search) -> Option<Form> {
        let place = self.places.next()?;
        Some(search.tables.forms.options[place] + self.offset)
    }
}

impl Search {
    #[inline]
    fn shape(&self, id: ShapeId) -> &Shape {
        &self.tables.forms.shapes[id.0 as usize]
    }

    #[inline]
    pub(super) fn right_stop(&self, form: Form) -> Number {
        form.left_stop() + self.shape(form.shape()).right_stop
    }

    /// What `side` can move `form` to. A number gives nothing, because it is never best to move
    /// in a number while there is anything else to play.
    #[inline]
    pub(super) fn options(&self, form: Form, side: Side) -> OptionWalk {
        let shape = self.shape(form.shape());
        let places = match side {
            Side::Toads => &shape.toad_options,
            Side::Frogs => &shape.frog_options,
        };
        OptionWalk {
            places: places.clone(),
            offset: form.left_stop(),
        }
    }

    /// Whether `a <= b` as games: whether the toads never do worse with `b` in place of `a`.
    #[inline]
    pub(super) fn at_most(&mut self, a: Form, b: Form) -> Budgeted<bool> {
        if a.left_stop() > b.left_stop() {
            Ok(false)
        } else if a.shape() == b.shape() || a.left_stop() < self.right_stop(b) {
            Ok(true)
        } else if self.right_stop(a) > self.right_stop(b) {
            Ok(false)
        } else {
            self.at_most_by_play(a + -b.left_stop(), b.at_zero())
        }
    }

    /// `a <= b` unless the toads can move `a` up to `b`, or the frogs can move `b` down to `a`.
    fn at_most_by_play(&mut self, a: Form, b: Form) -> Budgeted<bool> {
        if let Some(known) = self.tables.forms.comparisons.get((a, b.shape())) {
            return Ok(known);
        }
        self.budget.work()?;
        let mut holds = true;
        let mut raised = self.options(a, Side::Toads);
        let mut lowered = self.options(b, Side::Frogs);
        while holds && let Some(option) = raised.next(self) {
            holds = !self.at_most(b, option)?;
        }
        while holds && let Some(option) = lowered.next(self) {
            holds = !self.at_most(option, a)?;
        }
        self.tables
            .forms
            .comparisons
            .insert((a, b.shape()), holds, &mut self.budget)
    }

    /// The form with exactly these options, which must not make a number. It slides and sorts
    /// the lists as it needs to.
    pub(super) fn intern(&mut self, toads: &mut [Form], frogs: &mut [Form]) -> Budgeted<Form> {
        let left_stop = toads.iter().map(|&option| self.right_stop(option)).max();
        let left_stop = left_stop.unwrap_or(Number::ZERO);
        slide_and_sort(toads, -left_stop);
        slide_and_sort(frogs, -left_stop);
        let mut hash = hash_of((&*toads, &*frogs));
        while let Some(shape) = self.tables.forms.by_hash.get(hash) {
            if self.has_options(shape, toads, frogs) {
                return Ok(Form { left_stop, shape });
            }
            hash = hash.wrapping_add(1);
        }
        let shape = self.add_shape(hash, toads, frogs)?;
        Ok(Form { left_stop, shape })
    }

    #[inline]
    fn has_options(&self, id: ShapeId, toads: &[Form], frogs: &[Form]) -> bool {
        let shape = self.shape(id);
        let options = &self.tables.forms.options;
        options[shape.toad_options.clone()] == *toads
            && options[shape.frog_options.clone()] == *frogs
    }

    fn add_shape(&mut self, hash: u64, toads: &[Form], frogs: &[Form]) -> Budgeted<ShapeId> {
        let forms = &mut self.tables.forms;
        let budget = &mut self.budget;
        let Ok(id) = u32::try_from(forms.shapes.len()) else {
            return Err(OverBudget::Memory);
        };
        make_room(&mut forms.shapes, 1, budget)?;
        make_room(&mut forms.options, toads.len() + frogs.len(), budget)?;
        let right_stop = frogs.iter().map(|option| option.left_stop()).min();
        forms.shapes.push(Shape {
            toad_options: append(&mut forms.options, toads),
            frog_options: append(&mut forms.options, frogs),
            right_stop: right_stop.unwrap_or(Number::ZERO),
        });
        forms.by_hash.insert(hash, ShapeId(id), budget)
    }
}

#[inline]
fn slide_and_sort(options: &mut [Form], distance: Number) {
    for option in options.iter_mut() {
        *option = *option + distance;
    }
    options.sort_unstable();
}

/// Adds `new` to the end of `options`, and says where it went.
#[inline]
fn append(options: &mut Vec<Form>, new: &[Form]) -> Range<usize> {
    let start = options.len();
    options.extend_from_slice(new);
    start..options.len()
}
