//! What the sketch remembers, and what can be done to it.

mod action;
mod printout;
mod state;

pub use self::action::{Action, Bookmark, Popup, Review, Tab, Tool};
pub use self::printout::{PrintedPage, Printout, Publication};
pub use self::state::Model;
