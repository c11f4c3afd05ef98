//! A tick and a cross, so that right and wrong never differ by colour alone.

use nannou::prelude::*;

use crate::stage::context::Stage;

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
            Mark::Tick => (&[&[(-0.42, -0.02), (-0.12, -0.34), (0.44, 0.36)]], stage.theme.good),
            Mark::Cross => (
                &[&[(-0.34, -0.34), (0.34, 0.34)], &[(-0.34, 0.34), (0.34, -0.34)]],
                stage.theme.bad,
            ),
        };
        for stroke in strokes {
            let points = stroke.iter().map(|&(x, y)| centre + vec2(x, y) * size);
            let pen = draw.polyline().weight(size / 5.0).tolerance(stage.tolerance());
            pen.caps_round().join_round().points(points).color(color);
        }
    }
}
