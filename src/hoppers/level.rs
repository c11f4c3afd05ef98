//! The four levels, and which patterns each can draw.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::jumps::Jumps;
use super::pattern::Pattern;
use super::reading::{self, Problem, ReadError, Typed};
use super::regular_order::RegularOrder;

/// How hard a new pattern is. It displays as its number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Level {
    /// 2 or 3 jumps of 0 to 10, over the locations in increasing order.
    One = 1,
    /// 2 to 6 jumps of 0 to 24, over the locations in increasing order.
    #[default]
    Two,
    /// 2 to 6 jumps of 0 to 24, over a regular ordering that is not the increasing one.
    Three,
    /// 2 to 6 jumps of 0 to 24, over shuffled locations.
    Four,
}

/// Where a level's ordering comes from.
#[derive(Clone, Copy, Debug)]
pub(super) enum Orderings {
    OneOf(&'static [RegularOrder]),
    Shuffled,
}

impl Level {
    /// From the easiest to the hardest.
    pub const ALL: [Self; 4] = [Self::One, Self::Two, Self::Three, Self::Four];

    /// From 1 to 4.
    pub fn number(self) -> u8 {
        self as u8
    }

    /// A few words for a selection box.
    pub fn description(self) -> &'static str {
        match self {
            Self::One => "short jumps, in order",
            Self::Two => "any jumps, in order",
            Self::Three => "a regular ordering",
            Self::Four => "a shuffled ordering",
        }
    }

    /// Whether its [`description`](Self::description) is true of `pattern`.
    pub fn describes(self, pattern: &Pattern) -> bool {
        for distance in pattern.jumps().distances() {
            if !self.distances().contains(distance) {
                return false;
            }
        }
        let regular = pattern.order().regular();
        match self.orderings() {
            Orderings::OneOf(choices) => regular.is_some_and(|regular| choices.contains(&regular)),
            Orderings::Shuffled => regular.is_none(),
        }
    }

    /// Whether the level has patterns like this one.
    pub(super) fn could_draw(self, pattern: &Pattern) -> bool {
        self.describes(pattern) && self.lengths().contains(&(pattern.length() as u8))
    }

    /// How many patterns the level can draw, before even the start is seen. Level 4 has no count.
    pub fn pattern_count(self) -> Option<u64> {
        let Orderings::OneOf(orderings) = self.orderings() else {
            return None;
        };
        let mut lists = 0;
        for length in self.lengths() {
            lists += self.lists_of(length.into());
        }
        Some(lists * orderings.len() as u64)
    }

    /// How many jumps a pattern may have.
    pub(super) fn lengths(self) -> RangeInclusive<u8> {
        match self {
            Self::One => 2..=3,
            Self::Two | Self::Three | Self::Four => 2..=6,
        }
    }

    /// How far a jump may go.
    pub(super) fn distances(self) -> RangeInclusive<u8> {
        match self {
            Self::One => 0..=10,
            Self::Two | Self::Three | Self::Four => 0..=Jumps::LONGEST,
        }
    }

    pub(super) fn orderings(self) -> Orderings {
        use RegularOrder::*;
        match self {
            Self::One | Self::Two => Orderings::OneOf(&[Increasing]),
            Self::Three => {
                Orderings::OneOf(&[Decreasing, OddsFirst, EvensFirst, Columns, Snake, Spiral])
            }
            Self::Four => Orderings::Shuffled,
        }
    }

    /// In how many ways this many jumps can be chosen.
    pub(super) fn lists_of(self, jumps: usize) -> u64 {
        (self.distances().len() as u64).pow(jumps as u32)
    }
}

impl FromStr for Level {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let word = text.trim();
        for level in Self::ALL {
            if reading::number(word) == Some(level.number()) {
                return Ok(level);
            }
        }
        Err(Problem::NotALevel(Typed::quoted(word)).into())
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.number().fmt(f)
    }
}
