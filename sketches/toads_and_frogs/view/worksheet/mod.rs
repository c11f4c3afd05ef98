//! What the two worksheets share: the head of the page, and a question at its foot.

mod puzzle_sheet;
mod sum_sheet;

use sketchbook::classroom::Worksheet;
use sketchbook::prelude::*;

use crate::model::{Model, Sheet};

const TEXT_SIZE: f32 = 14.0;

/// A sum gets a sheet about values, and one row a sheet about the swap puzzle.
pub fn draw_worksheet(stage: &Stage, model: &Model, sheet: Sheet, draw: &Draw) {
    let board = model.game().start();
    let label = if board.is_sum() {
        format!("The sum {board}")
    } else {
        format!("A strip of {} squares", board.square_count())
    };
    let is_key = sheet == Sheet::AnswerKey;
    let page = Worksheet {
        title: "Toads and Frogs",
        instead_of_name: is_key.then_some("Answer key"),
        label: &label,
    };
    page.draw(stage, draw);

    let mut room = Worksheet::room(stage);
    let foot = room.cut_bottom(116.0).pad_top(20.0);
    let (question, answer) = if board.is_sum() {
        sum_sheet::draw_sheet(stage, model, sheet, room, draw);
        (sum_sheet::QUESTION, sum_sheet::ANSWER)
    } else {
        puzzle_sheet::draw_sheet(stage, board.square_count(), sheet, room, draw);
        (puzzle_sheet::QUESTION, puzzle_sheet::ANSWER)
    };
    draw_question(stage, question, answer, sheet, foot, draw);
}

fn draw_question(
    stage: &Stage,
    question: &str,
    answer: [&str; 2],
    sheet: Sheet,
    mut room: Rect,
    draw: &Draw,
) {
    let ink = stage.theme().ink;
    Label::new(question, TEXT_SIZE, ink)
        .left()
        .draw(draw, room.cut_top(20.0));
    for (mut line, text) in room.rows(answer.len(), 0.0).into_iter().zip(answer) {
        Worksheet::line(stage, draw, line);
        if sheet == Sheet::AnswerKey {
            Label::new(text, 12.0, ink)
                .bold()
                .left()
                .draw(draw, line.cut_bottom(22.0));
        }
    }
}
