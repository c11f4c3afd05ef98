//! `--solve`: a list of boards in, and a line for each out.

use super::{Board, BoardError, Budget, Solver};

/// The most bytes that a file of boards may have.
pub const SOLVE_FILE_LIMIT: usize = 16 << 20;

/// A first row is a header if a cell has one of these words, and that column holds the boards.
const HEADINGS: [&str; 5] = ["board", "position", "strip", "start", "game"];
const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];

/// A line that holds no board. Put the file's name before the message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {problem}")]
pub struct LineError {
    line: usize,
    problem: BoardError,
}

/// Checks every line of `text`, and then solves each board as its line of output is asked for:
/// `board TAB outcome TAB value`, with `?` for what is past that board's budget.
///
/// Blank lines, `#` comments, quotes, a header and a spreadsheet's other columns are passed over.
pub fn solve_lines<B: FnMut() -> Budget>(
    text: &str,
    outcome_only: bool,
    mut fresh_budget: B,
) -> Result<impl ExactSizeIterator<Item = String> + use<B>, LineError> {
    let solve = move |board| solve_line(board, outcome_only, Solver::new(fresh_budget()));
    Ok(read_boards(text)?.into_iter().map(solve))
}

fn solve_line(board: Board, outcome_only: bool, mut solver: Solver) -> String {
    let outcome = solver.outcome(board).map_or("?".into(), |outcome| outcome.to_string());
    if outcome_only {
        return format!("{board}\t{outcome}");
    }
    let value = solver.value(board).map_or("?".into(), |value| value.to_string());
    format!("{board}\t{outcome}\t{value}")
}

fn read_boards(text: &str) -> Result<Vec<Board>, LineError> {
    let rows = text.lines().map(cells).zip(1..);
    let mut rows = rows.filter(|(cells, _)| cells.iter().any(|cell| !cell.is_empty())).peekable();
    let column = rows.peek().and_then(|(cells, _)| board_column(cells));
    let board_in = |(cells, line): (Vec<&str>, usize)| {
        let cell = match column {
            Some(column) => cells.get(column),
            None => cells.iter().find(|cell| !cell.is_empty()),
        };
        cell.unwrap_or(&"").parse().map_err(|problem| LineError { line, problem })
    };
    rows.skip(usize::from(column.is_some())).map(board_in).collect()
}

/// The column of the boards, if this row is a header.
fn board_column(cells: &[&str]) -> Option<usize> {
    if cells.iter().any(|cell| cell.parse::<Board>().is_ok()) {
        return None;
    }
    let is_headed = |cell: &str, heading: &str| {
        let mut words = cell.split(|letter: char| !letter.is_alphabetic());
        words.any(|word| word.to_lowercase().trim_end_matches('s') == heading)
    };
    HEADINGS.iter().find_map(|heading| cells.iter().position(|cell| is_headed(cell, heading)))
}

/// The cells of a line, up to any comment, without their quotes and spaces.
fn cells(line: &str) -> Vec<&str> {
    let before_comment = split_outside_quotes(line, &['#']).next().unwrap_or_default();
    split_outside_quotes(before_comment, &['\t', ',', ';'])
        .map(|cell| cell.trim_matches(|c: char| c.is_whitespace() || QUOTES.contains(&c)))
        // A spreadsheet puts quotes round a comment that has a comma in it.
        .enumerate()
        .take_while(|&(column, cell)| column > 0 || !cell.starts_with('#'))
        .map(|(_, cell)| cell)
        .collect()
}

fn split_outside_quotes<'a>(text: &'a str, marks: &[char]) -> impl Iterator<Item = &'a str> {
    let mut is_quoted = false;
    text.split(move |letter| {
        is_quoted ^= letter == '"';
        !is_quoted && marks.contains(&letter)
    })
}
