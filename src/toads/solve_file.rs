//! `--solve`: a list of boards in, and a line for each out.

use super::{Board, BoardError, Budget, Solver};
use crate::files::table::{self, Row, UnclosedQuote};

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
    let outcome = or_question_mark(solver.outcome(board));
    if outcome_only {
        return format!("{board}\t{outcome}");
    }
    let value = or_question_mark(solver.value(board));
    format!("{board}\t{outcome}\t{value}")
}

fn or_question_mark(answer: Option<impl ToString>) -> String {
    match answer {
        Some(answer) => answer.to_string(),
        None => "?".to_owned(),
    }
}

fn read_boards(text: &str) -> Result<Vec<Board>, LineError> {
    let mut rows = table::rows(text).map_err(|unclosed| LineError {
        line: unclosed.line,
        problem: Problem::Sheet(unclosed),
    })?;
    rows.retain(|row| first_cell(row).is_some());

    let first_board = rows.iter().position(has_board).unwrap_or(rows.len());
    let above_boards = &rows[..first_board];
    let mut rows_to_skip = above_boards.iter().take_while(|row| is_title(row)).count();
    let mut column = None;
    // A title may have a heading's word too, so the header is the last such row.
    for (index, row) in above_boards.iter().enumerate() {
        if let Some(headed) = board_column(row) {
            rows_to_skip = index + 1;
            column = Some(headed);
        }
    }

    let mut boards = Vec::new();
    for row in &rows[rows_to_skip..] {
        if let Some(cell) = board_cell(row, column) {
            boards.push(cell.parse().map_err(|cause| LineError {
                line: row.line,
                problem: Problem::Board(cause),
            })?);
        }
    }
    Ok(boards)
}

/// The cell that should hold this row's board, unless the row is one to pass over.
fn board_cell(row: &Row, column: Option<usize>) -> Option<&str> {
    let Some(column) = column else {
        return first_cell(row);
    };
    let repeats_header = board_column(row) == Some(column);
    let is_left_empty = row.cells.get(column).is_some_and(String::is_empty);
    if repeats_header || is_left_empty {
        return None;
    }
    Some(bare(row.cell(column)))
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
    for heading in HEADINGS {
        if let Some(column) = row.cells.iter().position(|cell| has_word(cell, heading)) {
            return Some(column);
        }
    }
    None
}

/// Whether `cell` has the `wanted` word or its plural, in any case.
fn has_word(cell: &str, wanted: &str) -> bool {
    let mut words = cell.split(|letter: char| !letter.is_alphabetic());
    words.any(|word| word.to_lowercase().trim_end_matches('s') == wanted)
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
    let is_row_number = first.parse::<u32>().is_ok();
    match cells.next() {
        Some(second) if is_row_number => Some(second),
        _ => Some(first),
    }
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
    for piece in before_comment.split(table::SEPARATORS) {
        let piece = piece.trim_matches(|sign| sign == ' ' || QUOTES.contains(&sign));
        if !piece.is_empty() {
            return piece;
        }
    }
    ""
}
