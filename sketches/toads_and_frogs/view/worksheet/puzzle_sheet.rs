//! The worksheet for the swap puzzle: an empty strip for counters, and the table to fill in.

use sketchbook::classroom::how_many_fit;
use sketchbook::prelude::*;
use sketchbook::toads::{Board, Counts};

use crate::model::Sheet;
use crate::view::page::parts::draw_outline;
use crate::view::table::{self, GIVEN_COLUMNS, HEADINGS};

const RULES: &str = "\
    Put toads at the left end of the strip and frogs at the right, with a gap between. For fewer \
    counters, use only the middle squares. Toads go right and frogs go left. A piece steps into \
    the empty square ahead, or hops over one of the other kind. Swap the two teams.";
pub const QUESTION: &str = "How many moves would 100 toads and 100 frogs take? How do you know?";
pub const ANSWER: [&str; 2] = [
    "10,200 moves. Each toad passes each frog in one hop: 100 × 100 = 10,000 hops.",
    "200 pieces go 101 squares each, or 20,200. Hops cover 20,000, which leaves 200 steps.",
];
const TEXT_SIZE: f32 = 14.0;
/// More in a line would be too small for a counter.
const SQUARES_IN_A_LINE: usize = 13;
const LARGEST_SQUARE: f32 = 72.0;
const NUMBER_HEIGHT: f32 = 20.0;
const TABLE_ROW_HEIGHT: f32 = 38.0;
/// The table starts the class off with one a side, and so on up to this many.
const SUGGESTED_PUZZLES: usize = 4;

pub fn draw_sheet(stage: &Stage, count: usize, sheet: Sheet, mut room: Rect, draw: &Draw) {
    Label::new(RULES, TEXT_SIZE, stage.theme().ink)
        .left()
        .draw_wrapped(draw, room.cut_top(88.0));
    draw_strip(stage, count, &mut room, draw);
    draw_table(stage, sheet, room.pad_top(16.0), draw);
}

/// Draws `count` numbered squares, and takes the room for them off the top of `room`.
fn draw_strip(stage: &Stage, count: usize, room: &mut Rect, draw: &Draw) {
    let lines = count.div_ceil(SQUARES_IN_A_LINE);
    let in_a_line = count.div_ceil(lines);
    let side = (room.w() / in_a_line as f32).min(LARGEST_SQUARE);
    for first in (0..count).step_by(in_a_line) {
        let band = room.cut_top(side + NUMBER_HEIGHT);
        let line = Rect::from_w_h(side * in_a_line as f32, side).mid_top_of(band);
        for (index, square) in (first..count).zip(line.columns(in_a_line, 0.0)) {
            draw_outline(stage, square, 1.5, draw);
            let under = Rect::from_w_h(side, NUMBER_HEIGHT).below(square);
            Label::new(index + 1, 12.0, stage.theme().ink)
                .bold()
                .draw(draw, under.align_middle_x_of(square));
        }
    }
}

/// The key fills in every row, in case a class gets that far.
fn draw_table(stage: &Stage, sheet: Sheet, room: Rect, draw: &Draw) {
    let ink = stage.theme().ink;
    let row_count = how_many_fit(room.h(), TABLE_ROW_HEIGHT).max(2);
    for (number, row) in room.rows(row_count, 0.0).into_iter().enumerate() {
        for (column, cell) in row.columns(HEADINGS.len(), 0.0).into_iter().enumerate() {
            draw_outline(stage, cell, 0.8, draw);
            if number == 0 {
                Label::new(HEADINGS[column], 15.0, ink)
                    .bold()
                    .draw(draw, cell);
            } else if number <= SUGGESTED_PUZZLES && column < GIVEN_COLUMNS {
                Label::new(numbers_for(number)[column], 18.0, ink).draw(draw, cell);
            } else if sheet == Sheet::AnswerKey {
                Label::new(numbers_for(number)[column], 18.0, ink)
                    .bold()
                    .draw(draw, cell);
            }
        }
    }
}

/// The table's row for so many pieces a side, and one empty square.
fn numbers_for(a_side: usize) -> [usize; 6] {
    let board = Board::lined_up(a_side, 1, a_side).expect("a sheet has room for few rows");
    table::numbers(Counts::of(board))
}
