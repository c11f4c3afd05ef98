//! `--solve`: a list of boards in, and a line for each out.

use super::{Board, BoardError, Budget, Solver};
use crate::sheet::{self, Row, UnclosedQuote};

/// The most bytes that a file of boards may have.
pub const SOLVE_FILE_LIMIT: usize = 16 << 20;

/// A header has a cell with one of these words, and that column holds the boards.
const HEADINGS: [&str; 5] = ["board", "position", "strip", "start", "game"];
const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];

/// A line that holds no board. Put the file's name before the message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {problem}")]
pub struct LineError {
    line: usize,
    problem: Problem,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
enum Problem {
    Board(BoardError),
    Sheet(UnclosedQuote),
}

/// Checks every line of `text`, and then solves each board as its line of output is asked for:
/// `board TAB outcome TAB value`, with `?` for what is past that board's budget.
///
/// Empty rows, `#` comments, quotes, titles, a header and a sheet's other columns are passed over.
pub fn solve_lines<B: FnMut() -> Budget>(
    text: &str,
    outcome_only: bool,
    mut fresh_budget: B,
) -> Result<impl ExactSizeIterator<Item = String> + use<B>, LineError> {
    let solve = move |board| solve_line(board, outcome_only, Solver::new(fresh_budget()));
    Ok(read_boards(text)?.into_iter().map(solve))
}

fn solve_line(board: Board, outcome_only: bool, mut solver: Solver) -> String {
    let outcome = solver
        .outcome(board)
        .map_or("?".into(), |outcome| outcome.to_string());
    if outcome_only {
        return format!("{board}\t{outcome}");
    }
    let value = solver
        .value(board)
        .map_or("?".into(), |value| value.to_string());
    format!("{board}\t{outcome}\t{value}")
}

fn read_boards(text: &str) -> Result<Vec<Board>, LineError> {
    let unclosed = |it: UnclosedQuote| LineError {
        line: it.line,
        problem: Problem::Sheet(it),
    };
    let mut rows = sheet::rows(text).map_err(unclosed)?;
    rows.retain(|row| first_cell(row).is_some());

    let above_boards = rows.iter().position(has_board).unwrap_or(rows.len());
    // A title may have a heading's word too, so the header is the last such row.
    let header = rows[..above_boards]
        .iter()
        .rposition(|row| board_column(row).is_some());
    let column = header.and_then(|header| board_column(&rows[header]));
    let titles = || {
        rows[..above_boards]
            .iter()
            .take_while(|row| is_title(row))
            .count()
    };
    let rows = &rows[header.map_or_else(titles, |header| header + 1)..];

    let board_in = |row: &Row| {
        let cell = match column {
            Some(column) if board_column(row) == Some(column) => return None,
            Some(column) if row.cells.get(column).is_some_and(String::is_empty) => return None,
            Some(column) => bare(row.cell(column)),
            None => first_cell(row)?,
        };
        Some(cell.parse().map_err(|it| LineError {
            line: row.line,
            problem: Problem::Board(it),
        }))
    };
    rows.iter().filter_map(board_in).collect()
}

fn has_board(row: &Row) -> bool {
    row.filled()
        .any(|(_, cell)| bare(cell).parse::<Board>().is_ok())
}

/// The column of the boards, if this row could be a header.
fn board_column(row: &Row) -> Option<usize> {
    if has_board(row) {
        return None;
    }
    let is_headed = |cell: &str, heading: &str| {
        let mut words = cell.split(|letter: char| !letter.is_alphabetic());
        words.any(|word| word.to_lowercase().trim_end_matches('s') == heading)
    };
    HEADINGS
        .iter()
        .find_map(|heading| row.cells.iter().position(|cell| is_headed(cell, heading)))
}

/// Words, which a mistyped board is not.
fn is_title(row: &Row) -> bool {
    let text = first_cell(row).unwrap_or_default();
    let strange_letters = text
        .chars()
        .filter(|c| c.is_alphabetic() && !"TFtf".contains(*c));
    text.contains(' ') && !text.contains('_') && strange_letters.count() > 2
}

/// The first cell that is not empty or the row's number. A comment has none.
fn first_cell(row: &Row) -> Option<&str> {
    let cells = row
        .filled()
        .map(|(_, cell)| cell)
        .take_while(|cell| !is_comment(cell));
    let mut cells = cells.map(bare).filter(|cell| !cell.is_empty());
    let first = cells.next()?;
    Some(
        cells
            .next()
            .filter(|_| first.parse::<u32>().is_ok())
            .unwrap_or(first),
    )
}

/// A spreadsheet's error, such as `#N/A` or `#REF!`, is none.
fn is_comment(cell: &str) -> bool {
    let is_error = cell == "#N/A" || (cell.ends_with(['!', '?']) && !cell.contains(' '));
    cell.starts_with('#') && !is_error
}

/// A cell without its quotes and its comment. A file that is typed by hand may also change its
/// separator from line to line.
fn bare(cell: &str) -> &str {
    let before_comment = cell.split('#').next().unwrap_or_default();
    let pieces = before_comment.split(sheet::SEPARATORS);
    let mut pieces = pieces.map(|it| it.trim_matches(|c| c == ' ' || QUOTES.contains(&c)));
    pieces.find(|piece| !piece.is_empty()).unwrap_or_default()
}
