//! The arrow of a hop.

use sketchbook::hoppers::Hop;
use sketchbook::prelude::*;

use super::route::{Track, cell_width, route};

/// The length of a head, as a share of a cell's width. It stands just inside the cell.
const HEAD: f32 = 0.13;
/// The widest that a line may be, as a share of that length.
const THICKEST_LINE: f32 = 0.5;

/// How an arrow is drawn.
pub struct Pen {
    pub color: Color,
    pub track: Track,
    /// The share of the track's width that its line takes.
    pub thickness: f32,
}

/// Draws it as far as `progress`. A jump of 0 goes round a corner of its own cell.
pub fn draw_arrow(grid: Rect, hop: &Hop, progress: f32, pen: Pen, draw: &Draw) {
    let corners = route(grid, hop.from, hop.to, pen.track);
    let points = first_part(&corners, progress);
    let [start, .., end] = points[..] else {
        return;
    };
    let head = HEAD * cell_width(grid);
    let weight = pen.thickness * pen.track.width(grid).min(THICKEST_LINE * head);
    // The head points along the leg that the line ends on.
    let leg = points.len() - 1;
    let ahead = (corners[leg] - corners[leg - 1]).normalize();
    let tip = end + ahead * head;
    let side = ahead.perp() * (0.65 * head).min(pen.track.gate_width(grid) / 2.0);
    Outline::circle(start, 0.5 * side.length()).fill(draw, pen.color);
    Outline::polyline(points).stroke(draw, pen.color, weight);
    draw.tri()
        .points(tip, end + side, end - side)
        .color(pen.color);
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
