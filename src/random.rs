//! nannou's `random` functions, made to follow the seed.
//!
//! In `model`, in steps and in input functions they go on through one run of numbers. In `view` they
//! start again at each redraw, so the picture stands still and an export matches the window.

use std::cell::RefCell;

use rand::RngExt;
use rand::distr::uniform::SampleUniform;
use rand::distr::{Distribution, StandardUniform};

use crate::chance::{Chance, Seed};

thread_local! {
    /// Outside a sketch's functions there is no seed to follow.
    static CHANCE: RefCell<Chance> = RefCell::new(Seed(rand::random()).chance(0));
}

/// Runs `work` with the functions below drawing from `chance`.
pub(crate) fn drawing_from<T>(chance: &mut Chance, work: impl FnOnce() -> T) -> T {
    CHANCE.with_borrow_mut(|current| std::mem::swap(current, chance));
    let result = work();
    CHANCE.with_borrow_mut(|current| std::mem::swap(current, chance));
    result
}

/// Any value of its type. A float is from 0 up to 1.
pub fn random<T>() -> T
where
    StandardUniform: Distribution<T>,
{
    CHANCE.with_borrow_mut(|chance| chance.random())
}

/// A number from 0 up to 1.
pub fn random_f32() -> f32 {
    random()
}

/// A number from 0 up to 1.
pub fn random_f64() -> f64 {
    random()
}

/// A number from the smaller of the two up to the larger, which is left out.
pub fn random_range<T: PartialOrd + SampleUniform>(one: T, other: T) -> T {
    if one < other {
        CHANCE.with_borrow_mut(|chance| chance.random_range(one..other))
    } else if other < one {
        random_range(other, one)
    } else {
        one
    }
}

/// True with this `probability`, from 0 for never to 1 for always.
pub fn random_bool(probability: impl Into<f64>) -> bool {
    random_f64() < probability.into()
}

/// A letter, a digit, a sign or a space.
pub fn random_ascii() -> char {
    char::from(random_range(b' ', b'~' + 1))
}
