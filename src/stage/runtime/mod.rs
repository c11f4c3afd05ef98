//! The running sketch. Input goes in and effects come out, with no window, clock or thread.

mod clock;
mod invocation;
mod journal;
mod keyboard;
mod lesson;
mod lesson_file;
pub mod link;
mod messages;
mod obeying;
mod options;
mod picture;
mod playhead;
mod pointing;
mod program;
mod run;
mod session;
mod state;
mod takes;
#[cfg(test)]
mod tests;
mod typing;

pub use invocation::{Invocation, split_options};
pub use keyboard::Keystroke;
#[cfg(target_family = "wasm")]
pub use lesson::NOT_FOR_A_STATE;
pub use lesson::Opening;
pub use messages::{Effect, Errand, Input};
pub use options::{StageOptions, command};
pub use playhead::Playhead;
pub use program::{Program, Replay};
pub use run::{Run, Surroundings};
pub use session::Session;
