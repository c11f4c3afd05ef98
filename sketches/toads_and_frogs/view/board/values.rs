//! What is written among the rows of a sum: plus signs, each row's value, and the total.

use sketchbook::classroom::ClassroomStage;
use sketchbook::prelude::*;

use crate::model::{Action, Model, Screen};
use crate::view::page::layout::Layout;
use crate::view::page::notation::{MathLine, Shown};
use crate::view::page::parts::SMALLEST_TEXT;

pub fn draw_sum(stage: &Stage, model: &Model, layout: &Layout, draw: &Draw) {
    let theme = stage.theme();
    for &place in &layout.board.plus_signs {
        Label::new("+", place.w(), theme.ink)
            .bold()
            .draw(draw, place);
    }
    for (place, row) in explainable(model, layout) {
        let is_pointed_at = stage.hover().is_some_and(|mouse| place.contains(mouse));
        if row.is_some() && is_pointed_at && !stage.is_in_lesson() {
            Rounded::new(place, 8.0).fill(draw, theme.shade);
        }
    }
    for (row, &place) in layout.board.values.iter().enumerate() {
        row_value(model, row).draw("", theme.ink, place, draw);
    }
    if let Some(place) = layout.board.total {
        draw_total(stage, total(model), place, draw);
    }
}

/// The place of each value that a click explains, with its row. The total has none.
pub fn explainable(model: &Model, layout: &Layout) -> Vec<(Rect, Option<usize>)> {
    let mut places = Vec::new();
    if model.screen != Screen::SetUp {
        for (row, &place) in layout.board.values.iter().enumerate() {
            places.push((place, Some(row)));
        }
        places.extend(layout.board.total.map(|place| (place, None)));
    }
    places
}

/// What a click does, if it is on a value.
pub fn value_at(model: &Model, layout: &Layout, mouse: Point2) -> Option<Action> {
    let mut places = explainable(model, layout).into_iter();
    let (_, row) = places.find(|(place, _)| place.contains(mouse))?;
    Some(Action::Explain(row))
}

/// The total has a panel of its own, so that it is not read as part of the nearest row.
fn draw_total(stage: &Stage, total: Shown, panel: Rect, draw: &Draw) {
    let color = stage.theme().accent;
    let margin = panel.h() * 0.06;
    Rounded::new(panel, 2.0 * margin)
        .fill(draw, stage.theme().surface)
        .border(draw, color, 2.0);
    let mut room = panel.pad(margin).pad_left(margin).pad_right(margin);
    let is_one_line = panel.w() > 2.0 * panel.h();
    if is_one_line {
        total.draw("Total: ", color, room, draw);
        return;
    }
    let line_height = room.h() * 0.27;
    let size = (line_height * 0.85).max(SMALLEST_TEXT);
    Label::new("Total", size, color).draw(draw, room.cut_top(line_height));
    if let Some(value) = total.value()
        && let Some(name) = value.in_words()
        && Label::new(&name, SMALLEST_TEXT, color).width() <= room.w()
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
