//! Plane geometry that outlines and plots share: areas, their edges, and lines that are cut by them.

mod box_tree;
mod edges;
mod region;

pub use box_tree::BoxTree;
pub use edges::Edges;
pub use region::{Keep, Region};

use kurbo::{BezPath, PathEl, Point};

/// Each unbroken part of a path.
pub fn parts_of(path: &BezPath) -> impl Iterator<Item = BezPath> {
    let goes_on = |_: &PathEl, next: &PathEl| !matches!(next, PathEl::MoveTo(_));
    let parts = path.elements().chunk_by(goes_on);
    parts.map(|part| BezPath::from_vec(part.to_vec()))
}

/// Whether an unbroken path goes back to its start.
pub fn is_closed(part: &BezPath) -> bool {
    part.elements().last() == Some(&PathEl::ClosePath)
}

/// The corners of each unbroken part, with curves followed to within a `tolerance`. A closed part
/// ends on its first corner.
pub fn polylines_of(path: &BezPath, tolerance: f64) -> Vec<Vec<Point>> {
    let mut polylines: Vec<Vec<Point>> = Vec::new();
    kurbo::flatten(path, tolerance, |element| {
        match (element, polylines.last_mut()) {
            (PathEl::MoveTo(start), _) => polylines.push(vec![start]),
            (_, Some(corners)) => {
                let next = element.end_point().unwrap_or(corners[0]);
                if corners.last() != Some(&next) {
                    corners.push(next);
                }
            }
            (_, None) => {}
        }
    });
    polylines
}
