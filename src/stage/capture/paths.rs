//! Gets a path back from nannou, which hands out only triangles.
//!
//! It is asked to stroke the same stretch of its buffer with a pen of no width. The vertices then
//! lie on the path, and its curves are as fine as this picture needs. A stroke, unlike a fill, also
//! survives a NaN.

use std::ops::Range;
use std::sync::Arc;

use lyon::math::Point;
use lyon::path::{FillRule, LineCap, LineJoin, Path, PathEvent};
use lyon::tessellation::{
    BuffersBuilder, FillOptions, FillTessellator, FillVertex, StrokeOptions, StrokeTessellator,
    StrokeVertex, TessellationResult, VertexBuffers,
};
use nannou_draw::draw::primitive::{self, PathInit, Polygon, Primitive};
use nannou_draw::draw::properties::{SetColor, SetStroke};
use nannou_draw::draw::{DrawingContext, IntermediaryState};

use super::debug_text::DebugText;
use super::meshes::MeshPart;
use super::mistakes::warn_of_nan;
use super::plain_ink::{UNCOLORED, color_or, usual_fill, usual_stroke};
use crate::nannou::glam::Vec3Swizzles;
use crate::nannou::prelude::{Color, Mat4, Vec2, vec3};
use crate::stage::context::warn;
use crate::stage::scene::{Corner, Form, Mesh, Rgba, Shape, scale_of, to_lyon};

/// lyon divides by the width, so it cannot be zero.
const NO_WIDTH: f32 = 1e-20;
/// How far a curve may stray, in pixels.
const TOLERANCE: f32 = 0.05;
const CHANNELS: usize = 4;

/// A path, a polyline or a polygon, whose points are in a buffer that only nannou can read.
pub struct PathQuestion {
    transform: Mat4,
    buffer: Buffer,
    /// Where it is in that buffer.
    range: Range<usize>,
    fill: Option<(FillRule, Coloring)>,
    stroke: Option<(StrokeOptions, Coloring)>,
}

#[derive(Clone, Copy)]
enum Buffer {
    Events,
    ColoredPoints { is_closed: bool },
}

#[derive(Clone, Copy)]
enum Coloring {
    Plain(Rgba),
    OfPoints,
}

impl PathQuestion {
    pub fn of_path(mut path: primitive::Path, transform: Mat4) -> Option<Self> {
        let color = path.color_mut().take();
        let printed = DebugText::whole(&path);
        let mut question = Self::unpainted(&printed, transform)?;
        if let Some(options) = printed.stroke_options() {
            question.stroke = Some((options, question.coloring(color, UNCOLORED)));
        } else if printed.has("NonZero") {
            question.fill = Some((FillRule::NonZero, question.coloring(color, UNCOLORED)));
        } else {
            question.fill = Some((FillRule::EvenOdd, question.coloring(color, UNCOLORED)));
        }
        Some(question)
    }

    pub fn of_polygon(mut polygon: Polygon, transform: Mat4) -> Option<Self> {
        let color = polygon.color_mut().take();
        let printed = DebugText::whole(&polygon);
        let mut question = Self::unpainted(&printed, transform)?;
        let is_filled = printed.has("no_fill: false");
        let stroke_color = printed.color("stroke_color: ");
        let stroke = stroke_of(printed.stroke_options(), stroke_color);
        if is_filled {
            let coloring = question.coloring(color, usual_fill(stroke.is_some()));
            question.fill = Some((FillRule::EvenOdd, coloring));
        }
        if let Some(options) = stroke {
            let color = color_or(stroke_color, usual_stroke(is_filled));
            question.stroke = Some((options, Coloring::Plain(color)));
        }
        Some(question)
    }

    fn unpainted(printed: &DebugText, transform: Mat4) -> Option<Self> {
        let range = printed.range("path_event_src: ")?;
        if range.len() < 2 {
            return None;
        }
        let buffer = if printed.has("Buffered(") {
            Buffer::Events
        } else {
            let is_closed = printed.has("close: true");
            Buffer::ColoredPoints { is_closed }
        };
        Some(Self {
            transform,
            buffer,
            range,
            fill: None,
            stroke: None,
        })
    }

    fn coloring(&self, color: Option<Color>, usual: Rgba) -> Coloring {
        match self.buffer {
            Buffer::Events => Coloring::Plain(color_or(color, usual)),
            Buffer::ColoredPoints { .. } => Coloring::OfPoints,
        }
    }

    fn tolerance(&self, zoom: f32) -> f32 {
        (TOLERANCE / (zoom * scale_of(self.transform))).clamp(1e-5, 1.0)
    }

    /// The hairline to ask for. A path takes its place from the length of the buffer that it is
    /// added to, so a `stand_in` of the right length makes one that points into the real buffer.
    pub fn hairline(&self, zoom: f32, stand_in: &mut IntermediaryState) -> Primitive {
        let options = StrokeOptions::tolerance(self.tolerance(zoom))
            .with_line_width(NO_WIDTH)
            .with_line_cap(LineCap::Square)
            .with_line_join(LineJoin::Bevel);
        let stroke = PathInit.stroke().stroke_opts(options);
        let context = DrawingContext {
            mesh: &mut stand_in.intermediary_mesh,
            path_event_buffer: &mut stand_in.path_event_buffer,
            path_points_vertex_buffer: &mut stand_in.path_points_vertex_buffer,
            text_buffer: &mut stand_in.text_buffer,
        };
        let Range { start, end } = self.range;
        Primitive::Path(match self.buffer {
            Buffer::Events => {
                let any_event = PathEvent::Begin { at: Point::zero() };
                context.path_event_buffer.resize(start, any_event);
                // The end of a path is an event too.
                stroke.points(context, std::iter::repeat_n(Vec2::ZERO, end - start - 1))
            }
            Buffer::ColoredPoints { is_closed } => {
                let any_point = (Vec2::ZERO, Color::WHITE, Vec2::ZERO);
                context.path_points_vertex_buffer.resize(start, any_point);
                let points = std::iter::repeat_n(any_point, end - start);
                if is_closed {
                    stroke.vertices_closed(context, points)
                } else {
                    stroke.vertices(context, points)
                }
            }
        })
    }

    pub fn shapes(&self, hairline: &MeshPart, zoom: f32) -> Vec<Shape> {
        let hairline = hairline.to_mesh(0);
        if hairline.corners.iter().any(|corner| !corner.at.is_finite()) {
            warn_of_nan();
            return Vec::new();
        }
        let path = Arc::new(path_along(&hairline));
        let tolerance = self.tolerance(zoom);
        let mut shapes = Vec::new();
        if let Some((rule, coloring)) = self.fill {
            shapes.push(match coloring {
                Coloring::Plain(color) => Shape::new(Form::Fill(path.clone(), rule), color),
                Coloring::OfPoints => shaded_fill(&path, rule, tolerance),
            });
        }
        if let Some((options, coloring)) = self.stroke {
            shapes.push(match coloring {
                Coloring::Plain(color) => Shape::new(Form::Stroke(path, options.into()), color),
                Coloring::OfPoints => shaded_stroke(&path, options.with_tolerance(tolerance)),
            });
        }
        for shape in &mut shapes {
            shape.transform = self.transform;
        }
        shapes
    }
}

/// nannou leaves out a stroke that has a colour but no weight. Here it is one unit wide.
pub fn stroke_of(options: Option<StrokeOptions>, color: Option<Color>) -> Option<StrokeOptions> {
    if options.is_none() && color.is_some() {
        return Some(StrokeOptions::DEFAULT);
    }
    options
}

fn shaded_fill(path: &Path, rule: FillRule, tolerance: f32) -> Shape {
    let mut triangles = VertexBuffers::new();
    let mut output = BuffersBuilder::new(&mut triangles, |mut vertex: FillVertex| {
        corner(vertex.position(), vertex.interpolated_attributes())
    });
    let options = FillOptions::tolerance(tolerance).with_fill_rule(rule);
    let outcome = FillTessellator::new().tessellate_path(path, &options, &mut output);
    mesh_of(triangles, outcome)
}

fn shaded_stroke(path: &Path, options: StrokeOptions) -> Shape {
    let mut triangles = VertexBuffers::new();
    let mut output = BuffersBuilder::new(&mut triangles, |mut vertex: StrokeVertex| {
        corner(vertex.position(), vertex.interpolated_attributes())
    });
    let outcome = StrokeTessellator::new().tessellate_path(path, &options, &mut output);
    mesh_of(triangles, outcome)
}

fn corner(at: Point, color: &[f32]) -> Corner {
    Corner::new(vec3(at.x, at.y, 0.0), color.try_into().unwrap_or_default())
}

fn mesh_of(triangles: VertexBuffers<Corner, u32>, outcome: TessellationResult) -> Shape {
    if outcome.is_err() {
        warn(
            "A shape was skipped, as its outline is too tangled to fill. Try drawing it in parts.",
        );
    }
    Shape::white(Form::Mesh(Arc::new(Mesh {
        corners: triangles.vertices,
        indices: triangles.indices,
        ..Mesh::default()
    })))
}

/// The points that a hairline's corners lie on. Several corners lie on each.
struct Points {
    all: Vec<Corner>,
    /// For each corner of the hairline, which point it is on.
    of_corner: Vec<usize>,
    /// The points of each unbroken line.
    lines: Vec<Range<usize>>,
}

/// The path that a hairline follows, with the colour of each point. lyon gives each line's points
/// in order but for the first, which comes last, and joins that to the one before only if it is
/// closed.
fn path_along(hairline: &Mesh) -> Path {
    let points = points_of(hairline);
    let mut joins_previous = vec![false; points.all.len()];
    for triangle in triangles_of(hairline) {
        let [a, b, c] = triangle.map(|corner| points.of_corner[corner]);
        let last = a.max(b).max(c);
        if last > 0 && [a, b, c].contains(&(last - 1)) {
            joins_previous[last] = true;
        }
    }
    let mut path = Path::builder_with_attributes(CHANNELS);
    for line in points.lines {
        let start = points.all[line.end - 1];
        let rest = &points.all[line.start..line.end - 1];
        path.begin(to_lyon(start.at.xy()), &start.color);
        for point in rest {
            path.line_to(to_lyon(point.at.xy()), &point.color);
        }
        // A line of one point is a dot, if its caps are round.
        if rest.is_empty() {
            path.line_to(to_lyon(start.at.xy()), &start.color);
        }
        path.end(rest.len() > 1 && joins_previous[line.end - 1]);
    }
    path.build()
}

fn points_of(hairline: &Mesh) -> Points {
    let corners = &hairline.corners;
    // How far on the triangles of each corner reach. A line ends where none reaches any further.
    let mut reach: Vec<usize> = (0..corners.len()).collect();
    for [a, b, c] in triangles_of(hairline) {
        let first = a.min(b).min(c);
        reach[first] = reach[first].max(a).max(b).max(c);
    }
    let mut all = Vec::new();
    let mut of_corner = Vec::with_capacity(corners.len());
    let mut starts = Vec::new();
    let mut furthest = 0;
    for (index, corner) in corners.iter().enumerate() {
        let starts_a_line = index == 0 || furthest < index;
        if starts_a_line {
            starts.push(all.len());
        }
        if starts_a_line || !corner.at.abs_diff_eq(corners[index - 1].at, 1e-12) {
            all.push(*corner);
        }
        of_corner.push(all.len() - 1);
        furthest = furthest.max(reach[index]);
    }
    starts.push(all.len());
    Points {
        all,
        of_corner,
        lines: starts.windows(2).map(|pair| pair[0]..pair[1]).collect(),
    }
}

fn triangles_of(mesh: &Mesh) -> impl Iterator<Item = [usize; 3]> {
    let triangles = mesh.indices.as_chunks::<3>().0.iter();
    triangles.map(|triangle| triangle.map(|index| index as usize))
}
