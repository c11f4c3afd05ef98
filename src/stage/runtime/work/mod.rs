//! All that one window holds: the run that is shown, and the timeline that has led to it.

// Each uses only those above it.
mod moments;

mod parking;

mod pairing;

mod state;

mod steps;

mod travel;

pub mod opening;

pub mod continuing;

pub mod editing;

pub mod opening_files;

pub use state::Work;
