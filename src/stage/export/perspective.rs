//! Vectors have no perspective, so a path in it is cut into lines, and each point is moved.

use lyon::path::iterator::PathIterator;
use lyon::path::{Event, Path};

use crate::nannou::glam::{Affine2, Mat4, Vec2, Vec4, Vec4Swizzles, vec4};
use crate::stage::scene::{NEAREST, flat_part, scale_of, to_lyon};

/// How far a curve may stray, in pixels.
const TOLERANCE: f32 = 0.05;

pub fn is_in_perspective(to_pixels: Mat4) -> bool {
    to_pixels.x_axis.w != 0.0 || to_pixels.y_axis.w != 0.0
}

/// The flat transform that is most like `to_pixels` near the origin.
pub fn flat_near_origin(to_pixels: Mat4) -> Affine2 {
    if !is_in_perspective(to_pixels) {
        return flat_part(to_pixels);
    }
    let distance = to_pixels.w_axis.w.max(NEAREST);
    let origin = to_pixels.w_axis.xy() / distance;
    let slope = |axis: Vec4| (axis.xy() - origin * axis.w) / distance;
    Affine2::from_cols(slope(to_pixels.x_axis), slope(to_pixels.y_axis), origin)
}

/// Where a point in front of the eye shows.
pub fn seen_at(point: Vec4) -> Vec2 {
    point.xy() / point.w
}

/// How far along from one point to the next the line goes behind the eye or comes out, if it does.
pub fn crossing(from: Vec4, to: Vec4) -> Option<f32> {
    let crosses = (from.w >= NEAREST) != (to.w >= NEAREST);
    crosses.then(|| (NEAREST - from.w) / (to.w - from.w))
}

/// What is behind the eye is cut off, and the cut is closed.
pub fn projected_fill(path: &Path, to_pixels: Mat4) -> Path {
    let mut projected = Path::svg_builder();
    for (points, _) in lines_in_space(path, to_pixels) {
        let mut visible = Vec::new();
        for (index, &from) in points.iter().enumerate() {
            let to = points[(index + 1) % points.len()];
            if from.w >= NEAREST {
                visible.push(from);
            }
            if let Some(share) = crossing(from, to) {
                visible.push(from.lerp(to, share));
            }
        }
        if let [first, rest @ ..] = &visible[..] {
            projected.move_to(to_lyon(seen_at(*first)));
            for &point in rest {
                projected.line_to(to_lyon(seen_at(point)));
            }
            projected.close();
        }
    }
    projected.build()
}

/// What is behind the eye is left out.
pub fn projected_line(path: &Path, to_pixels: Mat4) -> Path {
    let mut projected = Path::svg_builder();
    for (mut points, is_closed) in lines_in_space(path, to_pixels) {
        let is_whole = points.iter().all(|point| point.w >= NEAREST);
        if is_closed && !is_whole {
            points.push(points[0]);
        }
        if points[0].w >= NEAREST {
            projected.move_to(to_lyon(seen_at(points[0])));
        }
        for &[from, to] in points.array_windows() {
            if let Some(share) = crossing(from, to) {
                let edge = to_lyon(seen_at(from.lerp(to, share)));
                if to.w >= NEAREST {
                    projected.move_to(edge);
                } else {
                    projected.line_to(edge);
                }
            }
            if to.w >= NEAREST {
                projected.line_to(to_lyon(seen_at(to)));
            }
        }
        if is_closed && is_whole {
            projected.close();
        }
    }
    projected.build()
}

/// The points of each unbroken line of `path`, and whether it is closed.
fn lines_in_space(path: &Path, to_pixels: Mat4) -> Vec<(Vec<Vec4>, bool)> {
    let tolerance = TOLERANCE / scale_of(to_pixels).clamp(0.01, 1e4);
    let mut lines = Vec::new();
    let mut points = Vec::new();
    for event in path.iter().flattened(tolerance) {
        if let Event::End { close, .. } = event {
            lines.push((std::mem::take(&mut points), close));
        } else {
            points.push(to_pixels * vec4(event.to().x, event.to().y, 0.0, 1.0));
        }
    }
    lines
}
