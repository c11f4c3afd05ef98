//! A table, read by the names of its columns.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use super::grid::Grid;
use super::numbers::{self, Mark, Problem};
use super::{choices, cited, error_at, read_document};
use crate::files::document::Document;
use crate::files::{stand_in, table, user_files};
use crate::stage::{Error, Result};

/// Rows under a row of headings, like Processing's `Table`. It is cheap to clone.
///
/// ```
/// # use sketchbook::prelude::*;
/// let table = Table::from_text("pet;mass\nRex;12,5")?;
/// for row in table.rows() {
///     assert_eq!(row.text("pet")?, "Rex");
///     assert_eq!(row.number("mass")?, 12.5);
/// }
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone)]
pub struct Table(Arc<Contents>);

struct Contents {
    file: String,
    grid: Grid,
    columns: Vec<Column>,
}

#[derive(Default)]
struct Column {
    /// Only what the sketch has read travels in a link.
    was_read: AtomicBool,
    mark: OnceLock<Option<Mark>>,
}

/// One row of a [`Table`]. A column's name may be given in upper or lower case.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    table: &'a Contents,
    row: &'a table::Row,
}

impl Table {
    /// Reads a CSV file, or the first sheet of an `.xlsx` or an `.ods`.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = &stand_in::file_for(path.as_ref());
        let table = Self::of_document(path, read_document(path)?)?;
        let shared = table.clone();
        user_files::share_as(path, move || shared.text_of_columns_read().into_bytes());
        Ok(table)
    }

    /// Reads CSV that stands in the sketch itself.
    pub fn from_text(text: &str) -> Result<Self> {
        const NAME: &str = "the table";
        let grid = Grid::of_text(NAME, &text.replace("\r\n", "\n").replace('\r', "\n"))?;
        Ok(Self::of(NAME.to_owned(), grid))
    }

    /// The names of the columns, from the left.
    pub fn columns(&self) -> &[String] {
        &self.0.grid.headings
    }

    /// The rows below the headings, without empty ones.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = Row<'_>> + DoubleEndedIterator {
        let table = &*self.0;
        table.grid.rows.iter().map(move |row| Row { table, row })
    }

    /// An error that names the file, for a table that is not what the sketch needs.
    pub fn error(&self, problem: impl std::fmt::Display) -> Error {
        Error::input(format!("{}: {problem}", self.0.file))
    }

    pub(super) fn of_document(path: &Path, document: Document) -> Result<Self> {
        let file = path.display().to_string();
        let grid = match document {
            Document::Plain(text) => Grid::of_text(&file, &text)?,
            Document::Office(outline) if outline.is_sheet => Grid::of_sheet(&file, outline.lines)?,
            Document::Office(_) => {
                return Err(Error::input(format!(
                    "{file}: is a Word document; copy its table to a spreadsheet"
                )));
            }
        };
        Ok(Self::of(file, grid))
    }

    fn of(file: String, grid: Grid) -> Self {
        let columns = grid.headings.iter().map(|_| Column::default()).collect();
        Self(Arc::new(Contents {
            file,
            grid,
            columns,
        }))
    }

    pub(super) fn whole_text(&self) -> String {
        self.0.grid.to_text(|_| true)
    }

    fn text_of_columns_read(&self) -> String {
        let was_read = |column: usize| self.0.columns[column].was_read.load(Ordering::Relaxed);
        self.0.grid.to_text(was_read)
    }
}

impl<'a> Row<'a> {
    /// What stands in a column, which may be nothing.
    pub fn text(self, column: &str) -> Result<&'a str> {
        Ok(self.row.cell(self.table.find(column)?))
    }

    /// The number in a column, as any country writes it. An empty cell is an error, and not 0.
    pub fn number(self, column: &str) -> Result<f32> {
        let place = self.table.find(column)?;
        let cell = self.row.cell(place);
        let mark = self.table.mark_of(place);
        numbers::read(cell, mark, self.table.grid.separator).map_err(|problem| {
            let problem = describe(problem, cell, column);
            error_at(&self.table.file, self.row.line, problem)
        })
    }
}

impl Contents {
    fn find(&self, name: &str) -> Result<usize> {
        let mut places = self.places_where(|heading| heading == name);
        if places.is_empty() {
            let name = name.trim().to_lowercase();
            places = self.places_where(|heading| heading.to_lowercase() == name);
        }
        let problem = match places[..] {
            [place] => {
                self.columns[place].was_read.store(true, Ordering::Relaxed);
                return Ok(place);
            }
            [] => {
                let columns = choices(self.grid.headings.iter());
                format!("no column is called {}; there are {columns}", cited(name))
            }
            _ => format!("several columns are called {}; rename them", cited(name)),
        };
        Err(error_at(&self.file, self.grid.heading_line, problem))
    }

    fn places_where(&self, is_meant: impl Fn(&str) -> bool) -> Vec<usize> {
        let headings = &self.grid.headings;
        let places = 0..headings.len();
        places.filter(|&place| is_meant(&headings[place])).collect()
    }

    fn mark_of(&self, place: usize) -> Option<Mark> {
        let cells = self.grid.rows.iter().map(|row| row.cell(place));
        let mark = &self.columns[place].mark;
        *mark.get_or_init(|| numbers::mark_of(cells))
    }
}

fn describe(problem: Problem, cell: &str, column: &str) -> String {
    let column = cited(column);
    if cell.is_empty() {
        return format!("there is no number under {column}; fill it in, or take the row out");
    }
    let cell = cited(cell);
    match problem {
        Problem::NotANumber => {
            format!("{cell} under {column} is not a number; write one, or take the row out")
        }
        Problem::TooLarge => format!("{cell} under {column} is too large; use a larger unit"),
        Problem::Ambiguous(one, other) => format!(
            "{cell} under {column} could be {one} or {other}; \
             take out the marks between thousands, or add a fourth decimal"
        ),
    }
}
