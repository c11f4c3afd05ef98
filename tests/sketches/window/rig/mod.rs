//! A display of the test's own, and a sketch's window on it.

mod desktop;
mod dropping;
mod process;
mod waiting;
mod window;

pub use desktop::{Desktop, SCREEN};
pub use process::Process;
pub use waiting::{wait_for, wait_until};
pub use window::Window;
