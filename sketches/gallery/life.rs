//! Conway's Game of Life, in which a cell glows for a while after it dies.
//!
//! Drag to sow cells. Space pauses, and the full stop takes one step.

use rand::RngExt;
use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Picture, Sketch, Stage};

const COLUMNS: usize = 160;
const ROWS: usize = 90;
const CELL: f32 = 6.0;

/// For each cell, the steps since it was last alive. So 0 is alive.
type Ages = Vec<[u8; COLUMNS]>;

fn main() -> std::process::ExitCode {
    Sketch::new("life", model)
        .size(COLUMNS as f32 * CELL, ROWS as f32 * CELL)
        .steps(20.0, step)
        .view(view)
        .mouse_dragged(sow)
        .run()
}

/// Starts with about one cell in four alive.
fn model(stage: &Stage) -> Ages {
    let mut chance = stage.seed().chance(0);
    (0..ROWS)
        .map(|_| std::array::from_fn(|_| if chance.random_bool(0.25) { 0 } else { u8::MAX }))
        .collect()
}

/// A cell with three neighbours lives, and one with two stays as it is. The edges wrap round.
fn step(_stage: &Stage, ages: &mut Ages) {
    let before = ages.clone();
    for y in 0..ROWS {
        for x in 0..COLUMNS {
            let is_alive = |&near: &usize| {
                before[(y + ROWS - 1 + near / 3) % ROWS][(x + COLUMNS - 1 + near % 3) % COLUMNS]
                    == 0
            };
            let neighbours = [0, 1, 2, 3, 5, 6, 7, 8].into_iter().filter(is_alive).count();
            let lives = neighbours == 3 || neighbours == 2 && before[y][x] == 0;
            ages[y][x] = if lives { 0 } else { before[y][x].saturating_add(1) };
        }
    }
}

/// Makes a picture with a pixel for each cell, and stretches it over the page.
fn view(_stage: &Stage, ages: &Ages, draw: &Draw) {
    let picture = Picture::from_fn(COLUMNS as u32, ROWS as u32, |x, y| {
        let glow = 0.93_f32.powi(ages[y as usize][x as usize].into());
        if glow == 1.0 {
            Color::srgb(1.0, 0.95, 0.75)
        } else {
            Color::srgb(0.04 + 0.7 * glow.powi(4), 0.04 + 0.16 * glow, 0.1 + 0.36 * glow.sqrt())
        }
    });
    draw.background().color(Color::srgb(0.04, 0.04, 0.1));
    picture.blocky().draw(draw, Rect::from_w_h(COLUMNS as f32 * CELL, ROWS as f32 * CELL));
}

/// Brings to life the cells along a stretch of the drag.
fn sow(_stage: &Stage, ages: &mut Ages, from: Point2, to: Point2) {
    for part in 0..=32 {
        let cell = from.lerp(to, part as f32 / 32.0) / CELL * vec2(1.0, -1.0)
            + vec2(COLUMNS as f32, ROWS as f32) / 2.0;
        ages[(cell.y as usize).min(ROWS - 1)][(cell.x as usize).min(COLUMNS - 1)] = 0;
    }
}
