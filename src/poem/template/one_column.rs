//! Reads and writes a template that is saved as CSV. A comma at the end of a line may be the poem's
//! own, or an empty cell that a spreadsheet added.

use crate::files::table::SEPARATORS;

pub struct Column {
    /// Without the quotes and empty cells that saving it added.
    pub text: String,
    /// A mark that was taken for padding only because every line ends in it.
    pub doubtful_padding: Option<char>,
}

pub fn read(text: &str) -> Column {
    let lines: Vec<String> = text.lines().map(tidy).collect();
    let written: Vec<&String> = lines.iter().filter(|it| !it.trim().is_empty()).collect();

    let mut padding = Vec::new();
    let mut doubtful_padding = None;
    for mark in SEPARATORS {
        if written.iter().any(|line| proves_padding(line, mark)) {
            padding.push(mark);
        } else if written.iter().all(|line| has_second_cell(line, mark)) {
            padding.push(mark);
            if written.iter().all(|line| line.ends_with(mark)) {
                doubtful_padding = Some(mark);
            }
        }
    }

    let mut cells = Vec::new();
    for line in &lines {
        cells.push(unquoted(line.trim_end_matches(&padding[..])));
    }
    Column {
        text: cells.join("\n"),
        doubtful_padding,
    }
}

/// The file that [`read`] gives this text back from.
pub fn write(text: &str) -> String {
    let lines: Vec<String> = text.lines().map(crate::files::table::quoted).collect();
    lines.join("\n")
}

fn unquoted(cell: &str) -> String {
    if let Some(opened) = cell.strip_prefix('"')
        && let Some(inside) = opened.strip_suffix('"')
    {
        return inside.replace("\"\"", "\"");
    }
    cell.to_owned()
}

/// Empties Excel's "sep=" line, which keeps the others' numbers, and unquotes the last empty cells.
fn tidy(line: &str) -> String {
    if let Some(mark) = line.strip_prefix("sep=")
        && mark.len() == 1
    {
        return String::new();
    }
    let mut rest = line;
    let mut padding = String::new();
    while let Some(cells) = rest.strip_suffix("\"\"")
        && cells.ends_with(SEPARATORS)
    {
        let (before, mark) = cells.split_at(cells.len() - 1);
        padding += mark;
        rest = before;
    }
    rest.to_owned() + &padding
}

/// Whether the line ends in the mark as no line of verse would.
fn proves_padding(line: &str, mark: char) -> bool {
    let Some(rest) = line.strip_suffix(mark) else {
        return false;
    };
    let is_punctuation = mark == ',' || mark == ';';
    let is_quoted = rest.starts_with('"') && rest.ends_with('"');
    let is_setting = rest.to_lowercase().starts_with("{title:");
    !is_punctuation || rest.is_empty() || rest.ends_with(mark) || is_quoted || is_setting
}

/// Punctuation has a space after it, and a separator does not.
fn has_second_cell(line: &str, mark: char) -> bool {
    let mut after_marks = line.split(mark).skip(1);
    after_marks.any(|after| !after.starts_with(' '))
}
