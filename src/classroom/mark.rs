//! A tick and a cross, so that right and wrong never differ by colour alone.

use crate::prelude::*;

/// The strokes of each, at size 1.
const TICK: &[&[Point2]] = &[&[vec2(-0.42, -0.02), vec2(-0.12, -0.34), vec2(0.44, 0.36)]];
const CROSS: &[&[Point2]] = &[
    &[vec2(-0.34, -0.34), vec2(0.34, 0.34)],
    &[vec2(-0.34, 0.34), vec2(0.34, -0.34)],
];

/// Right or wrong, as a shape in the theme's colour for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Right.
    Tick,
    /// Wrong.
    Cross,
}

impl Mark {
    /// A tick for what is right, and a cross for what is not.
    pub fn of(is_right: bool) -> Self {
        if is_right { Mark::Tick } else { Mark::Cross }
    }

    /// The theme's colour for it.
    pub fn color(self, stage: &Stage) -> Color {
        match self {
            Mark::Tick => stage.theme().good,
            Mark::Cross => stage.theme().bad,
        }
    }

    /// Draws it about `size` across.
    pub fn draw(self, stage: &Stage, draw: &Draw, centre: Point2, size: f32) {
        let strokes = match self {
            Mark::Tick => TICK,
            Mark::Cross => CROSS,
        };
        for stroke in strokes {
            let points = stroke.iter().map(|&point| centre + point * size);
            Outline::polyline(points).stroke(draw, self.color(stage), size / 5.0);
        }
    }
}
