//! Everything that can be done, as plain values. Each click, key and button stands for one.

use sketchbook::toads::{Choice, Computer, Strength};

use super::screen::{Menu, Screen, Sheet};
use super::set_up::Edit;
use super::thinking::Advice;

#[derive(Clone)]
pub enum Action {
    /// Picks a square, counted from 0.
    Pick(usize),
    /// Types a digit of a square's number.
    Type(usize),
    /// Picks the square whose number has been typed, with no wait for another digit.
    PickTyped,
    ComputerMoves(Choice),
    Restart,
    RestartWithOtherSide,
    Ask(Advice),
    /// Has the computer make every move from here on, or stop doing so.
    PlayOut,
    SetPlayers(Option<Computer>, Strength),
    /// Goes from the game to the puzzle, or back.
    SwitchMode,
    /// Opens a screen, or closes it if it is open.
    Toggle(Screen),
    NextDiagram,
    /// Opens the Why page on one row of a sum, or else on the whole.
    Explain(Option<usize>),
    Edit(Edit),
    OpenMenu(Menu),
    CloseMenu,
    /// Shows the next of what is hidden, or hides it again once all is shown.
    ShowOrHide,
    /// Compares the position with the one, or the number, that was typed.
    Compare(String),
    /// Tests the formula that was typed against the table.
    TryFormula(String),
    SaveWorksheet(Sheet),
}
