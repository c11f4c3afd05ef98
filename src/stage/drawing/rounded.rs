//! A box with round corners and a border, as a button or a card has.

use super::{Filling, Outline};
use crate::nannou::prelude::*;
use crate::stage::scene::Pen;

/// An [`Outline::rounded`] that can also have a border, which stays inside the rectangle.
#[derive(Clone, Copy, Debug)]
pub struct Rounded {
    rect: Rect,
    radius: f32,
}

impl Rounded {
    /// `rect`, with corners of `radius`.
    pub fn new(rect: Rect, radius: f32) -> Self {
        Self { rect, radius }
    }

    /// Fills it.
    pub fn fill(self, draw: &Draw, color: impl Into<Filling>) -> Self {
        self.outline().fill(draw, color);
        self
    }

    /// Draws a border of `weight` just inside its edge.
    pub fn border(self, draw: &Draw, color: impl Into<Filling>, weight: f32) -> Self {
        let inset = weight / 2.0;
        let middle = Outline::rounded(self.rect.pad(inset), self.radius - inset);
        middle.stroke_with(draw, color.into(), Pen::new(weight));
        self
    }

    /// Its edge, to clip to or to measure.
    pub fn outline(self) -> Outline {
        Outline::rounded(self.rect, self.radius)
    }
}
