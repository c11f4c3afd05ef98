//! What the stage itself can be asked to do, and the keys that ask it.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{ActionId, Answer, Binding, Key, Keys, Value};
use crate::chance::Seed;
use crate::theme::ThemeChoice;

/// A step through a sketch's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Travel {
    /// PageUp or Ctrl+Z: undo.
    Back,
    /// Ctrl+Y: take an undone step again.
    Redo,
    /// PageDown: redo, or else play on.
    Forward,
}

/// A key of the stage's, a button and a slider each come to one of these.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// One of the sketch's own actions.
    Act(ActionId, Answer),
    Travel(Travel),
    /// The same, but in a lesson it goes from scene to scene.
    Remote(Travel),
    Help,
    Settings,
    FullScreen,
    ToggleFullScreen,
    Close,
    MoveFocus,
    Play,
    Step,
    AddScene,
    Share,
    /// Starts again, with a file for one of the options.
    Open {
        option: String,
        file: PathBuf,
    },
    SetParameter(usize, Value),
    ResetParameters,
    /// Writes them into the sketch's source as its defaults.
    KeepParameters,
    SetSeed(Seed),
    SetTheme(ThemeChoice),
    ToggleAnimation,
    Save,
    Record,
    Quit,
}

pub const STAGE_KEYS: Keys<Command> = Keys(&[
    Binding::key(Key::F(1), Command::Help, "This help"),
    Binding::key(Key::F(2), Command::Settings, "Settings"),
    Binding::key(Key::F(5), Command::FullScreen, "Full screen"),
    Binding::key(
        Key::F(11),
        Command::ToggleFullScreen,
        "Full screen, or back",
    ),
    Binding::key(Key::Escape, Command::Close, "Close, or leave full screen"),
    Binding::key(Key::Tab, Command::MoveFocus, "Move the focus; Enter acts"),
    Binding::key(Key::PageDown, Command::Remote(Travel::Forward), "Forward"),
    Binding::key(Key::PageUp, Command::Remote(Travel::Back), "Back"),
    Binding::key(Key::Command('z'), Command::Travel(Travel::Back), "Undo"),
    Binding::key(Key::Command('y'), Command::Travel(Travel::Redo), "Redo"),
    Binding::key(Key::Command('s'), Command::Save, "Save a picture"),
    Binding::key(Key::Command('q'), Command::Quit, "Quit"),
]);

/// A sketch from before these were the stage's may use them too, so its `key_pressed` still gets them.
pub const LATER_KEYS: Keys<Command> = Keys(&[
    Binding::key(Key::F(4), Command::Share, "A QR code of this state"),
    Binding::key(
        Key::Command('l'),
        Command::AddScene,
        "Add this to my lesson",
    ),
    Binding::key(
        Key::Command('r'),
        Command::Record,
        "Record a video, or stop",
    ),
]);

pub const STEP_KEYS: Keys<Command> = Keys(&[
    Binding::letter(' ', Command::Play, "Pause, or go on"),
    Binding::letter('.', Command::Step, "Take one step"),
]);

pub const LOOP_KEYS: Keys<Command> = Keys(&[Binding::letter(
    ' ',
    Command::Play,
    "Play the loop, or stop it",
)]);
