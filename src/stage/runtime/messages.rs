//! All that passes between a platform's window and a running sketch.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Keystroke;
use crate::nannou::prelude::{UVec2, Vec2};
use crate::stage::context::PointerButton;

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
    KeyDown(Keystroke),
    /// With the key's [code](Keystroke::code).
    KeyUp(String),
    /// From an input method or the clipboard.
    Text(String),
    Dropped(PathBuf),
    FocusLost,
    /// Something to tell the user.
    Notice(String),
    /// A frame is about to be drawn.
    Frame,
}

/// What a window is asked to do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Effect {
    Redraw,
    /// So many seconds after the last frame began.
    RedrawAfter(f64),
    Title(String),
    /// The state in words, for a screen reader.
    Status(String),
    /// The options that bring the state back.
    State(Vec<String>),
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
    Errand(Errand),
    Quit,
}

/// Work with files, for whoever holds the session.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Errand {
    SavePicture,
    /// The PDF that these options export.
    SavePdf(Vec<String>),
    /// Start a video, or finish it.
    Record,
    /// Append these lines to the user's lesson: the file that is open, if one is.
    AddScene {
        lines: String,
        file: Option<PathBuf>,
    },
    /// Write the parameters into the source.
    KeepParameters,
}
