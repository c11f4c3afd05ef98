//! nannou's `random` functions, made to follow the seed.
//!
//! In `model`, in steps and in input functions they go on through one run of numbers. In `view` they
//! start again at each redraw, so the picture stands still and an export matches the window.

use std::cell::RefCell;

use rand::RngExt;
use rand::distr::uniform::SampleUniform;
use rand::distr::{Distribution, StandardUniform};

use super::{Chance, Seed};

/// One of a seed's runs of numbers, as far as it has been drawn from.
pub struct Stream {
    seed: Seed,
    chance: Chance,
}

impl Stream {
    pub fn new(seed: Seed, number: u64) -> Self {
        let chance = seed.chance(number);
        Self { seed, chance }
    }
}

thread_local! {
    /// Outside a sketch's functions there is no seed to follow.
    static STREAM: RefCell<Stream> = RefCell::new(Stream::new(Seed(rand::random()), 0));
}

/// Runs `work` with the functions below drawing from `stream`.
pub fn drawing_from<T>(stream: &mut Stream, work: impl FnOnce() -> T) -> T {
    STREAM.with_borrow_mut(|current| std::mem::swap(current, stream));
    let result = work();
    STREAM.with_borrow_mut(|current| std::mem::swap(current, stream));
    result
}

/// The seed of the sketch whose function is running.
pub fn present_seed() -> Seed {
    STREAM.with_borrow(|stream| stream.seed)
}

/// Starts the random numbers afresh, as Processing's `randomSeed` does. Each `number` names a stream
/// of the seed's, which is the same whatever was drawn before it.
pub fn random_stream(number: u64) {
    STREAM.set(Stream::new(present_seed(), number));
}

/// Any value of its type. A float is from 0 up to 1.
pub fn random<T>() -> T
where
    StandardUniform: Distribution<T>,
{
    STREAM.with_borrow_mut(|stream| stream.chance.random())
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
        STREAM.with_borrow_mut(|stream| stream.chance.random_range(one..other))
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
