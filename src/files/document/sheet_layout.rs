//! What a sheet hides and which of its cells are merged. The library gives only the values.

use std::ops::Range;

use roxmltree::Node;
use rustc_hash::FxHashMap;

use super::xml::{attribute, elements, number};

/// Rows and columns count from 0.
#[derive(Default)]
pub struct SheetLayout {
    /// In order, as both formats list them.
    hidden_rows: Vec<Range<usize>>,
    hidden_columns: Vec<Range<usize>>,
    /// How many columns the merged cell at a row and a column covers.
    spans: FxHashMap<(usize, usize), usize>,
}

impl SheetLayout {
    pub fn of_xlsx(sheet: Node) -> Self {
        let is_hidden = |node| matches!(attribute(node, "hidden"), Some("1" | "true"));
        let mut layout = Self::default();
        let mut row: usize = 0;
        for node in elements(sheet, "row") {
            row = number(node, "r").unwrap_or(row.saturating_add(1));
            if is_hidden(node) {
                layout.hidden_rows.push(row.saturating_sub(1)..row);
            }
        }
        for node in elements(sheet, "col").filter(|&node| is_hidden(node)) {
            if let (Some(first), Some(last)) = (number(node, "min"), number(node, "max")) {
                layout.hidden_columns.push(first.saturating_sub(1)..last);
            }
        }
        for node in elements(sheet, "mergeCell") {
            if let Some((from, to)) = attribute(node, "ref").and_then(|it| it.split_once(':'))
                && let (Some(first), Some(last)) = (place_of(from), place_of(to))
            {
                layout
                    .spans
                    .insert(first, last.1.saturating_sub(first.1) + 1);
            }
        }
        layout
    }

    pub fn of_ods(sheet: Node) -> Self {
        let is_hidden = |node| matches!(attribute(node, "visibility"), Some("collapse" | "filter"));
        let mut layout = Self::default();
        for (node, columns) in placed(elements(sheet, "table-column"), "number-columns-repeated") {
            if is_hidden(node) {
                layout.hidden_columns.push(columns);
            }
        }
        for (node, rows) in placed(elements(sheet, "table-row"), "number-rows-repeated") {
            let cells = node.children().filter(Node::is_element);
            for (cell, columns) in placed(cells, "number-columns-repeated") {
                if let Some(span) = number(cell, "number-columns-spanned") {
                    layout.spans.insert((rows.start, columns.start), span);
                }
            }
            if is_hidden(node) {
                layout.hidden_rows.push(rows);
            }
        }
        layout
    }

    pub fn hides(&self, row: usize, column: usize) -> bool {
        covers(&self.hidden_rows, row) || covers(&self.hidden_columns, column)
    }

    pub fn span(&self, row: usize, column: usize) -> usize {
        const WIDEST_SHEET: usize = 16_384;
        let span = self.spans.get(&(row, column));
        span.map_or(1, |&span| span.clamp(1, WIDEST_SHEET))
    }
}

fn covers(ranges: &[Range<usize>], index: usize) -> bool {
    let first_to_reach = ranges.partition_point(|range| range.end <= index);
    ranges
        .get(first_to_reach)
        .is_some_and(|range| range.contains(&index))
}

/// The row and the column of a name such as "B3".
fn place_of(name: &str) -> Option<(usize, usize)> {
    let (letters, digits) = name.split_at(name.find(|it: char| it.is_ascii_digit())?);
    let mut column: usize = 0;
    for letter in letters.chars() {
        let value = letter.to_digit(36)? as usize - 9;
        column = column.checked_mul(26)?.checked_add(value)?;
    }
    let row: usize = digits.parse().ok()?;
    Some((row.checked_sub(1)?, column.checked_sub(1)?))
}

/// Each node with the rows or columns that it stands for.
fn placed<'a, 'b: 'a>(
    nodes: impl Iterator<Item = Node<'a, 'b>>,
    counted_by: &str,
) -> Vec<(Node<'a, 'b>, Range<usize>)> {
    let mut placed = Vec::new();
    let mut start: usize = 0;
    for node in nodes {
        let end = start.saturating_add(repeats(node, counted_by));
        placed.push((node, start..end));
        start = end;
    }
    placed
}

pub fn repeats(node: Node, attribute: &str) -> usize {
    number(node, attribute).unwrap_or(1)
}
