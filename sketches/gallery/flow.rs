//! Five thousand particles drift on a field of noise, and leave fading trails.
//!
//! Space pauses, and PageDown tries another field. `--plot` draws it in strokes, for a pen plotter.

use sketchbook::prelude::*;

const SWIRL: Param = Param::new("swirl", 320.0, 60.0..=800.0, "Size of a swirl");
const FADE: Param = Param::new("fade", 0.02, 0.0..=0.2, "How fast a trail fades");
const PLOT: Param<bool> =
    Param::switch("plot", false, "Long strokes of one pen, in place of trails");

const ABOUT: &str = "Five thousand particles drift on a field of noise, and leave fading trails. \
                     PageDown tries another field, and F2 changes the swirls.";
const PICTURE: &str = "Thousands of fine threads swirl like currents in water.";
const SIZE: Vec2 = vec2(960.0, 540.0);
const PARTICLES: usize = 5000;
const SPEED: f32 = 1.6;
/// The chance, in each step, that a particle starts again somewhere else.
const RESTART_CHANCE: f64 = 0.008;
/// The steps that are taken before the first picture, so that it is not blank.
const HEAD_START: usize = 12;
/// How many times the direction goes round, from the lowest noise to the highest.
const TURNS: f32 = 1.6;
/// About how long the field takes to become another one.
const SECONDS_TO_CHANGE: f32 = 40.0;

const NIGHT: Color = Color::srgb(0.02, 0.03, 0.08);
/// The red, green and blue at the two ends of the trails' range of colours.
const COLD: Vec3 = vec3(0.1, 0.65, 1.0);
const WARM: Vec3 = vec3(1.0, 0.5, 0.25);
const OPACITY: f32 = 0.4;

const PEN_STROKES: usize = 700;
const PEN_WIDTH: f32 = 0.6;
const POINTS_IN_A_STROKE: usize = 40;
const GAP_BETWEEN_POINTS: f32 = 4.0;
const PAPER_MARGIN: f32 = 20.0;

fn main() -> ExitCode {
    Sketch::new("flow", model)
        .about(ABOUT)
        .describe(PICTURE)
        .size(SIZE.x, SIZE.y)
        .param(SWIRL)
        .param(FADE)
        .param(PLOT)
        .update(update)
        .view(view)
        .run()
}

struct Model {
    particles: Vec<Point2>,
    noise: Noise,
}

/// Scatters the particles, and gives them a short start.
fn model(stage: &Stage) -> Model {
    random_stream(0);
    let mut model = Model {
        particles: Vec::new(),
        noise: stage.noise(),
    };
    for _ in 0..PARTICLES {
        model.particles.push(anywhere());
    }
    for _ in 0..HEAD_START {
        update(stage, &mut model);
    }
    model
}

fn anywhere() -> Point2 {
    (pt2(random_f32(), random_f32()) - 0.5) * SIZE
}

/// Moves each particle on, and paints the way that it went.
fn update(stage: &Stage, model: &mut Model) {
    if stage.get(PLOT) {
        stage.canvas().clear();
        return;
    }
    let mut trails = Vec::with_capacity(PARTICLES);
    for particle in &mut model.particles {
        if random_bool(RESTART_CHANCE) {
            *particle = anywhere();
        }
        let from = *particle;
        let angle = heading(stage, &model.noise, from);
        *particle += Vec2::from_angle(angle) * SPEED;
        trails.push((from, *particle, color_of(angle)));
    }
    stage.canvas().fade(stage.get(FADE));
    stage.canvas().lines(1.0, trails);
}

/// The angle that the field points at. Places that are near each other have nearly the same.
fn heading(stage: &Stage, noise: &Noise, place: Point2) -> f32 {
    let age = stage.time() / SECONDS_TO_CHANGE;
    noise.at(place / stage.get(SWIRL), age) * TURNS * TAU
}

/// Some directions are cold, and some are warm.
fn color_of(angle: f32) -> Color {
    let warmth = 0.5 + 0.5 * (1.3 * angle).sin();
    let [red, green, blue] = COLD.lerp(WARM, warmth).to_array();
    Color::srgba(red, green, blue, OPACITY)
}

/// The trails are on the canvas already. A plot follows the field from some of the particles.
fn view(stage: &Stage, model: &Model, draw: &Draw) {
    if stage.get(PLOT) {
        draw.background().color(Color::WHITE);
        for &start in &model.particles[..PEN_STROKES] {
            let stroke = follow_field(stage, &model.noise, start);
            draw.polyline()
                .weight(PEN_WIDTH)
                .points(stroke)
                .color(BLACK);
        }
    } else {
        draw.background().color(NIGHT);
    }
}

/// The points of one stroke of the pen. It stops short at the paper's margin.
fn follow_field(stage: &Stage, noise: &Noise, start: Point2) -> Vec<Point2> {
    let paper = Rect::from_wh(SIZE).pad(PAPER_MARGIN);
    let mut points = Vec::new();
    let mut place = start;
    while points.len() < POINTS_IN_A_STROKE && paper.contains(place) {
        points.push(place);
        place += Vec2::from_angle(heading(stage, noise, place)) * GAP_BETWEEN_POINTS;
    }
    points
}
