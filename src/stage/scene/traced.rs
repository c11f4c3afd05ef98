//! Gets a path back from nannou, which hands out only triangles.
//!
//! It is asked to stroke the same stretch of its buffer with a pen of no width. The vertices then
//! lie on the path, and its curves are as fine as this picture needs. A stroke, unlike a fill, also
//! survives a NaN.

use std::ops::Range;
use std::sync::Arc;

use lyon::math::point;
use lyon::path::{FillRule, LineCap, LineJoin, Path, PathEvent};
use lyon::tessellation::{
    BuffersBuilder, FillOptions, FillTessellator, FillVertex, StrokeOptions, StrokeTessellator,
    StrokeVertex, VertexBuffers,
};
use nannou_draw::draw::primitive::{PathInit, Primitive};
use nannou_draw::draw::properties::SetStroke;
use nannou_draw::draw::{DrawingContext, IntermediaryState};

use super::printed::Printed;
use super::recording::NOT_A_NUMBER;
use super::{Form, Mesh, Rgba, Shape};
use crate::nannou::prelude::*;
use crate::stage::context::warn;

/// lyon divides by the width, so it cannot be zero.
const NO_WIDTH: f32 = 1e-20;

pub struct Tracing {
    transform: Mat4,
    source: Source,
    fill: Option<(FillRule, Paint)>,
    stroke: Option<(StrokeOptions, Paint)>,
}

/// Which of nannou's buffers holds the path, and where.
enum Source {
    Events(Range<usize>),
    ColouredPoints {
        range: Range<usize>,
        is_closed: bool,
    },
}

/// `None` for the colours of the points.
type Paint = Option<Color>;

impl Source {
    fn of(printed: &Printed) -> Option<Self> {
        let range = printed
            .range("path_event_src: ")
            .filter(|range| range.len() > 1)?;
        Some(match printed.has("Buffered(") {
            true => Self::Events(range),
            false => Self::ColouredPoints {
                range,
                is_closed: printed.has("close: true"),
            },
        })
    }

    fn paint(&self, color: Option<Color>, usual: Color) -> Paint {
        matches!(self, Self::Events(_)).then(|| color.unwrap_or(usual))
    }
}

impl Tracing {
    pub fn of_path(transform: Mat4, color: Option<Color>, printed: &Printed) -> Option<Self> {
        let source = Source::of(printed)?;
        let stroke = printed
            .pen()
            .map(|pen| (pen, source.paint(color, Color::BLACK)));
        let rule = if printed.has("NonZero") {
            FillRule::NonZero
        } else {
            FillRule::EvenOdd
        };
        let fill = stroke
            .is_none()
            .then(|| (rule, source.paint(color, Color::WHITE)));
        Some(Self {
            transform,
            source,
            fill,
            stroke,
        })
    }

    pub fn of_polygon(transform: Mat4, color: Option<Color>, printed: &Printed) -> Option<Self> {
        let (source, stroke_color) = (Source::of(printed)?, printed.color("stroke_color: "));
        let fill = printed
            .has("no_fill: false")
            .then(|| (FillRule::EvenOdd, source.paint(color, Color::WHITE)));
        let pen = printed.pen().or(stroke_color.map(|_| default()));
        let stroke = pen.map(|pen| (pen, stroke_color.or(Some(Color::BLACK))));
        Some(Self {
            transform,
            source,
            fill,
            stroke,
        })
    }

    fn tolerance(&self, zoom: f32) -> f32 {
        let shape = Shape::new(Form::Everywhere, Color::WHITE).moved(self.transform);
        (0.05 / (zoom * shape.scale())).clamp(1e-5, 1.0)
    }

    /// The hairline to ask for. A path takes its place from the length of the buffer that it is
    /// added to, so a `stand_in` of the right length makes one that points into the real buffer.
    pub fn hairline(&self, zoom: f32, stand_in: &mut IntermediaryState) -> Primitive {
        let pen = StrokeOptions::tolerance(self.tolerance(zoom)).with_line_width(NO_WIDTH);
        let pen = PathInit.stroke().stroke_opts(
            pen.with_line_cap(LineCap::Square)
                .with_line_join(LineJoin::Bevel),
        );
        let IntermediaryState {
            intermediary_mesh: mesh,
            path_event_buffer,
            path_points_vertex_buffer,
            text_buffer,
        } = stand_in;
        let (Source::Events(range) | Source::ColouredPoints { range, .. }) = &self.source;
        let any_point = (Vec2::ZERO, Color::WHITE, Vec2::ZERO);
        match self.source {
            Source::Events(_) => path_event_buffer.resize(
                range.start,
                PathEvent::Begin {
                    at: point(0.0, 0.0),
                },
            ),
            Source::ColouredPoints { .. } => {
                path_points_vertex_buffer.resize(range.start, any_point)
            }
        }
        let context = DrawingContext {
            mesh,
            path_event_buffer,
            path_points_vertex_buffer,
            text_buffer,
        };
        let points = std::iter::repeat_n(any_point, range.len());
        Primitive::Path(match self.source {
            // The end of a path is an event too.
            Source::Events(_) => pen.points(context, points.skip(1).map(|(at, ..)| at)),
            Source::ColouredPoints {
                is_closed: true, ..
            } => pen.vertices_closed(context, points),
            Source::ColouredPoints { .. } => pen.vertices(context, points),
        })
    }

    pub fn shapes(&self, hairline: &Mesh, zoom: f32) -> Vec<Shape> {
        if hairline.corners.iter().any(|(at, _)| !at.is_finite()) {
            warn(NOT_A_NUMBER);
            return Vec::new();
        }
        let (path, tolerance) = (Arc::new(path_along(hairline)), self.tolerance(zoom));
        let mut buffers = VertexBuffers::<(Vec3, Rgba), u32>::new();
        let corner = |at: lyon::math::Point, color: &[f32]| {
            (vec3(at.x, at.y, 0.0), color.try_into().unwrap_or_default())
        };
        let fill = self.fill.map(|(rule, paint)| {
            let Some(color) = paint else {
                let mut output = BuffersBuilder::new(&mut buffers, |mut it: FillVertex| {
                    corner(it.position(), it.interpolated_attributes())
                });
                let filled = FillTessellator::new().tessellate_path(
                    &*path,
                    &FillOptions::tolerance(tolerance).with_fill_rule(rule),
                    &mut output,
                );
                return mesh_of(filled.is_ok(), &mut buffers);
            };
            Shape::new(Form::Fill(path.clone(), rule), color)
        });
        let stroke = self.stroke.map(|(pen, paint)| {
            let Some(color) = paint else {
                let mut output = BuffersBuilder::new(&mut buffers, |mut it: StrokeVertex| {
                    corner(it.position(), it.interpolated_attributes())
                });
                let stroked = StrokeTessellator::new().tessellate_path(
                    &*path,
                    &pen.with_tolerance(tolerance),
                    &mut output,
                );
                return mesh_of(stroked.is_ok(), &mut buffers);
            };
            Shape::new(Form::Stroke(path.clone(), pen), color)
        });
        fill.into_iter()
            .chain(stroke)
            .map(|shape| shape.moved(self.transform))
            .collect()
    }
}

fn mesh_of(is_whole: bool, buffers: &mut VertexBuffers<(Vec3, Rgba), u32>) -> Shape {
    if !is_whole {
        warn(
            "A shape was skipped, as its outline is too tangled to fill. Try drawing it in parts.",
        );
    }
    let VertexBuffers {
        vertices: corners,
        indices,
    } = std::mem::replace(buffers, VertexBuffers::new());
    Shape::new(
        Form::Mesh(Arc::new(Mesh { corners, indices })),
        Color::WHITE,
    )
}

/// The path that a hairline follows, with the colour of each point. lyon gives each part's points in
/// order but for the first, which comes last, and joins that to the one before only if it is closed.
fn path_along(hairline: &Mesh) -> Path {
    let corners = &hairline.corners;
    let mut stop_of = vec![0; corners.len()];
    let mut stops = Vec::new();
    // How far on the triangles of each corner reach.
    let mut reach: Vec<usize> = (0..corners.len()).collect();
    let triangles = || {
        hairline
            .indices
            .as_chunks::<3>()
            .0
            .iter()
            .map(|each| each.map(|index| index as usize))
    };
    for [a, b, c] in triangles() {
        let first = a.min(b).min(c);
        reach[first] = reach[first].max(a).max(b).max(c);
    }
    let mut parts: Vec<Range<usize>> = Vec::new();
    let mut furthest = None;
    for (index, corner) in corners.iter().enumerate() {
        let starts_part = furthest < Some(index);
        if starts_part {
            parts.push(stops.len()..stops.len());
        }
        if starts_part || !corner.0.abs_diff_eq(corners[index - 1].0, 1e-12) {
            stops.push(corner);
        }
        (stop_of[index], furthest) = (stops.len() - 1, furthest.max(Some(reach[index])));
        parts
            .last_mut()
            .into_iter()
            .for_each(|part| part.end = stops.len());
    }
    let mut joins_previous = vec![false; stops.len()];
    for triangle in triangles().map(|each| each.map(|index| stop_of[index])) {
        let last = triangle.into_iter().max().unwrap_or(0);
        joins_previous[last] |= triangle.iter().any(|&stop| stop + 1 == last);
    }

    let mut path = Path::builder_with_attributes(4);
    for part in parts {
        let at = |(at, _): &(Vec3, Rgba)| point(at.x, at.y);
        let (start, rest) = (stops[part.end - 1], &stops[part.start..part.end - 1]);
        path.begin(at(start), &start.1);
        // A part of one point is a dot, if its caps are round.
        for stop in if rest.is_empty() {
            std::slice::from_ref(&start)
        } else {
            rest
        } {
            path.line_to(at(stop), &stop.1);
        }
        path.end(rest.len() > 1 && joins_previous[part.end - 1]);
    }
    path.build()
}
