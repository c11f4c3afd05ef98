//! Splits a text into rows and cells, whichever separator the spreadsheet chose.

use crate::files::text_file::without_typesetting;

/// The least likely in a sentence comes first.
pub const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];

/// A quotation mark that would swallow the rows below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a quotation mark is not closed on its line; close it or take it out")]
pub struct UnclosedQuote {
    pub line: usize,
}

/// A row with at least one cell that is not empty.
pub struct Row {
    pub line: usize,
    /// Without stray spaces.
    pub cells: Vec<String>,
    /// Whether it starts with "# ", as a comment does.
    pub looks_like_note: bool,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The cells that are not empty, with their columns.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        let cells = self.cells.iter().map(String::as_str);
        cells.enumerate().filter(|(_, cell)| !cell.is_empty())
    }
}

/// The rows, without comments that start with "# " and Excel's "sep=" line.
pub fn rows(text: &str) -> Result<Vec<Row>, UnclosedQuote> {
    let text = without_typesetting(text);
    let mut rows = split(&text, separator(&text))?;
    rows.retain(|row| !row.looks_like_note);
    Ok(rows)
}

/// The rows of a text that is already without typesetting. Comments are among them.
pub fn split(text: &str, separator: char) -> Result<Vec<Row>, UnclosedQuote> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator as u8)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());

    let mut rows = Vec::new();
    let mut record = csv::StringRecord::new();
    let mut start = 0;
    let mut line = 1;
    // Reading valid UTF-8 from memory, with rows of any length, has no way to fail.
    while reader.read_record(&mut record).unwrap_or(false) {
        // The reader skips empty lines without counting them, so count them in what it consumed.
        let end = reader.position().byte() as usize;
        let consumed = &text[start..end];
        let written = consumed.trim_start_matches('\n');
        let first_line = line + consumed.len() - written.len();
        start = end;
        line += consumed.matches('\n').count();

        let has_odd_quote = written.matches('"').count() % 2 == 1;
        if has_odd_quote && written.trim_end().contains('\n') {
            return Err(UnclosedQuote { line: first_line });
        }
        let cells: Vec<String> = record.iter().map(tidy).collect();
        if written.starts_with("sep=") || cells.iter().all(String::is_empty) {
            continue;
        }
        rows.push(Row {
            line: first_line,
            cells,
            looks_like_note: written.starts_with("# "),
        });
    }
    Ok(rows)
}

/// The separator that the most lines have. A tie goes to the one less likely in a sentence.
pub fn separator(text: &str) -> char {
    let mut best = SEPARATORS[0];
    let mut most_lines = 0;
    for separator in SEPARATORS {
        // A tab at either end of a line is a stray space, or an empty cell that changes nothing.
        let lines = text.lines().map(str::trim);
        let with_it = lines.filter(|line| line.contains(separator) && !line.starts_with("# "));
        let mut count = with_it.count();
        // Commas come in sentences and tabs do not, so a tab counts double.
        if separator == '\t' {
            count *= 2;
        }
        if count > most_lines {
            best = separator;
            most_lines = count;
        }
    }
    best
}

/// A cell as CSV writes it, whatever it holds.
pub fn quoted(cell: &str) -> String {
    format!("\"{}\"", cell.replace('"', "\"\""))
}

/// A cell with single spaces, and without the quotes that a space before them hid from the reader.
pub fn tidy(cell: &str) -> String {
    let mut cell = cell.trim();
    if let Some(opened) = cell.strip_prefix(['"', '“'])
        && let Some(inside) = opened.strip_suffix(['"', '”'])
    {
        cell = inside;
    }
    let words: Vec<&str> = cell.split_whitespace().collect();
    words.join(" ")
}
