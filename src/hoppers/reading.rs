//! Reading the lists that people type, and saying what is wrong with one.

use std::fmt;

use thiserror::Error;

use super::guesses::Guesses;
use super::wording::{counted, with_commas};
use super::{Jumps, Location, RegularOrder};

/// Why typed text could not be read. It displays as one line that says what to type instead.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error(transparent)]
pub struct ReadError(#[from] Problem);

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(super) enum Problem {
    #[error("A number is missing before a comma or semicolon.")]
    Gap,
    #[error("{0} is not a level. Use 1, 2, 3 or 4.")]
    NotALevel(Quoted),
    #[error("{0} is not a location. Use a number from 1 to 25.")]
    NotALocation(Quoted),
    #[error("{0} is not a jump. Use whole numbers from 0 to {max}.", max = Jumps::LONGEST)]
    NotAJump(Quoted),
    #[error("Type at least one jump, such as 3, 17, 6.")]
    NoJumps,
    #[error("That is too many jumps. Use {} at most.", Jumps::MOST)]
    TooManyJumps,
    #[error("{0} is not an ordering. List all 25 locations, or use one of: {names}.",
        names = RegularOrder::keywords())]
    NotAnOrdering(Quoted),
    #[error("Location {0} comes twice. List each of 1 to 25 once.")]
    RepeatedLocation(Location),
    #[error("The ordering has {} and lacks {first_missing}. List each of 1 to 25 once.",
        counted(*found as u64, "location", "locations"))]
    MissingLocation {
        found: usize,
        first_missing: Location,
    },
    #[error("{0} is not a guess. Use a location from 1 to 25, or hop, hint or reset.")]
    NotAGuess(Quoted),
    #[error("That is too many guesses. Use {} at most.", with_commas(Guesses::MOST as u64))]
    TooManyGuesses,
}

/// A typed word, cut short and kept to one line so that a message can show it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Quoted(String);

impl Quoted {
    const MOST_CHARACTERS: usize = 16;

    pub(super) fn new(word: &str) -> Self {
        let mut characters = word.chars().map(|c| if c.is_control() { '?' } else { c });
        let mut shown: String = characters.by_ref().take(Self::MOST_CHARACTERS).collect();
        if characters.next().is_some() {
            shown.push_str("...");
        }
        Self(shown)
    }
}

impl fmt::Display for Quoted {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "\"{}\"", self.0)
    }
}

/// The words of a list, parted by commas, semicolons or spaces.
///
/// A comma at the end is let pass, since a list has one while it is being typed. Two in a row are
/// more likely a lost number, which would silently make another pattern.
pub(super) fn words(list: &str) -> impl Iterator<Item = Result<&str, Problem>> {
    list.trim().split_terminator([',', ';']).flat_map(|piece| {
        let gap = piece.trim().is_empty().then_some(Err(Problem::Gap));
        gap.into_iter().chain(piece.split_whitespace().map(Ok))
    })
}

/// A small number in plain digits, with no sign.
pub(super) fn number(word: &str) -> Option<u8> {
    word.parse().ok().filter(|_| !word.starts_with('+'))
}
