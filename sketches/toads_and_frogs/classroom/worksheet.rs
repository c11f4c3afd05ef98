//! A sheet to print: an empty strip for counters, and the table to fill in.

use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Cut, Label, Stage, Worksheet};
use sketchbook::toads::Board;

use super::table::HEADINGS;

const RULES: &str = "Put toads at the left end of the strip and frogs at the right, with a gap between. For fewer \
                     counters, use only the middle squares. Toads go right and frogs go left. A piece steps into the \
                     empty square ahead, or hops over one of the other kind. Swap the two teams.";
const QUESTION: &str = "How many moves would 100 toads and 100 frogs take? How do you know?";
/// More in a row would be too small for a counter.
const SQUARES_IN_A_ROW: usize = 13;

pub fn draw_worksheet(stage: &Stage, board: Board, draw: &Draw) {
    let (ink, count, mut room) = (
        stage.theme().ink,
        board.square_count(),
        Worksheet::room(stage),
    );
    let outline = |rect: Rect, weight| {
        drop(
            draw.rect()
                .xy(rect.xy())
                .wh(rect.wh())
                .no_fill()
                .stroke(ink)
                .stroke_weight(weight),
        )
    };
    Worksheet {
        title: "Toads and Frogs",
        instead_of_name: None,
        label: &format!("A strip of {count} squares"),
    }
    .draw(stage, draw);
    Label::new(RULES, 14.0, ink)
        .left()
        .draw_wrapped(draw, room.cut_top(88.0));

    let in_a_row = count.div_ceil(count.div_ceil(SQUARES_IN_A_ROW));
    let side = (room.w() / in_a_row as f32).min(72.0);
    for first in (0..count).step_by(in_a_row) {
        let row =
            Rect::from_w_h(side * in_a_row as f32, side).mid_top_of(room.cut_top(side + 20.0));
        for (square, index) in row.columns(in_a_row, 0.0).into_iter().zip(first..count) {
            outline(square, 1.5);
            Label::new(index + 1, 12.0, ink).bold().draw(
                draw,
                Rect::from_w_h(side, 20.0)
                    .below(square)
                    .align_middle_x_of(square),
            );
        }
    }

    let mut question = room.cut_bottom(116.0).pad_top(20.0);
    Label::new(QUESTION, 14.0, ink)
        .left()
        .draw(draw, question.cut_top(20.0));
    question
        .rows(2, 0.0)
        .into_iter()
        .for_each(|row| Worksheet::line(stage, draw, row));

    let table = room.pad_top(16.0);
    for (number, row) in table
        .rows(((table.h() / 38.0) as usize).max(2), 0.0)
        .into_iter()
        .enumerate()
    {
        for (column, cell) in row.columns(HEADINGS.len(), 0.0).into_iter().enumerate() {
            outline(cell, 0.8);
            match (number, column) {
                (0, _) => Label::new(HEADINGS[column], 15.0, ink)
                    .bold()
                    .draw(draw, cell),
                (1..=4, 0 | 1) => Label::new(number, 18.0, ink).draw(draw, cell),
                (1..=4, 2) => Label::new(1, 18.0, ink).draw(draw, cell),
                _ => {}
            }
        }
    }
}
