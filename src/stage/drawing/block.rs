//! A box whose faces are ordinary rectangles.

use super::solid::turns_to_faces;
use crate::nannou::prelude::*;

/// The faces of a [`Solid::cuboid`](super::Solid::cuboid), each with a colour and an edge of its own.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Block {
    size: Vec3,
    faces: [Color; 6],
    edges: Option<(Color, f32)>,
}

impl Block {
    /// A box round the origin, in one colour.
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

    /// Draws it round the origin of `draw`.
    pub fn draw(&self, draw: &Draw) {
        for (turn, color) in turns_to_faces().into_iter().zip(self.faces) {
            let outward = (turn * Vec3::Z).round();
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
