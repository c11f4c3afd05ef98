//! Rounded rectangles, which nannou lacks, and circles that stay round at any size.

use lyon::math::{Box2D, point};
use lyon::path::builder::BorderRadii;
use lyon::path::{Path, Winding};
use nannou::prelude::*;

use super::artwork::fill;
use crate::stage::context::Stage;

/// A rectangle with round corners.
#[derive(Clone, Copy, Debug)]
pub struct Rounded {
    rect: Rect,
    radius: f32,
    tolerance: f32,
}

impl Rounded {
    /// `rect`, with corners of `radius`.
    pub fn new(stage: &Stage, rect: Rect, radius: f32) -> Self {
        let radius = radius.min(rect.w() / 2.0).min(rect.h() / 2.0);
        Self { rect, radius, tolerance: stage.tolerance() }
    }

    /// A circle, which is a square that is all corners.
    pub fn circle(stage: &Stage, centre: Point2, radius: f32) -> Self {
        Self::new(stage, Rect::from_xy_wh(centre, Vec2::splat(2.0 * radius)), radius)
    }

    /// Fills it.
    pub fn fill(self, draw: &Draw, color: Color) -> Self {
        fill(draw, &self.outline(0.0), self.tolerance, color);
        self
    }

    /// Draws a border of `weight` just inside its edge.
    pub fn border(self, draw: &Draw, color: Color, weight: f32) -> Self {
        let pen = draw.polyline().weight(weight).tolerance(self.tolerance);
        pen.events(&self.outline(weight / 2.0)).color(color);
        self
    }

    fn outline(self, inset: f32) -> Path {
        let (left, right, bottom, top) = self.rect.pad(inset).absolute().l_r_b_t();
        let radii = BorderRadii::new((self.radius - inset).max(0.0));
        let mut path = Path::builder();
        path.add_rounded_rectangle(
            &Box2D::new(point(left, bottom), point(right, top)),
            &radii,
            Winding::Positive,
        );
        path.build()
    }
}
