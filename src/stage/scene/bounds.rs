//! Upright rectangles that hold a shape.

use lyon::algorithms::aabb::fast_bounding_box;
use lyon::path::Path;

use super::{NEAREST, from_lyon};
use crate::nannou::glam::{Mat4, Vec2, Vec4Swizzles, vec2, vec4};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub min: Vec2,
    pub max: Vec2,
}

impl Bounds {
    pub const NOTHING: Self = Self::new(Vec2::INFINITY, Vec2::NEG_INFINITY);
    pub const EVERYTHING: Self = Self::new(Vec2::NEG_INFINITY, Vec2::INFINITY);

    pub const fn new(min: Vec2, max: Vec2) -> Self {
        Self { min, max }
    }

    /// With the origin in its middle.
    pub fn centred(size: Vec2) -> Self {
        Self::new(-size / 2.0, size / 2.0)
    }

    pub fn of_points(points: impl IntoIterator<Item = Vec2>) -> Self {
        let mut bounds = Self::NOTHING;
        for point in points {
            bounds = bounds.union(Self::new(point, point));
        }
        bounds
    }

    pub fn of_path(path: &Path) -> Self {
        let found = fast_bounding_box(path);
        Self::new(from_lyon(found.min), from_lyon(found.max))
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn middle(self) -> Vec2 {
        self.min.midpoint(self.max)
    }

    /// Going round it, from `min`.
    pub fn corners(self) -> [Vec2; 4] {
        let Self { min, max } = self;
        [min, vec2(max.x, min.y), max, vec2(min.x, max.y)]
    }

    pub fn is_empty(self) -> bool {
        !self.min.cmplt(self.max).all()
    }

    pub fn contains(self, other: Self) -> bool {
        self.union(other) == self
    }

    pub fn overlaps(self, other: Self) -> bool {
        !self.intersection(other).is_empty()
    }

    pub fn union(self, other: Self) -> Self {
        Self::new(self.min.min(other.min), self.max.max(other.max))
    }

    pub fn intersection(self, other: Self) -> Self {
        Self::new(self.min.max(other.min), self.max.min(other.max))
    }

    pub fn grown(self, margin: f32) -> Self {
        Self::new(self.min - margin, self.max + margin)
    }

    pub fn scaled(self, factor: f32) -> Self {
        Self::new(self.min * factor, self.max * factor)
    }

    /// Grown until its corners are whole numbers.
    pub fn rounded_out(self) -> Self {
        Self::new(self.min.floor(), self.max.ceil())
    }

    /// What holds it after a `transform`. What reaches behind the eye can show anywhere.
    pub fn moved(self, transform: Mat4) -> Self {
        if self == Self::NOTHING {
            return self;
        }
        let corners = self
            .corners()
            .map(|corner| transform * vec4(corner.x, corner.y, 0.0, 1.0));
        if !corners.iter().all(|at| at.is_finite() && at.w >= NEAREST) {
            return Self::EVERYTHING;
        }
        Self::of_points(corners.map(|at| at.xy() / at.w))
    }
}
