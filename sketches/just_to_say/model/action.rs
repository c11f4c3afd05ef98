//! Everything that can be done, as plain values.

use sketchbook::classroom::Answer;
use sketchbook::poem;

use super::printout::Publication;

/// Blanks, listed words and pages are counted from 0.
#[derive(Clone)]
pub enum Action {
    NewPoem,
    /// To the next page, or else to the next poem.
    Onward,
    /// What a presenter remote does: the next thing that a scene asks of the class, or else `Onward`.
    PlayOn,
    TurnTo(usize),
    /// Uses a tool on a blank.
    Use(Tool, usize),
    /// The same on the word with the focus. With none it is just another key.
    UseOnFocus(Tool),
    Put(usize, String),
    /// Shows the word that the blank view hides.
    Reveal(usize),
    /// Replaces a word that is of the wrong kind.
    Mend(usize),
    Ban(usize),
    AllowAgain(String),
    Save(Publication, Answer),
    PickTool(Tool),
    ToggleGrammar,
    ToggleBlanks,
    Copy,
    /// Makes a new poem with another template, vocabulary or list.
    Configure(Box<poem::Options>),
    /// Takes or leaves words of the list's document.
    Choose(poem::Choice),
    /// Adds what was typed or pasted to the list.
    AddWords(String),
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
#[derive(Clone, Copy)]
pub enum Popup {
    WordMenu(usize),
    Typing(usize),
    Templates,
    HowMany(Publication),
    ListedWordMenu(usize),
    Adding,
    Respelling(usize),
}

/// The screen where the teacher checks the words, which takes the place of the poem.
#[derive(Clone, Copy)]
pub struct Review {
    pub tab: Tab,
    /// Which page of cards is shown, from 0.
    pub page: usize,
    /// Where the page of the document starts.
    pub top: Bookmark,
}

/// A line of the list's document, and one of the rows that it is wrapped into. Both count from 0.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Bookmark {
    pub line: usize,
    pub row: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Document,
    Listed,
    Banned,
}

impl Review {
    pub fn of(tab: Tab) -> Self {
        Self {
            tab,
            page: 0,
            top: Bookmark::default(),
        }
    }
}
