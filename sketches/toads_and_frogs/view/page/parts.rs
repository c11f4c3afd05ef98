//! Small things that several screens draw.

use sketchbook::prelude::*;
use sketchbook::toads::Board;

use crate::view::board::creatures::draw_within;
use crate::view::page::plan::is_narrow;

/// A phone shows text of this size at 12 pixels or more.
pub const SMALLEST_TEXT: f32 = 15.0;
/// A small board's squares are between these sizes, where there is any choice.
pub const SMALLEST_CELL: f32 = 15.0;
pub const LARGEST_CELL: f32 = 34.0;
/// From one small board down to the next, in cells.
pub const ROW_PITCH: f32 = 1.22;
/// Between two rows of a small board, in cells.
const PLUS_CELLS: f32 = 0.9;
const HAIRLINE: f32 = 0.7;

/// Draws a sentence on one line, or on several where the page is narrow.
pub fn draw_sentence(stage: &Stage, label: Label, room: Rect, draw: &Draw) {
    if is_narrow(stage) {
        label.draw_wrapped(draw, room);
    } else {
        label.draw(draw, room);
    }
}

/// Draws a sentence in the middle of `room`, on as many lines as it needs.
pub fn draw_paragraph(label: Label, room: Rect, draw: &Draw) {
    let lines = label.lines(room.w()).len();
    // The extra point keeps rounding from making it shrink.
    let height = lines as f32 * label.line_height() + 1.0;
    if height > room.h() {
        label.draw_wrapped(draw, room);
        return;
    }
    // The narrowest box that needs no more lines shares the words out evenly among them.
    let mut width = room.w();
    while lines > 1 && width > room.w() / 2.0 && label.lines(width * 0.95).len() == lines {
        width *= 0.95;
    }
    let size = vec2(width, height);
    label.draw_wrapped(draw, Rect::from_xy_wh(room.xy(), size));
}

/// Draws a card with a heading of `size`, and gives the room that is left on it.
pub fn draw_card(stage: &Stage, card: Rect, heading: &str, size: f32, draw: &Draw) -> Rect {
    let theme = stage.theme();
    Rounded::new(card, 12.0)
        .fill(draw, theme.surface)
        .border(draw, theme.line, 1.0);
    Label::new(heading, size, theme.soft_ink)
        .bold()
        .left()
        .draw(draw, within_margins(card).cut_top(size + 4.0));
    inside_card(card, size)
}

/// The room on a card, under its heading.
pub fn inside_card(card: Rect, heading_size: f32) -> Rect {
    within_margins(card).pad_top(heading_size + 8.0)
}

fn within_margins(card: Rect) -> Rect {
    card.pad(8.0).pad_left(6.0).pad_right(6.0)
}

pub fn draw_outline(stage: &Stage, rect: Rect, weight: f32, draw: &Draw) {
    draw.rect()
        .xy(rect.xy())
        .wh(rect.wh())
        .no_fill()
        .stroke(stage.theme().ink)
        .stroke_weight(weight);
}

/// The size of the text beside a small board.
pub fn text_size(cell: f32) -> f32 {
    (cell * 1.15).round().min(24.0)
}

/// How many cells wide a small board is.
pub fn width_in_cells(board: Board) -> f32 {
    board.square_count() as f32 + PLUS_CELLS * (board.row_count() - 1) as f32
}

/// A board in miniature. The square where one has just `landed` is lit.
pub fn draw_small_board(
    stage: &Stage,
    board: Board,
    landed: Option<usize>,
    mut room: Rect,
    draw: &Draw,
) {
    let theme = stage.theme();
    let cell = room.w() / width_in_cells(board);
    for row in board.row_ranges() {
        if row.start > 0 {
            Label::new("+", cell, theme.ink).draw(draw, room.cut_left(PLUS_CELLS * cell));
        }
        let frame = room.cut_left(row.len() as f32 * cell);
        draw.rect().xy(frame.xy()).wh(frame.wh()).color(theme.line);
        let squares = frame.pad(HAIRLINE).columns(row.len(), HAIRLINE);
        for (index, square) in row.zip(squares) {
            let ground = if landed == Some(index) {
                theme.highlight
            } else {
                theme.surface
            };
            draw.rect().xy(square.xy()).wh(square.wh()).color(ground);
            if let Some(side) = board.piece(index) {
                draw_within(stage, side, square, draw);
            }
        }
    }
}
