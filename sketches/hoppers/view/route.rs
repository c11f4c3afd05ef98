//! The way that an arrow takes from one cell to another.
//!
//! It keeps to the lanes between the cells, so it crosses no number. Every lane is divided into
//! tracks, and every side of a cell has a gate for each track. So two arrows on different tracks
//! may cross, but they never run along each other.

use sketchbook::hoppers::Location;
use sketchbook::prelude::*;

/// The share of the grid's width that one lane takes.
const LANE: f32 = 0.046;
/// The share of a lane that has tracks, and the share of a cell's side that has gates.
const TRACKS_SPAN: f32 = 0.84;
const GATES_SPAN: f32 = 0.72;

/// One of the tracks that the lanes are divided into.
#[derive(Clone, Copy)]
pub struct Track {
    index: usize,
    count: usize,
}

impl Track {
    /// Hops take the `count` tracks in turn, so an arrow stays where it is as others come and go.
    pub fn of_hop(number: usize, count: usize) -> Self {
        let index = number % count;
        Self { index, count }
    }

    /// From the middle of one track to the middle of the next.
    pub fn width(self, grid: Rect) -> f32 {
        TRACKS_SPAN * lane_width(grid) / self.count as f32
    }

    /// From the middle of one gate to the middle of the next.
    pub fn gate_width(self, grid: Rect) -> f32 {
        GATES_SPAN * cell_width(grid) / self.count as f32
    }

    /// How many tracks it is from the middle one, up or to the right.
    fn offset(self) -> f32 {
        self.index as f32 - (self.count - 1) as f32 / 2.0
    }
}

pub fn lane_width(grid: Rect) -> f32 {
    LANE * grid.w()
}

pub fn cell_width(grid: Rect) -> f32 {
    let side = Location::SIDE as f32;
    (grid.w() - (side - 1.0) * lane_width(grid)) / side
}

/// A location's square of the grid.
pub fn cell(grid: Rect, location: Location) -> Rect {
    let gap = lane_width(grid);
    let row = grid.rows(Location::SIDE, gap)[location.row()];
    row.columns(Location::SIDE, gap)[location.column()]
}

/// The corners of the way, from the edge of one cell to the edge of the other.
pub fn route(grid: Rect, from: Location, to: Location, track: Track) -> Vec<Point2> {
    let start = cell(grid, from).xy();
    let end = cell(grid, to).xy();
    let columns_apart = from.column().abs_diff(to.column());
    let rows_apart = from.row().abs_diff(to.row());
    let across = Vec2::X * way_to_go(columns_apart, start.x, end.x, grid.x());
    let up_or_down = Vec2::Y * way_to_go(rows_apart, start.y, end.y, grid.y());

    // The side of the one cell that it leaves by, and the side of the other that it comes in by.
    let (exit, entrance) = match (columns_apart, rows_apart) {
        (0, 0) => (up_or_down, across),
        (1, 0) => (across, -across),
        (_, 1) => (up_or_down, -up_or_down),
        (0, _) => (across, across),
        (_, 0) => (up_or_down, up_or_down),
        (1, _) => (across, -across),
        _ => (up_or_down, -across),
    };
    let [first_gate, first_turn] = gate_and_turn(grid, start, exit, track);
    let [last_gate, last_turn] = gate_and_turn(grid, end, entrance, track);
    if columns_apart + rows_apart == 1 {
        return vec![first_gate, last_gate];
    }
    let mut corners = vec![first_gate, first_turn];
    let changes_lane = exit.dot(entrance) == 0.0;
    if changes_lane {
        corners.push(pt2(last_turn.x, first_turn.y));
    }
    corners.extend([last_turn, last_gate]);
    corners
}

/// The track's gate in one `side` of a cell, and the point outside it where it meets the track.
fn gate_and_turn(grid: Rect, centre: Point2, side: Vec2, track: Track) -> [Point2; 2] {
    let along_side = side.perp().abs() * track.offset() * track.gate_width(grid);
    let gate = centre + side * cell_width(grid) / 2.0 + along_side;
    let middle_of_lane = gate + side * lane_width(grid) / 2.0;
    let turn = middle_of_lane + side.abs() * track.offset() * track.width(grid);
    [gate, turn]
}

/// 1 or -1 along one axis: towards the target, or towards the grid's middle if the two are level.
fn way_to_go(cells_apart: usize, from: f32, to: f32, middle: f32) -> f32 {
    if cells_apart > 0 {
        (to - from).signum()
    } else if from > middle + 1.0 {
        -1.0
    } else {
        1.0
    }
}
