//! Worksheets to print, each with a pattern's first hops and room to answer, and their answer key.

use sketchbook::classroom::{Paging, Worksheet};
use sketchbook::hoppers::{Exercise, Game, Location, RegularOrder, joined};
use sketchbook::prelude::*;

use super::arrow::{Pen, draw_arrow};
use super::layout::cell;
use crate::model::{Model, Screen};

const RULE: &str = "The hopper makes a few jumps, over and over. Each takes it some places along \
                    an ordering of the 25 locations, and round to the start after the last.";
const LEGEND: &str = "It starts on the ringed number. The arrows are its first three hops.";
const ARROWS: usize = 3;
const BOXES_IN_A_ROW: usize = Exercise::GIVEN_HOPS + 1;
const CORNER: f32 = 6.0;

const KEY_ROWS_ON_A_PAGE: usize = 32;
/// A line is ruled under every so many rows of the key, to guide the eye.
const KEY_ROWS_IN_A_GROUP: usize = 4;
const KEY_HEADINGS: [&str; 4] = ["Sheet", "The next six hops", "Jumps", "Ordering"];
const KEY_COLUMN_SHARES: [f32; 4] = [1.0, 3.4, 2.2, 2.6];

/// A class set has its worksheets, and then its key.
pub fn pdf_pages(_stage: &Stage, model: &Model) -> usize {
    worksheet_pages(model) + model.class_set.len().div_ceil(KEY_ROWS_ON_A_PAGE)
}

fn worksheet_pages(model: &Model) -> usize {
    if model.screen == Screen::AnswerKey {
        return 0;
    }
    model.class_set.len()
}

pub fn draw_paper(stage: &Stage, model: &Model, draw: &Draw) {
    let page = stage.pdf_page().unwrap_or(0);
    if model.class_set.is_empty() {
        let has_answers = model.screen == Screen::AnswerKey;
        draw_worksheet(stage, "Hoppers", &model.game, has_answers, draw);
    } else if page < worksheet_pages(model) {
        let title = format!("Hoppers, sheet {}", page + 1);
        draw_worksheet(stage, &title, &model.class_set[page], false, draw);
    } else {
        draw_key(stage, &model.class_set, page - worksheet_pages(model), draw);
    }
}

fn draw_worksheet(stage: &Stage, title: &str, game: &Game, has_answers: bool, draw: &Draw) {
    let worksheet = Worksheet {
        title,
        instead_of_name: has_answers.then_some("Answer key"),
        label: &format!("Level {}, pattern {}", game.level(), game.pattern().code()),
    };
    worksheet.draw(stage, draw);

    let exercise = Exercise::new(game);
    let path = exercise.given.visited();
    let mut page = Worksheet::room(stage);
    // A path that takes two rows of boxes leaves less room for the grid.
    let side = if path.len() > BOXES_IN_A_ROW {
        240.0
    } else {
        270.0
    };
    let mut top = page.cut_top(side);
    draw_grid(stage, &exercise.given, top.cut_left(side).pad(4.0), draw);
    draw_text(stage, &introduction(&exercise), top.pad_left(20.0), draw);

    let heading = page.cut_top(42.0).pad_top(18.0);
    draw_text(stage, "The hopper's path so far:", heading, draw);
    for row in path.chunks(BOXES_IN_A_ROW) {
        draw_path(stage, row, page.cut_top(38.0).pad_bottom(4.0), draw);
    }
    draw_questions(stage, &exercise, has_answers, page, draw);
}

fn introduction(exercise: &Exercise) -> String {
    let order = exercise.given.pattern().order();
    let ordering = if exercise.hidden_ordering.is_some() {
        let names = RegularOrder::ALL.map(RegularOrder::name);
        format!("one of these: {}", names.join(", "))
    } else if order.regular() == Some(RegularOrder::Increasing) {
        "1, 2, 3 and so on".to_owned()
    } else {
        order.to_string()
    };
    format!("{RULE} The ordering is {ordering}.\n\n{LEGEND}")
}

fn draw_grid(stage: &Stage, game: &Game, grid: Rect, draw: &Draw) {
    let ink = stage.theme().ink;
    for location in Location::all() {
        let rect = cell(grid, location);
        Rounded::new(rect, CORNER).border(draw, ink, 0.5);
        Label::new(location, 18.0, ink).bold().draw(draw, rect);
    }
    let start = cell(grid, game.visited()[0]);
    Outline::circle(start.xy(), start.w() * 0.38).stroke(draw, ink, 1.5);
    for hop in game.hops().take(ARROWS) {
        let pen = Pen {
            color: ink,
            thickness: 0.4,
            swerve: 0.0,
        };
        draw_arrow(grid, &hop, 1.0, pen, draw);
    }
}

fn draw_path(stage: &Stage, locations: &[Location], row: Rect, draw: &Draw) {
    let ink = stage.theme().ink;
    let boxes = row.columns(BOXES_IN_A_ROW, 4.0);
    for (index, location) in locations.iter().enumerate() {
        Rounded::new(boxes[index], CORNER).border(draw, ink, 0.8);
        Label::new(location, 18.0, ink)
            .bold()
            .draw(draw, boxes[index]);
    }
}

fn draw_questions(
    stage: &Stage,
    exercise: &Exercise,
    has_answers: bool,
    mut room: Rect,
    draw: &Draw,
) {
    // The room above the first question is for writing the differences in.
    let heading = room.cut_top(60.0).pad_top(36.0);
    draw_text(stage, "1. Where do its next six hops land?", heading, draw);
    let boxes = room.cut_top(50.0).columns(Exercise::ASKED_HOPS, 12.0);
    for (index, landing) in exercise.answers.iter().enumerate() {
        Rounded::new(boxes[index], CORNER).border(draw, stage.theme().ink, 0.8);
        if has_answers {
            draw_answer(stage, landing, boxes[index], draw);
        }
    }

    let line = draw_question(stage, "2. Which jumps repeat?", &mut room, draw);
    if has_answers {
        draw_answer(stage, exercise.given.pattern().jumps(), line, draw);
    }
    if let Some(ordering) = exercise.hidden_ordering {
        let line = draw_question(stage, "3. Which ordering does it follow?", &mut room, draw);
        if has_answers {
            draw_answer(stage, ordering.name(), line, draw);
        }
    }
}

/// Cuts a question and its line off the top of `room`, and returns where the answer goes.
fn draw_question(stage: &Stage, question: &str, room: &mut Rect, draw: &Draw) -> Rect {
    draw_text(stage, question, room.cut_top(40.0).pad_top(20.0), draw);
    let line = room.cut_top(38.0);
    Worksheet::line(stage, draw, line);
    line
}

fn draw_text(stage: &Stage, text: &str, room: Rect, draw: &Draw) {
    Label::new(text, 14.0, stage.theme().ink)
        .left()
        .draw_wrapped(draw, room);
}

fn draw_answer(stage: &Stage, answer: impl ToString, room: Rect, draw: &Draw) {
    Label::new(answer, 20.0, stage.theme().ink)
        .bold()
        .draw(draw, room);
}

/// One page of a class set's key: a table with a row for each worksheet.
fn draw_key(stage: &Stage, games: &[Game], page: usize, draw: &Draw) {
    let level = games[0].level();
    let seed = stage.seed().0;
    let worksheet = Worksheet {
        title: "Hoppers",
        instead_of_name: Some("Answer key"),
        label: &format!("Level {level}, seed {seed}, {} sheets", games.len()),
    };
    worksheet.draw(stage, draw);

    let rows = Worksheet::room(stage).rows(1 + KEY_ROWS_ON_A_PAGE, 0.0);
    let headings = KEY_HEADINGS.map(String::from);
    draw_key_row(stage, headings, Font::BOLD, rows[0], draw);
    Worksheet::line(stage, draw, rows[0]);
    let paging = Paging::new(games.len(), KEY_ROWS_ON_A_PAGE, page);
    for (index, &row) in paging.shown().zip(&rows[1..]) {
        let number = index + 1;
        let texts = key_texts(number, &games[index]);
        draw_key_row(stage, texts, Font::SANS, row, draw);
        if number.is_multiple_of(KEY_ROWS_IN_A_GROUP) {
            Worksheet::line(stage, draw, row);
        }
    }
}

fn key_texts(number: usize, game: &Game) -> [String; 4] {
    let exercise = Exercise::new(game);
    let ordering = exercise.hidden_ordering.map_or("given", RegularOrder::name);
    [
        number.to_string(),
        joined(&exercise.answers, ", "),
        game.pattern().jumps().to_string(),
        ordering.to_owned(),
    ]
}

fn draw_key_row(stage: &Stage, texts: [String; 4], font: Font, row: Rect, draw: &Draw) {
    let cells = row.shares(&KEY_COLUMN_SHARES, 8.0);
    for (text, cell) in texts.into_iter().zip(cells) {
        Label::new(text, 12.0, stage.theme().ink)
            .font(font)
            .left()
            .draw(draw, cell);
    }
}
