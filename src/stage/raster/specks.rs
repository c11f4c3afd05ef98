//! Lines and dots as two triangles each, which the ink rounds and smooths.

use lyon::path::LineCap;
use wide::f32x4;

use super::Vertex;
use crate::nannou::glam::{Affine2, Vec2, Vec2Swizzles, vec2};
use crate::stage::scene::{Rgba, Speck, multiplied};

/// A speck in pixels. One thinner than a pixel is drawn that wide, and fainter.
#[derive(Clone, Copy)]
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
    #[inline]
    pub fn from_corners(corners: &[Vertex; 4]) -> Self {
        let place = |[[x, y, ..], ..]: Vertex| vec2(x, y);
        let (first, second, third) = (place(corners[0]), place(corners[1]), place(corners[2]));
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

    /// How far from its middle it tints a pixel, across and down.
    #[inline]
    pub fn reach(&self, is_round: bool) -> Vec2 {
        let along = self.ahead.abs();
        if is_round {
            along * self.straight + self.half.y + 0.5
        } else {
            along * (self.half.x + 0.5) + along.yx() * (self.half.y + 0.5)
        }
    }

    /// How much it covers of four pixels in a row, of which the first is `at`. It is what the two
    /// inks of specks give for each.
    #[inline]
    pub fn coverage_of_four(&self, at: Vec2, is_round: bool) -> f32x4 {
        let away = at - self.middle;
        let across = away.x + f32x4::new([0.0, 1.0, 2.0, 3.0]);
        let along = (across * self.ahead.x + away.y * self.ahead.y).abs();
        let aside = (across * self.ahead.y - away.y * self.ahead.x).abs();
        let within = |covered: f32x4| covered.fast_max(f32x4::ZERO).fast_min(f32x4::ONE);
        if is_round {
            let beyond = (along - self.straight).fast_max(f32x4::ZERO);
            within(self.half.y + 0.5 - (beyond * beyond + aside * aside).sqrt())
        } else {
            within(self.half.x + 0.5 - along) * within(self.half.y + 0.5 - aside)
        }
    }
}

/// The same as the shader's round speck.
pub fn round_coverage(inside: Vec2, straight: f32, radius: f32) -> f32 {
    let along = (inside.x.abs() - straight).max(0.0);
    (radius + 0.5 - vec2(along, inside.y).length()).clamp(0.0, 1.0)
}
