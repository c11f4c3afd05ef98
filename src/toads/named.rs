//! Named positions that each teach one idea.

use super::Board;

/// A position worth showing to a class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NamedPosition {
    /// A name short enough for a button.
    pub name: &'static str,
    /// What it shows, in one line.
    pub idea: &'static str,
    squares: &'static str,
}

impl NamedPosition {
    /// The usual board, and then the others from the simplest idea to the hardest.
    pub const ALL: [Self; 7] = [
        Self {
            name: "Classic",
            squares: "TTT___FFF",
            idea: "Whoever starts loses against perfect play, so it is worth zero.",
        },
        Self {
            name: "Zero",
            squares: "T__F",
            idea: "Every move has an answer, so whoever starts loses.",
        },
        Self {
            name: "One",
            squares: "TT__F",
            idea: "The toads are exactly one spare move ahead.",
        },
        Self {
            name: "Star",
            squares: "T_F",
            idea: "Whoever starts wins, yet neither side is ahead.",
        },
        Self {
            name: "Half",
            squares: "T_TF",
            idea: "The toads are half a move ahead: two of these are worth one move.",
        },
        Self {
            name: "Up",
            squares: "T_TFF",
            idea: "The toads always win, but by less than any fraction of a move.",
        },
        Self {
            name: "Switch",
            squares: "TTT__FFF",
            idea: "Both sides want to start: it gains an eighth of a move.",
        },
    ];

    /// The position itself.
    pub fn board(self) -> Board {
        self.squares.parse().expect("a named position is a board")
    }
}
