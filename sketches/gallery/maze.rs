//! A maze for a plotter with two pens: one draws the walls on A4, and one the way through.
//!
//! PageDown digs another. `--export maze.svg` has a layer for each pen, in millimetres.

use std::collections::HashMap;

use sketchbook::prelude::*;

const COLUMNS: Param<usize> = Param::new("columns", 20, 3..=80, "How many cells across");
const SOLUTION: Param<bool> = Param::switch("solution", true, "Draw the way through");

const ABOUT: &str = "A maze for a plotter with two pens, on A4. \
                     PageDown digs another, and F2 changes its size or hides the way through.";
const PICTURE: &str = "A maze of thin walls fills the page, from a gap at the top to a gap at \
                       the bottom.";
/// All lengths here are in millimetres.
const PAPER: Vec2 = vec2(210.0, 297.0);
const MARGIN: f32 = 15.0;
const WALL_PEN: f32 = 0.7;
const ROUTE_PEN: f32 = 0.9;
const WALL_INK: Color = Color::srgb(0.08, 0.1, 0.2);
const ROUTE_INK: Color = Color::srgb(0.88, 0.2, 0.18);
/// The four ways out of a cell.
const WAYS: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

fn main() -> ExitCode {
    Sketch::new("maze", model)
        .about(ABOUT)
        .describe(PICTURE)
        .size_in_mm(PAPER.x, PAPER.y)
        .param(COLUMNS)
        .param(SOLUTION)
        .view(view)
        .run()
}

/// The seed and the slider settle the whole maze, so there is nothing to remember.
fn model(_stage: &Stage) {}

/// Cells count from the bottom left. One goes in at the top left, and out at the bottom right.
struct Maze {
    cells: IVec2,
    /// For each cell, the one that it was dug from. There is no wall between those two.
    dug_from: HashMap<IVec2, IVec2>,
}

/// Digs on at random, and backs up at each dead end, until every cell has been reached.
fn dig(cells: IVec2) -> Maze {
    let first = IVec2::new(0, cells.y - 1);
    let mut dug_from = HashMap::from([(first, first + IVec2::Y)]);
    let mut trail = vec![first];
    while let Some(&here) = trail.last() {
        let mut choices = Vec::new();
        for way in WAYS {
            let next = here + way;
            let is_inside = (0..cells.x).contains(&next.x) && (0..cells.y).contains(&next.y);
            if is_inside && !dug_from.contains_key(&next) {
                choices.push(next);
            }
        }
        if choices.is_empty() {
            trail.pop();
        } else {
            let next = choices[random_range(0, choices.len())];
            dug_from.insert(next, here);
            trail.push(next);
        }
    }
    dug_from.insert(beyond_exit(cells), beyond_exit(cells) + IVec2::Y);
    Maze { cells, dug_from }
}

/// The cell just outside the way out.
fn beyond_exit(cells: IVec2) -> IVec2 {
    IVec2::new(cells.x - 1, -1)
}

fn has_wall(maze: &Maze, one: IVec2, other: IVec2) -> bool {
    maze.dug_from.get(&one) != Some(&other) && maze.dug_from.get(&other) != Some(&one)
}

/// The two ends of each wall that runs this `way`.
fn walls(maze: &Maze, way: IVec2) -> Vec<[IVec2; 2]> {
    let across = IVec2::ONE - way;
    let mut walls = Vec::new();
    for line in 0..=maze.cells.dot(across) {
        for step in 0..maze.cells.dot(way) {
            // This is a cell, and also the corner at its bottom left.
            let corner = across * line + way * step;
            if has_wall(maze, corner, corner - across) {
                walls.push([corner, corner + way]);
            }
        }
    }
    walls
}

/// The middle of each cell on the way through, found by going back the way that it was dug.
fn route(maze: &Maze) -> Vec<Point2> {
    let mut here = beyond_exit(maze.cells);
    let mut middles = vec![here.as_vec2() + 0.5];
    while let Some(&before) = maze.dug_from.get(&here) {
        middles.push(before.as_vec2() + 0.5);
        here = before;
    }
    middles
}

fn view(stage: &Stage, _model: &(), draw: &Draw) {
    let room = PAPER - 2.0 * MARGIN;
    let columns = stage.get(COLUMNS) as i32;
    let side = room.x / columns as f32;
    // The route pokes out by half a cell at each end, so one row is left spare.
    let rows = (room.y / side) as i32 - 1;
    random_stream(0);
    let maze = dig(IVec2::new(columns, rows));
    let on_paper = |place: Point2| (place - maze.cells.as_vec2() / 2.0) * side;

    draw.background().color(WHITE);
    draw.with_pen(1, "walls", |draw| {
        for [from, to] in [walls(&maze, IVec2::X), walls(&maze, IVec2::Y)].concat() {
            let ends = [on_paper(from.as_vec2()), on_paper(to.as_vec2())];
            Outline::polyline(ends).stroke(draw, WALL_INK, WALL_PEN);
        }
    });
    if stage.get(SOLUTION) {
        draw.with_pen(2, "route", |draw| {
            let middles = route(&maze).into_iter().map(on_paper);
            Outline::curve(middles).stroke(draw, ROUTE_INK, ROUTE_PEN);
        });
    }
}
