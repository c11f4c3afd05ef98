//! What can be asked of any outline.

use lyon::algorithms::aabb::bounding_box;
use lyon::algorithms::measure::{PathMeasurements, SampleType};
use lyon::path::Path;
use lyon::path::iterator::PathIterator;

use super::{Outline, PRECISION};
use crate::nannou::prelude::*;
use crate::stage::context::warn;
use crate::stage::geometry::{Edges, polylines_of};
use crate::stage::scene::{from_lyon, to_kurbo};

const MOST_POINTS: f32 = 1e6;

/// An outline as straight lines.
pub struct Measured {
    lines: Path,
    distances: PathMeasurements,
}

/// Measuring it.
impl Outline {
    /// The smallest upright rectangle that holds it.
    pub fn bounds(&self) -> Rect {
        let found = bounding_box(self);
        Rect::from_corners(from_lyon(found.min), from_lyon(found.max))
    }

    /// How far it is along all of its lines.
    pub fn length(&self) -> f32 {
        self.measured().distances.length()
    }

    /// The point that is a `share` of the way along it, from 0 to 1.
    pub fn point_at(&self, share: f32) -> Point2 {
        self.samples([share])[0].0
    }

    /// The angle that it is heading at there.
    pub fn angle_at(&self, share: f32) -> f32 {
        self.samples([share])[0].1
    }

    /// Points along it from its start, each `spacing` on from the one before.
    pub fn points(&self, spacing: f32) -> Vec<Point2> {
        let gaps = self.length() / spacing;
        if !(0.0..MOST_POINTS).contains(&gaps) {
            warn("An outline gives at most a million points, so it gave none. Space them wider.");
            return Vec::new();
        }
        if gaps == 0.0 {
            return Vec::new();
        }
        // Rounding must not lose a point that falls on the very end.
        let count = (gaps * (1.0 + PRECISION)) as usize + 1;
        let shares = (0..count).map(|index| index as f32 / gaps);
        self.samples(shares).into_iter().map(|(at, _)| at).collect()
    }

    /// Whether `fill` would cover the `point`.
    pub fn contains(&self, point: Point2) -> bool {
        let edges = &self.known.edges_of_inside;
        let edges = edges.get_or_init(|| Edges::round(&self.polylines_of(self.inside())));
        edges.surround(widened(point))
    }

    /// How far it is from `point` to the nearest place on the outline, from inside or outside.
    pub fn distance_to(&self, point: Point2) -> f32 {
        let edges = &self.known.edges;
        let edges = edges.get_or_init(|| Edges::along(&self.polylines_of(&self.path)));
        edges.distance_to(widened(point)) as f32
    }

    fn polylines_of(&self, path: &Path) -> Vec<Vec<kurbo::Point>> {
        let lines: Path = path.iter().flattened(self.tolerance()).collect();
        polylines_of(&to_kurbo(&lines), self.tolerance().into())
    }

    /// The place and the angle at each share of the way.
    fn samples(&self, shares: impl IntoIterator<Item = f32>) -> Vec<(Point2, f32)> {
        let Measured { lines, distances } = self.measured();
        let start = lines.first_endpoint().map(|(at, _)| from_lyon(at));
        let mut sampler = distances.create_sampler(lines, SampleType::Normalized);
        let mut samples = Vec::new();
        for share in shares {
            if share.is_nan() {
                samples.push((Vec2::NAN, share));
            } else if distances.length() > 0.0 {
                let sample = sampler.sample(share.clamp(0.0, 1.0));
                let way = sample.tangent();
                samples.push((from_lyon(sample.position()), way.y.atan2(way.x)));
            } else {
                samples.push((start.unwrap_or_default(), 0.0));
            }
        }
        samples
    }

    fn measured(&self) -> &Measured {
        self.known.measured.get_or_init(|| {
            let tolerance = self.tolerance();
            let lines: Path = self.path.iter().flattened(tolerance).collect();
            Measured {
                distances: PathMeasurements::from_path(&lines, tolerance),
                lines,
            }
        })
    }
}

fn widened(point: Point2) -> kurbo::Point {
    kurbo::Point::new(point.x.into(), point.y.into())
}
