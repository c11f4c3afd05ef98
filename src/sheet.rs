//! Splits a text into rows and cells, whichever separator the spreadsheet chose.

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
    pub follows_empty_row: bool,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The cells that are not empty, with their columns.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells
            .iter()
            .map(String::as_str)
            .enumerate()
            .filter(|(_, cell)| !cell.is_empty())
    }

    /// The same without row numbers, bullets and dates.
    pub fn with_letters(&self) -> impl Iterator<Item = (usize, &str)> {
        self.filled()
            .filter(|(_, cell)| cell.chars().any(char::is_alphabetic))
    }
}

/// The rows, without comments that start with "# " and Excel's "sep=" line.
pub fn rows(text: &str) -> Result<Vec<Row>, UnclosedQuote> {
    let text = without_typesetting(text);
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator(&text) as u8)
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
            return Err(UnclosedQuote { line: first_line });
        }

        let cells: Vec<_> = record.iter().map(tidy).collect();
        let is_note = written.starts_with("sep=") || written.starts_with("# ");
        if !is_note && cells.iter().any(|cell| !cell.is_empty()) {
            let follows_empty_row = first_line > line_after_last_row;
            rows.push(Row {
                line: first_line,
                cells,
                follows_empty_row,
            });
            line_after_last_row = line;
        }
    }
    Ok(rows)
}

/// Undoes what a word processor or a web page slips into a file unseen.
pub fn without_typesetting(text: &str) -> String {
    let plain = |c| match c {
        // Line and page breaks.
        '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        // Spaces that do not break.
        '\u{a0}' | '\u{2007}' | '\u{202f}' => Some(' '),
        // Hyphens that do not break, the first as Word saves one, and Unicode's own hyphen.
        '\u{1e}' | '\u{2011}' | '\u{2010}' => Some('-'),
        // Soft hyphens, spaces of no width and marks of direction.
        '\u{1f}' | '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' => None,
        _ => Some(c),
    };
    text.chars().filter_map(plain).collect()
}

/// The separator that the most lines have. A tie goes to the one less likely in a sentence.
fn separator(text: &str) -> char {
    // A tab at either end of a line is a stray space, or an empty cell that changes nothing.
    let lines = || {
        text.lines()
            .map(str::trim)
            .filter(|line| !line.starts_with("# "))
    };
    let lines_with = |&separator: &char| lines().filter(|line| line.contains(separator)).count();
    SEPARATORS
        .into_iter()
        .rev()
        .max_by_key(lines_with)
        .unwrap_or(',')
}

/// A cell with single spaces, and without the quotes that a space before them hid from the reader.
fn tidy(cell: &str) -> String {
    let cell = cell.trim();
    let unquoted = cell
        .strip_prefix(['"', '“'])
        .and_then(|cell| cell.strip_suffix(['"', '”']));
    unquoted
        .unwrap_or(cell)
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}
