//! A teacher's list of words. `docs/word-lists.md` describes what is read.
//!
//! The reader finds the words wherever they stand, in lines, in columns or between commas, and
//! leaves out numbering, headings and meanings.

mod cell;
mod columns;
mod headings;
pub mod list;
mod part_names;
mod reader;
mod rows;
