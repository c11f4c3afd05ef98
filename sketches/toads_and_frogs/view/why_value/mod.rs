//! Why a position has its value: both sides' options, and the step from them to the whole.

pub mod layout;
mod number_line;

use sketchbook::prelude::*;
use sketchbook::toads::{Board, Explanation, Move, Reason, Side, ValuedMove};

use super::board::values;
use super::page::notation::{MathLine, Shown, draw_stroke};
use super::page::parts::{
    draw_card, draw_paragraph, draw_small_board, inside_card, width_in_cells,
};
use super::page::words;
use crate::model::{Hidden, Model};
use layout::{
    ROW_NAME_CELLS, VALUE_CELLS, WhyLayout, cell_size_in, option_cells, shows_only_changed_row,
};
use number_line::draw_number_line;

/// The option of the piece on the square `pointed_at` is lit.
pub fn draw_why(
    stage: &Stage,
    model: &Model,
    layout: &WhyLayout,
    pointed_at: Option<usize>,
    draw: &Draw,
) {
    let theme = stage.theme();
    for side in Side::BOTH {
        let card = layout.card(side);
        draw_card(stage, card, &heading(side), layout.heading_size, draw);
        let options = layout.options(side);
        if options.is_empty() {
            let room = inside_card(card, layout.heading_size);
            Label::new("No move", layout.heading_size * 1.3, theme.ink).draw(draw, room);
        }
        for (legal, place) in options {
            if pointed_at == Some(legal.from) {
                Rounded::new(place, 8.0).fill(draw, theme.shade);
            }
            draw_option(stage, model, legal, place, draw);
        }
    }
    draw_working(stage, model, layout.working, draw);

    let size = (layout.heading_size * 1.2).round();
    let sentence = match words::refusal(model) {
        Some(refusal) => Label::new(refusal, size, theme.accent).bold(),
        None => Label::new(sentence(model), size, theme.ink),
    };
    draw_paragraph(sentence, layout.sentence, draw);
}

fn heading(side: Side) -> String {
    match side {
        Side::Toads => "Toads’ options: higher is better".to_owned(),
        Side::Frogs => "Frogs’ options: lower is better".to_owned(),
    }
}

/// The explanation, once it is known and the options' values are on show.
fn explanation(model: &Model) -> Option<&Explanation> {
    if model.hidden.hides_parts() {
        return None;
    }
    model.mind.findings.explanation.as_ref()
}

fn valued(model: &Model, legal: Move) -> Option<&ValuedMove> {
    let options = explanation(model)?.options(legal.side());
    options.iter().find(|option| option.legal == legal)
}

fn option_value(model: &Model, legal: Move) -> Shown<'_> {
    let value = valued(model, legal).map(|option| &option.value);
    Shown::new(value, model.hidden.hides_parts(), &model.mind.findings)
}

fn is_struck_out(model: &Model, legal: Move) -> bool {
    valued(model, legal).is_some_and(|option| option.is_dominated)
}

/// The board after a move, and its value. The line through a dominated one spares the value.
fn draw_option(stage: &Stage, model: &Model, legal: Move, place: Rect, draw: &Draw) {
    let theme = stage.theme();
    let board = model.game().board().after(legal);
    let cell = cell_size_in(board, place.wh());
    let board_width = option_cells(board) * cell;
    let width = (board_width + 1.5 * VALUE_CELLS * cell).min(place.w() - 0.4 * cell);
    let mut line = Rect::from_xy_wh(place.xy(), vec2(width, cell));
    let mut small_board = line.cut_left(board_width);
    if shows_only_changed_row(board) {
        small_board = draw_changed_row(stage, board, legal, small_board, draw);
    } else {
        draw_small_board(stage, board, Some(legal.to), small_board, draw);
    }

    let mut color = theme.ink;
    if is_struck_out(model, legal) {
        let ends = small_board.pad_left(-0.15 * cell).pad_right(-0.15 * cell);
        draw_stroke(
            draw,
            &[ends.bottom_left(), ends.top_right()],
            0.13 * cell,
            theme.bad,
        );
        color = theme.soft_ink;
    }
    let value_height = (cell * 1.5).min(place.h());
    let value_room = Rect::from_xy_wh(line.xy(), vec2(line.w(), value_height));
    option_value(model, legal).draw("", color, value_room.pad_left(0.3 * cell), draw);
}

/// Draws the row that `made` was made in, after its number, and gives the row's place.
fn draw_changed_row(stage: &Stage, board: Board, made: Move, mut room: Rect, draw: &Draw) -> Rect {
    let cell = room.h();
    let number = board.row_of(made.to).expect("a move lands on the board");
    Label::new(
        format!("row {}", number + 1),
        cell * 0.8,
        stage.theme().soft_ink,
    )
    .left()
    .draw(
        draw,
        room.cut_left(ROW_NAME_CELLS * cell).pad_right(0.2 * cell),
    );
    let row = board.rows()[number];
    let landed = made.to - board.row_ranges()[number].start;
    let place = room.cut_left(width_in_cells(row) * cell);
    draw_small_board(stage, row, Some(landed), place, draw);
    place
}

/// The equation, and the number line if the options are numbers.
fn draw_working(stage: &Stage, model: &Model, mut room: Rect, draw: &Draw) {
    let total = values::total(model);
    let size = (room.h() * 0.5).min(if stage.is_upright() { 44.0 } else { 64.0 });
    if let Some(explanation) = explanation(model)
        && explanation.has_only_numbers()
    {
        let line_room = if stage.is_upright() {
            room.cut_bottom(room.h() * 0.64)
        } else {
            room.cut_right(room.w() * 0.54).pad_left(20.0)
        };
        draw_number_line(stage, explanation, total.value(), line_room, draw);
    }
    let color = stage.theme().accent;
    let equation = MathLine::new(format!("{} = {}", braces(model), total.text()), size, color);
    if equation.is_legible_in(room.w()) {
        equation.naming(total.value()).draw(draw, room);
    } else {
        let line = Rect::from_xy_wh(room.xy(), vec2(room.w(), size));
        total.draw("{ … | … } = ", color, line, draw);
    }
}

/// The best options, as in `{ 0 | 1 }`.
fn braces(model: &Model) -> String {
    let toads = best_options(model, Side::Toads);
    let frogs = best_options(model, Side::Frogs);
    format!("{{ {toads} | {frogs} }}")
}

fn best_options(model: &Model, side: Side) -> String {
    let Some(explanation) = explanation(model) else {
        return match model.game().board().moves(side).first() {
            Some(&legal) => option_value(model, legal).text(),
            None => String::new(),
        };
    };
    let mut texts = Vec::new();
    for value in explanation.best_values(side) {
        texts.push(value.on_screen());
    }
    texts.join(", ")
}

fn sentence(model: &Model) -> String {
    if model.hidden == Hidden::All {
        return "What is each option worth? Pick one to go into it.".to_owned();
    }
    let Some(explanation) = explanation(model) else {
        if model.mind.findings.is_complete {
            return "This position is too large to work out.".to_owned();
        }
        return words::THINKING.to_owned();
    };
    let mut text = if model.hidden.hides_total() {
        "So what is the whole position worth?".to_owned()
    } else {
        reason(explanation)
    };
    let toads = explanation.options(Side::Toads);
    let frogs = explanation.options(Side::Frogs);
    if toads.iter().chain(frogs).any(|option| option.is_dominated) {
        text += "\nStruck out: another option is at least as good.";
    }
    text
}

fn reason(explanation: &Explanation) -> String {
    let text = match explanation.reason() {
        Reason::SimplestNumber => return simplest_number(explanation),
        Reason::NoMoves => "Neither side can move, so whoever starts loses. That is what 0 means.",
        Reason::StarterLoses => "Whoever starts loses, and that is what 0 means.",
        Reason::SimplestUnbeaten => "This is the simplest number that no option matches or beats.",
        Reason::SameNumber => "No number lies between two equal options. That makes a star.",
        Reason::Switch => "Both sides gain by moving first, so no number fits. It is a switch.",
        Reason::NoSimplerForm => "No number fits, and the options can be made no simpler.",
        Reason::Reversible => "A move that has a good answer is replaced by the moves after that.",
    };
    text.to_owned()
}

fn simplest_number(explanation: &Explanation) -> String {
    let low = explanation.best_values(Side::Toads).pop();
    let high = explanation.best_values(Side::Frogs).pop();
    let range = match (low, high) {
        (Some(low), Some(high)) => format!("between {} and {}", low.on_screen(), high.on_screen()),
        (Some(low), None) => format!("above {}", low.on_screen()),
        (None, Some(high)) => format!("below {}", high.on_screen()),
        (None, None) => "of all".to_owned(),
    };
    format!(
        "The simplest number {range} is {}.",
        explanation.value.on_screen()
    )
}

/// The page in words, for a screen reader.
pub fn describe(model: &Model) -> String {
    let mut text = String::new();
    for side in Side::BOTH {
        for legal in model.game().board().moves(side) {
            let value = option_value(model, legal).spoken();
            text += &format!("{}, square {}: {value}", side.title(), legal.from + 1);
            if is_struck_out(model, legal) {
                text += ", struck out";
            }
            text += ". ";
        }
    }
    format!(
        "{text}Value: {}. {}",
        values::total(model).spoken(),
        sentence(model)
    )
}
