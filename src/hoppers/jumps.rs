//! The list of jump distances that a hopper repeats.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use rand::RngExt;

use super::Level;
use super::reading::{self, Problem, Quoted, ReadError};
use super::wording::joined;
use crate::chance::Chance;

/// 1 to 12 distances, each from 0 to 24 places.
///
/// It parses from numbers parted by commas, semicolons or spaces, and displays as `3, 17, 6`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Jumps(Vec<u8>);

impl Jumps {
    pub(super) const MOST: usize = 12;
    /// A jump of 25 would go right round, and be the same as a jump of 0.
    pub(super) const LONGEST: u8 = 24;

    /// The distances in the order they are jumped. There is always at least one.
    pub fn distances(&self) -> &[u8] {
        &self.0
    }

    /// The length is drawn first, so the few short lists come up as often as the many long ones.
    pub(super) fn draw(level: Level, chance: &mut Chance) -> Self {
        let length = draw_from(level.lengths(), chance);
        Self(
            (0..length)
                .map(|_| draw_from(level.distances(), chance))
                .collect(),
        )
    }

    /// As many as on every other sheet of the level, all different, and none that gives itself away
    /// by standing still or going next door.
    pub(super) fn draw_for_a_sheet(level: Level, chance: &mut Chance) -> Self {
        let (length, mut distances) = (if level == Level::One { 3 } else { 4 }, Vec::new());
        while distances.len() < length {
            let distance = draw_from(
                2..=(*level.distances().end()).min(Self::LONGEST - 1),
                chance,
            );
            distances.extend((!distances.contains(&distance)).then_some(distance));
            // A round that adds a multiple of 5 soon comes back to the start, and the path can be copied.
            if distances.len() == length && distances.iter().sum::<u8>() % 5 == 0 {
                distances.clear();
            }
        }
        Self(distances)
    }

    pub(super) fn could_be_drawn_at(&self, level: Level) -> bool {
        level
            .lengths()
            .any(|length| usize::from(length) == self.0.len())
            && self
                .0
                .iter()
                .all(|distance| level.distances().contains(distance))
    }

    /// How many places the first `hops` hops cover between them.
    pub(super) fn covered_by(&self, hops: usize) -> usize {
        let sum = |distances: &[u8]| distances.iter().copied().map(usize::from).sum::<usize>();
        let (rounds, further_hops) = (hops / self.0.len(), hops % self.0.len());
        rounds * sum(&self.0) + sum(&self.0[..further_hops])
    }
}

fn draw_from(range: RangeInclusive<u8>, chance: &mut Chance) -> u8 {
    chance.random_range(u32::from(*range.start())..=u32::from(*range.end())) as u8
}

impl FromStr for Jumps {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut distances = Vec::new();
        for word in reading::words(text) {
            let word = word?;
            if distances.len() == Self::MOST {
                return Err(Problem::TooManyJumps.into());
            }
            let distance = reading::number(word).filter(|&distance| distance <= Self::LONGEST);
            distances.push(distance.ok_or_else(|| Problem::NotAJump(Quoted::new(word)))?);
        }
        if distances.is_empty() {
            return Err(Problem::NoJumps.into());
        }
        Ok(Self(distances))
    }
}

impl fmt::Display for Jumps {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&joined(&self.0, ", "))
    }
}
