//! Processing-style creative-coding sketches for the classroom.
//!
//! [`toads`], [`poem`] and [`hoppers`] hold the rules, in plain Rust with no window and no clock.

pub mod chance;

pub mod hoppers;

pub mod poem;

pub mod text_file;

pub mod toads;
