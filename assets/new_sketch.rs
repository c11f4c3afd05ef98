//! A ring of dots to make your own.
//!
//! Click to move the ring. F2 has the slider, and PageDown tries another seed.

use sketchbook::nannou::prelude::*;
use rand::RngExt;
use sketchbook::stage::{Param, Sketch, Stage};

const RADIUS: Param = Param::new("radius", 180.0, 20.0..=280.0, "Size of the ring");

fn main() -> std::process::ExitCode {
    Sketch::new("new_sketch", model)
        .size(600.0, 600.0)
        .param(RADIUS)
        .view(view)
        .mouse_pressed(mouse_pressed)
        .run()
}

struct Model {
    centre: Point2,
    sizes: Vec<f32>,
}

/// Draws the sizes from the seed. This is Processing's `setup`.
fn model(stage: &Stage) -> Model {
    let mut chance = stage.seed().chance(0);
    let sizes = (0..24).map(|_| chance.random_range(6..24_u32) as f32).collect();
    Model { centre: pt2(0.0, 0.0), sizes }
}

/// Draws the ring. This is Processing's `draw`.
fn view(stage: &Stage, model: &Model, draw: &Draw) {
    for (index, &size) in model.sizes.iter().enumerate() {
        let angle = TAU * index as f32 / model.sizes.len() as f32;
        let place = model.centre + Vec2::from_angle(angle) * stage.get(RADIUS);
        draw.ellipse().xy(place).radius(size).resolution(96.0).color(stage.theme().accent);
    }
    draw.text("Hello").xy(model.centre).font_size(48).color(stage.theme().ink);
}

/// Moves the ring to the click. This is Processing's `mousePressed`.
fn mouse_pressed(_stage: &Stage, model: &mut Model, mouse: Point2, _button: MouseButton) {
    model.centre = mouse;
}
