//! A teacher's list of words.
//!
//! The `reader` marks the words of a document on a `page`, which holds all of its text. The
//! teacher's `choices` are laid over that, and the `list` is the words that remain, with their forms.

pub mod choices;
pub mod list;
pub mod page;
mod reader;
