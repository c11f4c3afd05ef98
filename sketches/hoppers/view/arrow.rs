//! The arrow of a hop. It keeps to the lanes between the buttons, so it crosses no number.

use sketchbook::hoppers::Hop;
use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Rounded, Stage};

use super::grid::{cell, lane_width};

/// Draws it as far as `progress`. A jump of 0 goes round its own button.
pub fn draw_arrow(stage: &Stage, grid: Rect, hop: &Hop, progress: f32, color: Color, draw: &Draw) {
    let (lane, weight) = (lane_width(grid), lane_width(grid) * 0.4);
    if hop.from == hop.to {
        Rounded::new(cell(grid, hop.to).pad(-(lane + weight) / 2.0), 1.3 * lane)
            .border(draw, color, weight);
        return;
    }
    let corners = route(grid, hop);
    let mut left = progress
        * corners
            .windows(2)
            .map(|leg| leg[0].distance(leg[1]))
            .sum::<f32>();
    let (mut points, mut ahead) = (vec![corners[0]], Vec2::ZERO);
    for leg in corners.windows(2) {
        if left > 0.01 {
            ahead = (leg[1] - leg[0]).normalize();
            points.push(leg[0].move_towards(leg[1], left));
        }
        left -= leg[0].distance(leg[1]);
    }
    if let [_, .., end] = points[..] {
        let (tip, side) = (end + ahead * lane, ahead.perp() * lane * 0.65);
        draw.polyline()
            .weight(weight)
            .join_round()
            .points(points)
            .color(color);
        draw.tri().points(tip, end + side, end - side).color(color);
    }
}

/// The corners of the way, from the edge of one button to just before the other.
fn route(grid: Rect, hop: &Hop) -> Vec<Point2> {
    let (from, to, lane) = (
        cell(grid, hop.from).xy(),
        cell(grid, hop.to).xy(),
        lane_width(grid),
    );
    let (edge, middle) = (
        cell(grid, hop.to).w() / 2.0,
        cell(grid, hop.to).w() / 2.0 + lane / 2.0,
    );
    let apart = ((to - from) / (2.0 * middle)).round();
    // Towards the target, or where it is level, towards the middle of the grid.
    let towards = |apart: f32, offset: f32| {
        if apart != 0.0 {
            apart.signum()
        } else {
            -offset.signum()
        }
    };
    let (x, y) = (
        Vec2::X * towards(apart.x, from.x - grid.x()),
        Vec2::Y * towards(apart.y, from.y - grid.y()),
    );
    let arrival = |side: Vec2| [to + side * middle, to + side * (edge + lane * 0.2)];
    if apart.abs().element_sum() == 1.0 {
        vec![
            from + apart * (edge - lane * 0.4),
            to - apart * (edge + lane * 0.2),
        ]
    } else if apart.x == 0.0 {
        let out = from + y * edge * 0.5;
        [[out + x * edge, out + x * middle], arrival(x)].concat()
    } else {
        let out = from + x * edge * 0.5;
        let start = [out + y * edge, out + y * middle];
        match apart.y.abs() {
            0.0 => [start, arrival(y)].concat(),
            1.0 => [start, arrival(-y)].concat(),
            _ => [
                &start[..],
                &[pt2((to - x * middle).x, start[1].y)],
                &arrival(-x),
            ]
            .concat(),
        }
    }
}
