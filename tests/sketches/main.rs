//! The sketches as their users meet them: whole programs, driven from outside.
//!
//! A test that needs a display or a graphics driver is marked as ignored, so that plain
//! `cargo test` passes anywhere. `tools/test` installs what those need, and runs them too.

mod architecture;
mod command_line;
mod export;
mod manual;
mod new_sketch;
mod released;
mod starters;
mod support;

#[cfg(target_os = "linux")]
mod mishaps;
#[cfg(target_os = "linux")]
mod window;
