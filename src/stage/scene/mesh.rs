//! Triangles with a colour at each corner.

use super::{Bounds, NEAREST, Pixels, Rgba};
use crate::nannou::glam::{Mat4, Vec2, Vec3, Vec4, Vec4Swizzles};

#[derive(Clone, Default)]
pub struct Mesh {
    pub corners: Vec<Corner>,
    /// Three for each triangle.
    pub indices: Vec<u32>,
    /// The way that the surface faces at each corner, for a light. With none, each triangle is flat.
    pub normals: Vec<Vec3>,
    /// A picture that the corners' colours tint.
    pub picture: Option<Pixels>,
}

#[derive(Clone, Copy)]
pub struct Corner {
    pub at: Vec3,
    pub color: Rgba,
    /// From 0 to 1, from the picture's top left corner.
    pub in_picture: Vec2,
}

impl Corner {
    pub fn new(at: Vec3, color: Rgba) -> Self {
        Self {
            at,
            color,
            in_picture: Vec2::ZERO,
        }
    }

    pub fn is_finite(&self) -> bool {
        self.at.is_finite() && Vec4::from(self.color).is_finite()
    }
}

impl Mesh {
    /// The indices of each triangle's corners.
    pub fn faces(&self) -> impl Iterator<Item = [usize; 3]> {
        let faces = self.indices.as_chunks::<3>().0.iter();
        faces.map(|face| face.map(|index| index as usize))
    }

    pub fn triangles(&self) -> impl Iterator<Item = [Corner; 3]> {
        self.faces()
            .map(|face| face.map(|index| self.corners[index]))
    }

    pub fn is_opaque(&self) -> bool {
        let has_opaque_corners = self.corners.iter().all(|corner| corner.color[3] >= 1.0);
        has_opaque_corners && self.picture.as_ref().is_none_or(Pixels::is_opaque)
    }

    pub fn bounds(&self, transform: Mat4) -> Bounds {
        let mut bounds = Bounds::NOTHING;
        for corner in &self.corners {
            let at = transform * corner.at.extend(1.0);
            if at.w < NEAREST {
                return Bounds::EVERYTHING;
            }
            bounds = bounds.union(Bounds::of_points([at.xy() / at.w]));
        }
        bounds
    }
}
