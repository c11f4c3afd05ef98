//! One picture as a single list of triangles, from the back to the front.

use std::ops::Range;

use bevy::prelude::{AssetId, Image, Mesh};
use nannou::prelude::draw::mesh::MeshExt;
use nannou::prelude::render::NannouShaderModel;
use nannou::prelude::*;

pub struct Triangles {
    pub background: Color,
    pub vertices: Vec<Vertex>,
    triangles: Vec<Triangle>,
    inks: Vec<Ink>,
}

#[derive(Clone, Copy)]
pub struct Vertex {
    /// In page units.
    pub position: Vec2,
    /// Where in a glyph atlas.
    pub uv: [f32; 2],
    /// Linear, with alpha.
    pub color: [f32; 4],
}

struct Triangle {
    corners: [u32; 3],
    z: f32,
    /// An index into `inks`.
    ink: usize,
}

/// What a run of triangles must share to be painted in one call.
#[derive(Clone, Copy, PartialEq)]
pub struct Ink {
    pub atlas: Option<AssetId<Image>>,
    pub blend: Option<::wgpu::BlendState>,
}

impl Triangles {
    pub fn new<'a>(
        background: Color,
        meshes: impl Iterator<Item = (&'a Mesh, &'a NannouShaderModel)>,
    ) -> Self {
        let mut all = Self { background, vertices: vec![], triangles: vec![], inks: vec![] };
        meshes.for_each(|(mesh, material)| all.add(mesh, material));
        // Sorting does a depth buffer's job for flat shapes, at no cost when every z is the same.
        all.triangles.sort_by(|one, other| one.z.total_cmp(&other.z));
        all
    }

    fn add(&mut self, mesh: &Mesh, material: &NannouShaderModel) {
        let ink = Ink { atlas: material.texture.as_ref().map(Handle::id), blend: material.blend };
        let is_plain = ink == Ink { atlas: None, blend: NannouShaderModel::default().blend };
        let (blended, solid) = (self.number_of(ink), self.number_of(Ink { blend: None, ..ink }));
        let (points, first) = (mesh.points(), self.vertices.len());
        let tint = material.color.to_linear().to_vec4();
        let attributes = points.iter().zip(mesh.tex_coords()).zip(mesh.colors());
        self.vertices.extend(attributes.map(|((&[x, y, _], &uv), &color)| Vertex {
            position: vec2(x, y),
            uv,
            color: (Vec4::from(color) * tint).into(),
        }));

        let added = &self.vertices[first..];
        let is_opaque = |&corner: &usize| added[corner].color[3] >= 1.0;
        let indices: Vec<_> = mesh.indices().iter().flat_map(|indices| indices.iter()).collect();
        // After a second `draw.mesh()`, nannou's indices can point past the vertices.
        let is_whole = |corners: &&[usize; 3]| corners.iter().all(|&corner| corner < added.len());
        self.triangles.extend(indices.as_chunks().0.iter().filter(is_whole).map(|corners| {
            Triangle {
                corners: corners.map(|corner| (first + corner) as u32),
                // Adding to zero turns -0 into 0, which `total_cmp` would keep apart.
                z: corners.iter().fold(0.0, |sum, &corner| sum + points[corner][2]),
                // A software driver is much quicker when it need not read what it paints over.
                ink: if is_plain && corners.iter().all(is_opaque) { solid } else { blended },
            }
        }));
    }

    fn number_of(&mut self, ink: Ink) -> usize {
        self.inks.iter().position(|&known| known == ink).unwrap_or_else(|| {
            self.inks.push(ink);
            self.inks.len() - 1
        })
    }

    /// Three indices into `vertices` for each triangle.
    pub fn indices(&self) -> Vec<[u32; 3]> {
        self.triangles.iter().map(|triangle| triangle.corners).collect()
    }

    /// The stretches of those indices that have one ink each.
    pub fn runs(&self) -> impl Iterator<Item = (Ink, Range<u32>)> {
        self.triangles.chunk_by(|one, next| one.ink == next.ink).scan(0, |end, run| {
            let start = std::mem::replace(end, *end + 3 * run.len() as u32);
            Some((self.inks[run[0].ink], start..*end))
        })
    }
}
