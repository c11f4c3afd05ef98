//! A teacher's list of words. `docs/word-lists.md` has the rules.
//!
//! `marking` goes down a document and marks its words, with the help of `columns` for a table,
//! `labels` and `entries` for a line, and `headings` for what a text says. The result is a `page`,
//! which holds all of the document. The teacher's `choices` are laid over that, and `list` is the
//! words that remain.

pub mod choices;
mod columns;
mod entries;
mod headings;
mod labels;
pub mod list;
mod marking;
pub mod page;
mod part_names;
