//! Work with someone watching: what follows each input, and what its window is told.

// Each uses only those above it.
mod hands;

mod touch;

mod pacing;

mod previews;

mod pen;

mod presentation;

mod earlier_work;

mod own_lesson;

mod commands;

mod pointer_input;

mod key_pointer;

mod focus;

mod key_input;

mod announcer;

mod driving;

mod pictures;

pub use driving::Session;
