//! A box whose faces are ordinary rectangles.

use crate::nannou::prelude::*;

/// A box round the origin: Processing's `box`.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Block {
    size: Vec3,
    faces: [Color; 6],
    edges: Option<(Color, f32)>,
}

impl Block {
    pub fn new(size: Vec3, color: impl Into<Color>) -> Self {
        Self {
            size,
            faces: [color.into(); 6],
            edges: None,
        }
    }

    /// A colour for each face: right, left, top, bottom, front and back.
    pub fn faces(self, faces: [impl Into<Color>; 6]) -> Self {
        let faces = faces.map(Into::into);
        Self { faces, ..self }
    }

    /// A line of some `weight` round each face.
    pub fn edges(self, color: impl Into<Color>, weight: f32) -> Self {
        Self {
            edges: Some((color.into(), weight)),
            ..self
        }
    }

    pub fn draw(&self, draw: &Draw) {
        let outwards = [Vec3::X, -Vec3::X, Vec3::Y, -Vec3::Y, Vec3::Z, -Vec3::Z];
        for (outward, color) in outwards.into_iter().zip(self.faces) {
            let turn = Quat::from_rotation_arc(Vec3::Z, outward);
            let size = (turn.inverse() * self.size).abs().truncate();
            let face = draw.xyz(outward * self.size / 2.0).quaternion(turn);
            face.rect().wh(size).color(color);
            if let Some((color, weight)) = self.edges {
                // Half of it on each of the two faces that meet there.
                face.rect()
                    .wh(size - weight / 2.0)
                    .no_fill()
                    .stroke(color)
                    .stroke_weight(weight / 2.0);
            }
        }
    }
}
