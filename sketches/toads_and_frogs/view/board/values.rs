//! What is written among the rows of a sum: plus signs, each row's value, and the total.

use sketchbook::prelude::*;

use crate::model::Model;
use crate::view::page::layout::Layout;
use crate::view::page::notation::{MathLine, Shown};

pub fn draw_sum(stage: &Stage, model: &Model, layout: &Layout, draw: &Draw) {
    let theme = stage.theme();
    for &place in &layout.board.plus_signs {
        Label::new("+", place.w(), theme.ink)
            .bold()
            .draw(draw, place);
    }
    for (row, &place) in layout.board.values.iter().enumerate() {
        row_value(model, row).draw("", theme.ink, place, draw);
    }
    if let Some(place) = layout.board.total {
        draw_total(stage, total(model), place, draw);
    }
}

/// The total has a panel of its own, so that it is not read as part of the nearest row.
fn draw_total(stage: &Stage, total: Shown, panel: Rect, draw: &Draw) {
    let color = stage.theme().accent;
    let margin = panel.h() * 0.06;
    Rounded::new(panel, 2.0 * margin)
        .fill(draw, stage.theme().surface)
        .border(draw, color, 2.0);
    let mut room = panel.pad(margin);
    let is_one_line = panel.w() > 2.0 * panel.h();
    if is_one_line {
        total.draw("Total: ", color, room, draw);
        return;
    }
    let line_height = room.h() * 0.27;
    let size = line_height * 0.85;
    Label::new("Total", size, color).draw(draw, room.cut_top(line_height));
    if let Some(value) = total.value()
        && let Some(name) = value.in_words()
    {
        Label::new(name, size, color).draw(draw, room.cut_bottom(line_height));
        MathLine::new(value.on_screen(), room.h() * 0.9, color).draw(draw, room);
    } else {
        total.draw("", color, room.pad_bottom(line_height * 0.4), draw);
    }
}

pub fn row_value(model: &Model, row: usize) -> Shown<'_> {
    let findings = &model.mind.findings;
    let value = findings.row_values.get(row).and_then(Option::as_ref);
    Shown::new(value, model.hidden.hides_parts(), findings)
}

pub fn total(model: &Model) -> Shown<'_> {
    let findings = &model.mind.findings;
    Shown::new(
        findings.value.as_ref(),
        model.hidden.hides_total(),
        findings,
    )
}

/// The values of a sum, for a screen reader.
pub fn describe_sum(model: &Model) -> String {
    let mut rows = Vec::new();
    for row in 0..model.game().board().row_count() {
        rows.push(row_value(model, row).spoken());
    }
    format!(
        "Rows: {}. Total: {}.",
        rows.join(", "),
        total(model).spoken()
    )
}
