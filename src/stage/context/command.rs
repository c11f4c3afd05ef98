//! What the stage itself can be asked to do, and the keys that ask it.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{
    ActionId, Answer, Binding, InkColor, Key, Keys, LessonEdit, RecordId, Removal, SharedState,
    Value,
};
use crate::chance::Seed;
use crate::theme::ThemeChoice;

/// A step along the timeline.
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
    InPanel(InPanel),
    Travel(Travel),
    /// PageDown. In a lesson it takes the scene's next step, shows its answer, or goes on.
    Next,
    Help,
    Settings,
    FullScreen,
    ToggleFullScreen,
    Close,
    /// Closes the sketch's form, unless it has something to say about the last answer.
    LeaveForm,
    MoveFocus,
    /// A button stands for this key, which is down until the button is let go.
    HoldKey(Key),
    /// Brings up a phone's keyboard, or puts it away.
    ToggleKeyboard,
    /// Opens the field of the text parameter of this index.
    EditText(usize),
    Play,
    Step,
    /// Opens the lesson of this name that comes with the sketch.
    StartLesson(&'static str),
    ShowAnswer,
    /// In a lesson, brings out the sketch's own buttons, or puts them away.
    ToggleButtons,
    /// Blanks the screen.
    Blank,
    /// Takes up the pen, or puts it down.
    TogglePen,
    TakeTool(PenTool),
    WipeInk,
    /// Asks for the title and the question of a new scene.
    NameScene,
    ArrangeLesson,
    EditLesson(LessonEdit),
    /// Opens the user's own lesson afresh, at its first scene.
    StartOwnLesson,
    /// In a browser, downloads it with the files that it names.
    SaveLesson,
    /// With `None` it shares the task, or closes the panel if that is open.
    Share(Option<SharedState>),
    /// Saves what a link to this would have, as a page that is whole in one file.
    SaveForPupils(SharedState),
    /// Gives a file to one of the options.
    Open {
        option: String,
        file: PathBuf,
    },
    ListEarlierWork,
    OpenEarlierWork(RecordId),
    AskToRemove(Removal),
    Remove(Removal),
    /// Saves the window's record as a file.
    SaveWork,
    SetParameter(usize, Value),
    ResetParameters,
    /// Writes them into the sketch's source as its defaults.
    KeepParameters,
    SetSeed(Seed),
    /// Shows a sheet of seeds from this one on. With `None` it starts at the present one, or closes.
    Seeds(Option<Seed>),
    /// Takes a seed from that sheet.
    PickSeed(Seed),
    SetTheme(ThemeChoice),
    ToggleAnimation,
    /// Saves the picture as the window shows it.
    Save,
    OfferToSave,
    /// Saves it at the sketch's own shape.
    SaveAs(FileKind),
    Record,
    Quit,
}

/// What only the open panel can do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InPanel {
    /// Gives one of the sketch's actions what has been filled in.
    Answer(ActionId),
    TurnTo(usize),
    Pick(usize),
    Reveal,
    /// Opens the form for a scene of the user's lesson.
    OpenScene(usize),
    /// With `None` it is a new one.
    SubmitScene(Option<usize>),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum FileKind {
    Png,
    Svg,
    Pdf,
}

impl FileKind {
    pub fn ending(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Pdf => "pdf",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PenTool {
    Pen(InkColor),
    Rubber,
}

impl From<InPanel> for Command {
    fn from(command: InPanel) -> Self {
        Self::InPanel(command)
    }
}

impl Command {
    /// Whether it saves or shares the state, which must then have what is still being typed.
    pub fn takes_the_state(&self) -> bool {
        matches!(
            self,
            Self::Save | Self::Share(_) | Self::NameScene | Self::Quit
        )
    }

    /// Whether it is input for the sketch, which has to wait while a replay catches up.
    pub fn changes_the_run(&self) -> bool {
        matches!(
            self,
            Self::Act(..) | Self::SetParameter(..) | Self::ResetParameters | Self::Step
        )
    }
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
    Binding::key(Key::PageDown, Command::Next, "Forward"),
    Binding::key(Key::PageUp, Command::Travel(Travel::Back), "Back"),
    Binding::key(Key::Command('z'), Command::Travel(Travel::Back), "Undo"),
    Binding::key(Key::Command('y'), Command::Travel(Travel::Redo), "Redo"),
    Binding::key(Key::Command('s'), Command::Save, "Save a picture"),
    Binding::key(Key::Command('q'), Command::Quit, "Quit"),
]);

/// A sketch's own table of keys can take these, and those below, away from the stage.
pub const YIELDING_KEYS: Keys<Command> = Keys(&[
    Binding::key(Key::F(3), Command::Seeds(None), "Many seeds at a glance"),
    Binding::key(Key::F(4), Command::Share(None), "A QR code of this state"),
    Binding::key(
        Key::F(8),
        Command::TogglePen,
        "Take up the pen, or put it down",
    ),
    Binding::key(Key::Command('e'), Command::ListEarlierWork, "Earlier work"),
    Binding::key(
        Key::Command('l'),
        Command::NameScene,
        "Add this to my lesson",
    ),
    Binding::key(Key::Command('a'), Command::ShowAnswer, "A scene's answer"),
    Binding::key(
        Key::Command('r'),
        Command::Record,
        "Record a video, or stop",
    ),
]);

pub const LESSON_KEYS: Keys<Command> = Keys(&[Binding::letter(
    '.',
    Command::Blank,
    "Blank the screen, or bring it back",
)]);

pub const STEP_KEYS: Keys<Command> = Keys(&[
    Binding::key(Key::Space, Command::Play, "Pause, or go on"),
    Binding::letter('.', Command::Step, "Take one step"),
]);

pub const LOOP_KEYS: Keys<Command> = Keys(&[Binding::key(
    Key::Space,
    Command::Play,
    "Play the loop, or stop it",
)]);
