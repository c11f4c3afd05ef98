//! The running sketch. Input goes in and effects come out, with no window, clock, file or thread.

mod command_line;
mod messages;
mod playhead;
mod program;
mod routing;
mod run;
mod session;
#[cfg(test)]
mod tests;

pub use command_line::{StageOptions, command};
pub use messages::{Effect, Input, KeyPress, PointerButton};
pub use playhead::Playhead;
pub use program::{Program, Replay};
pub use run::{Run, Surroundings};
pub use session::Session;
