//! It has the functions of the rig for real windows, so a test reads the same in either.

mod computer;
mod keys;
mod window;

pub use computer::Computer;
pub use window::Window;
