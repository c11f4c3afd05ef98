//! The worksheet for a sum: its rows to put counters on, and a table of who wins and the values.

use sketchbook::prelude::*;
use sketchbook::toads::{Board, Outcome, Side, Value};

use crate::model::{Model, Sheet};
use crate::view::board::sum_arrangement::arrange_sum;
use crate::view::page::notation::Shown;
use crate::view::page::parts::draw_outline;

const RULES: &str = "\
    Put a counter on each triangle. Toads go right and frogs go left. Take turns to move one piece \
    in any row: it steps into the empty square ahead, or hops over one of the other kind. Whoever \
    cannot move loses. Play each row alone, and then all of them together.";
pub const QUESTION: &str = "How does the value of the sum tell you who wins?";
pub const ANSWER: [&str; 2] = [
    "Above 0 the toads win, and below 0 the frogs, whoever starts. At 0 whoever starts loses.",
    "If it is none of these, as with star, whoever starts wins.",
];
const HEADINGS: [&str; 4] = [
    "Position",
    "Toads start.\nWho wins?",
    "Frogs start.\nWho wins?",
    "Value",
];
const COLUMN_SHARES: [f32; 4] = [1.0, 1.0, 1.0, 2.0];
const TALLEST_ROW: f32 = 42.0;

pub fn draw_sheet(stage: &Stage, model: &Model, sheet: Sheet, mut room: Rect, draw: &Draw) {
    let board = model.game().start();
    Label::new(RULES, 14.0, stage.theme().ink)
        .left()
        .draw_wrapped(draw, room.cut_top(80.0));
    let table_rows = (board.row_count() + 2) as f32;
    let table = room.cut_bottom((table_rows * TALLEST_ROW).min(room.h() * 0.6));
    draw_rows(stage, board, room.pad_bottom(12.0), draw);
    draw_table(stage, model, sheet, table, draw);
}

fn draw_rows(stage: &Stage, board: Board, room: Rect, draw: &Draw) {
    let sum = arrange_sum(board, false, room);
    for &place in &sum.plus_signs {
        Label::new("+", place.w(), stage.theme().ink).draw(draw, place);
    }
    for (index, piece) in board.squares().enumerate() {
        let square = sum.square(index);
        draw_outline(stage, square, 1.5, draw);
        if let Some(side) = piece {
            let mut inside = square.pad(square.w() * 0.1);
            let letter = if side == Side::Toads { "T" } else { "F" };
            let foot = inside.cut_bottom(inside.h() * 0.32);
            Label::new(letter, foot.h(), stage.theme().ink)
                .bold()
                .draw(draw, foot);
            let arrowhead = Rect::from_xy_wh(inside.xy(), Vec2::splat(inside.h() * 0.7));
            draw_arrowhead(side, stage.theme().ink, arrowhead, draw);
        }
    }
}

/// A triangle that points the way a piece goes. It is plain enough to put a counter on.
fn draw_arrowhead(side: Side, color: Color, room: Rect, draw: &Draw) {
    let [top, tip, bottom] = match side {
        Side::Toads => [room.top_left(), room.mid_right(), room.bottom_left()],
        Side::Frogs => [room.top_right(), room.mid_left(), room.bottom_right()],
    };
    draw.tri().points(top, tip, bottom).color(color);
}

fn draw_table(stage: &Stage, model: &Model, sheet: Sheet, room: Rect, draw: &Draw) {
    let ink = stage.theme().ink;
    let rows = model.game().start().row_count();
    let mut cells = Vec::new();
    for line in room.rows(rows + 2, 0.0) {
        cells.push(line.shares(&COLUMN_SHARES, 0.0));
    }
    for &cell in cells.iter().flatten() {
        draw_outline(stage, cell, 0.8, draw);
    }
    let size = (cells[0][0].h() / 3.0).min(13.0);
    for (heading, &cell) in HEADINGS.into_iter().zip(&cells[0]) {
        Label::new(heading, size, ink).bold().draw(draw, cell);
    }
    for (index, line) in cells[1..=rows].iter().enumerate() {
        Label::new(format!("Row {}", index + 1), size * 1.2, ink).draw(draw, line[0]);
    }
    let last_line = &cells[cells.len() - 1];
    Label::new("The sum", size * 1.2, ink)
        .bold()
        .draw(draw, last_line[0]);

    if sheet == Sheet::AnswerKey {
        let found = &model.mind.findings;
        for (row, &outcome) in found.row_outcomes.iter().enumerate() {
            let value = found.row_values.get(row).and_then(Option::as_ref);
            draw_answers(stage, model, outcome, value, &cells[row + 1], draw);
        }
        draw_answers(
            stage,
            model,
            found.outcome,
            found.value.as_ref(),
            last_line,
            draw,
        );
    }
}

fn draw_answers(
    stage: &Stage,
    model: &Model,
    outcome: Option<Outcome>,
    value: Option<&Value>,
    cells: &[Rect],
    draw: &Draw,
) {
    let ink = stage.theme().ink;
    let height = cells[0].h();
    for (starter, &cell) in Side::BOTH.into_iter().zip(&cells[1..]) {
        let winner = match outcome {
            Some(outcome) => outcome.winner(starter).title(),
            None => "too large",
        };
        Label::new(winner, height * 0.4, ink)
            .bold()
            .draw(draw, cell);
    }
    let value = Shown::new(value, false, &model.mind.findings);
    value.draw("", ink, cells[3].pad(height * 0.22), draw);
}
