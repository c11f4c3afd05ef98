//! Everyday curves, and what can be asked of any path.

mod combining;
mod measuring;

use std::sync::{Arc, OnceLock};

use lyon::math::{Box2D, Transform};
use lyon::path::builder::BorderRadii;
use lyon::path::{FillRule, Path, PathEvent, Winding};

use super::Filling;
use crate::nannou::prelude::*;
use crate::stage::capture::{attach, warn_of_nan};
use crate::stage::geometry::Edges;
use crate::stage::scene::{
    Bounds, Clip, Form, Pen, circle_path, dashed, from_kurbo, is_finite, polyline, to_lyon,
};

/// An outline is measured to within this share of its size.
const PRECISION: f32 = 5e-5;

/// A path of lines and curves, to fill, stroke, clip to or measure. It is cheap to clone. Angles
/// are in radians, and go anticlockwise from the right.
///
/// ```no_run
/// # use sketchbook::prelude::*;
/// # fn view(draw: &Draw) {
/// let slice = Outline::pie(pt2(0.0, 0.0), 80.0, 0.5, TAU - 0.5);
/// slice.fill(draw, GOLD).stroke(draw, NAVY, 3.0);
/// draw.ellipse().xy(slice.point_at(0.25)).radius(6.0).color(RED);
/// # }
/// ```
#[derive(Clone)]
#[must_use]
pub struct Outline {
    path: Arc<Path>,
    /// The outlines that it was put together from, if it was.
    parts: Arc<[Outline]>,
    known: Arc<Known>,
}

/// Each of these is worked out when it is first needed.
#[derive(Default)]
struct Known {
    inside: OnceLock<Arc<Path>>,
    edges_of_inside: OnceLock<Edges>,
    edges: OnceLock<Edges>,
    measured: OnceLock<measuring::Measured>,
}

/// Making one.
impl Outline {
    /// Straight lines from each point to the next.
    pub fn polyline(points: impl IntoIterator<Item = Point2>) -> Self {
        polyline(points, false).into()
    }

    /// The same, and back to the first.
    pub fn polygon(points: impl IntoIterator<Item = Point2>) -> Self {
        polyline(points, true).into()
    }

    /// A rectangle.
    pub fn rect(rect: Rect) -> Self {
        Self::polygon(rect.corners_iter().map(Vec2::from))
    }

    /// A rectangle with corners of `radius`, or as round as fits.
    pub fn rounded(rect: Rect, radius: f32) -> Self {
        let rect = rect.absolute();
        let corners = Box2D::new(to_lyon(rect.bottom_left()), to_lyon(rect.top_right()));
        let radius = radius.min(rect.wh().min_element() / 2.0).max(0.0);
        let mut path = Path::builder();
        path.add_rounded_rectangle(&corners, &BorderRadii::new(radius), Winding::Positive);
        path.build().into()
    }

    /// A circle.
    pub fn circle(centre: Point2, radius: f32) -> Self {
        circle_path(centre, radius).into()
    }

    /// The part of a circle `from` one angle `to` another.
    pub fn arc(centre: Point2, radius: f32, from: f32, to: f32) -> Self {
        from_kurbo(arc_path(centre, radius, from, to)).into()
    }

    /// The same arc as a slice of pie.
    pub fn pie(centre: Point2, radius: f32, from: f32, to: f32) -> Self {
        let mut path = arc_path(centre, radius, from, to);
        path.line_to(kurbo::Point::new(centre.x.into(), centre.y.into()));
        path.close_path();
        from_kurbo(path).into()
    }

    /// A Bézier curve. It leaves towards the first handle, and arrives from the second.
    pub fn bezier(from: Point2, first_handle: Point2, second_handle: Point2, to: Point2) -> Self {
        let mut path = Path::builder();
        path.begin(to_lyon(from));
        path.cubic_bezier_to(to_lyon(first_handle), to_lyon(second_handle), to_lyon(to));
        path.end(false);
        path.build().into()
    }

    /// A smooth curve through all of the `points`, from the first to the last.
    pub fn curve(points: impl IntoIterator<Item = Point2>) -> Self {
        smooth_path(&Vec::from_iter(points), false).into()
    }

    /// The same, and smoothly back to the first.
    pub fn closed_curve(points: impl IntoIterator<Item = Point2>) -> Self {
        smooth_path(&Vec::from_iter(points), true).into()
    }

    /// The same outline cut into dashes. With round ends, a very short `dash` is a dot.
    pub fn dashed(&self, dash: f32, gap: f32) -> Self {
        dashed(&self.path, &[dash, gap], 0.0).into()
    }

    pub(super) fn moved(&self, transform: Affine2) -> Self {
        let transform = Transform::from_array(transform.to_cols_array());
        Path::clone(&self.path).transformed(&transform).into()
    }

    /// How closely straight lines follow its curves.
    fn tolerance(&self) -> f32 {
        let size = Bounds::of_path(&self.path).size().max_element();
        (size * PRECISION).max(1e-6)
    }
}

/// Drawing it.
impl Outline {
    /// Fills it with a colour or a `&gradient`. Where it crosses itself, it is filled too.
    pub fn fill(&self, draw: &Draw, color: impl Into<Filling>) -> &Self {
        let inside = Form::Fill(self.inside().clone(), FillRule::NonZero);
        attach(draw, [color.into().on(inside)]);
        self
    }

    /// Draws a line of some `weight` along it, with round ends and corners.
    pub fn stroke(&self, draw: &Draw, color: impl Into<Filling>, weight: f32) -> &Self {
        let pen = Pen {
            builds_up: false,
            ..Pen::round(weight)
        };
        self.stroke_with(draw, color.into(), pen);
        self
    }

    pub(super) fn stroke_with(&self, draw: &Draw, filling: Filling, pen: Pen) {
        attach(draw, [filling.on(Form::Stroke(self.path.clone(), pen))]);
    }

    pub(super) fn as_clip(&self) -> Clip {
        Clip {
            path: self.inside().clone(),
            rule: FillRule::NonZero,
            transform: Mat4::IDENTITY,
        }
    }
}

impl From<Path> for Outline {
    fn from(mut path: Path) -> Self {
        if !is_finite(&path) {
            warn_of_nan();
            path = Path::new();
        }
        Self {
            path: Arc::new(path),
            parts: Arc::default(),
            known: Arc::default(),
        }
    }
}

/// For nannou's own `draw.path().stroke().events(&outline)`, which has every cap and join.
impl<'a> IntoIterator for &'a Outline {
    type Item = PathEvent;
    type IntoIter = lyon::path::path::Iter<'a>;

    fn into_iter(self) -> Self::IntoIter {
        self.path.iter()
    }
}

/// kurbo's arcs are as exact as they are asked to be, where lyon's are off by a fifth of a percent.
fn arc_path(centre: Point2, radius: f32, from: f32, to: f32) -> kurbo::BezPath {
    let arc = kurbo::Arc {
        center: kurbo::Point::new(centre.x.into(), centre.y.into()),
        radii: kurbo::Vec2::new(radius.into(), radius.into()),
        start_angle: from.into(),
        sweep_angle: (to - from).clamp(-TAU, TAU).into(),
        x_rotation: 0.0,
    };
    let tolerance = (radius.abs() * PRECISION).max(1e-9);
    kurbo::Shape::into_path(arc, tolerance.into())
}

/// A Catmull-Rom spline, as Processing's `curveVertex` draws. At each point it heads the way from
/// the point before to the point after.
fn smooth_path(points: &[Point2], is_closed: bool) -> Path {
    let count = points.len() as isize;
    if count < 2 {
        return polyline(points.iter().copied(), false);
    }
    let point = |index: isize| {
        if is_closed {
            points[index.rem_euclid(count) as usize]
        } else {
            points[index.clamp(0, count - 1) as usize]
        }
    };
    let mut path = Path::builder();
    path.begin(to_lyon(points[0]));
    let curves = if is_closed { count } else { count - 1 };
    for from in 0..curves {
        let to = from + 1;
        let leaving = point(from) + (point(to) - point(from - 1)) / 6.0;
        let arriving = point(to) - (point(to + 1) - point(from)) / 6.0;
        path.cubic_bezier_to(to_lyon(leaving), to_lyon(arriving), to_lyon(point(to)));
    }
    path.end(is_closed);
    path.build()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stage::drawing::Label;

    #[test]
    fn a_pie_has_the_length_and_the_inside_that_geometry_says() {
        let pie = Outline::pie(pt2(10.0, 20.0), 100.0, 0.0, PI / 2.0);
        assert!((pie.length() - (200.0 + 50.0 * PI)).abs() < 0.1);
        for x in (-95..125).step_by(10) {
            for y in (-95..125).step_by(10) {
                let away = vec2(x as f32, y as f32);
                let is_inside = away.min_element() > 0.0 && away.length() < 100.0;
                assert_eq!(pie.contains(pt2(10.0, 20.0) + away), is_inside, "{away}");
            }
        }
    }

    #[test]
    fn points_along_an_arc_are_on_it_and_evenly_apart() {
        let arc = Outline::arc(Vec2::ZERO, 100.0, PI, 0.0);
        let points = arc.points(arc.length() / 10.0);
        assert_eq!(points.len(), 11);
        for (index, point) in points.into_iter().enumerate() {
            let expected = Vec2::from_angle(PI - index as f32 * PI / 10.0) * 100.0;
            assert!(point.distance(expected) < 0.1, "{point}");
        }
        assert!(arc.angle_at(0.5).abs() < 0.03);
        assert!((arc.distance_to(pt2(0.0, 30.0)) - 70.0).abs() < 0.05);
    }

    #[test]
    fn a_curve_passes_through_its_points_and_dashes_take_their_share_of_it() {
        let points = [
            pt2(0.0, 0.0),
            pt2(50.0, 80.0),
            pt2(90.0, -20.0),
            pt2(200.0, 0.0),
        ];
        for curve in [Outline::curve(points), Outline::closed_curve(points)] {
            assert!(points.iter().all(|&point| curve.distance_to(point) < 0.01));
            assert!((curve.dashed(3.0, 1.0).length() / curve.length() - 0.75).abs() < 0.01);
        }
    }

    #[test]
    fn the_hole_of_a_letter_is_outside_it() {
        let letter = Label::new("O", 100.0, BLACK).outline(Rect::from_w_h(200.0, 200.0));
        let bounds = letter.bounds();
        assert!(!letter.contains(bounds.xy()));
        assert!(letter.contains(bounds.mid_left() + vec2(3.0, 0.0)));
    }

    #[test]
    fn nothing_that_is_empty_or_not_a_number_panics() {
        let odd = [
            Outline::curve([]),
            Outline::closed_curve([Vec2::ONE]),
            Outline::polygon([Vec2::ONE; 3]),
            Outline::circle(Vec2::NAN, 1.0),
            Outline::arc(Vec2::ZERO, 0.0, 1.0, 1.0),
            Outline::pie(Vec2::ZERO, f32::INFINITY, 0.0, f32::NAN),
        ];
        for outline in odd {
            assert_eq!(outline.dashed(0.0, f32::NAN).length(), 0.0);
            assert!(outline.points(0.0).is_empty());
            assert!(outline.point_at(0.5).is_finite());
            assert!(!outline.contains(pt2(5.0, 5.0)));
        }
    }
}
