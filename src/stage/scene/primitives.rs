//! Turns each of nannou's primitives into shapes, or else into a question for nannou.

use std::mem::take;
use std::sync::Arc;

use lyon::math::{Transform, point};
use lyon::path::{FillRule, LineCap, Path, Winding};
use nannou_draw::draw::primitive::polygon::{PolygonOptions, SetPolygon};
use nannou_draw::draw::primitive::{Arrow, Ellipse, Line, Primitive};
use nannou_draw::draw::properties::{
    SetColor, SetDimensions, SetOrientation, SetPosition, SetStroke,
};

use super::glyphs::Lettering;
use super::hidden::Question;
use super::printed::Printed;
use super::traced::Tracing;
use super::{Form, Shape, Speck, polyline};
use crate::nannou::prelude::*;
use crate::stage::context::{Page, warn};

/// The side of a rectangle or an ellipse that names none.
const USUAL_SIDE: f32 = 100.0;

pub struct Reading<'a> {
    /// That of the `Draw`, and then of the primitive too.
    pub transform: Mat4,
    pub page: Page,
    pub shapes: &'a mut Vec<Shape>,
}

pub fn read(primitive: Primitive, reading: &mut Reading) -> Option<Question> {
    match primitive {
        Primitive::Line(line) => reading.line(line),
        Primitive::Arrow(arrow) => reading.arrow(arrow),
        Primitive::Ellipse(ellipse) => reading.ellipse(ellipse),
        Primitive::Rect(mut rect) => {
            let area = Rect::from_wh(
                size_of(&mut rect)
                    .map(|side| side.unwrap_or(USUAL_SIDE))
                    .into(),
            );
            reading.polygon(
                &mut rect,
                polyline(area.corners_iter().map(Vec2::from), true),
                Color::WHITE,
            );
        }
        Primitive::Tri(mut tri) => {
            let corners = stretched(
                &Printed::until(&tri, "dimensions").numbers::<6>("tri: ")?,
                size_of(&mut tri),
            );
            reading.polygon(&mut tri, corners, Color::WHITE);
        }
        Primitive::Quad(mut quad) => {
            let corners = stretched(
                &Printed::until(&quad, "polygon").numbers::<8>("quad: ")?,
                size_of(&mut quad),
            );
            reading.polygon(&mut quad, corners, Color::WHITE);
        }
        Primitive::Path(mut path) => {
            let color = path.color_mut().take();
            return Tracing::of_path(reading.take_place(&mut path), color, &Printed::whole(&path))
                .map(Question::Path);
        }
        Primitive::Polygon(mut polygon) => {
            let (transform, color) = (reading.take_place(&mut polygon), polygon.color_mut().take());
            return Tracing::of_polygon(transform, color, &Printed::whole(&polygon))
                .map(Question::Path);
        }
        Primitive::Mesh(mut mesh) => {
            let (transform, printed) = (reading.take_place(&mut mesh), Printed::whole(&mesh));
            return Some(Question::Mesh {
                mesh,
                transform,
                first_vertex: printed.range("vertex_range: ")?.start,
            });
        }
        Primitive::Text(mut text) => {
            return Lettering::of(reading.take_place(&mut text), text, reading.page)
                .map(Question::Text);
        }
        Primitive::MeshVertexless(_)
        | Primitive::PathInit(_)
        | Primitive::PathFill(_)
        | Primitive::PathStroke(_)
        | Primitive::PolygonInit(_) => {
            warn(
                "A path, a polygon or a mesh was given no points. End its chain with .points(..).",
            );
        }
    }
    None
}

impl Reading<'_> {
    /// Moves the primitive's own position and orientation into the transform, and gives that.
    fn take_place(&mut self, primitive: &mut (impl SetPosition + SetOrientation)) -> Mat4 {
        let offset = take(SetPosition::properties(primitive)).point;
        self.transform.w_axis = self.transform * offset.extend(1.0);
        let orientation = take(SetOrientation::properties(primitive));
        if orientation != default() {
            self.transform *= orientation.transform();
        }
        self.transform
    }

    fn add(&mut self, form: Form, color: Color) {
        self.shapes.push(Shape {
            transform: self.transform,
            ..Shape::new(form, color)
        });
    }

    fn line(&mut self, mut line: Line) {
        self.take_place(&mut line);
        let (color, pen) = (
            line.color_mut().unwrap_or(Color::WHITE),
            *line.stroke_options_mut(),
        );
        let (from, to) = (line.start.unwrap_or_default(), line.end.unwrap_or_default());
        if pen.start_cap == pen.end_cap {
            self.add(
                Form::Specks(
                    vec![Speck {
                        from,
                        to,
                        weight: pen.line_width,
                        color: [1.0; 4],
                    }],
                    pen.end_cap,
                ),
                color,
            );
        } else {
            self.add(
                Form::Stroke(Arc::new(polyline([from, to], false)), pen),
                color,
            );
        }
    }

    fn arrow(&mut self, mut arrow: Arrow) {
        self.take_place(&mut arrow);
        let (color, pen) = (
            arrow.color_mut().unwrap_or(Color::WHITE),
            *arrow.stroke_options_mut(),
        );
        let printed = Printed::whole(&arrow);
        let [tail, tip] =
            [" start: ", " end: "].map(|end| printed.numbers(end).map_or(Vec2::ZERO, Vec2::from));
        let Some(ahead) = (tip - tail).try_normalize() else {
            return;
        };
        let length = printed
            .number("head_length: ")
            .unwrap_or(4.0 * pen.line_width);
        let neck = tip - ahead * length.min(tail.distance(tip));
        let barb = ahead.perp()
            * printed
                .number("head_width: ")
                .unwrap_or(2.0 * pen.line_width);
        self.add(
            Form::Fill(
                Arc::new(polyline([tip, neck + barb, neck - barb], true)),
                FillRule::EvenOdd,
            ),
            color,
        );
        self.add(
            Form::Stroke(Arc::new(polyline([tail, neck], false)), pen),
            color,
        );
    }

    fn ellipse(&mut self, mut ellipse: Ellipse) {
        let [width, height] = size_of(&mut ellipse).map(|side| side.unwrap_or(USUAL_SIDE).abs());
        if let Some(resolution) = Printed::until(&ellipse, "polygon").number("resolution: ") {
            let corners =
                geom::Ellipse::new(Rect::from_w_h(width, height), resolution.clamp(1.0, 1e5))
                    .circumference();
            return self.polygon(
                &mut ellipse,
                polyline(corners.map(Vec2::from), true),
                Color::WHITE,
            );
        }
        let options = ellipse.polygon_options_mut();
        if width == height && !std::mem::replace(&mut options.no_fill, true) {
            let (color, place) = (options.color.unwrap_or(Color::WHITE), Vec2::ZERO);
            let has_stroke = options.stroke.is_some() || options.stroke_color.is_some();
            self.take_place(&mut ellipse);
            self.add(
                Form::Specks(
                    vec![Speck {
                        from: place,
                        to: place,
                        weight: width,
                        color: [1.0; 4],
                    }],
                    LineCap::Round,
                ),
                color,
            );
            if !has_stroke {
                return;
            }
        }
        let mut outline = Path::builder();
        if (width + height).is_finite() {
            // lyon's own ellipse is of quadratic curves, which bulge by a third of a percent.
            outline.add_circle(point(0.0, 0.0), 0.5, Winding::Positive);
        } else {
            warn(super::recording::NOT_A_NUMBER);
        }
        let outline = outline
            .build()
            .transformed(&Transform::scale(width, height));
        self.polygon(&mut ellipse, outline, Color::BLACK);
    }

    /// nannou leaves out a stroke that has a colour but no weight. Here it is one unit wide.
    fn polygon(
        &mut self,
        primitive: &mut (impl SetPolygon + SetPosition + SetOrientation),
        outline: Path,
        usual_stroke: Color,
    ) {
        self.take_place(primitive);
        let PolygonOptions {
            no_fill,
            stroke_color,
            color,
            stroke,
            ..
        } = *primitive.polygon_options_mut();
        let outline = Arc::new(outline);
        if !no_fill {
            self.add(
                Form::Fill(outline.clone(), FillRule::EvenOdd),
                color.unwrap_or(Color::WHITE),
            );
        }
        if let Some(pen) = stroke.or(stroke_color.map(|_| default())) {
            self.add(
                Form::Stroke(outline, pen),
                stroke_color.unwrap_or(usual_stroke),
            );
        }
    }
}

pub fn size_of(primitive: &mut impl SetDimensions) -> [Option<f32>; 2] {
    let size = take(SetDimensions::properties(primitive));
    if size.z.is_some() {
        warn("A flat shape has no depth, so its third size is left out. For a box, use Block.");
    }
    [size.x, size.y]
}

/// The polygon with these coordinates, stretched about its middle to whichever sides are given.
fn stretched(coordinates: &[f32], [width, height]: [Option<f32>; 2]) -> Path {
    let corners = || coordinates.as_chunks().0.iter().copied().map(Vec2::from);
    if width.or(height).is_none() {
        return polyline(corners(), true);
    }
    let extent = corners().fold(Vec2::MIN, Vec2::max) - corners().fold(Vec2::MAX, Vec2::min);
    let stretch = vec2(
        width.map_or(1.0, |width| width / extent.x),
        height.map_or(1.0, |height| height / extent.y),
    );
    let middle = corners().sum::<Vec2>() / corners().len() as f32;
    polyline(
        corners().map(|corner| middle + (corner - middle) * stretch),
        true,
    )
}
