//! It has the functions of the rig for real windows, so a test reads the same in either.

mod computer;
mod controls;
mod keys;
mod link;
mod window;

pub use computer::Computer;
pub use link::{Link, SITE};
pub use window::Window;
