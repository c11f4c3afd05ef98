//! Lines and dots as two triangles each, which the ink rounds and smooths.

use lyon::path::LineCap;

use super::Vertex;
use crate::nannou::glam::{Affine2, Vec2, vec2};
use crate::stage::scene::{Rgba, Speck, multiplied};

/// A speck in pixels. One thinner than a pixel is drawn that wide, and fainter.
pub struct PixelSpeck {
    pub middle: Vec2,
    pub color: Rgba,
    ahead: Vec2,
    /// Half its length, and half its width.
    half: Vec2,
    /// Half the length of its straight part.
    straight: f32,
}

impl PixelSpeck {
    /// `to_pixels` keeps circles round, and makes them `scale` times as large.
    pub fn new(speck: &Speck, cap: LineCap, tint: Rgba, to_pixels: Affine2, scale: f32) -> Self {
        let from = to_pixels.transform_point2(speck.from);
        let to = to_pixels.transform_point2(speck.to);
        let (ahead, length) = (to - from).normalize_and_length();
        let width = speck.weight.abs() * scale;
        let ends = if cap == LineCap::Butt { 0.0 } else { width };
        let size = vec2(length + ends, width);
        let mut color = multiplied(speck.color, tint);
        color[3] *= size.min(Vec2::ONE).element_product();
        let half = size.max(Vec2::ONE) / 2.0;
        let round_part = if cap == LineCap::Round { half.y } else { 0.0 };
        Self {
            middle: from.midpoint(to),
            color,
            ahead,
            half,
            straight: half.x - round_part,
        }
    }

    /// The speck that has these `corners`.
    pub fn from_corners(corners: &[Vertex; 4]) -> Self {
        let [first, second, third, _] = corners.map(|[[x, y, ..], ..]| vec2(x, y));
        let [_, [length, _, straight, half_width], color] = corners[2];
        Self {
            middle: first.midpoint(third),
            color,
            ahead: (second - first) / (2.0 * length),
            half: vec2(length - 0.5, half_width),
            straight,
        }
    }

    /// Going round it, half a pixel away.
    pub fn corners(&self) -> [Vertex; 4] {
        [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]].map(|side| {
            let inside = (self.half + 0.5) * Vec2::from(side);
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

    /// How much of the pixel `at` a round one covers.
    pub fn coverage(&self, at: Vec2) -> f32 {
        let away = at - self.middle;
        let inside = vec2(away.dot(self.ahead), away.perp_dot(self.ahead));
        round_coverage(inside, self.straight, self.half.y)
    }
}

/// The same as the shader's round speck.
pub fn round_coverage(inside: Vec2, straight: f32, radius: f32) -> f32 {
    let along = (inside.x.abs() - straight).max(0.0);
    (radius + 0.5 - vec2(along, inside.y).length()).clamp(0.0, 1.0)
}
