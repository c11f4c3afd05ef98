//! Paths and the pens that stroke them. A path is lyon's, as nannou's are.

use kurbo::{BezPath, Cap, Join, PathEl};
use lyon::algorithms::aabb::fast_bounding_box;
use lyon::algorithms::length::approximate_length;
use lyon::math::{Point, point};
use lyon::path::{Event, LineCap, LineJoin, Path, PathEvent, Winding};
use lyon::tessellation::StrokeOptions;

use super::Bounds;
use crate::nannou::glam::{Vec2, vec2};
use crate::stage::context::warn;

const MOST_DASHES: f32 = 1e5;
/// A dot is a line that is this share of its width long.
const LENGTH_OF_A_DOT: f32 = 0.01;

#[derive(Clone, Copy, Debug)]
pub struct Pen {
    pub width: f32,
    pub start_cap: LineCap,
    pub end_cap: LineCap,
    pub join: LineJoin,
    /// A pointed corner is cut off if it would be longer than so many widths, as in SVG.
    pub miter_limit: f32,
    /// Whether a translucent stroke is darker where it crosses itself, as nannou's are.
    pub builds_up: bool,
}

impl Pen {
    /// With flat ends and pointed corners, as nannou's is unless told otherwise.
    pub fn new(width: f32) -> Self {
        StrokeOptions::DEFAULT.with_line_width(width).into()
    }

    /// With round ends and corners.
    pub fn round(width: f32) -> Self {
        Self {
            join: LineJoin::Round,
            ..Self::new(width).with_caps(LineCap::Round)
        }
    }

    pub fn with_caps(self, cap: LineCap) -> Self {
        Self {
            start_cap: cap,
            end_cap: cap,
            ..self
        }
    }

    /// Programs differ over a line of no length, so each is given a little, or left out if the pen
    /// has no caps. It is `None` if the path has no such line.
    pub fn with_long_dots(&self, path: &Path) -> Option<Path> {
        let half = vec2(LENGTH_OF_A_DOT * self.width.abs() / 2.0, 0.0);
        // A short line still gives a direction to square caps.
        let longest_dot = if self.start_cap == LineCap::Round {
            half.x
        } else {
            0.0
        };
        let events = Vec::from_iter(path);
        let parts = events.split_inclusive(|event| matches!(event, Event::End { .. }));
        let is_dot = |part: &[PathEvent]| {
            let size = fast_bounding_box(part.iter().copied()).size();
            size.width.max(size.height) <= longest_dot
        };
        parts.clone().find(|part| is_dot(part))?;
        let mut lengthened = Vec::new();
        for part in parts {
            let place = from_lyon(part[0].to());
            if !is_dot(part) {
                lengthened.extend_from_slice(part);
            } else if self.start_cap != LineCap::Butt && !is_lone_point(part) {
                lengthened.extend(&polyline([place - half, place + half], false));
            }
        }
        Some(Path::from_iter(lengthened))
    }

    /// The edge of the ink that it leaves along `path`, to be filled by the non-zero rule.
    pub fn outline_of(&self, path: &Path, tolerance: f32) -> Path {
        let cap = |cap| match cap {
            LineCap::Butt => Cap::Butt,
            LineCap::Round => Cap::Round,
            LineCap::Square => Cap::Square,
        };
        let join = match self.join {
            LineJoin::Miter | LineJoin::MiterClip => Join::Miter,
            LineJoin::Round => Join::Round,
            LineJoin::Bevel => Join::Bevel,
        };
        let stroke = kurbo::Stroke::new(self.width.abs().into())
            .with_start_cap(cap(self.start_cap))
            .with_end_cap(cap(self.end_cap))
            .with_join(join)
            .with_miter_limit(self.miter_limit.into());
        let options = kurbo::StrokeOpts::default();
        from_kurbo(kurbo::stroke(
            to_kurbo(self.with_long_dots(path).as_ref().unwrap_or(path)),
            &stroke,
            &options,
            tolerance.into(),
        ))
    }

    /// How far from its path it can leave ink.
    pub fn reach(&self) -> f32 {
        let corner = match self.join {
            LineJoin::Miter | LineJoin::MiterClip => self.miter_limit,
            LineJoin::Round | LineJoin::Bevel => 1.0,
        };
        self.width.abs() / 2.0 * corner.max(std::f32::consts::SQRT_2)
    }
}

/// It has only a beginning and an end, and no line between them.
fn is_lone_point(part: &[PathEvent]) -> bool {
    matches!(part, [_, Event::End { close: false, .. }])
}

/// lyon measures a pointed corner from the path, so its limit is half of SVG's.
const MITER_LIMITS: f32 = 2.0;

impl From<StrokeOptions> for Pen {
    fn from(options: StrokeOptions) -> Self {
        Self {
            width: options.line_width,
            start_cap: options.start_cap,
            end_cap: options.end_cap,
            join: options.line_join,
            miter_limit: options.miter_limit * MITER_LIMITS,
            builds_up: true,
        }
    }
}

impl From<Pen> for StrokeOptions {
    fn from(pen: Pen) -> Self {
        let mut options = Self::DEFAULT;
        options.line_width = pen.width;
        options.start_cap = pen.start_cap;
        options.end_cap = pen.end_cap;
        options.line_join = pen.join;
        options.miter_limit = pen.miter_limit / MITER_LIMITS;
        options
    }
}

pub fn to_lyon(at: Vec2) -> Point {
    point(at.x, at.y)
}

pub fn from_lyon(at: Point) -> Vec2 {
    vec2(at.x, at.y)
}

pub fn polyline(points: impl IntoIterator<Item = Vec2>, is_closed: bool) -> Path {
    let points: Vec<_> = points.into_iter().map(to_lyon).collect();
    let mut path = Path::builder();
    path.add_polygon(lyon::path::Polygon {
        points: &points,
        closed: is_closed,
    });
    path.build()
}

pub fn rectangle_path(bounds: Bounds) -> Path {
    polyline(bounds.corners(), true)
}

pub fn circle_path(centre: Vec2, radius: f32) -> Path {
    let mut path = Path::builder();
    path.add_circle(to_lyon(centre), radius, Winding::Positive);
    path.build()
}

/// kurbo has what lyon lacks: dashes, the outline of a stroke, and distances.
pub fn to_kurbo(path: &Path) -> BezPath {
    let wide = |at: Point| kurbo::Point::new(at.x.into(), at.y.into());
    let mut curves = BezPath::new();
    for event in path {
        match event {
            Event::Begin { at } => curves.move_to(wide(at)),
            Event::Line { to, .. } => curves.line_to(wide(to)),
            Event::Quadratic { ctrl, to, .. } => curves.quad_to(wide(ctrl), wide(to)),
            Event::Cubic {
                ctrl1, ctrl2, to, ..
            } => curves.curve_to(wide(ctrl1), wide(ctrl2), wide(to)),
            Event::End { close: true, .. } => curves.close_path(),
            Event::End { close: false, .. } => {}
        }
    }
    curves
}

pub fn from_kurbo(elements: impl IntoIterator<Item = PathEl>) -> Path {
    let narrow = |at: kurbo::Point| point(at.x as f32, at.y as f32);
    let mut path = Path::svg_builder();
    for element in elements {
        match element {
            PathEl::MoveTo(to) => {
                path.move_to(narrow(to));
            }
            PathEl::LineTo(to) => {
                path.line_to(narrow(to));
            }
            PathEl::QuadTo(handle, to) => {
                path.quadratic_bezier_to(narrow(handle), narrow(to));
            }
            PathEl::CurveTo(first, second, to) => {
                path.cubic_bezier_to(narrow(first), narrow(second), narrow(to));
            }
            PathEl::ClosePath => path.close(),
        }
    }
    path.build()
}

/// `lengths` are of a dash, a gap, a dash and so on, and start an `offset` before the path does.
pub fn dashed(path: &Path, lengths: &[f32], offset: f32) -> Path {
    let period: f32 = lengths.iter().sum();
    let size = Bounds::of_path(path).size().max_element();
    let count = approximate_length(path, (size * 1e-3).max(1e-4)) / period;
    if lengths.iter().any(|&length| length < 0.0) || !(0.0..=MOST_DASHES).contains(&count) {
        warn("Dashes must have a length, and number at most 100,000. The line is left whole.");
        return path.clone();
    }
    // A dash of no length would have no direction for its caps.
    let lengths = lengths.iter().map(|length| length.max(period * 1e-3));
    let lengths: Vec<f64> = lengths.map(f64::from).collect();
    let offset = offset.rem_euclid(period).into();
    from_kurbo(kurbo::dash(to_kurbo(path).into_iter(), offset, &lengths))
}

/// Whether none of its numbers is NaN or infinite.
pub fn is_finite(path: &Path) -> bool {
    path.iter().all(|event| match event {
        Event::Quadratic { ctrl, to, .. } => ctrl.is_finite() && to.is_finite(),
        Event::Cubic {
            ctrl1, ctrl2, to, ..
        } => ctrl1.is_finite() && ctrl2.is_finite() && to.is_finite(),
        straight => straight.to().is_finite(),
    })
}
