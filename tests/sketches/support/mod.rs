//! Starting the sketches, and looking at what they make.

mod building;
mod commands;
mod files;
mod picture;
mod program;
#[cfg(target_os = "linux")]
pub mod soak;

pub use building::{check_builds, compile, errors_in, project};
pub use commands::{Finished, finish, isolated, pages_of, sketchbook, through};
pub use files::{files_in, scratch};
pub use picture::{SAME_STATE, assert_alike, decode, difference, open_picture};
pub use program::Sketch;
