//! Rounded rectangles, which nannou lacks.

use std::sync::Arc;

use lyon::math::{Box2D, point};
use lyon::path::builder::BorderRadii;
use lyon::path::{FillRule, Path, Winding};

use super::{Filling, Outline};
use crate::nannou::prelude::*;
use crate::stage::capture::attach;
use crate::stage::scene::{Form, Pen};

/// A rectangle with round corners.
#[derive(Clone, Copy, Debug)]
pub struct Rounded {
    rect: Rect,
    radius: f32,
}

impl Rounded {
    /// `rect`, with corners of `radius`.
    pub fn new(rect: Rect, radius: f32) -> Self {
        let radius = radius.min(rect.w() / 2.0).min(rect.h() / 2.0);
        Self { rect, radius }
    }

    /// A circle, which is a square that is all corners.
    pub fn circle(centre: Point2, radius: f32) -> Self {
        Self::new(Rect::from_xy_wh(centre, Vec2::splat(2.0 * radius)), radius)
    }

    /// Fills it.
    pub fn fill(self, draw: &Draw, color: impl Into<Filling>) -> Self {
        let inside = Form::Fill(Arc::new(self.path(0.0)), FillRule::NonZero);
        attach(draw, [color.into().on(inside)]);
        self
    }

    /// Draws a border of `weight` just inside its edge.
    pub fn border(self, draw: &Draw, color: impl Into<Filling>, weight: f32) -> Self {
        let line = Form::Stroke(Arc::new(self.path(weight / 2.0)), Pen::new(weight));
        attach(draw, [color.into().on(line)]);
        self
    }

    /// Its edge, to clip to or to measure.
    pub fn outline(self) -> Outline {
        Outline::from(self.path(0.0))
    }

    fn path(self, inset: f32) -> Path {
        let (left, right, bottom, top) = self.rect.pad(inset).absolute().l_r_b_t();
        let corners = Box2D::new(point(left, bottom), point(right, top));
        let radii = BorderRadii::new((self.radius - inset).max(0.0));
        let mut path = Path::builder();
        path.add_rounded_rectangle(&corners, &radii, Winding::Positive);
        path.build()
    }
}
