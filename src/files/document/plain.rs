//! The structure that is typed into plain text: bullets, indents, and separators between columns.

use super::outline::{Cell, Line, Role};
use crate::files::table::{self, SEPARATORS, UnclosedQuote};
use crate::files::text_file::without_typesetting;

/// What parts a word from its meaning, or a label from its words.
pub const DIVIDERS: [&str; 8] = [" -", "- ", "–", "—", ":", "=", "(", "["];
/// In Notepad, columns are lined up with at least so many spaces.
const GAP: &str = "   ";
const SPACES_IN_A_STEP: usize = 2;
const NOTE: &str = "# ";
/// Markdown's lesser headings, and the fence around a table that was copied from a chat.
const MARKUP: [&str; 2] = ["##", "```"];

pub fn structure(text: &str) -> Result<Vec<Line>, UnclosedQuote> {
    let text = without_typesetting(text);
    let written: Vec<&str> = text.split('\n').collect();
    let separator = table::separator(&text);
    let mut lines = Vec::new();
    for row in table::rows(&text)? {
        let whole = written[row.line - 1];
        let cells: Vec<Cell> = row.filled().map(|(at, text)| Cell::new(at, text)).collect();
        let is_row = whole.contains(separator) && !is_prose(whole, separator, &cells);
        if is_row || whole.starts_with('"') {
            let role = if row.cells.len() > 1 {
                Role::Row
            } else {
                Role::Paragraph
            };
            lines.push(line(row.line, role, cells));
        } else {
            let paragraph = vec![Cell::new(0, whole.trim_end_matches(SEPARATORS))];
            lines.push(line(row.line, Role::Paragraph, paragraph));
        }
    }
    for (number, note) in (1..).zip(written).filter(|(_, it)| it.starts_with(NOTE)) {
        lines.push(line(number, Role::Heading, vec![Cell::new(0, note)]));
    }
    lines.sort_by_key(|line| line.number);
    Ok(lines.into_iter().map(as_typed).collect())
}

fn line(number: usize, role: Role, cells: Vec<Cell>) -> Line {
    Line {
        number,
        role,
        table: 0,
        cells,
    }
}

/// Whether the separators of a line are its punctuation or its indent, and make no columns.
fn is_prose(whole: &str, separator: char, cells: &[Cell]) -> bool {
    let first = &cells[0].text;
    let after_bullet = without_bullet(first);
    if ![',', ';'].contains(&separator) {
        return cells.len() == 1 && after_bullet != first;
    }
    let is_divided = DIVIDERS.iter().any(|it| after_bullet.contains(it));
    let is_sentence = whole.trim_end().ends_with(['.', '!', '?'])
        && first.starts_with(char::is_uppercase)
        && first.contains(' ');
    let cuts_bracket = cells
        .iter()
        .any(|it| it.text.contains('(') && !it.text.contains(')'));
    // As in "island, castle and knight".
    let is_run = whole.contains(", ") && whole.rsplit(' ').nth(1) == Some("and");
    is_run || is_divided || is_sentence || cuts_bracket || after_bullet != first
}

/// A paragraph with tabs or gaps in it is a row, and one with a bullet is an item.
pub fn as_typed(mut line: Line) -> Line {
    for cell in &mut line.cells {
        cell.text = without_typesetting(&cell.text);
    }
    if line.role == Role::Paragraph {
        let text = line.cells[0].text.replace('\t', "    ");
        let shown = text.trim_start();
        let after_bullet = without_bullet(shown);
        if MARKUP.iter().any(|mark| shown.starts_with(mark)) {
            line.role = Role::Heading;
        } else if has_columns(after_bullet, shown.starts_with('-')) {
            line.role = Role::Row;
            line.cells = columns_of(&line.cells[0].text);
        } else if after_bullet != shown {
            let depth = (text.len() - shown.len()) / SPACES_IN_A_STEP;
            line.role = Role::Item { depth };
        }
    }
    for cell in &mut line.cells {
        let paragraphs: Vec<String> = cell.text.trim().lines().map(single_spaced).collect();
        cell.text = paragraphs.join("\n");
    }
    line
}

/// Whether a wide gap follows the first entry, and then something other than its meaning.
fn has_columns(text: &str, has_dash_for_bullet: bool) -> bool {
    let Some((before, after)) = text.trim_end().split_once(GAP) else {
        return false;
    };
    let has_dash = after.trim_start().starts_with(['-', '–', '—', ':', '=']);
    !before.ends_with(['-', '–', '—', ':', '=', ',']) && (!has_dash || has_dash_for_bullet)
}

fn columns_of(text: &str) -> Vec<Cell> {
    let texts: Vec<&str> = if text.contains('\t') {
        text.split('\t').collect()
    } else {
        text.split("  ")
            .filter(|it| !it.trim().is_empty())
            .collect()
    };
    let filled = texts
        .into_iter()
        .enumerate()
        .filter(|(_, it)| !it.trim().is_empty());
    filled
        .map(|(column, text)| Cell::new(column, text))
        .collect()
}

fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The text after a bullet, or after numbering such as "3.", "(b)" or "iv.".
pub fn without_bullet(text: &str) -> &str {
    if let Some((first, rest)) = text.split_once(' ')
        && is_bullet(first)
    {
        return rest.trim_start();
    }
    // As in "12.yacht".
    match text.split_once(['.', ')']) {
        Some((number, rest)) if number.parse::<u32>().is_ok() && has_letters(rest) => rest,
        _ => text.trim_start_matches(['•', '·']),
    }
}

pub fn is_bullet(text: &str) -> bool {
    let letters = text.trim_start_matches('(').trim_end_matches(['.', ')']);
    let counts = letters.len() == 1 || letters.chars().all(|letter| "ivx".contains(letter));
    !has_letters(text) || (counts && letters.len() < text.len())
}

pub fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}
