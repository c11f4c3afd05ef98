//! The card under a difference: the two positions, and what playing it shows about them.

use sketchbook::prelude::*;
use sketchbook::toads::{Board, Comparison, Relation};

use crate::model::Model;
use crate::view::page::notation::Shown;
use crate::view::page::parts::{draw_paragraph, draw_small_board, width_in_cells};

const LARGEST_CELL: f32 = 44.0;

pub fn draw_comparison(
    stage: &Stage,
    model: &Model,
    comparison: Comparison,
    card: Rect,
    draw: &Draw,
) {
    let theme = stage.theme();
    Rounded::new(card, 12.0)
        .fill(draw, theme.surface)
        .border(draw, theme.line, 1.0);
    let mut room = card.pad(10.0);
    let text_room = room.cut_bottom(room.h() * 0.42);
    let size = (text_room.h() / 2.6).min(text_room.w() / 21.0).min(30.0);
    draw_paragraph(
        Label::new(conclusion(model), size, theme.ink),
        text_room,
        draw,
    );

    let [first, second] = values(model);
    let places = room.shares(&[4.0, 1.0, 4.0], 0.0);
    draw_position(stage, comparison.first, first, places[0], draw);
    draw_position(stage, comparison.second.board(), second, places[2], draw);
    let sign = relation(model).map_or("?", Relation::sign);
    Label::new(sign, 56.0, theme.accent)
        .bold()
        .draw(draw, places[1]);
}

/// A small board, with its value under it.
fn draw_position(stage: &Stage, board: Board, value: Shown, mut room: Rect, draw: &Draw) {
    let top = room.cut_top(room.h() * 0.48);
    let cells = width_in_cells(board);
    let cell = (top.w() / cells).min(top.h()).min(LARGEST_CELL);
    let place = Rect::from_xy_wh(top.xy(), vec2(cells * cell, cell));
    draw_small_board(stage, board, None, place, draw);
    value.draw("", stage.theme().ink, room.pad_top(2.0), draw);
}

/// What the two positions are worth.
pub fn values(model: &Model) -> [Shown<'_>; 2] {
    let findings = &model.mind.findings;
    let is_hidden = model.hidden.hides_parts();
    [&findings.first_value, &findings.second_value]
        .map(|value| Shown::new(value.as_ref(), is_hidden, findings))
}

fn relation(model: &Model) -> Option<Relation> {
    if model.hidden.hides_total() {
        return None;
    }
    model.mind.findings.relation
}

pub fn conclusion(model: &Model) -> String {
    let Some(relation) = relation(model) else {
        if model.mind.findings.is_complete && !model.hidden.hides_total() {
            return "The difference is too large to solve.".to_owned();
        }
        return "The game is the first plus the negative of the second.\nWho wins it?".to_owned();
    };
    let evidence = match relation {
        Relation::Greater => "The toads win the difference, whoever starts",
        Relation::Less => "The frogs win the difference, whoever starts",
        Relation::Equal => "Whoever starts the difference loses it",
        Relation::Confused => "Whoever starts the difference wins it",
    };
    format!(
        "{evidence}.\nSo the first {} the second.",
        relation.in_words()
    )
}
