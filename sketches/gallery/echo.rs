//! A ring of light is echoed outwards, each echo a little larger, softer and more turned.
//!
//! Space pauses, and PageDown tries another ring. F2 changes how the echoes grow, turn and blur.

use sketchbook::prelude::*;

const GROWTH: Param = Param::new("growth", 1.08, 0.9..=1.2, "How much larger each echo is");
const TWIST: Param = Param::new("twist", 0.04, -0.3..=0.3, "How far each echo is turned");
const BLUR: Param = Param::new("blur", 0.6, 0.0..=16.0, "How much softer each echo is");

const ABOUT: &str = "A ring of light is echoed outwards, as when a camera films its own screen. \
                     Space pauses, PageDown tries another ring, and F2 changes the echoes.";
const SIZE: Vec2 = vec2(960.0, 540.0);
const STEPS_A_SECOND: f32 = 30.0;
/// The steps that are taken before the first picture, so that it has some echoes.
const HEAD_START: usize = 8;

const PETALS: usize = 7;
const SMALLEST: f32 = 20.0;
const LARGEST: f32 = 130.0;
/// In each step, how far the ring moves through the noise, and round the circle of hues.
const DRIFT: f32 = 0.02;
const HUE_DRIFT: f32 = 3.0;

const NIGHT: Color = Color::srgb(0.02, 0.01, 0.06);
/// Each echo is multiplied by this, so it is a little fainter and bluer than the one before.
const TINT: Color = Color::srgba(0.99, 0.975, 1.0, 0.975);

fn main() -> ExitCode {
    Sketch::new("echo", model)
        .about(ABOUT)
        .size(SIZE.x, SIZE.y)
        .param(GROWTH)
        .param(TWIST)
        .param(BLUR)
        .steps(STEPS_A_SECOND, step)
        .view(view)
        .run()
}

struct Model {
    echoes: Layer,
    noise: Noise,
    /// How many steps have been taken.
    age: f32,
}

fn model(stage: &Stage) -> Model {
    let mut model = Model {
        echoes: stage.layer(SIZE),
        noise: stage.noise(),
        age: 0.0,
    };
    for _ in 0..HEAD_START {
        step(stage, &mut model);
    }
    model
}

/// Takes all that is on the layer, draws it back changed, and adds a new ring. That is feedback.
fn step(stage: &Stage, model: &mut Model) {
    model.age += 1.0;
    let before = model.echoes.take().tinted(TINT);
    let canvas = model.echoes.canvas();
    let moved = canvas.rotate(stage.get(TWIST)).scale(stage.get(GROWTH));
    moved.blurred(stage.get(BLUR), |draw| before.draw(draw, before.rect()));
    ring(model).stroke(&canvas, &ring_colors(model.age), 4.0);
}

/// A smooth curve through the tips of the petals and the dips between them.
fn ring(model: &Model) -> Outline {
    let time = model.age * DRIFT;
    let mut points = Vec::new();
    for petal in 0..PETALS {
        let tip = Vec2::from_angle(TAU * petal as f32 / PETALS as f32);
        let dip = Vec2::from_angle(TAU * (petal as f32 + 0.5) / PETALS as f32);
        let reach = SMALLEST + (LARGEST - SMALLEST) * model.noise.at(tip * 0.6, time);
        points.push(tip * reach);
        points.push(dip * reach * 0.6);
    }
    Outline::closed_curve(points)
}

/// One side of the ring is further round the circle of hues than the other.
fn ring_colors(age: f32) -> Gradient {
    let hue = age * HUE_DRIFT;
    let left = Color::oklch(0.8, 0.19, hue % 360.0);
    let right = Color::oklch(0.85, 0.17, (hue + 90.0) % 360.0);
    Gradient::linear(pt2(-70.0, 0.0), pt2(70.0, 0.0), [left, right])
}

fn view(_stage: &Stage, model: &Model, draw: &Draw) {
    draw.background().color(NIGHT);
    model.echoes.draw(draw, model.echoes.rect());
}
