//! A tick and a cross, so that right and wrong never differ by colour alone.

use lyon::tessellation::{LineCap, LineJoin, StrokeOptions};

use crate::nannou::prelude::*;

use crate::stage::context::Stage;
use crate::stage::scene::{Form, Shape, attach, polyline};

/// Right or wrong, as a shape in the theme's colour for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Tick,
    Cross,
}

impl Mark {
    /// Draws it about `size` across.
    pub fn draw(self, stage: &Stage, draw: &Draw, centre: Point2, size: f32) {
        let (strokes, color): (&[&[(f32, f32)]], _) = match self {
            Mark::Tick => (
                &[&[(-0.42, -0.02), (-0.12, -0.34), (0.44, 0.36)]],
                stage.theme().good,
            ),
            Mark::Cross => (
                &[
                    &[(-0.34, -0.34), (0.34, 0.34)],
                    &[(-0.34, 0.34), (0.34, -0.34)],
                ],
                stage.theme().bad,
            ),
        };
        for stroke in strokes {
            draw_bent_line(
                draw,
                stroke.iter().map(|&(x, y)| centre + vec2(x, y) * size),
                size / 5.0,
                color,
            );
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
    let pen = StrokeOptions::DEFAULT
        .with_line_cap(LineCap::Round)
        .with_line_join(LineJoin::Round);
    attach(
        draw,
        [Shape::new(
            Form::Stroke(polyline(points, false).into(), pen.with_line_width(weight)),
            color,
        )],
    );
}
