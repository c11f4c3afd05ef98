//! Finds the table in a file: its headings, and the rows below them.

use std::collections::BTreeMap;

use super::error_at;
use crate::files::document::Line;
use crate::files::table::{self, Row, SEPARATORS};
use crate::files::text_file::without_typesetting;
use crate::stage::{Error, Result};

/// Every row starts at the table's first column.
pub struct Grid {
    /// One for each column. None is empty.
    pub headings: Vec<String>,
    pub heading_line: usize,
    pub rows: Vec<Row>,
    pub separator: char,
}

impl Grid {
    pub fn of_text(file: &str, text: &str) -> Result<Self> {
        let text = without_typesetting(text);
        let mut separator = separator_of(&text);
        let mut rows = rows_of(file, &text, separator)?;
        if is_one_column_of_decimals(&rows) {
            separator = ';';
            rows = rows_of(file, &text, separator)?;
        }
        let (heading, rows) = heading_and_rest(file, rows)?;
        let width = heading.cells.len();
        if let Some(row) = rows.iter().find(|row| reach(row) > width) {
            let problem = format!(
                "there are {} cells under {width} headings; \
                 add a heading, or put quotation marks round a cell that holds {separator:?}",
                reach(row)
            );
            return Err(error_at(file, row.line, problem));
        }
        Ok(Self::new(heading, rows, separator))
    }

    pub fn of_sheet(file: &str, lines: Vec<Line>) -> Result<Self> {
        let mut rows: Vec<Row> = lines.into_iter().map(row_of).collect();
        rows.retain(|row| reach(row) > 0);
        let (heading, rows) = heading_and_rest(file, rows)?;
        // A sheet's numbers come with a decimal point, as they do between commas.
        Ok(Self::new(heading, rows, ','))
    }

    fn new(heading: Row, mut rows: Vec<Row>, separator: char) -> Self {
        let left = rows.iter().map(start).fold(start(&heading), usize::min);
        let right = rows.iter().map(reach).fold(reach(&heading), usize::max);
        let mut headings = Vec::new();
        for column in left..right {
            headings.push(match heading.cell(column) {
                "" => nameless(column - left),
                name => name.to_owned(),
            });
        }
        // A long table may say its headings again on each page.
        rows.retain(|row| heading.filled().count() == 1 || row.cells != heading.cells);
        for row in &mut rows {
            row.cells.drain(..left);
        }
        Self {
            headings,
            heading_line: heading.line,
            rows,
            separator,
        }
    }

    /// The table as CSV that reads back the same. A column that is not wanted keeps only its place.
    pub fn to_text(&self, is_wanted: impl Fn(usize) -> bool) -> String {
        let mut headings = self.headings.clone();
        for (column, heading) in headings.iter_mut().enumerate() {
            if !is_wanted(column) {
                *heading = nameless(column);
            }
        }
        let mut text = format!("sep={}\n", self.separator);
        text += &self.line_of(headings.iter().map(String::as_str));
        for row in &self.rows {
            let cell = |column| {
                if is_wanted(column) {
                    row.cell(column)
                } else {
                    ""
                }
            };
            text += &self.line_of((0..headings.len()).map(cell));
        }
        text
    }

    fn line_of<'a>(&self, cells: impl Iterator<Item = &'a str>) -> String {
        let cells: Vec<String> = cells.map(table::quoted).collect();
        cells.join(&self.separator.to_string()) + "\n"
    }
}

fn nameless(column: usize) -> String {
    format!("column {}", column + 1)
}

fn separator_of(text: &str) -> char {
    let is_declared = |separator: &char| text.starts_with(&format!("sep={separator}"));
    if let Some(declared) = SEPARATORS.into_iter().find(is_declared) {
        return declared;
    }
    let likeliest = table::separator(text);
    let is_used = text.lines().any(|line| line.trim().contains(likeliest));
    if is_used { likeliest } else { ',' }
}

/// Without comments. A line such as "# of pets,name" is none, as it is as wide as the table.
fn rows_of(file: &str, text: &str, separator: char) -> Result<Vec<Row>> {
    let mut rows = table::split(text, separator).map_err(|it| error_at(file, it.line, it))?;
    let others = rows.iter().filter(|row| !row.looks_like_note);
    let width = commonest(others.map(|row| row.cells.len()));
    rows.retain(|row| !row.looks_like_note || (width > 1 && row.filled().count() == width));
    Ok(rows)
}

/// A single column has no separator, so its decimal commas are taken for some.
fn is_one_column_of_decimals(rows: &[Row]) -> bool {
    let [heading, rest @ ..] = rows else {
        return false;
    };
    let has_letters = |cell: &String| cell.contains(char::is_alphabetic);
    let is_number = |row: &Row| row.cells.len() <= 2 && !row.cells.iter().any(has_letters);
    let is_split = |row: &Row| row.cells.len() == 2;
    heading.cells.len() == 1 && rest.iter().all(is_number) && rest.iter().any(is_split)
}

/// A title or a note above the table is passed over. It ends further left, and is mostly empty.
fn heading_and_rest(file: &str, mut rows: Vec<Row>) -> Result<(Row, Vec<Row>)> {
    let left = rows.iter().map(start).min().unwrap_or(0);
    let widths = rows.iter().map(|row| reach(row) - left);
    let width = commonest(widths.filter(|&width| width > 1));
    let is_heading = |row: &Row| reach(row) - left >= width || 2 * row.filled().count() > width;
    let Some(place) = rows.iter().position(is_heading) else {
        return Err(Error::input(format!(
            "{file}: is empty; a table needs a row that names its columns"
        )));
    };
    let rest = rows.split_off(place + 1);
    Ok((rows.swap_remove(place), rest))
}

/// A tie goes to the larger. Of nothing, it is 0.
fn commonest(numbers: impl Iterator<Item = usize>) -> usize {
    let mut counts = BTreeMap::<usize, usize>::new();
    for number in numbers {
        *counts.entry(number).or_default() += 1;
    }
    let most = counts.into_iter().max_by_key(|&(_, count)| count);
    most.map_or(0, |(number, _)| number)
}

/// The first column that is filled.
fn start(row: &Row) -> usize {
    row.filled().next().map_or(0, |(column, _)| column)
}

/// The column after the last that is filled.
fn reach(row: &Row) -> usize {
    row.filled().last().map_or(0, |(column, _)| column + 1)
}

fn row_of(line: Line) -> Row {
    let mut cells = Vec::new();
    for cell in line.cells {
        cells.resize(cell.column, String::new());
        cells.push(table::tidy(&without_typesetting(&cell.text)));
    }
    Row {
        line: line.number,
        cells,
        looks_like_note: false,
    }
}
