//! The four ways that a position can turn out.

use std::fmt;

use super::Side;

/// Who wins a board when both sides play perfectly. `Display` writes its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// `L`: the toads, whoever starts.
    Toads,
    /// `R`: the frogs, whoever starts.
    Frogs,
    /// `N`: whoever starts.
    FirstPlayer,
    /// `P`: whoever does not start.
    SecondPlayer,
}

impl Outcome {
    /// The outcome, from whether each side wins when it starts.
    pub(super) fn from_starts(toads_win_first: bool, frogs_win_first: bool) -> Self {
        match (toads_win_first, frogs_win_first) {
            (true, false) => Self::Toads,
            (false, true) => Self::Frogs,
            (true, true) => Self::FirstPlayer,
            (false, false) => Self::SecondPlayer,
        }
    }

    /// The outcome as a sentence with no full stop.
    pub fn in_words(self) -> &'static str {
        match self {
            Self::Toads => "Toads win, whoever moves next",
            Self::Frogs => "Frogs win, whoever moves next",
            Self::FirstPlayer => "Whoever moves next wins",
            Self::SecondPlayer => "Whoever moves next loses",
        }
    }

    /// Who wins if it is `turn` to move.
    pub fn winner(self, turn: Side) -> Side {
        match self {
            Self::Toads => Side::Toads,
            Self::Frogs => Side::Frogs,
            Self::FirstPlayer => turn,
            Self::SecondPlayer => turn.other(),
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Toads => "L",
            Self::Frogs => "R",
            Self::FirstPlayer => "N",
            Self::SecondPlayer => "P",
        })
    }
}
