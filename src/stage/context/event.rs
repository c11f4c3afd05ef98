//! Everything that a user can do to a sketch.

use nannou::prelude::{MouseButton, Point2};

use super::Key;

/// One input. Events come in the order that they happened, with places in page units.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A click or a touch.
    MousePressed(Point2, MouseButton),
    /// Comes once, however long the key is held.
    KeyPressed(Key),
}
