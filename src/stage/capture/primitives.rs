//! Turns each of nannou's primitives into shapes, or else into a question for the headless app.

use std::mem::take;
use std::sync::Arc;

use lyon::math::Transform;
use lyon::path::{FillRule, LineCap, Path};
use nannou_draw::draw::primitive::polygon::SetPolygon;
use nannou_draw::draw::primitive::{Arrow, Ellipse, Line, Primitive};
use nannou_draw::draw::properties::{
    SetColor, SetDimensions, SetOrientation, SetPosition, SetStroke,
};

use super::debug_text::{self, DebugText};
use super::meshes::MeshQuestion;
use super::mistakes::warn_of_nan;
use super::paths::{PathQuestion, stroke_of};
use super::plain_ink::{UNCOLORED, color_or, usual_fill, usual_stroke};
use super::question::Question;
use super::texts::TextQuestion;
use crate::nannou::prelude::{Mat4, Rect, Vec2, default, geom, vec2};
use crate::stage::context::warn;
use crate::stage::scene::{
    Bounds, Form, Pen, Rgba, Shape, Speck, add_speck, circle_path, polyline,
};

/// The side of a rectangle or an ellipse that names none.
const USUAL_SIDE: f32 = 100.0;
const MOST_CORNERS: f32 = 1e5;

/// The width and the height, where they were given.
type Sides = [Option<f32>; 2];

struct Reader<'a> {
    /// That of the `Draw`, and then of the primitive too.
    transform: Mat4,
    shapes: &'a mut Vec<Shape>,
}

/// `room` is the size of a text that names none.
pub fn read(
    primitive: Primitive,
    transform: Mat4,
    room: Vec2,
    shapes: &mut Vec<Shape>,
) -> Option<Question> {
    let mut reader = Reader { transform, shapes };
    match primitive {
        Primitive::Line(line) => reader.line(line),
        Primitive::Arrow(arrow) => reader.arrow(arrow),
        Primitive::Ellipse(ellipse) => reader.ellipse(ellipse),
        Primitive::Rect(mut rect) => {
            let area = Rect::from_wh(take_size(&mut rect));
            let outline = polyline(area.corners_iter().map(Vec2::from), true);
            reader.polygon(&mut rect, outline);
        }
        Primitive::Tri(mut tri) => {
            let corners = DebugText::until(&tri, "dimensions").numbers::<6>("tri: ")?;
            let outline = stretched(&corners, take_sides(&mut tri));
            reader.polygon(&mut tri, outline);
        }
        Primitive::Quad(mut quad) => {
            let corners = DebugText::until(&quad, "polygon").numbers::<8>("quad: ")?;
            let outline = stretched(&corners, take_sides(&mut quad));
            reader.polygon(&mut quad, outline);
        }
        Primitive::Path(mut path) => {
            let transform = reader.take_place(&mut path);
            return PathQuestion::of_path(path, transform).map(Question::Path);
        }
        Primitive::Polygon(mut polygon) => {
            let transform = reader.take_place(&mut polygon);
            return PathQuestion::of_polygon(polygon, transform).map(Question::Path);
        }
        Primitive::Mesh(mut mesh) => {
            let transform = reader.take_place(&mut mesh);
            return MeshQuestion::new(mesh, transform).map(Question::Mesh);
        }
        Primitive::Text(mut text) => {
            let transform = reader.take_place(&mut text);
            let [width, height] = take_sides(&mut text);
            let room = vec2(width.unwrap_or(room.x), height.unwrap_or(room.y));
            return TextQuestion::new(text, transform, room).map(Question::Text);
        }
        Primitive::MeshVertexless(_)
        | Primitive::PathInit(_)
        | Primitive::PathFill(_)
        | Primitive::PathStroke(_)
        | Primitive::PolygonInit(_) => {
            warn("A path, a polygon or a mesh was given no points. End its chain with .points(..).")
        }
    }
    None
}

impl Reader<'_> {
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

    fn add(&mut self, form: Form, color: Rgba) {
        let mut shape = Shape::new(form, color);
        shape.transform = self.transform;
        self.shapes.push(shape);
    }

    fn line(&mut self, mut line: Line) {
        self.take_place(&mut line);
        let color = color_or(*line.color_mut(), UNCOLORED);
        let pen = Pen::from(*line.stroke_options_mut());
        let from = line.start.unwrap_or_default();
        let to = line.end.unwrap_or_default();
        if pen.start_cap != pen.end_cap {
            let path = polyline([from, to], false);
            return self.add(Form::Stroke(Arc::new(path), pen), color);
        }
        let speck = Speck {
            from,
            to,
            weight: pen.width,
            color,
        };
        add_speck(self.shapes, speck, pen.end_cap, self.transform);
    }

    fn arrow(&mut self, mut arrow: Arrow) {
        self.take_place(&mut arrow);
        let color = color_or(*arrow.color_mut(), UNCOLORED);
        let pen = Pen::from(*arrow.stroke_options_mut());
        let printed = DebugText::whole(&arrow);
        let tail = Vec2::from(printed.numbers(" start: ").unwrap_or_default());
        let tip = Vec2::from(printed.numbers(" end: ").unwrap_or_default());
        let head_length = printed.number("head_length: ").unwrap_or(4.0 * pen.width);
        let head_width = printed.number("head_width: ").unwrap_or(2.0 * pen.width);
        let Some(ahead) = (tip - tail).try_normalize() else {
            return;
        };
        let neck = tip - ahead * head_length.min(tail.distance(tip));
        let barb = ahead.perp() * head_width;
        let head = polyline([tip, neck + barb, neck - barb], true);
        let shaft = polyline([tail, neck], false);
        self.add(Form::Fill(Arc::new(head), FillRule::EvenOdd), color);
        self.add(Form::Stroke(Arc::new(shaft), pen), color);
    }

    fn ellipse(&mut self, mut ellipse: Ellipse) {
        let size = take_size(&mut ellipse).abs();
        if !size.is_finite() {
            return warn_of_nan();
        }
        if !debug_text::is_none(&ellipse, "resolution")
            && let Some(resolution) = DebugText::until(&ellipse, "polygon").number("resolution: ")
        {
            let count = resolution.clamp(1.0, MOST_CORNERS);
            let corners = geom::Ellipse::new(Rect::from_wh(size), count).circumference();
            return self.polygon(&mut ellipse, polyline(corners.map(Vec2::from), true));
        }
        let options = ellipse.polygon_options_mut();
        let has_stroke = stroke_of(options.stroke, options.stroke_color).is_some();
        if size.x == size.y && !options.no_fill {
            let color = color_or(options.color, usual_fill(has_stroke));
            self.take_place(&mut ellipse);
            self.add_dot(size.x, color);
            if has_stroke {
                self.add_stroke(&mut ellipse, Arc::new(oval(size)));
            }
        } else {
            self.polygon(&mut ellipse, oval(size));
        }
    }

    fn add_dot(&mut self, width: f32, color: Rgba) {
        let dot = Speck {
            from: Vec2::ZERO,
            to: Vec2::ZERO,
            weight: width,
            color,
        };
        add_speck(self.shapes, dot, LineCap::Round, self.transform);
    }

    fn polygon(
        &mut self,
        primitive: &mut (impl SetPolygon + SetPosition + SetOrientation),
        outline: Path,
    ) {
        self.take_place(primitive);
        let options = primitive.polygon_options_mut();
        let outline = Arc::new(outline);
        if !options.no_fill {
            let has_stroke = stroke_of(options.stroke, options.stroke_color).is_some();
            let color = color_or(options.color, usual_fill(has_stroke));
            self.add(Form::Fill(outline.clone(), FillRule::EvenOdd), color);
        }
        self.add_stroke(primitive, outline);
    }

    fn add_stroke(&mut self, primitive: &mut impl SetPolygon, outline: Arc<Path>) {
        let options = primitive.polygon_options_mut();
        if let Some(stroke) = stroke_of(options.stroke, options.stroke_color) {
            let color = color_or(options.stroke_color, usual_stroke(!options.no_fill));
            self.add(Form::Stroke(outline, stroke.into()), color);
        }
    }
}

/// lyon's own ellipse is of quadratic curves, which bulge by a third of a percent.
fn oval(size: Vec2) -> Path {
    circle_path(Vec2::ZERO, 0.5).transformed(&Transform::scale(size.x, size.y))
}

fn take_sides(primitive: &mut impl SetDimensions) -> Sides {
    let size = take(SetDimensions::properties(primitive));
    if size.z.is_some() {
        warn(
            "A flat shape has no depth, so its third size is left out. For a box, use Solid::cuboid.",
        );
    }
    [size.x, size.y]
}

fn take_size(primitive: &mut impl SetDimensions) -> Vec2 {
    Vec2::from(take_sides(primitive).map(|side| side.unwrap_or(USUAL_SIDE)))
}

/// The polygon with these coordinates, stretched about its middle to whichever sides are given.
fn stretched(coordinates: &[f32], [width, height]: Sides) -> Path {
    let pairs = coordinates.as_chunks().0.iter();
    let corners = pairs.copied().map(Vec2::from);
    if width.is_none() && height.is_none() {
        return polyline(corners, true);
    }
    let extent = Bounds::of_points(corners.clone()).size();
    let stretch = vec2(
        width.map_or(1.0, |width| width / extent.x),
        height.map_or(1.0, |height| height / extent.y),
    );
    let middle = corners.clone().sum::<Vec2>() / corners.len() as f32;
    let moved = corners.map(|corner| middle + (corner - middle) * stretch);
    polyline(moved, true)
}
