//! Why a position has its value: both sides' options, and the step from them to the whole.

pub mod layout;
mod number_line;
pub mod reason;

use sketchbook::prelude::*;
use sketchbook::toads::{Board, Explanation, Move, Side, ValuedMove};

use super::board::values;
use super::page::notation::{MathLine, Shown, draw_stroke};
use super::page::parts::{
    draw_card, draw_paragraph, draw_small_board, inside_card, width_in_cells,
};
use super::page::words;
use crate::model::{Hidden, Model};
use crate::view::page::plan::is_narrow;
use layout::{
    ROW_NAME_CELLS, WhyLayout, cell_size_in, option_cells, shows_only_changed_row, value_cells,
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
    let (_, first_square) = model.explained();
    for side in Side::BOTH {
        let card = layout.card(side);
        draw_card(stage, card, &heading(side), layout.heading_size, draw);
        let options = layout.options(side);
        if options.is_empty() {
            let room = inside_card(card, layout.heading_size);
            Label::new("No move", layout.heading_size * 1.3, theme.ink).draw(draw, room);
        }
        for (legal, place) in options {
            if pointed_at == Some(first_square + legal.from) {
                Rounded::new(place, 8.0).fill(draw, theme.shade);
            }
            draw_option(stage, model, legal, place, draw);
        }
    }
    draw_working(stage, model, layout.working, draw);

    let key = match words::refusal(model) {
        Some(refusal) => Label::new(refusal, layout.heading_size, theme.accent).bold(),
        None => Label::new(reason::KEY, layout.heading_size, theme.soft_ink),
    };
    key.draw(draw, layout.key);
    let size = (layout.heading_size * 1.2).round();
    let sentence = Label::new(sentence(model), size, theme.ink);
    draw_paragraph(sentence, layout.sentence, draw);
}

/// What the page is about, as the start of a sentence.
fn subject(model: &Model) -> String {
    match model.explained_row {
        Some(row) => format!("Row {}", row + 1),
        None if model.game().board().is_sum() => "The total".to_owned(),
        None => "The value".to_owned(),
    }
}

/// The value of what the page is about.
fn value(model: &Model) -> Shown<'_> {
    match model.explained_row {
        Some(row) => values::row_value(model, row),
        None => values::total(model),
    }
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
    let board = model.explained().0.after(legal);
    let cell = cell_size_in(board, place.wh());
    let board_width = option_cells(board) * cell;
    let width = (board_width + 1.5 * value_cells(board) * cell).min(place.w() - 0.4 * cell);
    let mut line = Rect::from_xy_wh(place.xy(), vec2(width, cell));
    let mut small_board = line.cut_left(board_width);
    let mut before_value = "";
    let mut value_height = (cell * 1.5).min(place.h());
    if shows_only_changed_row(board) {
        before_value = "total ";
        value_height = cell * 1.05;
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
    let value_room = Rect::from_xy_wh(line.xy(), vec2(line.w(), value_height));
    option_value(model, legal).draw(before_value, color, value_room.pad_left(0.3 * cell), draw);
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
    let total = value(model);
    let size = (room.h() * 0.5).min(if is_narrow(stage) { 44.0 } else { 64.0 });
    if let Some(explanation) = explanation(model)
        && explanation.has_only_numbers()
    {
        let line_room = if is_narrow(stage) {
            room.cut_bottom(room.h() * 0.64)
        } else {
            room.cut_right(room.w() * 0.54).pad_left(20.0)
        };
        draw_number_line(stage, explanation, total.value(), line_room, draw);
    }
    let color = stage.theme().accent;
    let of_row = match model.explained_row {
        Some(_) => format!("{}: ", subject(model)),
        None => String::new(),
    };
    let equation = format!("{of_row}{} = {}", braces(model), total.text());
    let equation = MathLine::new(equation, size, color);
    if equation.is_legible_in(room.w()) {
        equation.naming(total.value()).draw(draw, room);
    } else {
        let line = Rect::from_xy_wh(room.xy(), vec2(room.w(), size));
        total.draw("{ … | … } = ", color, line, draw);
    }
}

/// The best options, as in `{ 0 | 1 }`.
fn braces(model: &Model) -> String {
    if let Some(explanation) = explanation(model) {
        return reason::braces(explanation);
    }
    let (board, _) = model.explained();
    let [toads, frogs] = Side::BOTH.map(|side| match board.moves(side).first() {
        Some(&legal) => option_value(model, legal).text(),
        None => String::new(),
    });
    format!("{{ {toads} | {frogs} }}")
}

fn sentence(model: &Model) -> String {
    let (board, _) = model.explained();
    if model.hidden == Hidden::All {
        if Side::BOTH.iter().all(|&side| board.moves(side).is_empty()) {
            return "Neither side can move. What is that worth?".to_owned();
        }
        return "An option is where one move leads. What is each worth?".to_owned();
    }
    let Some(explanation) = explanation(model) else {
        if model.mind.findings.is_complete {
            return "This position is too large to work out.".to_owned();
        }
        return words::THINKING.to_owned();
    };
    let mut sentences = Vec::new();
    let toads = explanation.options(Side::Toads);
    let frogs = explanation.options(Side::Frogs);
    if toads.iter().chain(frogs).any(|option| option.is_dominated) {
        sentences.push("Struck out: another option is at least as good.".to_owned());
    }
    if let Shown::Hidden = value(model) {
        sentences.push("So what is the whole position worth?".to_owned());
    } else {
        // There is room for only one note before the reason.
        if sentences.is_empty() {
            sentences.extend(reason::what_simplest_means(explanation));
        }
        sentences.push(reason::reason(explanation));
        sentences.push(meaning(model, explanation));
    }
    sentences.join(" ")
}

/// Who wins what the page is about.
fn meaning(model: &Model, explanation: &Explanation) -> String {
    let meaning = words::meaning(explanation.value.outcome(), &model.game().restarted());
    let alone = if model.explained_row.is_some() {
        " by itself"
    } else {
        ""
    };
    format!("{}{alone} {meaning}", subject(model))
}

/// The page in words.
pub fn describe(model: &Model) -> Vec<String> {
    let (board, first_square) = model.explained();
    let mut lines = Vec::new();
    for side in Side::BOTH {
        if board.moves(side).is_empty() {
            lines.push(format!("The {side} have no move."));
        }
        for legal in board.moves(side) {
            let square = first_square + legal.from + 1;
            let value = option_value(model, legal).spoken();
            let struck = if is_struck_out(model, legal) {
                ", struck out"
            } else {
                ""
            };
            lines.push(format!(
                "{}’ option from square {square}: {value}{struck}.",
                side.title()
            ));
        }
    }
    lines.push(format!("{}: {}.", subject(model), value(model).spoken()));
    lines.push(sentence(model));
    lines
}
