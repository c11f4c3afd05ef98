//! Draws the squares and the pieces on them.

use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Label, Rounded, Stage};
use sketchbook::toads::{Move, Side};

use super::Flight;
use super::creatures::{self, Creature, Pose};
use super::layout::{Layout, SQUARE};

/// How far above the bottom of its square a piece sits. The square's number goes under it.
const GROUND: f32 = 19.0;

fn square_color(stage: &Stage, index: usize) -> Color {
    if index.is_multiple_of(2) { stage.theme().surface } else { stage.theme().shade }
}

/// A square is lit if its piece can move.
pub fn draw_square(stage: &Stage, layout: &Layout, index: usize, is_lit: bool, draw: &Draw) {
    let (theme, square) = (stage.theme(), layout.square(index as f32));
    draw.rect().xy(square.xy()).wh(square.wh()).color(square_color(stage, index));
    if is_lit {
        let light = Rounded::new(stage, square.pad(3.0 * layout.scale), 9.0 * layout.scale);
        light.fill(draw, theme.highlight).border(draw, theme.ink, 2.5 * layout.scale);
    }
}

/// The lines between `count` squares, and their numbers.
pub fn draw_frame(stage: &Stage, layout: &Layout, count: usize, draw: &Draw) {
    let theme = stage.theme();
    for square in (1..count).map(|index| layout.square(index as f32)) {
        draw.line()
            .points(square.top_left(), square.bottom_left())
            .weight(2.0 * layout.scale)
            .color(theme.line);
    }
    if layout.board.wh() != stage.window_rect().wh() {
        Rounded::new(stage, layout.board.pad(-2.5), 4.0).border(draw, theme.line, 3.0);
    }
    // Numbers too small to read from the back are left out.
    let size = if stage.is_large() { (16.0 * layout.scale).max(16.0) } else { 15.0 };
    for index in (0..count).filter(|_| layout.scale >= 0.4) {
        let square = layout.square(index as f32);
        let corner =
            Rect::from_w_h(square.w(), size).bottom_left_of(square.pad_bottom(4.0 * layout.scale));
        let corner = if layout.scale < 0.95 {
            corner.top_left_of(square.pad(7.0 * layout.scale))
        } else {
            corner
        };
        let label = Label::new(index + 1, size, theme.soft_ink).bold();
        if layout.scale < 0.95 { label.left() } else { label }.draw(draw, corner);
    }
}

fn ground(layout: &Layout) -> f32 {
    if layout.scale < 0.95 { 8.0 } else { GROUND + 3.0 }
}

fn creature(layout: &Layout, side: Side, index: f32, pose: Pose) -> Creature {
    let feet = layout.square(index).mid_bottom() + vec2(0.0, ground(layout) * layout.scale);
    Creature { side, feet, scale: layout.scale, pose }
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
    let ducking = flights.iter().find_map(|flight| flight.ducking(stage, index));
    creature(layout, side, index as f32, ducking.unwrap_or(Pose::SITTING)).draw(stage, draw);
}

pub fn draw_flying(stage: &Stage, layout: &Layout, flight: &Flight, draw: &Draw) {
    let headroom =
        if stage.is_large() { 65.0 } else { SQUARE - ground(layout) - creatures::HEIGHT };
    let (index, pose) = flight.place(stage, headroom);
    creature(layout, flight.made.side(), index, pose).draw(stage, draw);
}
