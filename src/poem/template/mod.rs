//! A text with blanks. `docs/templates.md` describes the format.

mod article;
mod language;
pub mod one_column;
pub mod parser;
mod requests;
pub mod sentence;
pub mod shipped;
pub mod slot;
pub mod text;
