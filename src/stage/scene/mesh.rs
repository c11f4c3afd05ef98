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

    /// The same surface, with each side of each triangle in so many `parts`.
    pub fn divided(&self, parts: u32) -> Self {
        let mut finer = Self {
            picture: self.picture.clone(),
            ..Self::default()
        };
        for face in self.faces() {
            // Row n has n + 1 corners, and lies under the row before.
            for row in 0..=parts {
                for place in 0..=row {
                    let shares =
                        [parts - row, row - place, place].map(|own| own as f32 / parts as f32);
                    let here = finer.corners.len() as u32;
                    finer.add_corner_within(self, face, shares);
                    if place > 0 {
                        finer.indices.extend([here - row - 1, here - 1, here]);
                    }
                    if place > 0 && place < row {
                        finer.indices.extend([here - row - 1, here, here - row]);
                    }
                }
            }
        }
        finer
    }

    /// Adds the corner that has these `shares` of the three of a `face` of another mesh.
    fn add_corner_within(&mut self, other: &Self, face: [usize; 3], shares: [f32; 3]) {
        let [a, b, c] = face.map(|index| other.corners[index]);
        let [_, of_b, of_c] = shares;
        let mix = |a: Vec4, b: Vec4, c: Vec4| a + (b - a) * of_b + (c - a) * of_c;
        self.corners.push(Corner {
            at: a.at * shares[0] + b.at * of_b + c.at * of_c,
            color: mix(a.color.into(), b.color.into(), c.color.into()).into(),
            in_picture: a.in_picture * shares[0] + b.in_picture * of_b + c.in_picture * of_c,
        });
        if !other.normals.is_empty() {
            let each = face.into_iter().zip(shares);
            self.normals.push(
                each.map(|(index, share)| other.normals[index] * share)
                    .sum(),
            );
        }
    }

    /// Whether each triangle has just one colour.
    pub fn has_plain_triangles(&self) -> bool {
        let is_plain = |[a, b, c]: [Corner; 3]| a.color == b.color && b.color == c.color;
        self.picture.is_none() && self.triangles().all(is_plain)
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
