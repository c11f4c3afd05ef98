//! Two positions are compared by playing their difference: the first beside the second's negative.

use super::{Board, BoardError, Comparand, Outcome};

/// Two positions, and the game that tells which is better for the toads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comparison {
    /// The position in question.
    pub first: Board,
    /// What it is compared with.
    pub second: Comparand,
    /// The first minus the second.
    pub difference: Board,
}

impl Comparison {
    /// It fails if the two are too long to make one sum.
    pub fn new(first: Board, second: impl Into<Comparand>) -> Result<Self, BoardError> {
        let second = second.into();
        Ok(Self {
            first,
            second,
            difference: Board::sum(&[first, second.board().negative()])?,
        })
    }
}

/// How the first position of a [`Comparison`] stands to the second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    /// The first is better for the toads.
    Greater,
    /// The second is better for the toads.
    Less,
    /// Either can stand for the other in any sum.
    Equal,
    /// Neither greater, less nor equal.
    Confused,
}

impl Relation {
    /// What the outcome of the difference shows.
    pub fn from_difference(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Toads => Self::Greater,
            Outcome::Frogs => Self::Less,
            Outcome::SecondPlayer => Self::Equal,
            Outcome::FirstPlayer => Self::Confused,
        }
    }

    /// The sign that goes between the two values.
    pub fn sign(self) -> &'static str {
        match self {
            Self::Greater => ">",
            Self::Less => "<",
            Self::Equal => "=",
            Self::Confused => "||",
        }
    }

    /// The words that go between them.
    pub fn in_words(self) -> &'static str {
        match self {
            Self::Greater => "is greater than",
            Self::Less => "is less than",
            Self::Equal => "is equal to",
            Self::Confused => "is confused with",
        }
    }
}
