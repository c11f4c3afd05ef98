//! Named positions that each teach one idea.

use super::Board;

/// A position worth showing to a class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lesson {
    /// A name short enough for a button.
    pub name: &'static str,
    /// The position.
    pub board: Board,
    /// What it shows, in one line.
    pub idea: &'static str,
}

const LESSONS: [(&str, &str, &str); 7] = [
    (
        "Classic",
        "TTT___FFF",
        "Whoever starts loses against perfect play, so it is worth zero.",
    ),
    (
        "Zero",
        "T__F",
        "Every move has an answer, so whoever starts loses.",
    ),
    (
        "One",
        "TT__F",
        "The toads are exactly one spare move ahead.",
    ),
    (
        "Star",
        "T_F",
        "Whoever starts wins, yet neither side is ahead.",
    ),
    (
        "Half",
        "T_TF",
        "The toads are half a move ahead: two of these are worth one move.",
    ),
    (
        "Up",
        "T_TFF",
        "The toads always win, but by less than any fraction of a move.",
    ),
    (
        "Switch",
        "TTT__FFF",
        "Both sides want to start: it gains an eighth of a move.",
    ),
];

impl Lesson {
    /// Every lesson: the usual board, then from the simplest idea to the hardest.
    pub fn all() -> impl Iterator<Item = Self> {
        LESSONS.into_iter().filter_map(|(name, board, idea)| {
            Some(Self {
                name,
                board: board.parse().ok()?,
                idea,
            })
        })
    }
}
