//! Everything that can be done, as plain values.

use sketchbook::poem;
use sketchbook::prelude::*;

use super::printout::Publication;

/// Blanks, listed words and pages are counted from 0.
#[derive(Clone)]
pub enum Action {
    NewPoem,
    /// To the next page, or else to the next poem.
    Onward,
    TurnTo(usize),
    /// Uses a tool on a blank.
    Use(Tool, usize),
    /// The same on the word with the focus. With none it is just another key.
    UseOnFocus(Tool),
    Put(usize, String),
    Ban(usize),
    AllowAgain(String),
    Save(Publication, Answer),
    PickTool(Tool),
    ToggleGrammar,
    ToggleBlanks,
    Copy,
    /// Makes a new poem with another template, vocabulary or list.
    Configure(poem::Options),
    /// Reads a listed word as this text.
    Respell(usize, String),
    ShowReview(Review),
    CloseReview,
    Open(Popup),
    ClosePopup,
}

/// What a click on a word does.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Tool {
    Redraw,
    Lock,
    Type,
}

/// A menu or a form over the page.
#[derive(Clone)]
pub enum Popup {
    WordMenu(usize),
    Typing {
        blank: usize,
        problem: Option<String>,
    },
    Templates,
    HowMany(Publication),
    ListedWordMenu(usize),
    Respelling {
        word: usize,
        problem: Option<String>,
    },
}

/// The screen where the teacher checks the words, which takes the place of the poem.
#[derive(Clone, Copy)]
pub struct Review {
    pub tab: Tab,
    pub page: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Listed,
    Banned,
}

impl Review {
    pub fn of(tab: Tab) -> Self {
        Self { tab, page: 0 }
    }
}
