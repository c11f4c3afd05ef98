//! Lines and dots as two triangles each, which the shader rounds and smooths.

use lyon::math::point;
use lyon::path::{FillRule, LineCap, Path, Winding};
use lyon::tessellation::StrokeOptions;

use super::pipelines::Vertex;
use crate::nannou::prelude::*;
use crate::stage::scene::{Form, Rgba, Speck, polyline};

/// The map from a shape's units to pixels, if it keeps circles round.
pub fn similarity(to_pixels: Mat4) -> Option<Affine2> {
    let [x, y, _, origin] =
        [0, 1, 2, 3].map(|axis| to_pixels.col(axis).truncate().truncate() / to_pixels.w_axis.w);
    let slack = 1e-4 * x.length_squared();
    let is_similar =
        (x.length_squared() - y.length_squared()).abs() <= slack && x.dot(y).abs() <= slack;
    (is_similar && to_pixels.w_axis.w > 0.0).then(|| Affine2::from_cols(x, y, origin))
}

/// A speck in pixels. One thinner than a pixel is drawn that wide, and fainter.
pub struct Placed {
    pub middle: Vec2,
    pub color: Rgba,
    ahead: Vec2,
    /// Half its length, and half its width.
    half: Vec2,
    /// Half the length of its straight part.
    straight: f32,
}

impl Placed {
    pub fn new(speck: &Speck, cap: LineCap, tint: Rgba, map: Affine2, scale: f32) -> Self {
        let (from, to) = (
            map.transform_point2(speck.from),
            map.transform_point2(speck.to),
        );
        let (ahead, length) = (to - from).normalize_and_length();
        let width = speck.weight.abs() * scale;
        let ends = if cap == LineCap::Butt { 0.0 } else { width };
        let size = vec2(length + ends, width);
        let mut color = Vec4::from(speck.color) * Vec4::from(tint);
        color.w *= size.min(Vec2::ONE).element_product();
        let half = size.max(Vec2::ONE) / 2.0;
        let straight = if cap == LineCap::Round {
            half.x - half.y
        } else {
            half.x
        };
        Self {
            middle: from.midpoint(to),
            color: color.into(),
            ahead,
            half,
            straight,
        }
    }

    /// Going round it.
    pub fn corners(&self) -> [Vertex; 4] {
        [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(along, across)| {
            let inside = (self.half + 0.5) * vec2(along, across);
            let at = self.middle + self.ahead.rotate(inside);
            [
                [at.x, at.y, 0.0, 1.0],
                [inside.x, inside.y, self.straight, self.half.y],
                self.color,
            ]
        })
    }

    /// How far from its middle a round one tints a pixel, across and down.
    pub fn reach(&self) -> Vec2 {
        self.ahead.abs() * self.straight + self.half.y + 0.5
    }

    /// How much of the pixel `at` a round one covers, as the shader's `round_speck` has it.
    pub fn coverage(&self, at: Vec2) -> f32 {
        let away = at - self.middle;
        let along = (away.dot(self.ahead).abs() - self.straight).max(0.0);
        (self.half.y + 0.5 - vec2(along, away.perp_dot(self.ahead)).length()).clamp(0.0, 1.0)
    }
}

/// A speck as a path, for where it is squashed, turned away or going to be vectors.
pub fn outline_of(speck: &Speck, cap: LineCap) -> Form {
    if speck.from == speck.to && cap == LineCap::Round {
        let mut dot = Path::builder();
        dot.add_circle(
            point(speck.from.x, speck.from.y),
            speck.weight.abs() / 2.0,
            Winding::Positive,
        );
        return Form::Fill(dot.build().into(), FillRule::NonZero);
    }
    let pen = StrokeOptions::DEFAULT
        .with_line_width(speck.weight.abs())
        .with_line_cap(cap);
    Form::Stroke(polyline([speck.from, speck.to], false).into(), pen)
}
