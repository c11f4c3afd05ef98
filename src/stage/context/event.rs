//! Everything that a user can do to a sketch.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Key;
use crate::nannou::prelude::{MouseButton, Point2, Vec2};

/// One input. Events come in the order that they happened, with places in page units.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Event {
    /// A click or a touch.
    MousePressed(Point2, #[serde(with = "AnyButton")] MouseButton),
    /// Comes for every press, also when the window loses the focus.
    MouseReleased(Point2, #[serde(with = "AnyButton")] MouseButton),
    /// With no button down.
    MouseMoved(Point2),
    /// From one point to the next. None is left out, however fast they come.
    MouseDragged(Point2, Point2),
    /// In notches, with y away from the user.
    MouseWheel(Vec2),
    /// Comes once, however long the key is held.
    KeyPressed(Key),
    /// A key has come up.
    KeyReleased(Key),
    /// A character as it was typed, with its case and its accent. A held key repeats it.
    KeyTyped(char),
    /// A file has been dropped on the window.
    FileDropped(PathBuf),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "MouseButton")]
enum AnyButton {
    Left,
    Right,
    Middle,
    Back,
    Forward,
    Other(u16),
}

/// A mouse button that can be stored and sent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PointerButton(#[serde(with = "AnyButton")] pub MouseButton);
