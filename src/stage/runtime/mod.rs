//! The running sketch. Input goes in and effects come out, with no window, clock or thread.

// Each uses only those above it.
mod keystroke;

mod packing;

mod picture;

mod program;

mod journal;

mod options;

mod run;

mod lesson;

mod record;

mod work;

pub mod link;

mod messages;

mod session;

#[cfg(test)]
mod tests;

#[cfg(not(target_family = "wasm"))]
pub use super::overlay::{ControlId, Node, Nodes, Role, Use};
pub use keystroke::Keystroke;
#[cfg(target_family = "wasm")]
pub use lesson::{Lesson, LessonScene};
pub use messages::{Effect, FileRequest, Finger, Input, LessonFiles};
pub use options::{
    Invocation, MILLIMETRES_AN_INCH, MOST_PIXELS, POINTS_AN_INCH, Size, StageOption, StageOptions,
    command_for, shell, shorten, split_options, take_option,
};
pub use program::{Program, Replay};
pub use record::{Change, Keeper, Record, Stored, Update, WORK_FILE_ENDING, Worth, Writing};
pub use run::{Playhead, Run, Surroundings, playing, print, starting};
pub use session::Session;
pub use work::{Work, continuing, opening, opening_files};
