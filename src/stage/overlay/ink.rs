//! Draws what the pen has written, in page units.

use crate::nannou::prelude::Draw;
use crate::stage::context::Stroke;
use crate::stage::drawing::Outline;

pub fn draw_ink<'a>(strokes: impl IntoIterator<Item = &'a Stroke>, draw: &Draw) {
    for stroke in strokes {
        let color = stroke.color.color();
        if let [dot] = stroke.points[..] {
            Outline::circle(dot, stroke.weight * 0.75).fill(draw, color);
        } else {
            Outline::curve(stroke.points.iter().copied()).stroke(draw, color, stroke.weight);
        }
    }
}
