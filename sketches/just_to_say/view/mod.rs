//! How the sketch looks, and what each part of it stands for when it is clicked.

mod cards;
mod controls;
mod document;
mod flow;
mod layout;
mod lines;
mod paper;
mod poem;
mod review;
mod screen;
mod typeset;

pub use self::controls::controls;
pub use self::paper::share_out_pages;
pub use self::screen::{action_at, aim, attach, draw, page_being_typed_on};
