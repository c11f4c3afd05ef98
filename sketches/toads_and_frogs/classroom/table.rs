//! The table of solved puzzles.

use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Cut, Label, Rounded, Stage};
use sketchbook::toads::Record;

pub const HEADINGS: [&str; 6] = ["Toads", "Frogs", "Gap", "Steps", "Hops", "Total"];

/// The puzzles solved so far, newest last. It holds the counts and no formula: that is for the class.
pub fn draw_table(stage: &Stage, record: &Record, room: Rect, draw: &Draw) {
    const ROW_HEIGHT: f32 = 31.0;
    let theme = stage.theme();
    if record.is_empty() {
        return Label::new(
            "Each puzzle that you solve gets a row here.",
            29.0,
            theme.ink,
        )
        .draw(draw, room);
    }
    let rows = record.rows();
    let per_table = ((room.h() / ROW_HEIGHT) as usize).max(2) - 1;
    let shown = &rows[rows
        .len()
        .saturating_sub(if stage.is_upright() { 1 } else { 2 } * per_table)..];
    let tables = shown.len().div_ceil(per_table);
    let room = Rect::from_xy_wh(
        room.xy(),
        vec2(room.w().min(620.0 * tables as f32), room.h()),
    );
    for (mut table, rows) in room
        .columns(tables, 30.0)
        .into_iter()
        .zip(shown.chunks(per_table))
    {
        let heading = table.cut_top(ROW_HEIGHT);
        Rounded::new(heading, 6.0).fill(draw, theme.shade);
        for (cell, text) in heading.columns(6, 4.0).into_iter().zip(HEADINGS) {
            Label::new(text, 22.0, theme.ink).bold().draw(draw, cell);
        }
        for row in rows {
            let numbers = [
                row.toads, row.frogs, row.gap, row.steps, row.hops, row.total,
            ];
            let colors = [theme.ink; 3].into_iter().chain([theme.accent; 3]);
            for ((cell, number), color) in table
                .cut_top(ROW_HEIGHT)
                .columns(6, 4.0)
                .into_iter()
                .zip(numbers)
                .zip(colors)
            {
                Label::new(number, 29.0, color).draw(draw, cell);
            }
        }
    }
}
