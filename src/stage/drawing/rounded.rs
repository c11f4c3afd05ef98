//! Rounded rectangles, which nannou lacks, and circles that stay round at any size.

use nannou::prelude::*;

use crate::stage::Stage;

/// A rectangle with round corners.
#[derive(Clone, Copy, Debug)]
pub struct Rounded {
    rect: Rect,
    radius: f32,
    steps_per_corner: usize,
}

impl Rounded {
    /// `rect`, with corners of `radius`.
    pub fn new(stage: &Stage, rect: Rect, radius: f32) -> Self {
        let radius = radius.min(rect.w() / 2.0).min(rect.h() / 2.0);
        // A chord over the angle a misses its arc by about radius × a² / 8.
        let angle = (8.0 * stage.tolerance() / radius).sqrt();
        Self { rect, radius, steps_per_corner: ((PI / 2.0 / angle).ceil() as usize).clamp(1, 128) }
    }

    /// A circle, which is a square that is all corners.
    pub fn circle(stage: &Stage, centre: Point2, radius: f32) -> Self {
        Self::new(stage, Rect::from_xy_wh(centre, Vec2::splat(2.0 * radius)), radius)
    }

    /// Fills it.
    pub fn fill(self, draw: &Draw, color: Color) -> Self {
        draw.polygon().points(self.outline(0.0)).color(color);
        self
    }

    /// Draws a border of `weight` just inside its edge.
    pub fn border(self, draw: &Draw, color: Color, weight: f32) -> Self {
        draw.polyline().weight(weight).points_closed(self.outline(weight / 2.0)).color(color);
        self
    }

    fn outline(self, inset: f32) -> impl Iterator<Item = Point2> {
        let centres = self.rect.pad(self.radius.max(inset));
        let radius = (self.radius - inset).max(0.0);
        let corners = [
            centres.top_right(),
            centres.top_left(),
            centres.bottom_left(),
            centres.bottom_right(),
        ];
        corners.into_iter().enumerate().flat_map(move |(quarter, centre)| {
            (0..=self.steps_per_corner).map(move |step| {
                let quarters = quarter as f32 + step as f32 / self.steps_per_corner as f32;
                centre + radius * Vec2::from_angle(quarters * PI / 2.0)
            })
        })
    }
}
