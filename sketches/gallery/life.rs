//! Conway's Game of Life, in which a cell glows for a while after it dies. Drag to sow cells.

use rand::RngExt;
use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Picture, Sketch, Stage};

const COLUMNS: usize = 160;
const ROWS: usize = 90;
const CELL: f32 = 6.0;
const SIZE: Vec2 = vec2(COLUMNS as f32 * CELL, ROWS as f32 * CELL);

/// For each cell, the steps since it was last alive. So 0 is alive.
type Ages = [[u8; COLUMNS]; ROWS];

fn main() -> std::process::ExitCode {
    let sketch = Sketch::new("life", model).size(SIZE.x, SIZE.y);
    sketch.steps(20.0, step).view(view).mouse_dragged(sow).run()
}

/// Starts with about one cell in four alive.
fn model(stage: &Stage) -> Ages {
    let mut chance = stage.seed().chance(0);
    [[0; COLUMNS]; ROWS].map(|row| row.map(|_| if chance.random_bool(0.25) { 0 } else { u8::MAX }))
}

/// A cell with three neighbours lives, and one with two stays as it is. The edges wrap round.
fn step(_stage: &Stage, ages: &mut Ages) {
    let before = *ages;
    let age = |x: usize, y: usize| before[(y + ROWS - 1) % ROWS][(x + COLUMNS - 1) % COLUMNS];
    for (x, y) in (0..ROWS).flat_map(|y| (0..COLUMNS).map(move |x| (x, y))) {
        let block = (0..9)
            .filter(|near| age(x + near % 3, y + near / 3) == 0)
            .count();
        // The block of nine includes the cell itself.
        let lives = block == 3 || block == 4 && before[y][x] == 0;
        ages[y][x] = if lives {
            0
        } else {
            before[y][x].saturating_add(1)
        };
    }
}

/// Makes a picture with a pixel for each cell, and stretches it over the page.
fn view(_stage: &Stage, ages: &Ages, draw: &Draw) {
    let ember = |glow: f32| vec3(0.7 * glow.powi(4), 0.16 * glow, 0.4 * glow.sqrt()) + 0.05;
    let picture = Picture::from_fn(COLUMNS as u32, ROWS as u32, |x, y| {
        match ages[y as usize][x as usize] {
            0 => Color::srgb(1.0, 0.95, 0.75),
            age => Color::srgb_from_array(ember(0.93_f32.powi(age.into())).into()),
        }
    });
    draw.background().color(Color::srgb(0.05, 0.05, 0.05));
    picture.blocky().draw(draw, Rect::from_wh(SIZE));
}

/// Brings to life the cells along a stretch of the drag.
fn sow(_stage: &Stage, ages: &mut Ages, from: Point2, to: Point2) {
    for point in (0..=32).map(|part| from.lerp(to, part as f32 / 32.0)) {
        let cell = (point * vec2(1.0, -1.0) + SIZE / 2.0) / CELL;
        ages[(cell.y as usize).min(ROWS - 1)][(cell.x as usize).min(COLUMNS - 1)] = 0;
    }
}
