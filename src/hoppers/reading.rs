//! Reading the lists that people type, and saying what is wrong with one.

use std::fmt;

use thiserror::Error;

use super::wording::{counted, with_commas};

/// Why typed text could not be read. It displays as one line that says what to type instead.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error(transparent)]
pub struct ReadError(#[from] Problem);

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(super) enum Problem {
    #[error("A number is missing before a comma or semicolon.")]
    Gap,
    #[error("{0} is not a level. Use 1, 2, 3 or 4.")]
    NotALevel(Typed),
    #[error("{0} is not a location. Use a number from 1 to 25.")]
    NotALocation(Typed),
    #[error("{word} is not a jump. Use whole numbers from 0 to {longest}.")]
    NotAJump { word: Typed, longest: u8 },
    #[error("Type at least one jump, such as 3, 17, 6.")]
    NoJumps,
    #[error("That is too many jumps. Use {most} at most.")]
    TooManyJumps { most: usize },
    #[error("{word} is not an ordering. List all 25 locations, or use one of: {names}.")]
    NotAnOrdering { word: Typed, names: String },
    #[error("Location {0} comes twice. List each of 1 to 25 once.")]
    RepeatedLocation(u8),
    #[error(
        "The ordering has {} and lacks {first_missing}. List each of 1 to 25 once.",
        counted(*found as u64, "location", "locations")
    )]
    MissingLocation { found: usize, first_missing: u8 },
    #[error("{0} is not a guess. Use a location from 1 to 25, or hop, hint or reset.")]
    NotAGuess(Typed),
    #[error("That is too many guesses. Use {} at most.", with_commas(*most as u64))]
    TooManyGuesses { most: usize },
}

/// How a message refers to the word that was wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Typed {
    Quoted(String),
    /// The word was typed in a masked field, so the message must not show it.
    Secret,
}

impl Typed {
    const MOST_CHARACTERS: usize = 16;

    /// The word, cut short and kept to one line.
    pub(super) fn quoted(word: &str) -> Self {
        let mut shown = String::new();
        for (index, character) in word.chars().enumerate() {
            if index == Self::MOST_CHARACTERS {
                shown.push_str("...");
                break;
            }
            if character.is_control() {
                shown.push('?');
            } else {
                shown.push(character);
            }
        }
        Self::Quoted(shown)
    }
}

impl fmt::Display for Typed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Quoted(word) => write!(f, "\"{word}\""),
            Self::Secret => f.write_str("Something there"),
        }
    }
}

/// The words of a list, parted by commas, semicolons or spaces.
///
/// A comma at the end is let pass, since a list has one while it is being typed. Two in a row are
/// more likely a lost number, which would silently make another pattern.
pub(super) fn words(list: &str) -> Result<Vec<&str>, Problem> {
    let mut words = Vec::new();
    for piece in list.trim().split_terminator([',', ';']) {
        if piece.trim().is_empty() {
            return Err(Problem::Gap);
        }
        words.extend(piece.split_whitespace());
    }
    Ok(words)
}

/// A small number in plain digits, with no sign.
pub(super) fn number(word: &str) -> Option<u8> {
    if word.starts_with('+') {
        return None;
    }
    word.parse().ok()
}
