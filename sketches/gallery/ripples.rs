//! Rings spread over a pool, and bend the tiles under the water. A shader paints every pixel.
//!
//! Move the mouse to stir it. F2 changes the waves. The picture itself is in `ripples.wgsl`.

use sketchbook::prelude::*;

/// The shader reads each of these by its name, as `params.spacing`.
const SPACING: Param = Param::new("spacing", 38.0, 12.0..=160.0, "From one wave to the next");
const SPEED: Param = Param::new(
    "speed",
    40.0,
    0.0..=200.0,
    "How far a wave goes in a second",
);
const HEIGHT: Param = Param::new("height", 0.8, 0.0..=1.5, "How steep the waves are");
const WATER: Param<Color> =
    Param::color("water", Color::srgb(0.05, 0.55, 0.7), "The pool's colour");

const POOL: Shader = shader!("ripples.wgsl");
const ABOUT: &str = "Rings spread over a pool, and bend the tiles under the water. \
                     Move the mouse to stir it, and press F2 to change the waves.";
const PICTURE: &str = "Rings of waves cross a pool, and bend its blue tiles.";
const SIZE: Vec2 = vec2(960.0, 540.0);

fn main() -> ExitCode {
    Sketch::new("ripples", model)
        .about(ABOUT)
        .describe(PICTURE)
        .size(SIZE.x, SIZE.y)
        .param(SPACING)
        .param(SPEED)
        .param(HEIGHT)
        .param(WATER)
        .update(update)
        .view(view)
        .run()
}

fn model(_stage: &Stage) {}

/// Nothing moves but the time. Counting that in steps lets Space stop it.
fn update(_stage: &Stage, _model: &mut ()) {}

fn view(stage: &Stage, _model: &(), draw: &Draw) {
    Outline::rect(stage.window_rect()).fill(draw, &stage.shader(POOL));
}
