//! What can be on show.

use sketchbook::hoppers::Hint;

#[derive(Clone, Copy, PartialEq)]
pub enum Screen {
    Score,
    Explanation,
    Detective,
    Thread,
    Worksheet,
    AnswerKey,
}

impl Screen {
    /// Whether it tells more than the hops do by themselves.
    pub fn is_hint(self) -> bool {
        self != Screen::Score
    }

    pub fn is_on_paper(self) -> bool {
        self == Screen::Worksheet || self == Screen::AnswerKey
    }
}

/// A box that is open over the screen.
#[derive(Clone, Copy)]
pub enum Popup {
    /// The praise for a right guess.
    Alert,
    Hint(Hint),
    Rules,
    About,
    Levels,
    ClassSet,
    /// The form for a pattern of one's own.
    SetPuzzle,
}
