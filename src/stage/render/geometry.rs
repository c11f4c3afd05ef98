//! Turns shapes into one list of triangles, in pixels.

use std::ops::Range;

use ::wgpu::BindGroup;
use lyon::path::{FillRule, LineCap, Path};
use lyon::tessellation::{
    BuffersBuilder, FillOptions, FillTessellator, FillVertex, StrokeTessellator, StrokeVertex,
    VertexBuffers,
};

use super::depth::{Turn, painting_order};
use super::painter::Textures;
use super::pipelines::{Depth, Ink, Job, Vertex};
use super::specks;
use crate::nannou::prelude::*;
use crate::stage::context::{Page, warn};
use crate::stage::scene::{Blend, Form, GlyphRun, Rgba, Shape, Speck};

/// How far a curve may stray, in pixels.
const TOLERANCE: f32 = 0.1;
/// Text of more pixels than this is drawn from its outlines, and not from an atlas.
const LARGEST_GLYPH: f32 = 80.0;

#[derive(Default)]
pub struct Geometry {
    pub buffers: VertexBuffers<Vertex, u32>,
    pub batches: Vec<Batch>,
    /// Whether it has edges that only multisampling smooths.
    pub has_edges: bool,
    pub has_depth: bool,
    filler: FillTessellator,
    stroker: StrokeTessellator,
}

pub struct Batch {
    pub job: Job,
    pub picture: Option<BindGroup>,
    pub indices: Range<u32>,
}

/// How the shape in hand is to be painted.
#[derive(Clone, Copy)]
struct Brush {
    to_pixels: Mat4,
    /// Pixels to one of its units.
    scale: f32,
    color: Rgba,
    blend: Blend,
    depth: Depth,
}

impl Brush {
    fn vertex(&self, at: Vec3, inside: Vec2) -> Vertex {
        [
            (self.to_pixels * at.extend(1.0)).into(),
            [inside.x, inside.y, 0.0, 0.0],
            self.color,
        ]
    }

    fn tinted(self, color: Rgba) -> Self {
        Self {
            color: (Vec4::from(self.color) * Vec4::from(color)).into(),
            ..self
        }
    }

    /// Whether what is transparent leaves no mark, so that a shape can be a square with soft edges.
    fn heeds_alpha(&self) -> bool {
        let Blend::Custom(blend) = self.blend else {
            return true;
        };
        blend.src_factor == BlendFactor::SrcAlpha
            && matches!(
                blend.dst_factor,
                BlendFactor::One | BlendFactor::OneMinusSrcAlpha
            )
            && matches!(
                blend.operation,
                BlendOperation::Add | BlendOperation::ReverseSubtract
            )
    }

    fn job(&self, ink: Ink) -> Job {
        Job {
            ink,
            blend: Some(self.blend),
            depth: self.depth,
        }
    }
}

impl Geometry {
    /// Empties it, and keeps its memory for the next frame.
    pub fn clear(&mut self) {
        self.buffers.clear();
        self.batches.clear();
        (self.has_edges, self.has_depth) = (false, false);
    }

    pub fn add(&mut self, shapes: &[Shape], page: &Page, textures: &mut Textures) {
        let mut turns = painting_order(shapes);
        // What hides other things goes first, so that what can be seen through is tested against it.
        turns.sort_by_key(|turn| (turn.depth != Depth::Ignored, turn.depth == Depth::Tested));
        let page_to_pixels = page.to_pixels();
        for Turn { shape, depth, lift } in turns {
            let mut to_pixels = page_to_pixels * shape.transform;
            for axis in 0..4 {
                let column = to_pixels.col_mut(axis);
                column.z = if depth == Depth::Ignored {
                    0.0
                } else {
                    column.z + lift * column.w
                };
            }
            self.has_depth |= depth != Depth::Ignored;
            let brush = Brush {
                to_pixels,
                scale: shape.scale() * page.zoom,
                color: shape.color,
                blend: shape.blend,
                depth,
            };
            if brush.scale > 0.0 || matches!(shape.form, Form::Mesh(_)) {
                self.add_form(&shape.form, brush, page, textures);
            }
        }
    }

    fn add_form(&mut self, form: &Form, brush: Brush, page: &Page, textures: &mut Textures) {
        match form {
            Form::Fill(path, rule) => self.fill(path, *rule, brush),
            Form::Stroke(path, pen) => {
                let corner = |it: StrokeVertex| {
                    brush.vertex(vec3(it.position().x, it.position().y, 0.0), Vec2::ZERO)
                };
                let pen = pen.with_tolerance(tolerance(path, brush));
                let stroked = self.stroker.tessellate_path(
                    &**path,
                    &pen,
                    &mut BuffersBuilder::new(&mut self.buffers, corner),
                );
                self.end_plain(brush, stroked.is_ok());
            }
            Form::Specks(all, cap) => self.specks(all, *cap, brush, page, textures),
            Form::Mesh(mesh) => {
                let first = self.buffers.vertices.len() as u32;
                let corner =
                    |&(at, color): &(Vec3, Rgba)| brush.tinted(color).vertex(at, Vec2::ZERO);
                self.buffers
                    .vertices
                    .extend(mesh.corners.iter().map(corner));
                self.buffers
                    .indices
                    .extend(mesh.indices.iter().map(|index| first + index));
                self.has_edges = true;
                self.end_batch(brush.job(Ink::Plain), None);
            }
            Form::Text(run) => self.text(run, brush, textures),
            Form::Picture { pixels, is_smooth } => {
                let picture = textures.picture(pixels, brush.scale, *is_smooth);
                let Mat4 { x_axis, y_axis, .. } = brush.to_pixels;
                self.has_edges |=
                    brush.depth != Depth::Ignored || x_axis.y != 0.0 || y_axis.x != 0.0;
                self.square(brush, Rect::from_w_h(1.0, 1.0), [Vec2::ZERO, Vec2::ONE]);
                self.end_batch(brush.job(Ink::Textured), Some(&picture));
            }
            Form::Everywhere => {
                self.square(
                    Brush {
                        to_pixels: page.to_pixels(),
                        ..brush
                    },
                    page.rect(),
                    [Vec2::ZERO; 2],
                );
                self.end_batch(brush.job(Ink::Plain), None);
            }
        }
    }

    /// Lays a texture over the pixels from one corner to the other.
    pub fn add_texture(
        &mut self,
        picture: &BindGroup,
        [from, to]: [Vec2; 2],
        blend: Option<Blend>,
    ) {
        let brush = Brush {
            to_pixels: Mat4::IDENTITY,
            scale: 1.0,
            color: [1.0; 4],
            blend: Blend::Over,
            depth: Depth::Ignored,
        };
        // Pixels count downwards.
        self.square(brush, Rect::from_corners(from, to), [Vec2::Y, Vec2::X]);
        self.end_batch(
            Job {
                blend,
                ..brush.job(Ink::Textured)
            },
            Some(picture),
        );
    }

    /// Lends itself to `paint` with a texture under all else.
    pub fn under(&mut self, picture: &BindGroup, corners: [Vec2; 2], paint: impl FnOnce(&Self)) {
        let before = self.buffers.indices.len();
        self.add_texture(picture, corners, None);
        self.batches.rotate_right(1);
        paint(self);
        self.batches.remove(0);
        self.buffers.indices.truncate(before);
    }

    fn fill(&mut self, path: &Path, rule: FillRule, brush: Brush) {
        let corner =
            |it: FillVertex| brush.vertex(vec3(it.position().x, it.position().y, 0.0), Vec2::ZERO);
        let options = FillOptions::tolerance(tolerance(path, brush)).with_fill_rule(rule);
        let filled = self.filler.tessellate_path(
            path,
            &options,
            &mut BuffersBuilder::new(&mut self.buffers, corner),
        );
        self.end_plain(brush, filled.is_ok());
    }

    fn specks(
        &mut self,
        all: &[Speck],
        cap: LineCap,
        brush: Brush,
        page: &Page,
        textures: &mut Textures,
    ) {
        let can_be_soft = brush.depth == Depth::Ignored && brush.heeds_alpha();
        let Some(map) = specks::similarity(brush.to_pixels).filter(|_| can_be_soft) else {
            for speck in all {
                self.add_form(
                    &specks::outline_of(speck, cap),
                    brush.tinted(speck.color),
                    page,
                    textures,
                );
            }
            return;
        };
        for speck in all {
            self.quad(specks::Placed::new(speck, cap, brush.color, map, brush.scale).corners());
        }
        self.end_batch(
            brush.job(if cap == LineCap::Round {
                Ink::RoundSpeck
            } else {
                Ink::SquareSpeck
            }),
            None,
        );
    }

    fn text(&mut self, run: &GlyphRun, brush: Brush, textures: &mut Textures) {
        if (brush.scale > LARGEST_GLYPH || !brush.heeds_alpha()) && !run.has_colours() {
            return self.fill(&run.outline(), FillRule::NonZero, brush);
        }
        for glyph in &run.glyphs {
            let Some(square) = textures.glyph(&run.font, glyph.id, brush.scale) else {
                continue;
            };
            let color = if square.has_colours {
                [1.0, 1.0, 1.0, brush.color[3]]
            } else {
                brush.color
            };
            self.square(
                Brush { color, ..brush },
                square.area.shift(glyph.at),
                square.in_atlas,
            );
            self.end_batch(brush.job(Ink::Textured), Some(&square.atlas));
        }
    }

    /// `from` and `to` are the places in a texture of its top left and bottom right corners.
    fn square(&mut self, brush: Brush, area: Rect, [from, to]: [Vec2; 2]) {
        let corners = [
            (area.top_left(), from),
            (area.top_right(), vec2(to.x, from.y)),
            (area.bottom_right(), to),
            (area.bottom_left(), vec2(from.x, to.y)),
        ];
        self.quad(corners.map(|(at, inside)| brush.vertex(at.extend(0.0), inside)));
    }

    fn quad(&mut self, corners: [Vertex; 4]) {
        let first = self.buffers.vertices.len() as u32;
        self.buffers.vertices.extend(corners);
        self.buffers
            .indices
            .extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
    }

    fn end_plain(&mut self, brush: Brush, is_whole: bool) {
        if !is_whole {
            warn(
                "A shape was skipped, as its outline is too tangled or too large. Try drawing it in parts.",
            );
        }
        self.has_edges = true;
        let is_opaque = brush.blend == Blend::Over && brush.color[3] >= 1.0;
        self.end_batch(
            Job {
                blend: (!is_opaque).then_some(brush.blend),
                ..brush.job(Ink::Plain)
            },
            None,
        );
    }

    fn end_batch(&mut self, job: Job, picture: Option<&BindGroup>) {
        let end = self.buffers.indices.len() as u32;
        match self.batches.last_mut() {
            Some(last) if last.job == job && last.picture.as_ref() == picture => {
                last.indices.end = end
            }
            last => {
                let start = last.map_or(0, |last| last.indices.end);
                self.batches.push(Batch {
                    job,
                    picture: picture.cloned(),
                    indices: start..end,
                });
            }
        }
    }

    /// The least and the greatest z that is in front of the eye.
    pub fn depth_range(&self) -> (f32, f32) {
        let solid = if self.has_depth {
            &self.buffers.vertices[..]
        } else {
            &[]
        };
        let depths = solid.iter().map(|&[[.., z, w], ..]| z / w.max(0.02));
        depths.fold((-1.0, 1.0), |(far, near), z| {
            (far.min(z - 1.0), near.max(z + 1.0))
        })
    }
}

/// A path far larger than the picture is not cut into more pieces than anyone could count.
fn tolerance(path: &Path, brush: Brush) -> f32 {
    let extent = lyon::algorithms::aabb::fast_bounding_box(path.iter()).size();
    (TOLERANCE / brush.scale)
        .max(1e-6 * extent.width.max(extent.height))
        .clamp(1e-6, 1e6)
}
