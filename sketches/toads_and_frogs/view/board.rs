//! Draws the squares and the pieces on them.

use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Cut, Label, Rounded, Stage};
use sketchbook::toads::{Move, Side};

use super::Flight;
use super::creatures::{self, Creature, Pose};
use super::layout::{Layout, SQUARE};

fn square_color(stage: &Stage, index: usize) -> Color {
    if index.is_multiple_of(2) {
        stage.theme().surface
    } else {
        stage.theme().shade
    }
}

/// A square is lit if its piece can move.
pub fn draw_square(stage: &Stage, layout: &Layout, index: usize, is_lit: bool, draw: &Draw) {
    let (theme, square) = (stage.theme(), layout.square(index as f32));
    draw.rect()
        .xy(square.xy())
        .wh(square.wh())
        .color(square_color(stage, index));
    if is_lit {
        let light = Rounded::new(square.pad(3.0 * layout.scale), 9.0 * layout.scale);
        light
            .fill(draw, theme.highlight)
            .border(draw, theme.ink, 2.5 * layout.scale);
    }
}

/// The lines between `count` squares, and their numbers.
pub fn draw_frame(stage: &Stage, layout: &Layout, count: usize, draw: &Draw) {
    let theme = stage.theme();
    for square in (1..count)
        .filter(|index| index % layout.in_a_row > 0)
        .map(|index| layout.square(index as f32))
    {
        draw.line()
            .points(square.top_left(), square.bottom_left())
            .weight(2.0 * layout.scale)
            .color(theme.line);
    }
    for row in layout
        .rows
        .iter()
        .filter(|row| row.wh() != stage.window_rect().wh())
    {
        Rounded::new(row.pad(-2.5), 4.0).border(draw, theme.line, 3.0);
    }
    let size = number_size(layout);
    for index in (0..count).filter(|_| size > 0.0) {
        let foot = layout
            .square(index as f32)
            .pad_bottom(5.5 * layout.scale)
            .cut_bottom(size);
        Label::new(index + 1, size, theme.soft_ink)
            .bold()
            .draw(draw, foot);
    }
}

/// Numbers too small to read from the back are left out.
fn number_size(layout: &Layout) -> f32 {
    if layout.scale < 0.4 {
        0.0
    } else {
        (15.0 * layout.scale).max(13.0)
    }
}

/// How far above the bottom of its square a piece sits. The square's number goes under it.
fn ground(layout: &Layout) -> f32 {
    7.0 + number_size(layout) / layout.scale
}

fn creature(layout: &Layout, side: Side, index: f32, pose: Pose) -> Creature {
    let feet = layout.square(index).mid_bottom() + vec2(0.0, ground(layout) * layout.scale);
    Creature {
        side,
        feet,
        scale: layout.scale,
        pose,
    }
}

/// A faint piece where a move would land.
pub fn draw_ghost(stage: &Stage, layout: &Layout, landing: Move, draw: &Draw) {
    let ghost = creature(layout, landing.side(), landing.to as f32, Pose::SITTING);
    ghost.draw_ghost(stage, draw, square_color(stage, landing.to));
}

/// It ducks while another hops over it.
pub fn draw_sitting(
    stage: &Stage,
    layout: &Layout,
    side: Side,
    index: usize,
    flights: &[Flight],
    draw: &Draw,
) {
    let ducking = flights
        .iter()
        .find_map(|flight| flight.ducking(stage, index));
    creature(layout, side, index as f32, ducking.unwrap_or(Pose::SITTING)).draw(stage, draw);
}

pub fn draw_flying(stage: &Stage, layout: &Layout, flight: &Flight, draw: &Draw) {
    let headroom = if stage.is_large() {
        65.0
    } else {
        SQUARE - ground(layout) - creatures::HEIGHT
    };
    let (index, pose) = flight.place(stage, headroom);
    creature(layout, flight.made.side(), index, pose).draw(stage, draw);
}
