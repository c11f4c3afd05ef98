//! All that one window holds: the run that is shown, and those of its other seeds and scenes.

// Each uses only those above it.
mod shelf;

mod tracker;

mod runs;

pub mod opening;

pub mod opening_files;

pub use runs::{BackFirst, Work};
