//! What the player did, as `--guesses` spells it: `7,16,hop,reset,hint,3`.

use std::fmt;
use std::str::FromStr;

use super::location::Location;
use super::reading::{self, Problem, ReadError, Typed};
use super::wording::joined;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Guess(Location),
    /// A hop with no guess.
    Hop,
    Hint,
    Reset,
}

impl Step {
    /// The step that makes one hop, with this guess or with none.
    pub(super) fn hop_with(guess: Option<Location>) -> Self {
        match guess {
            Some(location) => Self::Guess(location),
            None => Self::Hop,
        }
    }
}

impl FromStr for Step {
    type Err = Problem;

    fn from_str(word: &str) -> Result<Self, Problem> {
        match word.to_ascii_lowercase().as_str() {
            "hop" => Ok(Self::Hop),
            "hint" => Ok(Self::Hint),
            "reset" => Ok(Self::Reset),
            _ => word
                .parse()
                .map(Self::Guess)
                .map_err(|_| Problem::NotAGuess(Typed::quoted(word))),
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Guess(location) => location.fmt(f),
            Self::Hop => f.write_str("hop"),
            Self::Hint => f.write_str("hint"),
            Self::Reset => f.write_str("reset"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Guesses(pub(super) Vec<Step>);

impl Guesses {
    /// More than a click a second for a whole day.
    const MOST: usize = 100_000;
}

impl FromStr for Guesses {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let words = reading::words(text)?;
        if words.len() > Self::MOST {
            return Err(Problem::TooManyGuesses { most: Self::MOST }.into());
        }
        let mut steps = Vec::new();
        for word in words {
            steps.push(word.parse()?);
        }
        Ok(Self(steps))
    }
}

impl fmt::Display for Guesses {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&joined(&self.0, ","))
    }
}
