//! Splits a text into rows and cells, whichever separator the spreadsheet chose.

use super::error::{Error, Problem};
use super::word::without_typesetting;

const SEPARATORS: [u8; 4] = [b'\t', b';', b',', b'|'];

/// A row with at least one cell that is not empty.
pub struct Row {
    pub line: usize,
    /// Without stray spaces.
    pub cells: Vec<String>,
    pub follows_empty_row: bool,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The cells that are not empty, with their columns.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(String::as_str).enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    /// The same without row numbers, bullets and dates.
    pub fn with_letters(&self) -> impl Iterator<Item = (usize, &str)> {
        self.filled().filter(|(_, cell)| cell.chars().any(char::is_alphabetic))
    }
}

/// `name` is what errors call the file.
pub fn rows(text: &str, name: &str) -> Result<Vec<Row>, Error> {
    let text = without_typesetting(text);
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator(&text))
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());

    let mut rows = Vec::new();
    let mut record = csv::StringRecord::new();
    let (mut start, mut line, mut line_after_last_row) = (0, 1, 1);
    // Reading valid UTF-8 from memory, with rows of any length, has no way to fail.
    while reader.read_record(&mut record).unwrap_or(false) {
        // The reader skips empty lines without counting them, so count them in what it consumed.
        let end = reader.position().byte() as usize;
        let consumed = &text[start..end];
        let written = consumed.trim_start_matches('\n');
        let first_line = line + consumed.len() - written.len();
        (start, line) = (end, line + consumed.matches('\n').count());
        if written.trim_end().contains('\n') && written.matches('"').count() % 2 == 1 {
            return Err(Problem::UnclosedQuote.at_line(name, first_line));
        }

        let cells: Vec<_> = record.iter().map(tidy).collect();
        let is_note = written.starts_with("sep=") || written.starts_with("# ");
        if !is_note && cells.iter().any(|cell| !cell.is_empty()) {
            let follows_empty_row = first_line > line_after_last_row;
            rows.push(Row { line: first_line, cells, follows_empty_row });
            line_after_last_row = line;
        }
    }
    Ok(rows)
}

/// The text of a sheet of one column, without the quotes and empty cells that saving it added.
pub fn only_column(text: &str) -> String {
    let cell = |line: &str| {
        let line = line.trim_end_matches(SEPARATORS.map(char::from));
        let quoted = line.strip_prefix('"').and_then(|line| line.strip_suffix('"'));
        quoted.map_or(line.to_owned(), |quoted| quoted.replace("\"\"", "\""))
    };
    text.lines().map(cell).collect::<Vec<_>>().join("\n")
}

/// The separator that the most lines have. A tie goes to the one less likely in a sentence.
fn separator(text: &str) -> u8 {
    let lines_with = |separator: &u8| {
        // A tab at either end of a line is a stray space, or an empty cell that changes nothing.
        text.lines().filter(|line| line.trim().as_bytes().contains(separator)).count()
    };
    SEPARATORS.into_iter().rev().max_by_key(lines_with).unwrap_or(b',')
}

/// A cell with single spaces, and without the quotes that a space before them hid from the reader.
fn tidy(cell: &str) -> String {
    let cell = cell.trim();
    let unquoted = cell.strip_prefix(['"', '“']).and_then(|cell| cell.strip_suffix(['"', '”']));
    unquoted.unwrap_or(cell).split_whitespace().collect::<Vec<_>>().join(" ")
}
