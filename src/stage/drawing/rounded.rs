//! Rounded rectangles, which nannou lacks.

use crate::nannou::prelude::*;
use lyon::math::{Box2D, point};
use lyon::path::builder::BorderRadii;
use lyon::path::{FillRule, Path, Winding};
use lyon::tessellation::StrokeOptions;

use crate::stage::scene::{Form, Shape, attach};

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
    pub fn fill(self, draw: &Draw, color: Color) -> Self {
        attach(
            draw,
            [Shape::new(
                Form::Fill(self.outline(0.0).into(), FillRule::NonZero),
                color,
            )],
        );
        self
    }

    /// Draws a border of `weight` just inside its edge.
    pub fn border(self, draw: &Draw, color: Color, weight: f32) -> Self {
        let pen = StrokeOptions::DEFAULT.with_line_width(weight);
        attach(
            draw,
            [Shape::new(
                Form::Stroke(self.outline(weight / 2.0).into(), pen),
                color,
            )],
        );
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
