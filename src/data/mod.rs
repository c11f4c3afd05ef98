//! Lines of text, tables and JSON, as a sketch opens them. `docs/data.md` is their manual.

mod cells;
mod grid;
mod json;
mod numbers;
mod table;
#[cfg(test)]
mod tests;

use std::fmt::Display;
use std::path::Path;

pub use self::json::Json;
pub use self::table::{Row, Table};
use crate::files::document::{self, Document};
use crate::files::{stand_in, user_files};
use crate::stage::{Error, Result, warn};

const MOST_BYTES: usize = 16 << 20;

/// The lines of a text file, or the paragraphs of a Word document. It is Processing's `loadStrings`.
///
/// ```no_run
/// # use sketchbook::prelude::*;
/// let lines = open_lines("poem.txt")?;
/// # Ok::<(), Error>(())
/// ```
pub fn open_lines(path: impl AsRef<Path>) -> Result<Vec<String>> {
    let path = &stand_in::file_for(path.as_ref());
    let document = read_document(path)?;
    if is_sheet(&document) {
        return Err(Error::input(format!(
            "{}: is a spreadsheet, and the sketch wants lines of text; save them as .txt",
            path.display()
        )));
    }
    let text = document.text();
    let lines = text.lines().map(str::to_owned).collect();
    user_files::share_as(path, move || text.clone().into_bytes());
    Ok(lines)
}

/// An office file as the plain text that a sketch reads from it. Its other sheets, whatever it
/// hides and the name of its author are left behind.
pub(crate) fn as_plain_text(path: &Path) -> Result<String> {
    let document = read_document(path)?;
    if is_sheet(&document) {
        return Ok(Table::of_document(path, document)?.whole_text());
    }
    Ok(document.text())
}

fn read_document(path: &Path) -> Result<Document> {
    let document = document::read_with(path, MOST_BYTES, cells::as_text)?;
    for remark in document.remarks() {
        let name = path.file_name().unwrap_or_default().display();
        warn(format!("In {name}, {remark}."));
    }
    Ok(document)
}

fn is_sheet(document: &Document) -> bool {
    matches!(document, Document::Office(outline) if outline.is_sheet)
}

fn error_at(file: &str, line: usize, problem: impl Display) -> Error {
    Error::input(format!("{file}, line {line}: {problem}"))
}

/// Someone's text in quotes, short enough for a message.
fn cited(text: &str) -> String {
    const MOST_LETTERS: usize = 40;
    let start: String = text.chars().take(MOST_LETTERS).collect();
    let ellipsis = if start.len() < text.len() { "…" } else { "" };
    format!("\"{}{ellipsis}\"", start.replace(char::is_control, " "))
}

/// What there is to choose from, for a message about a name that is not there.
fn choices<'a>(mut names: impl Iterator<Item = &'a String>) -> String {
    const MOST_NAMES: usize = 12;
    let first_names = names.by_ref().take(MOST_NAMES);
    let mut shown: Vec<String> = first_names.map(|name| cited(name)).collect();
    if names.next().is_some() {
        shown.push("and more".to_owned());
    }
    if shown.is_empty() {
        return "none".to_owned();
    }
    shown.join(", ")
}
