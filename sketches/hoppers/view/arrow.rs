//! The arrow of a hop. It keeps to the lanes between the cells, so it crosses no number.

use sketchbook::hoppers::Hop;
use sketchbook::prelude::*;

use super::layout::{cell, lane_width};

/// How an arrow is drawn.
pub struct Pen {
    pub color: Color,
    /// The share of the lane's width that its line takes.
    pub thickness: f32,
    /// How far it keeps from the middle of the lane, as a share of the lane's width.
    pub swerve: f32,
}

/// Draws it as far as `progress`. A jump of 0 goes round its own cell.
pub fn draw_arrow(grid: Rect, hop: &Hop, progress: f32, pen: Pen, draw: &Draw) {
    let lane = lane_width(grid);
    let weight = lane * pen.thickness;
    let color = pen.color;
    if hop.from == hop.to {
        let ring = cell(grid, hop.to).pad(-(lane + weight) / 2.0);
        Rounded::new(ring, 1.3 * lane).border(draw, color, weight);
        return;
    }
    let corners = moved_aside(route(grid, hop), lane * pen.swerve);
    let points = first_part(&corners, progress);
    let [_, .., end] = points[..] else {
        return;
    };
    // The head points along the leg that the line ends on.
    let leg = points.len() - 1;
    let ahead = (corners[leg] - corners[leg - 1]).normalize();
    let tip = end + ahead * lane;
    let side = ahead.perp() * lane * 0.65;
    Outline::polyline(points).stroke(draw, color, weight);
    draw.tri().points(tip, end + side, end - side).color(color);
}

/// The same way, `distance` further up and to the right. Its two ends only slide along the edges
/// of their cells.
fn moved_aside(corners: Vec<Point2>, distance: f32) -> Vec<Point2> {
    let shift = Vec2::splat(distance);
    let last = corners.len() - 1;
    let mut moved: Vec<Point2> = corners.iter().map(|&corner| corner + shift).collect();
    moved[0] = corners[0] + shift.reject_from(corners[1] - corners[0]);
    moved[last] = corners[last] + shift.reject_from(corners[last] - corners[last - 1]);
    moved
}

/// The line through `corners`, cut off after this `share` of its length.
fn first_part(corners: &[Point2], share: f32) -> Vec<Point2> {
    let mut length = 0.0;
    for leg in corners.windows(2) {
        length += leg[0].distance(leg[1]);
    }
    let mut still_to_go = share * length;
    let mut points = vec![corners[0]];
    for leg in corners.windows(2) {
        if still_to_go > 0.01 {
            points.push(leg[0].move_towards(leg[1], still_to_go));
        }
        still_to_go -= leg[0].distance(leg[1]);
    }
    points
}

/// The corners of the way, from the edge of one cell to just before the other.
fn route(grid: Rect, hop: &Hop) -> Vec<Point2> {
    let from = cell(grid, hop.from).xy();
    let to = cell(grid, hop.to).xy();
    let lane = lane_width(grid);
    // How far it is from the centre of a cell to its edge, to the middle of the lane beside it,
    // and to where an arrow's head begins.
    let to_edge = cell(grid, hop.to).w() / 2.0;
    let to_lane = to_edge + lane / 2.0;
    let to_head = to_edge + lane * 0.2;

    let columns_apart = hop.from.column().abs_diff(hop.to.column());
    let rows_apart = hop.from.row().abs_diff(hop.to.row());
    let across = Vec2::X * way_to_go(columns_apart, from.x, to.x, grid.x());
    let up_or_down = Vec2::Y * way_to_go(rows_apart, from.y, to.y, grid.y());

    if columns_apart + rows_apart == 1 {
        let ahead = if rows_apart == 0 { across } else { up_or_down };
        return vec![from + ahead * (to_edge - lane * 0.4), to - ahead * to_head];
    }

    // Within a column it takes the lane beside the cells. Otherwise it takes one above or below.
    let mut corners = Vec::new();
    if columns_apart == 0 {
        let start = from + up_or_down * to_edge * 0.5;
        corners.push(start + across * to_edge);
        corners.push(start + across * to_lane);
    } else {
        let start = from + across * to_edge * 0.5;
        corners.push(start + up_or_down * to_edge);
        corners.push(start + up_or_down * to_lane);
    }
    let side_of_arrival = if columns_apart == 0 {
        across
    } else if rows_apart == 0 {
        up_or_down
    } else if rows_apart == 1 {
        -up_or_down
    } else {
        corners.push(pt2(to.x - across.x * to_lane, corners[1].y));
        -across
    };
    corners.push(to + side_of_arrival * to_lane);
    corners.push(to + side_of_arrival * to_head);
    corners
}

/// 1 or -1 along one axis: towards the target, or towards the grid's middle if the two are level.
fn way_to_go(cells_apart: usize, from: f32, to: f32, middle: f32) -> f32 {
    if cells_apart == 0 {
        -(from - middle).signum()
    } else {
        (to - from).signum()
    }
}
