//! A tick and a cross, so that right and wrong never differ by colour alone.

use std::sync::Arc;

use crate::nannou::prelude::*;
use crate::stage::capture::attach;
use crate::stage::context::Stage;
use crate::stage::scene::{Form, Pen, Shape, polyline, rgba};

/// The strokes of each, at size 1.
const TICK: &[&[Point2]] = &[&[vec2(-0.42, -0.02), vec2(-0.12, -0.34), vec2(0.44, 0.36)]];
const CROSS: &[&[Point2]] = &[
    &[vec2(-0.34, -0.34), vec2(0.34, 0.34)],
    &[vec2(-0.34, 0.34), vec2(0.34, -0.34)],
];

/// Right or wrong, as a shape in the theme's colour for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Tick,
    Cross,
}

impl Mark {
    /// Draws it about `size` across.
    pub fn draw(self, stage: &Stage, draw: &Draw, centre: Point2, size: f32) {
        let strokes = match self {
            Mark::Tick => TICK,
            Mark::Cross => CROSS,
        };
        let color = match self {
            Mark::Tick => stage.theme().good,
            Mark::Cross => stage.theme().bad,
        };
        for stroke in strokes {
            let points = stroke.iter().map(|&point| centre + point * size);
            draw_bent_line(draw, points, size / 5.0, color);
        }
    }
}

/// A line with round ends and joints. Unlike nannou's own, it needs no Bevy app to be read.
pub fn draw_bent_line(
    draw: &Draw,
    points: impl IntoIterator<Item = Point2>,
    weight: f32,
    color: Color,
) {
    let line = Form::Stroke(Arc::new(polyline(points, false)), Pen::round(weight));
    attach(draw, [Shape::new(line, rgba(color))]);
}
