//! Where the rows of a sum go, with the plus signs between them and a place for each one's value.
//!
//! Each plan is laid out at full size, from a top left corner at the origin. The one that can be
//! drawn largest is then scaled to the room.

use std::ops::Range;

use sketchbook::prelude::*;
use sketchbook::toads::Board;

use super::arrangement::{Arrangement, Line, SQUARE};

const PLUS_WIDTH: f32 = 70.0;
const VALUE_SIZE: Vec2 = vec2(190.0, 72.0);
const TOTAL_BESIDE: Vec2 = vec2(250.0, 180.0);
const TOTAL_UNDER: Vec2 = vec2(480.0, 80.0);
const SPACE: f32 = 20.0;
const LARGEST_SCALE: f32 = 1.2;
/// Rows that are all in one line, or one under another, are the easiest to read. Any other plan has
/// to make the squares this much larger to be chosen.
const COST_OF_UNTIDINESS: f32 = 1.3;
const MOST_LINES_IN_A_ROW: usize = 4;

#[derive(Clone, Copy)]
enum Plan {
    /// One row under another, each with its value beside it.
    Stacked { squares_in_a_line: usize },
    /// Rows side by side, each with its value under it.
    Across { rows_in_a_line: usize },
}

/// Where the total goes, if values are shown at all.
#[derive(Clone, Copy, PartialEq)]
enum Total {
    Beside,
    Under,
    NoValues,
}

pub fn arrange_sum(board: Board, with_values: bool, room: Rect) -> Arrangement {
    let rows = board.row_ranges();
    let totals: &[Total] = if with_values {
        &[Total::Beside, Total::Under]
    } else {
        &[Total::NoValues]
    };
    let mut best = Arrangement::default();
    let mut best_score = f32::MIN;
    for (plan, cost) in plans(&rows) {
        for &total in totals {
            let tried = fitted(lay_out(&rows, plan, total), room);
            if tried.scale / cost > best_score {
                best_score = tried.scale / cost;
                best = tried;
            }
        }
    }
    best
}

/// Each plan worth trying, with its cost.
fn plans(rows: &[Range<usize>]) -> Vec<(Plan, f32)> {
    let longest = rows.iter().map(Range::len).max().unwrap_or(1);
    let mut plans = Vec::new();
    for lines in 1..=MOST_LINES_IN_A_ROW {
        let squares_in_a_line = longest.div_ceil(lines);
        let cost = if lines == 1 {
            1.0
        } else {
            COST_OF_UNTIDINESS.powi(2)
        };
        plans.push((Plan::Stacked { squares_in_a_line }, cost));
    }
    for rows_in_a_line in 2..=rows.len() {
        let is_one_line = rows_in_a_line == rows.len();
        let cost = if is_one_line { 1.0 } else { COST_OF_UNTIDINESS };
        plans.push((Plan::Across { rows_in_a_line }, cost));
    }
    plans
}

fn lay_out(rows: &[Range<usize>], plan: Plan, total: Total) -> Arrangement {
    let with_values = total != Total::NoValues;
    let mut sum = match plan {
        Plan::Stacked { squares_in_a_line } => stacked(rows, squares_in_a_line, with_values),
        Plan::Across { rows_in_a_line } => across(rows, rows_in_a_line, with_values),
    };
    let block = bounds(&sum);
    sum.total = match total {
        Total::Beside => {
            let top = block.y() + TOTAL_BESIDE.y / 2.0;
            Some(place(block.right() + SPACE, top, TOTAL_BESIDE))
        }
        Total::Under => {
            let size = TOTAL_UNDER.max(vec2(block.w(), 0.0));
            Some(place(
                block.x() - size.x / 2.0,
                block.bottom() - SPACE,
                size,
            ))
        }
        Total::NoValues => None,
    };
    sum
}

fn stacked(rows: &[Range<usize>], squares_in_a_line: usize, with_values: bool) -> Arrangement {
    let mut sum = Arrangement::default();
    let values_left = squares_in_a_line as f32 * SQUARE + SPACE;
    let mut top = 0.0;
    for row in rows {
        if row.start > 0 {
            sum.plus_signs
                .push(place(-PLUS_WIDTH, top, vec2(PLUS_WIDTH, SQUARE)));
        }
        if with_values {
            let margin = (SQUARE - VALUE_SIZE.y) / 2.0;
            sum.values
                .push(place(values_left, top - margin, VALUE_SIZE));
        }
        for first in row.clone().step_by(squares_in_a_line) {
            let count = squares_in_a_line.min(row.end - first);
            sum.lines.push(line_at(0.0, top, first, count));
            top -= SQUARE + SPACE;
        }
    }
    sum
}

fn across(rows: &[Range<usize>], rows_in_a_line: usize, with_values: bool) -> Arrangement {
    let mut sum = Arrangement::default();
    let mut top = 0.0;
    for side_by_side in rows.chunks(rows_in_a_line) {
        let mut left = 0.0;
        for row in side_by_side {
            if row.start > 0 {
                sum.plus_signs
                    .push(place(left - PLUS_WIDTH, top, vec2(PLUS_WIDTH, SQUARE)));
            }
            let line = line_at(left, top, row.start, row.len());
            if with_values {
                let size = vec2(line.rect.w(), VALUE_SIZE.y);
                sum.values
                    .push(place(left, top - SQUARE - SPACE / 2.0, size));
            }
            left += line.rect.w() + PLUS_WIDTH;
            sum.lines.push(line);
        }
        top = bounds(&sum).bottom() - SPACE;
    }
    sum
}

fn line_at(left: f32, top: f32, first: usize, count: usize) -> Line {
    let rect = place(left, top, vec2(count as f32 * SQUARE, SQUARE));
    Line { rect, first, count }
}

fn place(left: f32, top: f32, size: Vec2) -> Rect {
    Rect::from_corners(pt2(left, top), pt2(left + size.x, top - size.y))
}

/// The smallest rectangle that holds all of `sum`.
fn bounds(sum: &Arrangement) -> Rect {
    let mut bounds = sum.lines[0].rect;
    let lines = sum.lines.iter().map(|line| &line.rect);
    for rect in lines
        .chain(&sum.plus_signs)
        .chain(&sum.values)
        .chain(&sum.total)
    {
        bounds = bounds.stretch_to_point(rect.top_left().into());
        bounds = bounds.stretch_to_point(rect.bottom_right().into());
    }
    bounds
}

/// `sum`, scaled and moved into the middle of `room`.
fn fitted(mut sum: Arrangement, room: Rect) -> Arrangement {
    let block = bounds(&sum).pad(-SPACE / 2.0);
    let scale = (room.wh() / block.wh()).min_element().min(LARGEST_SCALE);
    let lines = sum.lines.iter_mut().map(|line| &mut line.rect);
    for rect in lines
        .chain(&mut sum.plus_signs)
        .chain(&mut sum.values)
        .chain(&mut sum.total)
    {
        let middle = room.xy() + (rect.xy() - block.xy()) * scale;
        *rect = Rect::from_xy_wh(middle, rect.wh() * scale);
    }
    sum.scale = scale;
    sum
}
