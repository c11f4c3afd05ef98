//! Drawing patterns at random, and dealing a seed's patterns one after the other.

use std::ops::RangeInclusive;

use rand::RngExt;

use super::jumps::Jumps;
use super::level::{Level, Orderings};
use super::location::Location;
use super::order::Order;
use super::pattern::Pattern;
use crate::chance::{Chance, Seed};

/// Deals the patterns of a seed in turn. Where it has got to is part of the state that is resumed,
/// so that a pattern which the class has cracked does not come again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dealer {
    /// Which of the seed's patterns comes next, from 0.
    next: u64,
}

impl Dealer {
    /// A dealer that has just dealt the seed's `nth` pattern, counting from 0.
    pub fn after(nth: u64) -> Self {
        Self {
            next: nth.wrapping_add(1),
        }
    }

    /// The seed's next pattern at `level`. It passes over one that repeats the pattern `in_play`,
    /// or that has the same shuffle.
    pub fn deal(&mut self, seed: Seed, level: Level, in_play: &Pattern) -> Pattern {
        loop {
            let pattern = Pattern::draw(level, &mut seed.chance(self.next));
            *self = Self::after(self.next);
            let is_same_shuffle = level == Level::Four && pattern.order() == in_play.order();
            if pattern != *in_play && !is_same_shuffle {
                return pattern;
            }
        }
    }

    pub(super) fn dealt_before_latest(self) -> u64 {
        self.next.wrapping_sub(1)
    }
}

impl Pattern {
    /// A random pattern: first how many jumps, then each distance, then the ordering. Every value
    /// that the level allows is equally likely at each step, so the few short lists of jumps come
    /// up as often as the many long ones.
    pub fn draw(level: Level, chance: &mut Chance) -> Self {
        let length = draw_from(level.lengths(), chance);
        let mut distances = Vec::new();
        for _ in 0..length {
            distances.push(draw_from(level.distances(), chance));
        }
        Self::new(Jumps(distances), draw_order(level, chance))
    }

    /// A pattern with as many jumps as every other worksheet of the level. They are all different,
    /// and none gives itself away by standing still or going next door.
    pub(super) fn draw_for_worksheet(level: Level, chance: &mut Chance) -> Self {
        let length = if level == Level::One { 3 } else { 4 };
        let longest = u8::min(*level.distances().end(), Jumps::LONGEST - 1);
        loop {
            let distances = draw_different(length, 2..=longest, chance);
            // A round that adds a multiple of 5 is soon back at the start, and the path repeats.
            let round: u8 = distances.iter().sum();
            if !round.is_multiple_of(5) {
                return Self::new(Jumps(distances), draw_order(level, chance));
            }
        }
    }
}

fn draw_different(count: usize, range: RangeInclusive<u8>, chance: &mut Chance) -> Vec<u8> {
    let mut drawn = Vec::new();
    while drawn.len() < count {
        let number = draw_from(range.clone(), chance);
        if !drawn.contains(&number) {
            drawn.push(number);
        }
    }
    drawn
}

fn draw_order(level: Level, chance: &mut Chance) -> Order {
    match level.orderings() {
        Orderings::OneOf(choices) => choices[draw_index(choices.len(), chance)].into(),
        Orderings::Shuffled => shuffle(chance),
    }
}

/// The Fisher-Yates shuffle: each place, from the last, takes any location not yet placed.
fn shuffle(chance: &mut Chance) -> Order {
    let mut locations = Location::all();
    for last in (1..Location::COUNT).rev() {
        locations.swap(last, draw_index(last + 1, chance));
    }
    Order::from_distinct(locations)
}

// These two draw a `u32`, which comes out the same on every platform.

fn draw_from(range: RangeInclusive<u8>, chance: &mut Chance) -> u8 {
    chance.random_range(u32::from(*range.start())..=u32::from(*range.end())) as u8
}

fn draw_index(count: usize, chance: &mut Chance) -> usize {
    chance.random_range(0..count as u32) as usize
}
