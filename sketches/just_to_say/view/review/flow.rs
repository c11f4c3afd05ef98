//! Sets the lines of a list's document: paragraphs wrap, and the rows of a table keep their columns.

use std::collections::BTreeMap;

use sketchbook::poem::{MarkedLine, Piece, Role, Sort};
use sketchbook::prelude::*;
use sketchbook::stage::missing_character;

/// These are in text sizes.
const PADDING: f32 = 0.22;
const COLUMN_GAP: f32 = 0.7;
const INDENT: f32 = 1.2;
const NARROWEST_COLUMN: f32 = 2.6;
const WIDEST_COLUMN: f32 = 16.0;
const DEEPEST_INDENT: usize = 4;
/// A table that is too wide is set smaller, down to this share of the text size.
const LEAST_SHRINKING: f32 = 0.72;
/// The widths of a long table's columns go by its first rows.
const ROWS_MEASURED: usize = 100;

/// A piece of a line, and where it is across the page.
pub struct Placed<'a> {
    pub piece: &'a Piece,
    pub left: f32,
    pub width: f32,
}

/// The columns of a table.
pub struct Grid {
    /// The left edge and the width of each column that has anything in it.
    pub columns: BTreeMap<usize, (f32, f32)>,
    pub text_size: f32,
}

impl Grid {
    /// One row, or more columns than fit, are set as a paragraph is, and have no grid.
    pub fn of(table: &[MarkedLine], width: f32, size: f32) -> Option<Self> {
        let rows: Vec<&MarkedLine> = table.iter().filter(|it| it.role.is_row()).collect();
        let mut wanted: BTreeMap<usize, f32> = BTreeMap::new();
        for (index, row) in rows.iter().enumerate() {
            for cell in &row.cells {
                let widest = wanted.entry(cell.column).or_insert(NARROWEST_COLUMN);
                if index < ROWS_MEASURED && row.cells.len() > 1 && cell.span == 1 {
                    let text: f32 = cell.pieces.iter().map(|it| width_of(it, row, 1.0)).sum();
                    *widest = widest.max((text + COLUMN_GAP).min(WIDEST_COLUMN));
                }
            }
        }
        let least_size = size * LEAST_SHRINKING;
        let fits = wanted.len() as f32 * NARROWEST_COLUMN * least_size <= width;
        if rows.len() < 2 || wanted.len() < 2 || !fits {
            return None;
        }
        let total: f32 = wanted.values().sum();
        let text_size = (width / total).clamp(least_size, size).floor();
        let widest = widest_that_fits(wanted.values().copied().collect(), width / text_size);
        let mut columns = BTreeMap::new();
        let mut left = 0.0;
        for (column, wish) in wanted {
            let granted = wish.min(widest) * text_size;
            columns.insert(column, (left, granted));
            left += granted;
        }
        Some(Self { columns, text_size })
    }
}

/// Narrow columns get what they want, and the wide ones share the rest.
fn widest_that_fits(mut wishes: Vec<f32>, mut room: f32) -> f32 {
    wishes.sort_by(f32::total_cmp);
    for (index, wish) in wishes.iter().enumerate() {
        let share = room / (wishes.len() - index) as f32;
        if *wish > share {
            return share;
        }
        room -= wish;
    }
    WIDEST_COLUMN
}

/// The rows that a line takes on a page this wide.
pub fn rows_of<'a>(
    line: &'a MarkedLine,
    grid: Option<&Grid>,
    width: f32,
    size: f32,
) -> Vec<Vec<Placed<'a>>> {
    let mut rows = vec![Vec::new()];
    let indent = match line.role {
        Role::Item { depth } => depth.min(DEEPEST_INDENT) as f32 * INDENT * size,
        _ => 0.0,
    };
    let mut row = 0;
    let mut x = indent;
    for cell in &line.cells {
        let (mut left, mut right) = (indent, width);
        if let Some(grid) = grid {
            (left, _) = grid.columns[&cell.column];
            if line.cells.len() > 1 {
                let next = grid.columns.range(cell.column + cell.span..).next();
                right = next.map_or(width, |(_, &(edge, _))| edge - COLUMN_GAP * size / 2.0);
            }
            (row, x) = (0, left);
        }
        for piece in &cell.pieces {
            let wanted = width_of(piece, line, size).min(right - left);
            if x + wanted > right && x > left && piece.sort != Sort::Filler {
                (row, x) = (row + 1, left);
            }
            rows.resize_with(rows.len().max(row + 1), Vec::new);
            rows[row].push(Placed {
                piece,
                left: x,
                width: wanted,
            });
            x += wanted;
            if piece.text.contains('\n') {
                (row, x) = (row + 1, left);
            }
        }
        x += COLUMN_GAP * size;
    }
    rows
}

fn width_of(piece: &Piece, line: &MarkedLine, size: f32) -> f32 {
    let text = label(piece, line, size, Color::BLACK).width();
    if is_lit(piece) {
        return text + 2.0 * PADDING * size;
    }
    text
}

/// Whether it has a box. Whatever the rules marked keeps the room for one, so that little moves.
pub fn is_lit(piece: &Piece) -> bool {
    piece.is_taken || piece.sort.is_wordlike()
}

pub fn label(piece: &Piece, line: &MarkedLine, size: f32, color: Color) -> Label {
    let mut text = piece.text.replace(char::is_control, "");
    // A picture in the document's title is no reason to warn anyone.
    while let Some(missing) = missing_character(&text) {
        text = text.replace(missing, "·");
    }
    if piece.sort == Sort::Unsure {
        text.push('?');
    }
    let label = Label::new(text, size, color);
    let is_heading =
        matches!(line.role, Role::Heading | Role::HeaderRow) || piece.sort == Sort::Heading;
    if is_heading { label.bold() } else { label }
}
