//! The game so far, as a stack of small boards.

use sketchbook::classroom::{Mark, how_many_fit};
use sketchbook::prelude::*;
use sketchbook::toads::{Game, Review};

use crate::view::page::parts::{
    LARGEST_CELL, ROW_PITCH, SMALLEST_CELL, draw_small_board, text_size, width_in_cells,
};

/// The widths of the move's number before a board, and of the cross after it.
const NUMBER_CELLS: f32 = 1.7;
const MARK_CELLS: f32 = 1.3;
const MOST_COLUMNS: usize = 8;

/// Stacks the boards in as many columns as make them largest. If they are still too many, the
/// latest are shown.
pub fn draw_stack(stage: &Stage, game: &Game, review: &[Review], room: Rect, draw: &Draw) {
    let boards = game.boards();
    let column_cells = width_in_cells(game.start()) + NUMBER_CELLS + MARK_CELLS;
    let mut columns = 1;
    let mut cell = 0.0;
    for tried in 1..=MOST_COLUMNS {
        let size = cell_size(boards.len(), tried, column_cells, room);
        if size >= cell {
            columns = tried;
            cell = size;
        }
    }
    let rows = how_many_fit(room.h(), cell * ROW_PITCH);
    let first_shown = boards.len().saturating_sub(rows * columns);
    let first_place = Rect::from_w_h(column_cells * cell, cell).top_left_of(room);

    for (slot, &board) in boards[first_shown..].iter().enumerate() {
        let across = (slot / rows) as f32 * column_cells;
        let down = (slot % rows) as f32 * ROW_PITCH;
        let mut place = first_place.shift(vec2(across, -down) * cell);
        let number_place = place.cut_left(NUMBER_CELLS * cell);
        let mark_place = place.cut_right(MARK_CELLS * cell);

        let number = first_shown + slot;
        if number == 0 {
            draw_small_board(stage, board, None, place, draw);
            continue;
        }
        let made = game.moves()[number - 1];
        draw_small_board(stage, board, Some(made.to), place, draw);
        if review.get(number - 1) == Some(&Review::ThrewAwayWin) {
            Rounded::new(place.pad(-1.5), 2.0).border(draw, stage.theme().bad, 2.5);
            Mark::Cross.draw(stage, draw, mark_place.xy(), cell * 0.9);
        }
        Label::new(number, text_size(cell), stage.theme().soft_ink)
            .right()
            .draw(draw, number_place.pad_right(cell * 0.3));
    }
}

/// How large a cell is, if so many `boards` are shared out among `columns`.
fn cell_size(boards: usize, columns: usize, column_cells: f32, room: Rect) -> f32 {
    let rows = boards.div_ceil(columns) as f32;
    let by_height = room.h() / (rows * ROW_PITCH);
    let by_width = room.w() / (columns as f32 * column_cells);
    by_height.clamp(SMALLEST_CELL, LARGEST_CELL).min(by_width)
}
