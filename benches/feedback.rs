//! A step of feedback with a blur in every frame, for `tools/measure` to time beside Processing.

use std::sync::atomic::{AtomicBool, Ordering};

use sketchbook::prelude::*;

const SIZE: Vec2 = vec2(960.0, 540.0);
const BLUR: f32 = 8.0;
const GROWTH: f32 = 1.02;
const TWIST: f32 = 0.01;
/// More than there are frames. Only the first after each frame does anything, as in Processing.
const UPDATES_A_SECOND: f32 = 1000.0;

static WAS_DRAWN: AtomicBool = AtomicBool::new(true);

fn main() -> ExitCode {
    Sketch::new("feedback", |stage| stage.layer(SIZE))
        .size(SIZE.x, SIZE.y)
        .steps(UPDATES_A_SECOND, update)
        .view(view)
        .run()
}

fn update(stage: &Stage, layer: &mut Layer) {
    if !WAS_DRAWN.swap(false, Ordering::Relaxed) {
        return;
    }
    let before = layer.take().tinted(WHITE.with_alpha(0.98));
    let canvas = layer.canvas();
    let moved = canvas.rotate(TWIST).scale(GROWTH);
    moved.blurred(BLUR, |draw| before.draw(draw, before.rect()));
    let place = pt2(200.0 * stage.time().cos(), 0.0);
    canvas.ellipse().xy(place).radius(30.0).color(CORAL);
}

fn view(_stage: &Stage, layer: &Layer, draw: &Draw) {
    WAS_DRAWN.store(true, Ordering::Relaxed);
    draw.background().color(BLACK);
    layer.draw(draw, layer.rect());
}
