//! Everything that can be done, as plain values. Each click, key and button stands for one.

use sketchbook::toads::{Choice, Computer, Strength};

use super::screen::{Menu, Screen, Sheet};
use super::set_up::Edit;
use super::thinking::Advice;

#[derive(Clone)]
pub enum Action {
    /// Picks a square, counted from 0.
    Pick(usize),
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
    Edit(Edit),
    OpenMenu(Menu),
    CloseMenu,
    /// Shows more of the values, or hides them again once all are shown.
    ShowOrHideValues,
    /// Compares the position with the one that was typed.
    Compare(String),
    /// Tests the formula that was typed against the table.
    TryFormula(String),
    SaveWorksheet(Sheet),
}
