//! Conway's Game of Life, in which a cell glows for a while after it dies. Drag to sow cells.

use sketchbook::prelude::*;

const ABOUT: &str = "Conway's Game of Life: a cell with three living neighbours lives, one with \
                     two stays as it is, and any other dies. Drag to sow cells. Space pauses.";
const PICTURE: &str = "Bright cells flicker on a dark grid, and leave fading marks.";
const COLUMNS: usize = 160;
const ROWS: usize = 90;
const CELL: f32 = 6.0;
const SIZE: Vec2 = vec2(COLUMNS as f32 * CELL, ROWS as f32 * CELL);
const STEPS_A_SECOND: f32 = 20.0;
const SHARE_ALIVE_AT_FIRST: f64 = 0.25;
/// The share of its glow that a dead cell keeps from one step to the next.
const AFTERGLOW: f32 = 0.93;
/// A stretch of a drag is sown in so many pieces, so that it has no gaps.
const PIECES_OF_A_DRAG: usize = 32;

const ALIVE: u8 = 0;
const LONG_DEAD: u8 = u8::MAX;

fn main() -> ExitCode {
    Sketch::new("life", model)
        .about(ABOUT)
        .describe(PICTURE)
        .size(SIZE.x, SIZE.y)
        .steps(STEPS_A_SECOND, update)
        .view(view)
        .mouse_dragged(mouse_dragged)
        .run()
}

#[derive(Clone)]
struct Model {
    /// For each cell, the steps since it was last alive. The rows count from the top.
    cells: [[u8; COLUMNS]; ROWS],
}

fn model(_stage: &Stage) -> Model {
    random_stream(0);
    let mut cells = [[LONG_DEAD; COLUMNS]; ROWS];
    for row in &mut cells {
        for cell in row {
            if random_bool(SHARE_ALIVE_AT_FIRST) {
                *cell = ALIVE;
            }
        }
    }
    Model { cells }
}

/// The rule: a cell with three neighbours lives, and one with two stays as it is.
fn update(_stage: &Stage, model: &mut Model) {
    let before = model.clone();
    for row in 0..ROWS {
        for column in 0..COLUMNS {
            let cell = before.cells[row][column];
            let neighbours = count_neighbours(&before, row, column);
            if neighbours == 3 || (neighbours == 2 && cell == ALIVE) {
                model.cells[row][column] = ALIVE;
            } else {
                // This adds 1, but stops at the most that a `u8` can hold.
                model.cells[row][column] = cell.saturating_add(1);
            }
        }
    }
}

/// How many of the eight cells round this one are alive. The edges wrap round.
fn count_neighbours(model: &Model, row: usize, column: usize) -> usize {
    let above = (row + ROWS - 1) % ROWS;
    let below = (row + 1) % ROWS;
    let left = (column + COLUMNS - 1) % COLUMNS;
    let right = (column + 1) % COLUMNS;
    let mut count = 0;
    for y in [above, row, below] {
        for x in [left, column, right] {
            let is_itself = y == row && x == column;
            if !is_itself && model.cells[y][x] == ALIVE {
                count += 1;
            }
        }
    }
    count
}

/// Makes a picture with a pixel for each cell, and stretches it over the page.
fn view(_stage: &Stage, model: &Model, draw: &Draw) {
    draw.background().color(Color::srgb(0.05, 0.05, 0.05));
    let picture = Picture::from_fn(COLUMNS as u32, ROWS as u32, |x, y| {
        color_of(model.cells[y as usize][x as usize])
    });
    picture.blocky().draw(draw, Rect::from_wh(SIZE));
}

/// A dead cell loses its red first and its blue last, like an ember going out.
fn color_of(cell: u8) -> Color {
    if cell == ALIVE {
        return Color::srgb(1.0, 0.95, 0.75);
    }
    let glow = AFTERGLOW.powi(cell as i32);
    let red = 0.05 + 0.7 * glow.powi(4);
    let green = 0.05 + 0.16 * glow;
    let blue = 0.05 + 0.4 * glow.sqrt();
    Color::srgb(red, green, blue)
}

/// Brings to life the cells along a stretch of the drag.
fn mouse_dragged(_stage: &Stage, model: &mut Model, from: Point2, to: Point2) {
    for piece in 0..=PIECES_OF_A_DRAG {
        let point = from.lerp(to, piece as f32 / PIECES_OF_A_DRAG as f32);
        let column = ((SIZE.x / 2.0 + point.x) / CELL) as usize;
        let row = ((SIZE.y / 2.0 - point.y) / CELL) as usize;
        model.cells[row.min(ROWS - 1)][column.min(COLUMNS - 1)] = ALIVE;
    }
}
