//! The table of solved puzzles, and how the class's formula fares against it.

use sketchbook::classroom::{Mark, how_many_fit};
use sketchbook::prelude::*;
use sketchbook::toads::{Counts, Formula, Trial};

use super::page::plan::TABLE_ROW_HEIGHT as ROW_HEIGHT;
use super::page::words::counted;
use crate::model::Model;
use crate::view::page::plan::is_narrow;

pub const HEADINGS: [&str; 6] = ["Toads", "Frogs", "Gap", "Steps", "Hops", "Total"];
/// The first columns say what the puzzle was, and the others what the class found.
pub const GIVEN_COLUMNS: usize = 3;
const WIDEST_TABLE: f32 = 620.0;
const FORMULA_WIDTH: f32 = 160.0;
const HEADING_SIZE: f32 = 22.0;
const NUMBER_SIZE: f32 = 29.0;

/// The numbers under the `HEADINGS`.
pub fn numbers(row: Counts) -> [usize; 6] {
    [
        row.toads, row.frogs, row.gap, row.steps, row.hops, row.total,
    ]
}

/// The puzzles solved so far, newest last. It gives no formula: that is for the class to find.
pub fn draw_table(stage: &Stage, model: &Model, room: Rect, draw: &Draw) {
    if model.solved.is_empty() {
        let promise = "Each puzzle that you solve gets a row here.";
        Label::new(promise, NUMBER_SIZE, stage.theme().ink).draw(draw, room);
        return;
    }
    // A long table goes on beside itself, and a still longer one shows only its latest rows.
    let most_parts = if is_narrow(stage) { 1 } else { 2 };
    let rows_in_a_part = how_many_fit(room.h() - ROW_HEIGHT, ROW_HEIGHT);
    let rows = model.solved.rows();
    let first_shown = rows.len().saturating_sub(most_parts * rows_in_a_part);
    let parts: Vec<&[Counts]> = rows[first_shown..].chunks(rows_in_a_part).collect();

    let formula = model.formula.as_ref();
    let mut widest = WIDEST_TABLE;
    if formula.is_some() {
        widest += FORMULA_WIDTH;
    }
    let width = room.w().min(widest * parts.len() as f32);
    let places = Rect::from_xy_wh(room.xy(), vec2(width, room.h())).columns(parts.len(), 30.0);
    for (part, mut place) in parts.into_iter().zip(places) {
        Rounded::new(Rect::from_w_h(place.w(), ROW_HEIGHT).mid_top_of(place), 6.0)
            .fill(draw, stage.theme().shade);
        if let Some(formula) = formula {
            let column = place.cut_right(place.w() * FORMULA_WIDTH / widest);
            draw_formula_column(stage, formula, part, column, draw);
        }
        draw_headings(stage, place.cut_top(ROW_HEIGHT), draw);
        for &row in part {
            draw_row(stage, row, place.cut_top(ROW_HEIGHT), draw);
        }
    }
}

fn draw_headings(stage: &Stage, place: Rect, draw: &Draw) {
    for (cell, text) in place.columns(HEADINGS.len(), 4.0).into_iter().zip(HEADINGS) {
        let size = HEADING_SIZE.min(cell.w() / 3.0);
        Label::new(text, size, stage.theme().ink)
            .bold()
            .draw(draw, cell);
    }
}

fn draw_row(stage: &Stage, row: Counts, place: Rect, draw: &Draw) {
    let cells = place.columns(HEADINGS.len(), 4.0);
    for (column, number) in numbers(row).into_iter().enumerate() {
        let color = if column < GIVEN_COLUMNS {
            stage.theme().ink
        } else {
            stage.theme().accent
        };
        Label::new(number, NUMBER_SIZE, color).draw(draw, cells[column]);
    }
}

/// What the formula gives for each row, with a tick where that is the total and a cross where not.
fn draw_formula_column(
    stage: &Stage,
    formula: &Formula,
    rows: &[Counts],
    mut room: Rect,
    draw: &Draw,
) {
    let ink = stage.theme().ink;
    let size = HEADING_SIZE.min(room.w() / 5.0);
    Label::new("Formula", size, ink)
        .bold()
        .draw(draw, room.cut_top(ROW_HEIGHT).pad(4.0));
    for &row in rows {
        let mut cell = room.cut_top(ROW_HEIGHT);
        let mark_place = cell.cut_right(cell.w() * 0.36).cut_left(ROW_HEIGHT).xy();
        let text = match formula.try_on(row) {
            Trial::Fits => {
                Mark::Tick.draw(stage, draw, mark_place, 22.0);
                row.total.to_string()
            }
            Trial::Gives(number) => {
                Mark::Cross.draw(stage, draw, mark_place, 22.0);
                written(number)
            }
            Trial::DoesNotApply => "no n".to_owned(),
        };
        Label::new(text, NUMBER_SIZE, ink)
            .right()
            .draw(draw, cell.pad_right(6.0));
    }
}

/// A formula's result, short enough for a cell. One that is rounded says so.
fn written(number: f64) -> String {
    const LARGEST: f64 = 1e7;
    if !number.is_finite() {
        return "no number".to_owned();
    }
    if number.abs() >= LARGEST {
        return format!("{number:.1e}").replace('-', "−");
    }
    // Adding zero turns −0 into 0.
    let rounded = (number * 100.0).round() / 100.0 + 0.0;
    let sign = if (rounded - number).abs() > 1e-9 {
        "≈"
    } else {
        ""
    };
    format!("{sign}{rounded}").replace('-', "−")
}

/// Each row of the table in words.
pub fn describe(model: &Model) -> Vec<String> {
    let mut lines = Vec::new();
    for row in model.solved.rows() {
        let cells = HEADINGS.into_iter().zip(numbers(row));
        let cells = Vec::from_iter(cells.map(|(heading, number)| format!("{heading} {number}")));
        lines.push(format!("Solved: {}.", cells.join(", ")));
    }
    lines.extend(verdict_on_formula(model));
    lines
}

/// How the formula does on the whole table, if both are on show.
pub fn verdict_on_formula(model: &Model) -> Option<String> {
    if !model.shows_table() {
        return None;
    }
    let formula = model.formula.as_ref()?;
    let mut fitting = 0;
    let mut tested = 0;
    for row in model.solved.rows() {
        let trial = formula.try_on(row);
        if trial != Trial::DoesNotApply {
            tested += 1;
        }
        if trial == Trial::Fits {
            fitting += 1;
        }
    }
    Some(if tested == 0 {
        format!("{formula} has no row to be tested on yet")
    } else if fitting == tested {
        format!("{formula} fits every row so far. Will it always?")
    } else {
        format!("{formula} fits {fitting} of {}", counted(tested, "row"))
    })
}
