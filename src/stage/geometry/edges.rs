//! Straight edges, kept so that those near a place are quickly found.

use kurbo::{Line, ParamCurveExtrema, PathSeg, Point, Rect, Shape};

use super::BoxTree;

/// The edges of some polylines.
#[derive(Clone)]
pub struct Edges(BoxTree<Line>);

impl Edges {
    /// From each corner to the next.
    pub fn along(polylines: &[Vec<Point>]) -> Self {
        Self::of(polylines.iter().flat_map(|corners| {
            let lone = (corners.len() == 1).then(|| Line::new(corners[0], corners[0]));
            let pairs = corners.array_windows();
            pairs.map(|&[from, to]| Line::new(from, to)).chain(lone)
        }))
    }

    /// The same, and from the last corner of each back to its first.
    pub fn round(polygons: &[Vec<Point>]) -> Self {
        Self::of(polygons.iter().flat_map(|corners| {
            let next = corners.iter().cycle().skip(1);
            corners
                .iter()
                .zip(next)
                .map(|(&from, &to)| Line::new(from, to))
        }))
    }

    fn of(lines: impl Iterator<Item = Line>) -> Self {
        Self(BoxTree::new(lines.map(|line| (box_of(line), line))))
    }

    /// Whether they go round a `point`, by the non-zero rule.
    pub fn surround(&self, point: Point) -> bool {
        let is_to_the_right =
            |area: Rect| (area.y0..=area.y1).contains(&point.y) && area.x1 >= point.x;
        let mut turns = 0;
        self.0.visit(is_to_the_right, |&edge| {
            let side = side_of(edge, point);
            match (edge.p0.y <= point.y, edge.p1.y <= point.y) {
                (true, false) if side > 0.0 => turns += 1,
                (false, true) if side < 0.0 => turns -= 1,
                _ => {}
            }
        });
        turns != 0
    }

    /// Whether any of them may pass through an `area`.
    pub fn come_near(&self, area: Rect) -> bool {
        let mut is_near = false;
        self.0.visit(|own| own.overlaps(area), |_| is_near = true);
        is_near
    }

    /// It is infinite if there are none.
    pub fn distance_to(&self, point: Point) -> f64 {
        let nearest = self.0.nearest(point, |&edge| square_distance(edge, point));
        nearest.map_or(f64::INFINITY, |(_, square)| square.sqrt())
    }

    /// How far along a `segment` it meets each edge, from 0 to 1 and in order. It is `None` if no
    /// edge even comes within a `margin` of it.
    pub fn crossings(&self, segment: PathSeg, margin: f64) -> Option<Vec<f64>> {
        let reach = match segment {
            PathSeg::Line(line) => box_of(line),
            curve => ParamCurveExtrema::bounding_box(&curve),
        };
        let is_near = |area: Rect| {
            let area = area.inflate(margin, margin);
            area.overlaps(reach) && segment.as_line().is_none_or(|line| parts(line, area))
        };
        let mut shares = None;
        self.0.visit(is_near, |&edge| {
            let shares: &mut Vec<f64> = shares.get_or_insert_default();
            // A little longer, it cannot be missed where it meets the next.
            let further = (edge.p1 - edge.p0) * 1e-9;
            let met = segment.intersect_line(Line::new(edge.p0 - further, edge.p1 + further));
            shares.extend(met.iter().map(|place| place.segment_t.clamp(0.0, 1.0)));
        });
        shares.as_mut()?.sort_by(f64::total_cmp);
        shares
    }

    /// Whether any two cross or lie along each other, other than where one ends and the next starts.
    pub fn are_tangled(&self) -> bool {
        let mut are_tangled = false;
        self.0.visit(
            |_| true,
            |&edge| are_tangled = are_tangled || self.has_one_across(edge),
        );
        are_tangled
    }

    fn has_one_across(&self, edge: Line) -> bool {
        let reach = box_of(edge);
        let mut is_met = false;
        self.0.visit(
            |area| area.overlaps(reach),
            |&other| {
                let is_neighbour = (other.p0 == edge.p1) != (other.p1 == edge.p0);
                is_met |= other != edge && !is_neighbour && meet(edge, other);
            },
        );
        is_met
    }
}

fn box_of(line: Line) -> Rect {
    Rect::from_points(line.p0, line.p1)
}

/// It has one sign on each side of the endless line.
fn side_of(line: Line, point: Point) -> f64 {
    (line.p1 - line.p0).cross(point - line.p0)
}

/// Whether the endless line goes through the `area`.
fn parts(line: Line, area: Rect) -> bool {
    let way = line.p1 - line.p0;
    let spread = (way.x.abs() * area.height() + way.y.abs() * area.width()) / 2.0;
    side_of(line, area.center()).abs() <= spread
}

/// For two whose boxes overlap.
fn meet(one: Line, other: Line) -> bool {
    let straddles = |line, ends: Line| side_of(line, ends.p0) * side_of(line, ends.p1) <= 0.0;
    straddles(one, other) && straddles(other, one)
}

fn square_distance(edge: Line, point: Point) -> f64 {
    let way = edge.p1 - edge.p0;
    let share = (point - edge.p0).dot(way) / way.hypot2().max(f64::MIN_POSITIVE);
    (edge.p0 + way * share.clamp(0.0, 1.0) - point).hypot2()
}
