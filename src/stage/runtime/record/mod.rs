//! The record of a window's work: a timeline for each scene, stored as a log that is added to.

// Each uses only those above it.
mod timeline;

mod contents;

mod unfolding;

mod log;

mod first_version;

mod reading;

mod keeper;

pub use contents::{Change, KeptFile, Place, Record};
pub use first_version::Worth;
pub use keeper::{Keeper, ResumeLine, Update, Writing};
pub use log::WORK_FILE_ENDING;
pub use reading::Stored;
pub use timeline::{Amendment, Moment, SceneName};
pub use unfolding::unfold;
