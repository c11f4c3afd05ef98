//! Gets each shape's own triangles back out of the one mesh that nannou makes of them all.

use std::sync::Arc;

use nannou_draw::draw::mesh::MeshExt;
use nannou_draw::draw::primitive::{Primitive, PrimitiveMesh};

use super::debug_text::DebugText;
use super::plain_ink::UNCOLORED;
use crate::nannou::prelude::{Alpha, Color, ColorToComponents, LinearRgba, Mat4};
use crate::stage::context::warn;
use crate::stage::scene::{CLEAR, Corner, Form, Mesh, Rgba, Shape, WHITE, rgba};

/// nannou pours all shapes into one mesh. A vertex of this colour, which nothing has, parts them.
pub const DIVIDING_COLOR: Color = Color::linear_rgba(0.0, 0.0, 0.0, -7.0);

/// A `draw.mesh()`, whose corners are in a buffer that only nannou can read.
pub struct MeshQuestion {
    mesh: PrimitiveMesh,
    transform: Mat4,
    /// Where it starts in that buffer.
    first_vertex: usize,
    tint: Rgba,
}

impl MeshQuestion {
    pub fn new(mesh: PrimitiveMesh, transform: Mat4) -> Option<Self> {
        let printed = DebugText::whole(&mesh);
        let vertices = printed.range("vertex_range: ")?;
        let is_uncolored = printed.has("FillColor(None)");
        Some(Self {
            mesh,
            transform,
            first_vertex: vertices.start,
            tint: if is_uncolored { UNCOLORED } else { WHITE },
        })
    }

    pub fn primitive(&self) -> Primitive {
        self.mesh.clone().into()
    }

    pub fn shape(&self, part: &MeshPart) -> Shape {
        // nannou takes a mesh's first vertex off its indices, though they never included it.
        let mesh = part.to_mesh(self.first_vertex);
        Shape::new(Form::Mesh(Arc::new(mesh)), self.tint).moved(self.transform)
    }
}

/// What lies between two dividers.
pub struct MeshPart<'a> {
    /// Where it starts in the whole mesh.
    start: usize,
    points: &'a [[f32; 3]],
    linear_colors: &'a [[f32; 4]],
    indices: Vec<usize>,
}

/// The parts after each divider.
pub fn split_at_dividers(mesh: &bevy::prelude::Mesh) -> Vec<MeshPart<'_>> {
    let Some(indices) = mesh.indices() else {
        return Vec::new();
    };
    let mut indices = indices.iter();
    let dividing_alpha = DIVIDING_COLOR.alpha();
    let mut parts = Vec::new();
    let mut start = 0;
    for linear_colors in mesh.colors().split(|color| color[3] == dividing_alpha) {
        let divider = start + linear_colors.len();
        let own = indices.by_ref().take_while(|&index| index != divider);
        parts.push(MeshPart {
            start,
            points: &mesh.points()[start..divider],
            linear_colors,
            indices: own.collect(),
        });
        start = divider + 1;
    }
    parts.split_off(1)
}

impl MeshPart<'_> {
    /// Each of nannou's indices is too small by the `lost_offset`, and may have wrapped round.
    pub fn to_mesh(&self, lost_offset: usize) -> Mesh {
        let correction = (lost_offset as u32).wrapping_sub(self.start as u32);
        let mut indices = Vec::with_capacity(self.indices.len());
        for triangle in self.indices.as_chunks::<3>().0 {
            let own = triangle.map(|index| (index as u32).wrapping_add(correction));
            if own
                .iter()
                .all(|&index| (index as usize) < self.points.len())
            {
                indices.extend(own);
            }
        }
        if indices.len() < self.indices.len() {
            warn(
                "Part of a mesh was skipped. \
                 Give three points for each triangle, and no index past the last point.",
            );
        }
        Mesh {
            corners: self.corners(),
            indices,
            ..Mesh::default()
        }
    }

    fn corners(&self) -> Vec<Corner> {
        // Neighbours mostly share a colour, and converting one is slow.
        let mut latest_linear = None;
        let mut color = CLEAR;
        let mut corners = Vec::with_capacity(self.points.len());
        for (&at, &linear) in self.points.iter().zip(self.linear_colors) {
            if latest_linear != Some(linear) {
                latest_linear = Some(linear);
                color = rgba(LinearRgba::from_f32_array(linear));
            }
            corners.push(Corner::new(at.into(), color));
        }
        corners
    }
}
