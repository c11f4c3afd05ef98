//! Hoppers, whole, in one file to change.
//!
//! The hopper goes round the grid by a few jumps that repeat, and after 25 comes 1. Click where you
//! think it lands next. It hops whether you are right or wrong. PageDown draws other jumps.

use sketchbook::prelude::*;

/// How many rows the grid has, and how many columns.
const SIDE: u32 = 5;
/// How many jumps the pattern has before it repeats.
const JUMPS: u32 = 2;
const LONGEST_JUMP: u32 = 10;
const HOP_SECONDS: f32 = 0.5;

const LOCATIONS: u32 = SIDE * SIDE;
const GRID_WIDTH: f32 = 500.0;
const GRID_TOP: f32 = 290.0;
const CELL: f32 = GRID_WIDTH / SIDE as f32;
const ABOUT: &str = "The hopper goes round the grid by a few jumps that repeat. \
                     Click where you think it lands next. PageDown draws other jumps.";

fn main() -> ExitCode {
    Sketch::new("hoppers_starter", model)
        .about(ABOUT)
        .describe("A hopper sits on one square of a grid.")
        .size(520.0, 600.0)
        .view(view)
        .mouse_pressed(mouse_pressed)
        .run()
}

pub struct Model {
    jumps: Vec<u32>,
    /// Every location that the hopper has been on, the latest last.
    pub path: Vec<u32>,
    pub score: u32,
    news: String,
    /// The time at which the last hop began.
    took_off: f32,
}

/// This is Processing's `setup`. The seed decides the jumps.
fn model(_stage: &Stage) -> Model {
    random_stream(0);
    let mut jumps = Vec::new();
    for _ in 0..JUMPS {
        jumps.push(random_range(1, LONGEST_JUMP + 1));
    }
    new_game(jumps)
}

pub fn new_game(jumps: Vec<u32>) -> Model {
    Model {
        jumps,
        path: vec![1],
        score: 0,
        news: "Click where it lands next".to_owned(),
        took_off: 0.0,
    }
}

/// This is Processing's `draw`. The origin is in the middle of the window, and y points up.
fn view(stage: &Stage, model: &Model, draw: &Draw) {
    for location in 1..=LOCATIONS {
        draw_cell(stage, model, location, draw);
    }
    let place = place_of_hopper(stage, model);
    draw_rabbit(&draw.xy(place).scale(CELL / 100.0), stage.theme().hopper);
    draw_words(stage, model, draw);
}

fn draw_cell(stage: &Stage, model: &Model, location: u32, draw: &Draw) {
    let theme = stage.theme();
    let square = cell(location).pad(4.0);
    let mut fill = theme.surface;
    let mut number_box = square;
    if location == model.path[hops(model)] {
        // The hopper's own cell is lit, and has its number in the corner.
        fill = theme.highlight;
        number_box = Rect::from_w_h(0.4 * CELL, 0.4 * CELL).top_left_of(square);
    }
    draw.rect()
        .xy(square.xy())
        .wh(square.wh())
        .color(fill)
        .stroke(theme.line)
        .stroke_weight(2.0);
    Label::new(location, 0.32 * CELL, theme.ink)
        .bold()
        .draw(draw, number_box);
}

/// It sits low in its cell, or is on its way there in an arc.
fn place_of_hopper(stage: &Stage, model: &Model) -> Point2 {
    let seat = vec2(0.1, -0.2) * CELL;
    let hops = hops(model);
    let to = cell(model.path[hops]).xy();
    if hops == 0 {
        return to + seat;
    }
    let from = cell(model.path[hops - 1]).xy();
    let progress = stage.progress(model.took_off, HOP_SECONDS);
    let height = 0.4 * CELL * (progress * PI).sin();
    from.lerp(to, progress) + seat + vec2(0.0, height)
}

/// A tail, a body, two ears, a head and an eye.
fn draw_rabbit(draw: &Draw, fur: Color) {
    draw.ellipse()
        .x_y(-27.0, -6.0)
        .radius(7.0)
        .color(WHITE)
        .stroke(fur)
        .stroke_weight(2.0);
    draw.ellipse().x_y(-4.0, -4.0).w_h(44.0, 34.0).color(fur);
    draw_ear(&draw.x_y(7.0, 32.0).rotate(0.25), fur);
    draw_ear(&draw.x_y(18.0, 33.0).rotate(-0.1), fur);
    draw.ellipse().x_y(15.0, 11.0).w_h(30.0, 24.0).color(fur);
    draw.ellipse().x_y(20.0, 14.0).radius(3.0).color(WHITE);
}

fn draw_ear(draw: &Draw, fur: Color) {
    draw.ellipse().w_h(10.0, 32.0).color(fur);
}

/// The news and the score, under the grid.
fn draw_words(stage: &Stage, model: &Model, draw: &Draw) {
    let theme = stage.theme();
    let first_line = Rect::from_x_y_w_h(0.0, -236.0, GRID_WIDTH, 36.0);
    let second_line = first_line.below(first_line);
    Label::new(&model.news, 28.0, theme.accent)
        .bold()
        .draw(draw, first_line);
    let score = format!("Score: {} out of {}", model.score, hops(model));
    Label::new(score, 24.0, theme.ink).draw(draw, second_line);
}

/// This is Processing's `mousePressed`.
fn mouse_pressed(stage: &Stage, model: &mut Model, mouse: Point2, _button: MouseButton) {
    for location in 1..=LOCATIONS {
        if cell(location).contains(mouse) {
            guess(model, location);
            model.took_off = stage.time();
            break;
        }
    }
}

/// The hopper hops, and a guess at the right location scores.
pub fn guess(model: &mut Model, location: u32) {
    let from = model.path[hops(model)];
    let to = landing(model);
    if location == to {
        model.score += 1;
        model.news = format!("Right! It went from {from} to {to}.");
    } else {
        model.news = format!("No. It went from {from} to {to}.");
    }
    model.path.push(to);
}

/// The rule: make the next jump of the list, and count round the grid as on a clock.
fn landing(model: &Model) -> u32 {
    let hops = hops(model);
    let jump = model.jumps[hops % model.jumps.len()];
    // A remainder counts from 0, and the locations count from 1.
    (model.path[hops] - 1 + jump) % LOCATIONS + 1
}

/// How many hops there have been. It is also the place in `path` of the hopper's location.
fn hops(model: &Model) -> usize {
    model.path.len() - 1
}

/// Where a location is. They count from 1 at the top left, row by row.
fn cell(location: u32) -> Rect {
    let row = (location - 1) / SIDE;
    let column = (location - 1) % SIDE;
    let x = (column as f32 + 0.5) * CELL - GRID_WIDTH / 2.0;
    let y = GRID_TOP - (row as f32 + 0.5) * CELL;
    Rect::from_x_y_w_h(x, y, CELL, CELL)
}
