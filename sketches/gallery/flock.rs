//! A flock with no leader: each bird keeps its distance, flies with its neighbours and stays near them.
//!
//! They shy away from the mouse. F2 has the three urges.

use rand::RngExt;
use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Param, Picture, Sketch, Stage};

const APART: Param = Param::new("apart", 1.0, 0.0..=3.0, "The urge not to collide");
const ALONG: Param = Param::new("along", 1.0, 0.0..=3.0, "The urge to fly the same way");
const TOGETHER: Param = Param::new("together", 1.0, 0.0..=3.0, "The urge to stay close");
const BIRDS: usize = 500;
const SIGHT: f32 = 45.0;
const SIZE: Vec2 = vec2(960.0, 540.0);

fn main() -> std::process::ExitCode {
    Sketch::new("flock", model)
        .size(SIZE.x, SIZE.y)
        .param(APART)
        .param(ALONG)
        .param(TOGETHER)
        .step(step)
        .view(view)
        .run()
}

#[derive(Clone, Copy)]
struct Bird {
    place: Point2,
    velocity: Vec2,
}

type Flock = Vec<Bird>;

/// Starts every bird somewhere, going any way.
fn model(stage: &Stage) -> Flock {
    let mut chance = stage.seed().chance(0);
    let mut any = || vec2(chance.random(), chance.random()) - 0.5;
    (0..BIRDS)
        .map(|_| Bird {
            place: any() * SIZE,
            velocity: any() * 6.0,
        })
        .collect()
}

/// Every bird steers by the others as they were before this step.
fn step(stage: &Stage, birds: &mut Flock) {
    let (before, hawk) = (birds.clone(), stage.mouse());
    for bird in birds {
        let (mut apart, mut along, mut together, mut seen) =
            (Vec2::ZERO, Vec2::ZERO, Vec2::ZERO, 0.0);
        for other in before
            .iter()
            .filter(|other| other.place.distance(bird.place) < SIGHT)
        {
            let offset = other.place - bird.place;
            apart -= offset / (offset.length_squared() + 1.0).powf(1.4) * 4.5;
            (along, together, seen) = (
                along + other.velocity - bird.velocity,
                together + offset,
                seen + 1.0,
            );
        }
        let urges = apart * stage.get(APART)
            + (along * 0.08 * stage.get(ALONG) + together * 0.006 * stage.get(TOGETHER)) / seen;
        let home = (bird.place.clamp(70.0 - SIZE / 2.0, SIZE / 2.0 - 70.0) - bird.place) * 0.004;
        let fear = hawk.map_or(Vec2::ZERO, |hawk| {
            (bird.place - hawk) * 30.0 / (bird.place.distance_squared(hawk) + 400.0)
        });
        bird.velocity = ((bird.velocity + urges + home + fear) * 1.01).clamp_length_max(3.2);
        bird.place += bird.velocity;
    }
}

/// Dark birds on an evening sky. Each flaps in its own time.
fn view(stage: &Stage, birds: &Flock, draw: &Draw) {
    let (sky, high, low) = (
        stage.window_rect(),
        Color::srgb(0.42, 0.52, 0.76),
        Color::srgb(1.0, 0.78, 0.58),
    );
    Picture::from_fn(1, 256, |_, y| high.mix(&low, y as f32 / 255.0)).draw(draw, sky);
    for (index, bird) in birds.iter().enumerate() {
        let wing = 4.5 + 2.0 * (stage.time() as f32 * 14.0 + index as f32).sin();
        let draw = draw.xy(bird.place).rotate(bird.velocity.to_angle());
        draw.quad()
            .points(
                pt2(6.0, 0.0),
                pt2(-5.0, wing),
                pt2(-1.5, 0.0),
                pt2(-5.0, -wing),
            )
            .color(Color::srgb(0.1, 0.09, 0.2));
    }
}
