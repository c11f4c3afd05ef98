//! Draws the squares and the pieces on them.

pub mod arrangement;
mod badges;
pub mod creatures;
mod motion;
pub mod sum_arrangement;
pub mod values;

use sketchbook::prelude::*;
use sketchbook::toads::{Board, Move, Side};

use super::page::layout::Layout;
use super::page::parts::SMALLEST_TEXT;
use crate::model::Flight;
use arrangement::SQUARE;
use creatures::{Creature, Pose};

pub use badges::draw_badges;

/// Under this scale the squares' numbers could not be read from the back, and are left out.
const LEAST_SCALE_FOR_NUMBERS: f32 = 0.4;
const NUMBER_SIZE: f32 = 15.0;
/// A sum's squares are smaller, and a class calls out its moves by their numbers.
const NUMBER_SIZE_IN_SUM: f32 = 28.0;
/// How high a hop goes where there is room, and where there is none.
const HIGHEST_HOP: f32 = 65.0;
const LOWEST_HOP: f32 = 10.0;

fn square_color(stage: &Stage, index: usize) -> Color {
    if index.is_multiple_of(2) {
        stage.theme().surface
    } else {
        stage.theme().shade
    }
}

/// A square is lit if its piece can move.
pub fn draw_square(stage: &Stage, layout: &Layout, index: usize, is_lit: bool, draw: &Draw) {
    let square = layout.board.square(index);
    let scale = layout.board.scale;
    draw.rect()
        .xy(square.xy())
        .wh(square.wh())
        .color(square_color(stage, index));
    if is_lit {
        Rounded::new(square.pad(3.0 * scale), 9.0 * scale)
            .fill(draw, stage.theme().highlight)
            .border(draw, stage.theme().ink, 2.5 * scale);
    }
}

/// The lines between the squares and round them, and their numbers.
pub fn draw_frame(stage: &Stage, layout: &Layout, draw: &Draw) {
    let color = stage.theme().line;
    for line in &layout.board.lines {
        for index in line.first + 1..line.first + line.count {
            let square = layout.board.square(index);
            draw.line()
                .points(square.top_left(), square.bottom_left())
                .weight(2.0 * layout.board.scale)
                .color(color);
        }
        let fills_window = line.rect.wh() == stage.window_rect().wh();
        if !fills_window {
            Rounded::new(line.rect.pad(-2.5), 4.0).border(draw, color, 3.0);
        }
        for index in line.first..line.first + line.count {
            draw_number(stage, layout, index, draw);
        }
    }
}

/// A heavy frame round one row of a sum.
pub fn mark_row(stage: &Stage, layout: &Layout, board: Board, row: usize, draw: &Draw) {
    for line in &layout.board.lines {
        if board.row_of(line.first) == Some(row) {
            Rounded::new(line.rect.pad(-6.0), 7.0).border(draw, stage.theme().accent, 6.0);
        }
    }
}

fn draw_number(stage: &Stage, layout: &Layout, index: usize, draw: &Draw) {
    let Some(size) = number_size(layout) else {
        return;
    };
    let mut square = layout.board.square(index);
    square.cut_bottom(5.5 * layout.board.scale);
    Label::new(index + 1, size, stage.theme().soft_ink)
        .bold()
        .draw(draw, square.cut_bottom(size));
}

fn number_size(layout: &Layout) -> Option<f32> {
    if layout.board.scale < LEAST_SCALE_FOR_NUMBERS {
        return None;
    }
    let is_sum = !layout.board.plus_signs.is_empty();
    let size = if is_sum {
        NUMBER_SIZE_IN_SUM
    } else {
        NUMBER_SIZE
    };
    Some((size * layout.board.scale).max(SMALLEST_TEXT))
}

/// How far above the bottom of its square a piece sits. The square's number goes under it.
fn ground(layout: &Layout) -> f32 {
    7.0 + number_size(layout).unwrap_or(0.0) / layout.board.scale
}

fn creature(layout: &Layout, side: Side, square: Rect, pose: Pose) -> Creature {
    let scale = layout.board.scale;
    let feet = square.mid_bottom() + vec2(0.0, ground(layout) * scale);
    Creature {
        side,
        feet,
        scale,
        pose,
    }
}

/// A faint piece where a move would land.
pub fn draw_ghost(stage: &Stage, layout: &Layout, possible: Move, draw: &Draw) {
    let square = layout.board.square(possible.to);
    let ghost = creature(layout, possible.side(), square, Pose::SITTING);
    ghost.draw_ghost(stage, draw, square_color(stage, possible.to));
}

pub fn draw_sitting(
    stage: &Stage,
    layout: &Layout,
    side: Side,
    index: usize,
    flights: &[Flight],
    draw: &Draw,
) {
    let pose = motion::sitting_pose(stage, index, flights);
    creature(layout, side, layout.board.square(index), pose).draw(stage, draw);
}

pub fn draw_flying(stage: &Stage, layout: &Layout, flight: &Flight, draw: &Draw) {
    let square = layout
        .board
        .square_between(motion::index_now(stage, flight));
    let above_head = SQUARE - ground(layout) - creatures::HEIGHT;
    let above_square = layout.sky_above(square) / layout.board.scale;
    let headroom = (above_head + above_square).clamp(LOWEST_HOP, HIGHEST_HOP);
    let pose = motion::pose(stage, flight, headroom);
    creature(layout, flight.made.side(), square, pose).draw(stage, draw);
}
