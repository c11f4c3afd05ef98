//! The 25 locations of the grid.

use std::fmt;
use std::num::NonZeroU8;
use std::str::FromStr;

use serde::Serialize;

use super::reading::{self, Problem, ReadError, Typed};

/// A button of the grid, numbered from 1 at the top left, row by row, to 25.
// Never zero, so that an `Option<Location>` takes a single byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Location(NonZeroU8);

impl Location {
    /// How many rows the grid has, and how many columns.
    pub const SIDE: usize = 5;
    /// How many locations there are.
    pub const COUNT: usize = Self::SIDE * Self::SIDE;

    /// The location with this number, if it is from 1 to 25.
    pub fn new(number: u8) -> Option<Self> {
        if usize::from(number) > Self::COUNT {
            return None;
        }
        NonZeroU8::new(number).map(Self)
    }

    /// Every location, from 1 to 25.
    pub fn all() -> [Self; Self::COUNT] {
        std::array::from_fn(Self::from_index)
    }

    /// The number on its button.
    pub fn number(self) -> u8 {
        self.0.get()
    }

    /// Its row, from 0 at the top.
    pub fn row(self) -> usize {
        self.index() / Self::SIDE
    }

    /// Its column, from 0 at the left.
    pub fn column(self) -> usize {
        self.index() % Self::SIDE
    }

    /// From 0 to 24, for looking it up in an array.
    pub(super) fn index(self) -> usize {
        usize::from(self.number()) - 1
    }

    fn from_index(index: usize) -> Self {
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }
}

impl FromStr for Location {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let word = text.trim();
        match reading::number(word).and_then(Self::new) {
            Some(location) => Ok(location),
            None => Err(Problem::NotALocation(Typed::quoted(word)).into()),
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
