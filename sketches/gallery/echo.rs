//! A ring of light is echoed outwards, each echo a little larger, softer and more turned.
//!
//! Space pauses, and PageDown tries another ring. F2 changes how the echoes grow, turn and blur.

use sketchbook::prelude::*;

const GROWTH: Param = Param::new("growth", 1.08, 0.9..=1.2, "How much larger each echo is");
const TWIST: Param = Param::new("twist", 0.04, -0.3..=0.3, "How far each echo is turned");
const BLUR: Param = Param::new("blur", 0.5, 0.0..=16.0, "How much softer each echo is");

const ABOUT: &str = "A ring of light is echoed outwards, as when a camera films its own screen. \
                     Space pauses, PageDown tries another ring, and F2 changes the echoes.";
const PICTURE: &str = "A ring of light sends out twisting echoes in blue and violet.";
const SIZE: Vec2 = vec2(960.0, 540.0);
const STEPS_A_SECOND: f32 = 30.0;
/// The steps that are taken before the first picture, so that it has some echoes.
const HEAD_START: usize = 8;

const PETALS: usize = 7;
const SMALLEST: f32 = 20.0;
const LARGEST: f32 = 170.0;
/// In each step, how far the ring moves through the noise, and through the inks.
const DRIFT: f32 = 0.02;
const INK_DRIFT: f32 = 0.09;

const NIGHT: Color = Color::srgb(0.02, 0.01, 0.06);
const INKS: [Color; 4] = [
    Color::srgb(0.2, 0.95, 1.0),
    Color::srgb(0.55, 0.5, 1.0),
    Color::srgb(1.0, 0.3, 0.7),
    Color::srgb(1.0, 0.7, 0.4),
];
/// Each echo is multiplied by this, so it is a little fainter and bluer than the one before.
const TINT: Color = Color::srgba(0.995, 0.98, 1.0, 0.99);

fn main() -> ExitCode {
    Sketch::new("echo", model)
        .about(ABOUT)
        .describe(PICTURE)
        .size(SIZE.x, SIZE.y)
        .param(GROWTH)
        .param(TWIST)
        .param(BLUR)
        .steps(STEPS_A_SECOND, update)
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
        update(stage, &mut model);
    }
    model
}

/// Takes all that is on the layer, draws it back changed, and adds a new ring. That is feedback.
fn update(stage: &Stage, model: &mut Model) {
    model.age += 1.0;
    let before = model.echoes.take().tinted(TINT);
    let canvas = model.echoes.canvas();
    let moved = canvas.rotate(stage.get(TWIST)).scale(stage.get(GROWTH));
    moved.blurred(stage.get(BLUR), |draw| before.draw(draw, before.rect()));
    ring(model).stroke(&canvas, &ring_colors(model.age), 3.5);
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

/// The two sides of the ring swing through the inks, one a little behind the other.
fn ring_colors(age: f32) -> Gradient {
    let inks = Gradient::linear(Vec2::ZERO, Vec2::X, INKS);
    let left = inks.color(0.5 + 0.5 * (age * INK_DRIFT).sin());
    let right = inks.color(0.5 + 0.5 * (age * INK_DRIFT + 1.5).sin());
    Gradient::linear(pt2(-70.0, 0.0), pt2(70.0, 0.0), [left, right])
}

fn view(_stage: &Stage, model: &Model, draw: &Draw) {
    draw.background().color(NIGHT);
    model.echoes.draw(draw, model.echoes.rect());
}
