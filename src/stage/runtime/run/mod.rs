//! A sketch with its model: everything that a window, an export and `--print` have in common.

// Each uses only those above it.
mod model;

mod playhead;

mod setup;

mod state;

mod readings;

pub mod playing;

pub mod starting;

pub mod spelling;

mod printing;

pub use playhead::Playhead;
pub use printing::print;
pub use setup::{Look, Surroundings};
pub use state::Run;
