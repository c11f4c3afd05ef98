//! The table of solved puzzles.

use sketchbook::prelude::*;
use sketchbook::toads::Counts;

use crate::model::Model;

pub const HEADINGS: [&str; 6] = ["Toads", "Frogs", "Gap", "Steps", "Hops", "Total"];
/// The first columns say what the puzzle was, and the others what the class found.
pub const GIVEN_COLUMNS: usize = 3;
const ROW_HEIGHT: f32 = 31.0;
const WIDEST_TABLE: f32 = 620.0;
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
    let most_parts = if stage.is_upright() { 1 } else { 2 };
    let rows_in_a_part = ((room.h() / ROW_HEIGHT) as usize).max(2) - 1;
    let rows = model.solved.rows();
    let first_shown = rows.len().saturating_sub(most_parts * rows_in_a_part);
    let parts: Vec<&[Counts]> = rows[first_shown..].chunks(rows_in_a_part).collect();

    let width = room.w().min(WIDEST_TABLE * parts.len() as f32);
    let places = Rect::from_xy_wh(room.xy(), vec2(width, room.h())).columns(parts.len(), 30.0);
    for (part, mut place) in parts.into_iter().zip(places) {
        draw_headings(stage, place.cut_top(ROW_HEIGHT), draw);
        for &row in part {
            draw_row(stage, row, place.cut_top(ROW_HEIGHT), draw);
        }
    }
}

fn draw_headings(stage: &Stage, place: Rect, draw: &Draw) {
    Rounded::new(place, 6.0).fill(draw, stage.theme().shade);
    for (cell, text) in place.columns(HEADINGS.len(), 4.0).into_iter().zip(HEADINGS) {
        Label::new(text, 22.0, stage.theme().ink)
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
