//! All that passes between a platform's window and a running sketch.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::keystroke::Keystroke;
use super::record::{Stored, Update};
use crate::nannou::prelude::{UVec2, Vec2};
use crate::stage::context::{EarlierWork, FileKind, PointerButton, RecordId, Removal};
use crate::stage::overlay::{ControlId, Nodes, Use};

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
    /// A finger has come down or moved, or with `None` has been lifted.
    Touch(Finger, Option<Vec2>),
    /// Whether the device has no keys and no mouse.
    TouchScreen(bool),
    Pressed(PointerButton),
    Released(PointerButton),
    /// In notches, with y away from the user.
    Wheel(Vec2),
    KeyDown(Keystroke),
    /// With the key's [code](Keystroke::code).
    KeyUp(String),
    /// From an input method or the clipboard.
    Text(String),
    /// Of several, a lesson is the one to open, and the others are what it names.
    Dropped(Vec<PathBuf>),
    FocusLost,
    /// From a screen reader, voice control or a switch.
    Control(ControlId, Use),
    /// The focus has been moved from outside: to this control, or away from them all.
    Focus(Option<ControlId>),
    /// A page's Save button.
    OfferToSave,
    /// The clipboard did not take what [`Effect::Copy`] had.
    CopyRefused,
    /// Something to tell the user.
    Notice(String),
    /// Something that the stage could not do. In a lesson it stays with its scene.
    Warning(String),
    /// The answer to [`FileRequest::ListRecords`], with the latest first.
    Records(Vec<EarlierWork>),
    /// The answer to [`FileRequest::ReadRecord`]. It is `None` if there is no longer such a record.
    Record(RecordUse, Option<Stored>),
    /// Why the work is not being stored, or `None` once it is again.
    KeepingProblem(Option<String>),
    /// The painter has been made anew, and has none of the pixels of the last.
    PainterLost,
    /// The answer to `WriteLesson`.
    LessonWritten {
        file: PathBuf,
        is_scene_added: bool,
    },
    /// A frame is about to be drawn.
    Frame,
}

/// Tells one finger from another, for as long as it is down.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finger(pub u64);

/// What a window is asked to do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Effect {
    Redraw,
    /// So many seconds after the last frame began.
    RedrawAfter(f64),
    Title(String),
    /// The state in words, for a screen reader.
    Status(String),
    /// The tree of controls.
    Controls(Box<Nodes>),
    /// Whether a simulation or a loop is playing. `None` if the sketch is neither.
    Playing(Option<bool>),
    /// What the window's record has to take in.
    State(Vec<Update>),
    /// The sketch's own size in points, and the least that the window should have just now.
    Size {
        own: Vec2,
        least: Vec2,
    },
    FullScreen(bool),
    /// Whether text is wanted, from an input method or a phone's keyboard too.
    Typing(bool),
    /// Whether a lesson's bar is up, with its own buttons to go on and back.
    InLesson(bool),
    Copy(String),
    Paste,
    Files(FileRequest),
    Quit,
}

/// Work with files, for whoever holds the session.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FileRequest {
    SavePicture,
    SaveAs(FileKind),
    /// The PDF that these options export.
    SavePdf(Vec<String>),
    /// A page in one file, which opens at this fragment of a link. Only a browser is asked.
    SavePage(String),
    StartOrFinishVideo,
    WriteLesson(LessonFiles),
    /// These files are a lesson and all that it names.
    SaveLesson(Vec<PathBuf>),
    /// Write the parameters into the source.
    WriteDefaults,
    ListRecords,
    ReadRecord(RecordUse, RecordId),
    /// It is answered with the records that are left.
    RemoveRecords(Removal),
    /// The window's record, as a file of the user's own.
    SaveWork,
}

/// What a record is being read for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum RecordUse {
    Open,
    Preview,
}

/// The user's own lesson as it is to be from now on.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LessonFiles {
    pub file: PathBuf,
    pub text: String,
    pub is_scene_added: bool,
    /// A new scene's state, if that is too long for a line.
    pub state: Option<(PathBuf, String)>,
    /// Each file that a new scene names, and the place beside the lesson for its copy.
    pub copies: Vec<(PathBuf, PathBuf)>,
}
