//! Everything that can be done, as plain values.

use sketchbook::classroom::Answer;
use sketchbook::hoppers::{Level, Location};

use super::screen::{Popup, Screen};

#[derive(Clone)]
pub enum Action {
    Guess(Location),
    /// A guess by mouse or finger, which may be the second half of a double tap.
    Tap(Location),
    TypeDigit(usize),
    EraseDigit,
    GuessTyped,
    HopWithoutGuess,
    NewPattern,
    ResetCounters,
    ChooseLevel(Level),
    SetPuzzle(Answer),
    /// Shows a screen, or goes back to the score if it is already on show.
    Toggle(Screen),
    Open(Popup),
    Close,
    ShowForecast,
    SaveClassSet(Answer),
}
