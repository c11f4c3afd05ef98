//! All that passes between a platform's window and a running sketch.

use nannou::prelude::{MouseButton, UVec2, Vec2};
use serde::{Deserialize, Serialize};

use crate::stage::context::Key;

/// What a window has to tell. Places are in pixels, from the top left corner.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Input {
    Resized {
        pixels: UVec2,
        scale_factor: f32,
        is_full_screen: bool,
    },
    /// The pointer has moved, or left.
    Pointer(Option<Vec2>),
    Pressed(PointerButton),
    Released(PointerButton),
    /// In notches, with y away from the user.
    Wheel(Vec2),
    KeyDown(KeyPress),
    /// From an input method or the clipboard.
    Text(String),
    /// A frame is about to be drawn.
    Frame,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum PointerButton {
    Left,
    Middle,
    Right,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct KeyPress {
    pub key: Key,
    /// What it types.
    pub text: Option<String>,
    pub has_shift: bool,
    pub is_repeat: bool,
}

/// What a platform is asked to do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Effect {
    Redraw,
    Title(String),
    /// The sketch's own size in points, and the least that the window should have just now.
    Size {
        own: Vec2,
        least: Vec2,
    },
    FullScreen(bool),
    /// Whether a text field has the keyboard.
    Typing(bool),
    Copy(String),
    Paste,
    /// Read the chosen theme, and hand it to the session.
    ReadTheme,
    SavePicture,
    Quit,
}

impl From<PointerButton> for MouseButton {
    fn from(button: PointerButton) -> Self {
        match button {
            PointerButton::Left => Self::Left,
            PointerButton::Middle => Self::Middle,
            PointerButton::Right => Self::Right,
        }
    }
}
