//! Hoppers, whole, in one file to change.
//!
//! The hopper goes round the grid by a few jumps that repeat, and after 25 comes 1. Click where you
//! think it lands next. It hops whether you are right or wrong. PageDown draws other jumps.

use rand::RngExt;
use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Label, Sketch, Stage};

/// How many rows the grid has, and how many columns.
const SIDE: u32 = 5;
const JUMPS: u32 = 2;
const LONGEST_JUMP: u32 = 10;
const HOP_SECONDS: f32 = 0.5;
const CELL: f32 = 500.0 / SIDE as f32;

fn main() -> std::process::ExitCode {
    Sketch::new("hoppers_starter", model)
        .size(520.0, 600.0)
        .view(view)
        .mouse_pressed(mouse_pressed)
        .run()
}

pub struct Model {
    pub jumps: Vec<u32>,
    /// Every location that the hopper has been on, the latest last.
    pub path: Vec<u32>,
    pub score: u32,
    news: String,
    took_off: f64,
}

/// This is Processing's `setup`. The seed decides the jumps.
fn model(stage: &Stage) -> Model {
    let mut chance = stage.seed().chance(0);
    start(
        (0..JUMPS)
            .map(|_| chance.random_range(1..=LONGEST_JUMP))
            .collect(),
    )
}

pub fn start(jumps: Vec<u32>) -> Model {
    let news = "Click where it lands next".to_owned();
    Model {
        jumps,
        path: vec![1],
        score: 0,
        news,
        took_off: f64::NEG_INFINITY,
    }
}

/// This is Processing's `draw`. The origin is in the middle of the window, and y points up.
fn view(stage: &Stage, model: &Model, draw: &Draw) {
    let (theme, hops) = (stage.theme(), model.path.len() - 1);
    let (before, here) = (model.path[hops.saturating_sub(1)], model.path[hops]);
    for location in 1..=SIDE * SIDE {
        let mut rect = cell(location).pad(4.0);
        let fill = if location == here {
            theme.highlight
        } else {
            theme.surface
        };
        draw.rect()
            .xy(rect.xy())
            .wh(rect.wh())
            .color(fill)
            .stroke(theme.line)
            .stroke_weight(2.0);
        if location == here {
            rect = Rect::from_w_h(0.4 * CELL, 0.4 * CELL).top_left_of(rect);
        }
        Label::new(location, 0.32 * CELL, theme.ink)
            .bold()
            .draw(draw, rect);
    }

    let progress = stage.progress(model.took_off, HOP_SECONDS);
    let ground = cell(before).xy().lerp(cell(here).xy(), progress);
    let place = ground + vec2(0.1, 0.4 * (progress * PI).sin() - 0.2) * CELL;
    draw_rabbit(&draw.xy(place).scale(CELL / 100.0), theme.hopper);

    let score = format!("Score: {} out of {hops}", model.score);
    let line_at = |y: f32| Rect::from_x_y_w_h(0.0, y, 500.0, 36.0);
    Label::new(&model.news, 28.0, theme.accent)
        .bold()
        .draw(draw, line_at(-236.0));
    Label::new(score, 24.0, theme.ink).draw(draw, line_at(-272.0));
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
    draw.ellipse()
        .x_y(7.0, 32.0)
        .w_h(10.0, 32.0)
        .rotate(0.25)
        .color(fur);
    draw.ellipse()
        .x_y(18.0, 33.0)
        .w_h(10.0, 32.0)
        .rotate(-0.1)
        .color(fur);
    draw.ellipse().x_y(15.0, 11.0).w_h(30.0, 24.0).color(fur);
    draw.ellipse().x_y(20.0, 14.0).radius(3.0).color(WHITE);
}

/// This is Processing's `mousePressed`.
fn mouse_pressed(stage: &Stage, model: &mut Model, mouse: Point2, _button: MouseButton) {
    if let Some(location) = (1..=SIDE * SIDE).find(|&location| cell(location).contains(mouse)) {
        guess(model, location);
        model.took_off = stage.time();
    }
}

/// The rule: make the next jump of the list, and count round the grid as on a clock.
pub fn guess(model: &mut Model, location: u32) {
    let hops = model.path.len() - 1;
    let jump = model.jumps[hops % model.jumps.len()];
    let landing = (model.path[hops] - 1 + jump) % (SIDE * SIDE) + 1;
    let verdict = if location == landing { "Right!" } else { "No." };
    model.news = format!("{verdict} It went from {} to {landing}.", model.path[hops]);
    model.score += if location == landing { 1 } else { 0 };
    model.path.push(landing);
}

/// Where a location is. They count from 1 at the top left, row by row.
fn cell(location: u32) -> Rect {
    let (row, column) = ((location - 1) / SIDE, (location - 1) % SIDE);
    let (x, y) = (
        (column as f32 + 0.5) * CELL - 250.0,
        290.0 - (row as f32 + 0.5) * CELL,
    );
    Rect::from_x_y_w_h(x, y, CELL, CELL)
}
