//! Five thousand particles drift on a field of noise, and leave fading trails.
//!
//! Space pauses, and PageDown tries another field. `--plot` draws it in strokes, for a pen plotter.

use rand::RngExt;
use sketchbook::chance::Chance;
use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Noise, Param, Sketch, Specks, Stage};

const SWIRL: Param = Param::new("swirl", 320.0, 60.0..=800.0, "Size of a swirl");
const FADE: Param = Param::new("fade", 0.02, 0.0..=0.2, "How fast a trail fades");
const PLOT: Param<bool> =
    Param::switch("plot", false, "Long strokes of one pen, in place of trails");
const PARTICLES: usize = 5000;
const SIZE: Vec2 = vec2(960.0, 540.0);

fn main() -> std::process::ExitCode {
    Sketch::new("flow", model)
        .size(SIZE.x, SIZE.y)
        .param(SWIRL)
        .param(FADE)
        .param(PLOT)
        .step(step)
        .view(view)
        .run()
}

struct Model {
    particles: Vec<Point2>,
    noise: Noise,
    chance: Chance,
}

/// Scatters the particles, and gives them a short start.
fn model(stage: &Stage) -> Model {
    let mut chance = stage.seed().chance(0);
    let particles = (0..PARTICLES).map(|_| anywhere(&mut chance)).collect();
    let mut model = Model {
        particles,
        noise: stage.noise(),
        chance,
    };
    (0..12).for_each(|_| step(stage, &mut model));
    model
}

fn anywhere(chance: &mut Chance) -> Point2 {
    (pt2(chance.random(), chance.random()) - 0.5) * SIZE
}

/// The angle that the field points at.
fn heading(stage: &Stage, noise: &Noise, place: Point2) -> f32 {
    noise.at(place / stage.get(SWIRL), stage.time() as f32 / 40.0) * 1.6 * TAU
}

/// Moves each particle on, and paints the way it went. Now and then one starts again elsewhere.
fn step(stage: &Stage, model: &mut Model) {
    if stage.get(PLOT) {
        return stage.canvas().clear();
    }
    stage.canvas().fade(stage.get(FADE));
    stage.canvas().lines(
        1.0,
        model.particles.iter_mut().map(|place| {
            let from = if model.chance.random_bool(0.008) {
                anywhere(&mut model.chance)
            } else {
                *place
            };
            let angle = heading(stage, &model.noise, from);
            *place = from + Vec2::from_angle(angle) * 1.6;
            let (cold, warm) = (vec3(0.1, 0.65, 1.0), vec3(1.0, 0.5, 0.25));
            let [red, green, blue] = cold.lerp(warm, 0.5 + 0.5 * (1.3 * angle).sin()).into();
            (from, *place, Color::srgba(red, green, blue, 0.4))
        }),
    );
}

/// The trails are on the canvas already. A plot follows the field from some of the particles.
fn view(stage: &Stage, model: &Model, draw: &Draw) {
    draw.background().color(if stage.get(PLOT) {
        Color::WHITE
    } else {
        Color::srgb(0.02, 0.03, 0.08)
    });
    for &start in model
        .particles
        .iter()
        .take(if stage.get(PLOT) { 700 } else { 0 })
    {
        let onward = |&place: &Point2| {
            Some(place + Vec2::from_angle(heading(stage, &model.noise, place)) * 4.0)
        };
        let on_page = std::iter::successors(Some(start), onward)
            .take(40)
            .take_while(|place| place.abs().cmplt(SIZE / 2.0 - 20.0).all());
        draw.polyline().weight(0.6).points(on_page).color(BLACK);
    }
}
