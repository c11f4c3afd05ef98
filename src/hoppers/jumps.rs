//! The list of jump distances that a hopper repeats.

use std::fmt;
use std::str::FromStr;

use super::reading::{self, Problem, ReadError, Typed};
use super::wording::joined;

/// 1 to 12 distances, each from 0 to 24 places.
///
/// It parses from numbers parted by commas, semicolons or spaces, and displays as `3, 17, 6`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Jumps(pub(super) Vec<u8>);

impl Jumps {
    const MOST: usize = 12;
    /// A jump of 25 would go right round, and be the same as a jump of 0.
    pub(super) const LONGEST: u8 = 24;

    /// Reads jumps that were typed in secret. An error then repeats nothing that was typed.
    pub fn from_secret(text: &str) -> Result<Self, ReadError> {
        Self::read(text, |_| Typed::Secret)
    }

    /// The distances in the order they are jumped. There is always at least one.
    pub fn distances(&self) -> &[u8] {
        &self.0
    }

    /// How many places the first `hops` hops cover between them.
    pub(super) fn covered_by(&self, hops: usize) -> usize {
        let rounds = hops / self.0.len();
        let further_hops = hops % self.0.len();
        rounds * total(&self.0) + total(&self.0[..further_hops])
    }

    /// `refer_to` says how an error is to speak of a word that is no jump.
    fn read(text: &str, refer_to: fn(&str) -> Typed) -> Result<Self, ReadError> {
        let mut distances = Vec::new();
        for word in reading::words(text)? {
            if distances.len() == Self::MOST {
                return Err(Problem::TooManyJumps { most: Self::MOST }.into());
            }
            let Some(distance @ ..=Self::LONGEST) = reading::number(word) else {
                let problem = Problem::NotAJump {
                    word: refer_to(word),
                    longest: Self::LONGEST,
                };
                return Err(problem.into());
            };
            distances.push(distance);
        }
        if distances.is_empty() {
            return Err(Problem::NoJumps.into());
        }
        Ok(Self(distances))
    }
}

fn total(distances: &[u8]) -> usize {
    distances.iter().copied().map(usize::from).sum()
}

impl FromStr for Jumps {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::read(text, Typed::quoted)
    }
}

impl fmt::Display for Jumps {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&joined(&self.0, ", "))
    }
}
