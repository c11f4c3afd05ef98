//! The record of a window's work: a small summary that is replaced, and a log that is added to.

mod contents;

mod keeper;

pub use contents::{MOST_RECORDS, Record, SavedState, Summary, Update, Worth};
pub use keeper::{Keeper, Log, Writing};
