//! Turns each form that holds no other shapes into triangles.

use std::sync::Arc;

use lyon::path::{FillRule, LineCap, Path};
use lyon::tessellation::{
    BuffersBuilder, FillOptions, FillVertex, StrokeOptions, StrokeVertex, TessellationResult,
};

use super::cache::Tools;
use super::geometry::ROUNDING;
use super::pass::Pass;
use super::rectangles::{is_on_whole_pixels, rectangle_in};
use super::specks::PixelSpeck;
use super::{Ink, Mixing, Sampling, Style, Texture, Vertex};
use crate::nannou::glam::{Affine2, Mat4, Vec2, Vec3, Vec3Swizzles, Vec4Swizzles, vec2};
use crate::stage::context::warn;
use crate::stage::scene::{
    Blend, Bounds, Depth, Form, GlyphRun, Gradient, GradientKind, Mesh, Pen, Pixels, Rgba, Shading,
    Speck, Spread, from_lyon, multiplied, scale_of, similarity,
};

/// How far a curve may stray, in pixels.
const TOLERANCE: f32 = 0.1;
/// Text of more pixels than this is drawn from its outlines, and not from an atlas.
const LARGEST_GLYPH: f32 = 80.0;
/// So many specks go on at a time, so that a pass can paint them before it takes more.
const SPECKS_AT_ONCE: usize = 4096;
/// From this alpha up, a repeated colour gets within a 255th of itself even in half floats.
const FAINT: f32 = 0.25;

/// How the shape in hand is to be painted.
#[derive(Clone)]
pub struct Brush {
    pub to_pixels: Mat4,
    /// Pixels to one of the shape's units.
    pub scale: f32,
    pub color: Rgba,
    pub blend: Blend,
    pub depth: Depth,
    pub ink: Ink,
    pub picture: Option<(Texture, Sampling)>,
    /// From the shape's units to the picture's.
    pub to_inside: Affine2,
    /// The two further numbers that some inks take.
    pub extra: Vec2,
    pub shading: Option<Arc<Shading>>,
    /// Whether its picture is known to have no clear part.
    pub has_opaque_picture: bool,
}

impl Brush {
    pub fn new(to_pixels: Mat4, color: Rgba, blend: Blend, depth: Depth) -> Self {
        Self {
            to_pixels,
            scale: scale_of(to_pixels),
            color,
            blend,
            depth,
            ink: Ink::Plain,
            picture: None,
            to_inside: Affine2::ZERO,
            extra: Vec2::ZERO,
            has_opaque_picture: false,
            shading: None,
        }
    }

    /// It paints with a picture, and `to_inside` says which part of that goes where.
    pub fn with_picture(self, texture: Texture, sampling: Sampling, to_inside: Affine2) -> Self {
        Self {
            ink: Ink::Textured,
            picture: Some((texture, sampling)),
            to_inside,
            ..self
        }
    }

    pub fn with_gradient(self, gradient: &Gradient, tools: &mut Tools) -> Self {
        let texture = tools.cache.pictures.gradient(gradient, tools.device);
        let sampling = match gradient.spread {
            Spread::Pad => Sampling::Smooth,
            Spread::Repeat => Sampling::Repeating,
            Spread::Reflect => Sampling::Mirrored,
        };
        let mut brush = self.with_picture(texture, sampling, gradient.transform.inverse());
        if let GradientKind::Radial { focus } = gradient.kind {
            brush.ink = Ink::Radial;
            brush.extra = focus;
        }
        brush
    }

    fn tinted(&self, color: Rgba) -> Self {
        Self {
            color: multiplied(self.color, color),
            ..self.clone()
        }
    }

    fn vertex(&self, at: Vec3) -> Vertex {
        let inside = self.to_inside.transform_point2(at.xy());
        [
            (self.to_pixels * at.extend(1.0)).into(),
            [inside.x, inside.y, self.extra.x, self.extra.y],
            self.color,
        ]
    }

    fn is_solid(&self) -> bool {
        (self.ink == Ink::Plain || self.has_opaque_picture) && self.color[3] >= 1.0
    }

    /// Whether it lays on a plain colour that changes little of what is there.
    fn is_faint(&self) -> bool {
        let is_plain = self.ink == Ink::Plain && self.blend == Blend::Normal;
        is_plain && self.depth == Depth::Ignored && self.color[3] < FAINT
    }

    /// How many pixels one of the shape's units covers, across and up.
    pub fn stretch(&self) -> Vec2 {
        let across = self.to_pixels.x_axis.xy().length();
        let up = self.to_pixels.y_axis.xy().length();
        vec2(across, up) * self.scale / across.max(up)
    }

    /// Whether the shape's rectangles stay upright rectangles.
    pub fn is_upright(&self) -> bool {
        let is_turned = self.to_pixels.x_axis.y != 0.0 || self.to_pixels.y_axis.x != 0.0;
        !is_turned && self.depth == Depth::Ignored
    }

    /// `bounds` are in the shape's units.
    fn begin(&self, bounds: impl FnOnce() -> Bounds, pass: &mut Pass, tools: &mut Tools) -> Mixing {
        let in_pixels = || bounds().moved(self.to_pixels);
        pass.begin_shape(self.blend, self.is_solid(), in_pixels, tools)
    }

    fn end(&self, mixing: Mixing, pass: &mut Pass) {
        let style = Style {
            ink: self.ink,
            mixing,
            depth: self.depth,
        };
        pass.geometry
            .end_shaded_batch(style, self.picture.clone(), self.shading.clone());
    }

    fn end_path(&self, mixing: Mixing, outcome: TessellationResult, pass: &mut Pass) {
        if outcome.is_err() {
            warn(
                "A shape was skipped, as its outline is too tangled or too large. \
                 Try drawing it in parts.",
            );
        }
        pass.geometry.has_edges = true;
        self.end(mixing, pass);
    }

    /// A path far larger than the picture is not cut into more pieces than anyone could count.
    fn tolerance(&self, bounds: Bounds) -> f32 {
        let finest = 1e-6 * bounds.size().max_element();
        (TOLERANCE / self.scale).max(finest).clamp(1e-6, 1e6)
    }
}

pub fn add_fill(path: &Path, rule: FillRule, brush: &Brush, pass: &mut Pass, tools: &mut Tools) {
    if brush.is_upright()
        && let Some(area) = rectangle_in(path)
    {
        return add_upright_fill(area, brush, pass, tools);
    }
    let bounds = Bounds::of_path(path);
    pass.expect_edges(tools);
    let mixing = brush.begin(|| bounds, pass, tools);
    let options = FillOptions::tolerance(brush.tolerance(bounds)).with_fill_rule(rule);
    let mut output = BuffersBuilder::new(&mut pass.geometry.buffers, |vertex: FillVertex| {
        brush.vertex(from_lyon(vertex.position()).extend(0.0))
    });
    let filler = &mut tools.cache.filler;
    let outcome = filler.tessellate_path(path, &options, &mut output);
    brush.end_path(mixing, outcome, pass);
}

fn add_upright_fill(area: Bounds, brush: &Brush, pass: &mut Pass, tools: &mut Tools) {
    let shown = area.moved(brush.to_pixels).intersection(pass.area);
    // A fine pass smooths what a shader paints inside it, too.
    let has_edges = pass.is_fine || !is_on_whole_pixels(shown);
    if has_edges {
        pass.expect_edges(tools);
    }
    add_rectangle(area, brush, pass, tools);
    pass.geometry.has_edges |= has_edges;
}

pub fn add_stroke(path: &Path, mut pen: Pen, brush: &Brush, pass: &mut Pass, tools: &mut Tools) {
    let mut brush = brush.clone();
    // One thinner than a pixel could fall between the samples. It is drawn that wide, and fainter.
    let pixels_wide = pen.width.abs() * brush.scale;
    let hides_overlaps = brush.is_solid() && brush.blend == Blend::Normal;
    if pixels_wide < 1.0 {
        brush.color[3] *= pixels_wide;
        pen.width = 1.0 / brush.scale;
    }
    let bounds = Bounds::of_path(path);
    let tolerance = brush.tolerance(bounds);
    if !pen.builds_up && !hides_overlaps {
        let outline = pen.outline_of(path, tolerance);
        return add_fill(&outline, FillRule::NonZero, &brush, pass, tools);
    }
    pass.expect_edges(tools);
    let mixing = brush.begin(|| bounds.grown(pen.reach()), pass, tools);
    let options = StrokeOptions::from(pen).with_tolerance(tolerance);
    let mut output = BuffersBuilder::new(&mut pass.geometry.buffers, |vertex: StrokeVertex| {
        brush.vertex(from_lyon(vertex.position()).extend(0.0))
    });
    let stroker = &mut tools.cache.stroker;
    let outcome = stroker.tessellate_path(path, &options, &mut output);
    brush.end_path(mixing, outcome, pass);
}

pub fn add_specks(all: &[Speck], cap: LineCap, brush: &Brush, pass: &mut Pass, tools: &mut Tools) {
    let is_quick = pass.blends_quickly(brush.blend);
    // Hard edges let a device take the least or the greatest colour by itself.
    let is_quick_if_hard = matches!(brush.blend, Blend::Darkest | Blend::Lightest);
    let can_be_soft = brush.depth == Depth::Ignored && brush.ink == Ink::Plain && !is_quick_if_hard;
    let Some(to_pixels) = similarity(brush.to_pixels).filter(|_| can_be_soft) else {
        return add_specks_as_paths(all, cap, brush, pass, tools);
    };
    let ink = match cap {
        LineCap::Round => Ink::RoundSpeck,
        LineCap::Butt | LineCap::Square => Ink::SquareSpeck,
    };
    let soft = Brush {
        ink,
        ..brush.clone()
    };
    for specks in all.chunks(if is_quick { SPECKS_AT_ONCE } else { 1 }) {
        let mixing = soft.begin(|| specks[0].bounds(), pass, tools);
        for speck in specks {
            let placed = PixelSpeck::new(speck, cap, brush.color, to_pixels, brush.scale);
            pass.geometry.add_quad(placed.corners());
        }
        soft.end(mixing, pass);
    }
}

fn add_specks_as_paths(
    specks: &[Speck],
    cap: LineCap,
    brush: &Brush,
    pass: &mut Pass,
    tools: &mut Tools,
) {
    for speck in specks {
        let brush = brush.tinted(speck.color);
        match speck.as_path(cap) {
            Form::Fill(dot, rule) => add_fill(&dot, rule, &brush, pass, tools),
            Form::Stroke(line, pen) => add_stroke(&line, pen, &brush, pass, tools),
            _ => unreachable!("a speck is a dot or a line"),
        }
    }
}

pub fn add_mesh(mesh: &Mesh, brush: &Brush, pass: &mut Pass, tools: &mut Tools) {
    let mut brush = brush.clone();
    if let Some(pixels) = &mesh.picture {
        let shown = Vec2::splat(mesh_span(mesh) * brush.scale);
        let texture = tools.cache.pictures.picture(pixels, shown, tools.device);
        brush = brush.with_picture(texture, Sampling::Smooth, Affine2::ZERO);
    }
    let is_solid = brush.is_solid() && mesh.is_opaque();
    let bounds = || mesh.bounds(brush.to_pixels);
    let mixing = pass.begin_shape(brush.blend, is_solid, bounds, tools);
    let buffers = &mut pass.geometry.buffers;
    let first = buffers.vertices.len() as u32;
    for corner in &mesh.corners {
        let [at, mut inside, tint] = brush.vertex(corner.at);
        if mesh.picture.is_some() {
            inside = [corner.in_picture.x, corner.in_picture.y, 0.0, 0.0];
        }
        let color = multiplied(corner.color, tint);
        buffers.vertices.push([at, inside, color]);
    }
    let indices = mesh.indices.iter().map(|index| first + index);
    buffers.indices.extend(indices);
    brush.end_path(mixing, Ok(()), pass);
}

/// About how long its whole picture would be, where that is stretched most.
fn mesh_span(mesh: &Mesh) -> f32 {
    let mut span = 0.0_f32;
    for [a, b, c] in mesh.triangles() {
        for [from, to] in [[a, b], [b, c], [c, a]] {
            span = span.max(from.at.distance(to.at) / from.in_picture.distance(to.in_picture));
        }
    }
    span
}

pub fn add_text(run: &GlyphRun, brush: &Brush, pass: &mut Pass, tools: &mut Tools) {
    let needs_outlines =
        brush.scale > LARGEST_GLYPH || brush.ink != Ink::Plain || run.weight.is_some();
    if needs_outlines && !run.has_colours() {
        return add_fill(&run.outline(), FillRule::NonZero, brush, pass, tools);
    }
    let mut brush = Brush {
        ink: Ink::Textured,
        shading: None,
        ..brush.clone()
    };
    let color = brush.color;
    let mixing = brush.begin(|| run.bounds(), pass, tools);
    for glyph in &run.glyphs {
        let glyphs = &mut tools.cache.glyphs;
        let Some(square) = glyphs.get(&run.font, glyph.id, brush.scale, tools.device) else {
            continue;
        };
        brush.color = color;
        if square.has_colours {
            brush.color = [1.0, 1.0, 1.0, color[3]];
        }
        let mut corners = square.area.corners().map(|corner| {
            let at = glyph.at + corner;
            brush.vertex(at.extend(0.0))
        });
        for ([_, inside, _], in_atlas) in corners.iter_mut().zip(square.in_atlas.corners()) {
            *inside = [in_atlas.x, in_atlas.y, 0.0, 0.0];
        }
        pass.geometry.add_quad(corners);
        brush.picture = Some((square.atlas, Sampling::Smooth));
        brush.end(mixing, pass);
    }
}

/// A brush that paints `pixels` on the square from -0.5 to 0.5.
pub fn picture_brush(
    pixels: &Pixels,
    is_smooth: bool,
    mut brush: Brush,
    tools: &mut Tools,
) -> Brush {
    // In perspective, a side that is short at the picture's middle may be long nearby.
    let shown = match brush.depth {
        Depth::Ignored => brush.stretch(),
        Depth::Tested | Depth::Written => Vec2::splat(brush.scale),
    };
    let texture = tools.cache.pictures.picture(pixels, shown, tools.device);
    // A software driver is several times as quick if it need neither filter nor blend.
    let is_pixel_for_pixel = brush.is_upright()
        && shown.abs_diff_eq(texture.size().as_vec2(), ROUNDING)
        && is_on_whole_pixels(Bounds::centred(Vec2::ONE).moved(brush.to_pixels));
    brush.has_opaque_picture = is_pixel_for_pixel && pixels.is_opaque();
    let sampling = if is_smooth && !is_pixel_for_pixel {
        Sampling::Smooth
    } else {
        Sampling::Blocky
    };
    let rows_downwards = Affine2::from_cols(Vec2::X, -Vec2::Y, Vec2::splat(0.5));
    brush.with_picture(texture, sampling, rows_downwards)
}

/// `area` is in the shape's units. Its edges are smoothed only if it is turned.
pub fn add_rectangle(area: Bounds, brush: &Brush, pass: &mut Pass, tools: &mut Tools) {
    let mixing = if brush.is_faint() && pass.would_stall(area.moved(brush.to_pixels), tools) {
        pass.begin_wash(tools)
    } else {
        brush.begin(|| area, pass, tools)
    };
    let corners = area.corners().map(|at| brush.vertex(at.extend(0.0)));
    pass.geometry.has_edges |= !brush.is_upright() && brush.ink != Ink::SoftEdged;
    pass.geometry.add_quad(corners);
    brush.end(mixing, pass);
}
