//! Whole sketches in a window with no display, driven through a pipe on a clock of the test's own.

mod chart;
mod clock;
mod controls;
mod hoppers;
mod lessons;
mod own_lesson;
mod pen;
mod phones;
mod poem;
mod poem_words;
mod records;
mod released;
mod remote;
pub mod rig;
mod saving;
mod sharing;
mod soak;
mod starters;
mod timeline;
mod toads;
mod toads_in_words;
