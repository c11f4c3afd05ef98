//! A pen fills an area with lines.

use std::rc::Rc;

use kurbo::{BezPath, Line as Straight, Shape, Vec2};

use super::line::{Ink, Line};
use crate::stage::geometry::{Region, parts_of};

const ANGLE: f64 = -std::f64::consts::FRAC_PI_4;
/// Solid lines lie so many widths apart, so that no paper shows between them.
const SOLID_SPACING: f64 = 0.8;
/// An island that is no more than so many widths across is one touch of the pen.
const LARGEST_DOT: f64 = 1.5;
/// If the pen can reach less than this share of an island without going over its edge, it goes
/// along the edge itself.
const LEAST_REACHED: f64 = 0.8;
/// A fainter fill than this leaves no mark.
const FAINTEST: f32 = 0.01;

/// Lines that show the `region` as dark as the `ink` would fill it.
pub fn hatched(region: &Region, mut ink: Ink) -> Vec<Line> {
    let strength = std::mem::replace(&mut ink.color[3], 1.0);
    let width = f64::from(ink.pen.width);
    if strength < FAINTEST {
        return Vec::new();
    }
    let of_edges = Rc::new(ink.clone());
    ink.fills_solidly = strength >= 1.0;
    let of_hatches = Rc::new(ink);
    let mut lines = Vec::new();
    for island in region.islands() {
        let bounds = island.bounds();
        if bounds.size().max_side() <= LARGEST_DOT * width {
            let mut ink = Ink::clone(&of_edges);
            ink.pen.width = bounds.size().max_side() as f32;
            // Some plotters' programs drop a line of no length.
            let touch = Straight::new(bounds.center(), bounds.center() + Vec2::new(0.01, 0.0));
            lines.extend(in_ink([touch.to_path(0.0)], &Rc::new(ink)));
        } else if strength < 1.0 {
            let spacing = width / f64::from(strength);
            lines.extend(in_ink(island.hatching(spacing, ANGLE), &of_hatches));
        } else {
            let reached = within_reach(island, width);
            lines.extend(in_ink(parts_of(&reached.edge()), &of_edges));
            let hatches = reached.hatching(SOLID_SPACING * width, ANGLE);
            lines.extend(in_ink(hatches, &of_hatches));
        }
    }
    lines
}

/// Where the middle of a pen of this `width` should go.
fn within_reach(island: Region, width: f64) -> Region {
    let inner = island.offset(-width / 2.0);
    if inner.offset(width / 2.0).area() < LEAST_REACHED * island.area() {
        return island;
    }
    inner
}

fn in_ink(paths: impl IntoIterator<Item = BezPath>, ink: &Rc<Ink>) -> impl Iterator<Item = Line> {
    paths.into_iter().map(|path| Line {
        path,
        ink: ink.clone(),
    })
}
