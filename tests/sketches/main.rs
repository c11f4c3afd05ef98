//! The sketches as their users meet them: whole programs, driven from outside.
//!
//! A test that needs a display or a graphics driver is marked as ignored, so that plain
//! `cargo test` passes anywhere. `tools/test` installs what those need, and runs them too.

mod architecture;
mod chart;
mod checkout;
mod class_sets;
mod clips;
mod command_line;
mod drawing;
mod exercises;
mod export;
mod fonts;
mod hints;
mod hoppers;
mod labels;
mod lesson_notes;
mod lessons;
mod manual;
mod new_sketch;
mod paper;
#[expect(dead_code, reason = "a program of its own, which is here to be linted")]
mod probe;
mod released;
mod seeds;
mod shaders;
mod starters;
mod support;
mod toads;
mod toads_lessons;
mod vectors;

#[cfg(target_os = "linux")]
mod mishaps;
#[cfg(target_os = "linux")]
mod piped;
#[cfg(unix)]
mod site;
#[cfg(target_os = "linux")]
mod window;
