//! Vectors have no perspective, so a path in it is cut into lines, and each point is moved.

use lyon::path::iterator::PathIterator;
use lyon::path::{Event, Path};

use crate::nannou::glam::{Affine2, Mat4, Vec2, Vec4, Vec4Swizzles, vec4};
use crate::stage::scene::{NEAREST, flat_part, from_lyon, scale_of, to_lyon};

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
fn crossing(from: Vec4, to: Vec4) -> Option<f32> {
    let crosses = (from.w >= NEAREST) != (to.w >= NEAREST);
    crosses.then(|| (NEAREST - from.w) / (to.w - from.w))
}

/// The corners of what is left of a polygon when the part behind the eye is cut off.
pub fn in_front_of_the_eye(corners: &[Vec4]) -> Vec<Vec4> {
    let mut visible = Vec::new();
    for (index, &from) in corners.iter().enumerate() {
        let to = corners[(index + 1) % corners.len()];
        if from.w >= NEAREST {
            visible.push(from);
        }
        if let Some(share) = crossing(from, to) {
            visible.push(from.lerp(to, share));
        }
    }
    visible
}

/// The least and the most pixels that one unit across a `path` covers, anywhere along it.
pub fn stretch_along(path: &Path, to_pixels: Mat4) -> [f32; 2] {
    let mut stretches = Vec::new();
    for event in path.iter().flattened(tolerance_for(to_pixels)) {
        let [from, to] = [event.from(), event.to()].map(from_lyon);
        let is_drawn = !matches!(event, Event::End { close: false, .. });
        if let Some(way) = (to - from).try_normalize().filter(|_| is_drawn) {
            for place in [from, to] {
                let there = to_pixels * Mat4::from_translation(place.extend(0.0));
                let flat = flat_near_origin(there).matrix2;
                stretches.push(flat.determinant().abs() / (flat * way).length().max(1e-9));
            }
        }
    }
    let most = stretches.iter().copied().fold(0.0, f32::max);
    [stretches.into_iter().fold(most, f32::min), most]
}

fn tolerance_for(to_pixels: Mat4) -> f32 {
    TOLERANCE / scale_of(to_pixels).clamp(0.01, 1e4)
}

/// What is behind the eye is cut off, and the cut is closed.
pub fn projected_fill(path: &Path, to_pixels: Mat4) -> Path {
    let mut projected = Path::svg_builder();
    for (points, _) in lines_in_space(path, to_pixels) {
        let visible = in_front_of_the_eye(&points);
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
    let mut lines = Vec::new();
    let mut points = Vec::new();
    for event in path.iter().flattened(tolerance_for(to_pixels)) {
        if let Event::End { close, .. } = event {
            lines.push((std::mem::take(&mut points), close));
        } else {
            points.push(to_pixels * vec4(event.to().x, event.to().y, 0.0, 1.0));
        }
    }
    lines
}
