//! An area of the plane. i_overlay adds, subtracts and offsets them.

use std::sync::OnceLock;

use i_overlay::core::fill_rule::FillRule as Inside;
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::float::simplify::SimplifyShape;
use i_overlay::float::single::SingleFloatOverlay;
use i_overlay::mesh::float::outline::offset::OutlineOffset;
use i_overlay::mesh::float::style::{LineJoin, OutlineStyle};
use kurbo::{BezPath, Line, ParamCurve, PathSeg, Point, Rect, Shape, Vec2};
use lyon::path::FillRule;

use super::{Edges, is_closed, polylines_of};

/// An offset goes round a corner in steps of so many radians.
const STEP_ROUND_A_CORNER: f64 = 0.1;

type Corners = Vec<[f64; 2]>;

/// Islands that do not overlap. Each is its outer edge, and then the edges of its holes.
#[derive(Clone, Default)]
pub struct Region {
    islands: Vec<Vec<Corners>>,
    edges: OnceLock<Edges>,
}

/// Which part of a line is kept. What runs along the edge is kept either way.
#[derive(Clone, Copy, PartialEq)]
pub enum Keep {
    Inside,
    Outside,
}

impl Region {
    /// What filling a `path` covers, with its curves followed to within a `tolerance`.
    pub fn inside(path: &BezPath, rule: FillRule, tolerance: f64) -> Self {
        let plain = |corners: Vec<Point>| Vec::from_iter(corners.iter().map(|at| [at.x, at.y]));
        let polygons = Vec::from_iter(polylines_of(path, tolerance).into_iter().map(plain));
        Self::of(polygons.simplify_shape(match rule {
            FillRule::NonZero => Inside::NonZero,
            FillRule::EvenOdd => Inside::EvenOdd,
        }))
    }

    /// All that any of them covers.
    pub fn union_of<'a>(regions: impl IntoIterator<Item = &'a Self>) -> Self {
        let islands = regions.into_iter().flat_map(|region| &region.islands);
        let polygons = Vec::from_iter(islands.flatten().cloned());
        Self::of(polygons.simplify_shape(Inside::NonZero))
    }

    fn of(islands: Vec<Vec<Corners>>) -> Self {
        Self {
            islands,
            edges: OnceLock::new(),
        }
    }

    /// What both cover.
    pub fn intersection(&self, other: &Self) -> Self {
        self.combined(other, OverlayRule::Intersect)
    }

    /// What it covers, and the `other` does not.
    pub fn difference(&self, other: &Self) -> Self {
        self.combined(other, OverlayRule::Difference)
    }

    /// What is left of a `part` that is kept to one side of it. It is quick where no edge is near.
    pub fn cut_region(&self, part: Self, keep: Keep) -> Self {
        let bounds = part.bounds();
        if !self.edges().come_near(bounds) {
            let is_kept = self.contains(bounds.center()) == (keep == Keep::Inside);
            return if is_kept { part } else { Self::default() };
        }
        match keep {
            Keep::Inside => part.intersection(self),
            Keep::Outside => part.difference(self),
        }
    }

    fn combined(&self, other: &Self, rule: OverlayRule) -> Self {
        Self::of(self.islands.overlay(&other.islands, rule, Inside::NonZero))
    }

    /// Grown on every side by a `distance`, or shrunk by a negative one.
    pub fn offset(&self, distance: f64) -> Self {
        let style = OutlineStyle::new(distance).line_join(LineJoin::Round(STEP_ROUND_A_CORNER));
        Self::of(self.islands.outline(&style))
    }

    /// Each of its separate parts.
    pub fn islands(&self) -> impl Iterator<Item = Self> {
        let each = self.islands.iter();
        each.map(|island| Self::of(vec![island.clone()]))
    }

    pub fn is_empty(&self) -> bool {
        self.islands.is_empty()
    }

    pub fn area(&self) -> f64 {
        self.edge().area().abs()
    }

    pub fn bounds(&self) -> Rect {
        self.edge().bounding_box()
    }

    fn polygons(&self) -> Vec<Vec<Point>> {
        let points =
            |corners: &Corners| Vec::from_iter(corners.iter().map(|&[x, y]| Point::new(x, y)));
        self.islands.iter().flatten().map(points).collect()
    }

    /// Outer edges go anticlockwise if y points up, and those of holes the other way.
    pub fn edge(&self) -> BezPath {
        let mut path = BezPath::new();
        for corners in self.polygons() {
            path.move_to(corners[0]);
            for &corner in &corners[1..] {
                path.line_to(corner);
            }
            path.close_path();
        }
        path
    }

    fn edges(&self) -> &Edges {
        self.edges.get_or_init(|| Edges::round(&self.polygons()))
    }

    pub fn contains(&self, point: Point) -> bool {
        self.edges().surround(point)
    }

    /// Lines that fill it, `spacing` apart and at an `angle`. They lie half a spacing to each side
    /// of the origin, so those of two regions are in line.
    pub fn hatching(&self, spacing: f64, angle: f64) -> Vec<BezPath> {
        let bounds = self.bounds();
        let along = Vec2::from_angle(angle);
        let across = along.turn_90();
        let reach = bounds.size().to_vec2().length() / 2.0 + spacing;
        let middle = bounds.center().to_vec2().dot(across);
        let first = ((middle - reach) / spacing).floor() as i64;
        let last = ((middle + reach) / spacing).ceil() as i64;
        let mut lines = Vec::new();
        for number in first..last {
            let centre = bounds.center() + across * ((number as f64 + 0.5) * spacing - middle);
            let line = Line::new(centre - along * reach, centre + along * reach);
            lines.extend(self.cut(&line.to_path(0.0), Keep::Inside, spacing * 1e-4));
        }
        lines
    }

    /// The stretches of an unbroken `line` that are to be kept. Its curves stay curves, where
    /// i_overlay would straighten them. Within a `margin` of the edge, it counts as running along it.
    pub fn cut(&self, line: &BezPath, keep: Keep, margin: f64) -> Vec<BezPath> {
        let is_on_kept_side = |point| self.contains(point) == (keep == Keep::Inside);
        let mut stretches = Stretches::default();
        // Far from any edge, a segment is on the same side as the one before it.
        let mut side_so_far = None;
        for segment in line.segments() {
            let Some(mut shares) = self.edges().crossings(segment, margin) else {
                let is_kept = *side_so_far.get_or_insert_with(|| is_on_kept_side(segment.start()));
                stretches.add(segment, is_kept);
                continue;
            };
            side_so_far = None;
            shares.insert(0, 0.0);
            shares.push(1.0);
            shares.dedup_by(|later, earlier| *later - *earlier < 1e-9);
            let is_kept = |&[from, to]: &[f64; 2]| {
                let is_along_edge = |share: f64| {
                    let point = segment.eval(from + share * (to - from));
                    self.edges().distance_to(point) <= margin
                };
                is_on_kept_side(segment.eval(from.midpoint(to)))
                    || [0.2, 0.5, 0.8].into_iter().all(is_along_edge)
            };
            let spans = Vec::from_iter(shares.array_windows().map(|span| (*span, is_kept(span))));
            for alike in spans.chunk_by(|one, next| one.1 == next.1) {
                let ([from, _], is_kept) = alike[0];
                let ([_, to], _) = alike[alike.len() - 1];
                stretches.add(segment.subsegment(from..to), is_kept);
            }
        }
        stretches.finish(line)
    }
}

/// Gathers the pieces of a line that follow one another.
#[derive(Default)]
struct Stretches {
    all: Vec<BezPath>,
    starts_at_start: bool,
    is_going_on: bool,
    has_gap: bool,
}

impl Stretches {
    fn add(&mut self, piece: PathSeg, is_kept: bool) {
        self.starts_at_start |= is_kept && !self.has_gap;
        self.has_gap |= !is_kept;
        match self.all.last_mut() {
            Some(last) if is_kept && self.is_going_on => last.push(piece.as_path_el()),
            _ if is_kept => self.all.push(piece.to_path(0.0)),
            _ => {}
        }
        self.is_going_on = is_kept;
    }

    fn finish(mut self, line: &BezPath) -> Vec<BezPath> {
        if !self.has_gap {
            return vec![line.clone()];
        }
        // A loop is not broken where it happened to begin.
        if is_closed(line) && self.starts_at_start && self.is_going_on {
            let first = self.all.remove(0);
            if let Some(last) = self.all.last_mut() {
                last.extend(first.iter().skip(1));
            }
        }
        self.all
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::chance::{Chance, Seed};

    fn point(chance: &mut Chance) -> Point {
        Point::new(
            chance.random_range(0.0..100.0),
            chance.random_range(0.0..100.0),
        )
    }

    fn tangle(chance: &mut Chance) -> BezPath {
        let mut path = BezPath::new();
        path.move_to(point(chance));
        for _ in 0..3 {
            path.curve_to(point(chance), point(chance), point(chance));
            path.line_to(point(chance));
        }
        path.close_path();
        path
    }

    fn region_of(path: &BezPath) -> Region {
        Region::inside(path, FillRule::NonZero, 1e-3)
    }

    #[test]
    fn regions_that_are_combined_or_offset_hold_the_points_that_they_should() {
        let mut chance = Seed(1).chance(0);
        for _ in 0..10 {
            let paths = [tangle(&mut chance), tangle(&mut chance)];
            let [one, other] = paths.each_ref().map(region_of);
            let either = Region::union_of([&one, &other]);
            let [both, rest] = [one.intersection(&other), one.difference(&other)];
            let [grown, shrunk] = [one.offset(3.0), one.offset(-3.0)];
            for _ in 0..100 {
                let point = point(&mut chance);
                let away = one.edges().distance_to(point);
                if away.min(other.edges().distance_to(point)) < 0.01 || (away - 3.0).abs() < 0.02 {
                    continue;
                }
                let [in_one, in_other] = paths.each_ref().map(|path| path.winding(point) != 0);
                assert_eq!(either.contains(point), in_one || in_other);
                assert_eq!(both.contains(point), in_one && in_other);
                assert_eq!(rest.contains(point), in_one && !in_other);
                assert_eq!(grown.contains(point), in_one || away < 3.0);
                assert_eq!(shrunk.contains(point), in_one && away > 3.0);
            }
        }
    }

    #[test]
    fn a_cut_line_is_shared_out_between_the_inside_and_the_outside() {
        let mut chance = Seed(2).chance(0);
        for _ in 0..20 {
            let [area, line] = [tangle(&mut chance), tangle(&mut chance)];
            let region = region_of(&area);
            let mut length = 0.0;
            for keep in [Keep::Inside, Keep::Outside] {
                for stretch in region.cut(&line, keep, 1e-6) {
                    length += stretch.perimeter(1e-4);
                    for point in stretch.segments().map(|piece| piece.eval(0.37)) {
                        let is_right = (area.winding(point) != 0) == (keep == Keep::Inside);
                        assert!(is_right || region.edges().distance_to(point) < 0.01);
                    }
                }
            }
            assert!((length - line.perimeter(1e-4)).abs() < 0.01);
        }
    }

    #[test]
    fn a_line_along_the_edge_is_kept_whole() {
        let circle = kurbo::Circle::new((0.0, 0.0), 50.0).to_path(1e-3);
        for keep in [Keep::Inside, Keep::Outside] {
            assert_eq!(
                region_of(&circle).cut(&circle, keep, 0.01),
                std::slice::from_ref(&circle)
            );
        }
    }
}
