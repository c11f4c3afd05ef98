//! A record of what was done in some window, as a list shows it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EarlierWork {
    pub id: RecordId,
    pub age_in_seconds: f64,
    /// It is known once the record has been read.
    #[serde(skip)]
    pub title: Option<String>,
    /// How many steps it holds.
    #[serde(skip)]
    pub steps: usize,
}

/// Which of a sketch's records its owner wants to be rid of.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Removal {
    One(RecordId),
    All,
}

/// It is written as a word, since JavaScript has no number that holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct RecordId(pub u64);

impl RecordId {
    pub fn any() -> Self {
        Self(rand::random())
    }
}

impl fmt::Display for RecordId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for RecordId {
    type Err = std::num::ParseIntError;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(word, 16).map(Self)
    }
}

impl From<RecordId> for String {
    fn from(id: RecordId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for RecordId {
    type Error = std::num::ParseIntError;

    fn try_from(word: String) -> Result<Self, Self::Error> {
        word.parse()
    }
}
