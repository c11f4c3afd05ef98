//! Mountains for a plotter with two pens, on A4. Each ridge hides the lines behind it.
//!
//! PageDown raises another range. `--export ridges.svg` has only the lines that show.

use sketchbook::prelude::*;

const RIDGES: Param<usize> = Param::new("ridges", 26, 2..=1000, "How many ridges there are");
const POINTS: Param<usize> = Param::new("points", 400, 20..=1000, "How many points each has");
const PEAKS: Param = Param::new("peaks", 70.0, 0.0..=120.0, "How high the peaks can be");
const SHADE: Param<bool> = Param::switch("shade", true, "Hatch the slopes that are in shade");

const ABOUT: &str = "Mountains for a plotter with two pens, on A4. \
                     PageDown raises another range, and F2 changes its ridges.";
const PICTURE: &str = "Mountain ridges in fine dark lines stand one behind another, hatched on \
                       their shady side, under a striped red sun.";
/// All lengths here are in millimetres.
const PAPER: Vec2 = vec2(297.0, 210.0);
const MARGIN: f32 = 15.0;
/// Where the furthest ridge and the nearest stand.
const HORIZON: f32 = 2.0;
const FOREGROUND: f32 = -96.0;
/// About how far apart the peaks are.
const PEAK_WIDTH: f32 = 62.0;
/// The shade is what a ridge would uncover if it were moved this far towards the light.
const TOWARDS_THE_LIGHT: Vec2 = vec2(-9.0, 1.2);
const SUN_RADIUS: f32 = 34.0;

const PAPER_COLOR: Color = Color::srgb(0.98, 0.96, 0.91);
const INK: Color = Color::srgb(0.08, 0.12, 0.24);
const SUN_INK: Color = Color::srgb(0.88, 0.24, 0.16);
const BOLD_LINE: f32 = 0.45;
const FINE_LINE: f32 = 0.22;

fn main() -> ExitCode {
    Sketch::new("ridges", model)
        .about(ABOUT)
        .describe(PICTURE)
        .size_in_mm(PAPER.x, PAPER.y)
        .param(RIDGES)
        .param(POINTS)
        .param(PEAKS)
        .param(SHADE)
        .view(view)
        .run()
}

struct Model {
    sun: Point2,
}

fn model(_stage: &Stage) -> Model {
    let sun = pt2(random_range(-85.0, -30.0), random_range(42.0, 50.0));
    Model { sun }
}

fn view(stage: &Stage, model: &Model, draw: &Draw) {
    draw.background().color(PAPER_COLOR);
    draw.with_pen(2, "sun", |draw| {
        let stripes = Outline::circle(model.sun, SUN_RADIUS).hatched(1.1, 0.0);
        stripes.stroke(draw, SUN_INK, BOLD_LINE);
    });
    draw.with_pen(1, "mountains", |draw| {
        let frame = Outline::rect(Rect::from_wh(PAPER).pad(MARGIN));
        draw.clipped(&frame, |draw| {
            let count = stage.get(RIDGES);
            for index in 0..count {
                let nearness = index as f32 / (count - 1) as f32;
                draw_ridge(stage, draw, nearness);
            }
        });
        frame.stroke(draw, INK, BOLD_LINE);
    });
}

/// The level that a ridge rises from. Its `nearness` is from 0 to 1.
fn foot(nearness: f32) -> f32 {
    lerp(HORIZON, FOREGROUND, nearness)
}

/// The top of one ridge, from left to right.
fn skyline(stage: &Stage, nearness: f32) -> Vec<Point2> {
    let noise = stage.noise().octaves(5);
    // The range sinks to foothills as it comes near.
    let highest = stage.get(PEAKS) * lerp(1.0, 0.4, nearness);
    let count = stage.get(POINTS);
    let mut points = Vec::new();
    for index in 0..count {
        let x = PAPER.x * (index as f32 / (count - 1) as f32 - 0.5);
        let hills = noise.at(pt2(x / PEAK_WIDTH, 5.0 * nearness), 0.0);
        // Squaring flattens the valleys and sharpens the peaks.
        points.push(pt2(x, foot(nearness) + 2.0 * highest * hills * hills));
    }
    points
}

fn draw_ridge(stage: &Stage, draw: &Draw, nearness: f32) {
    let skyline = skyline(stage, nearness);
    // All that is behind stands higher, so a body that went further down would only be slower.
    let base = foot(nearness) - BOLD_LINE;
    let body = ground_under(&skyline, Vec2::ZERO, base);
    // A fill of the paper's colour takes no ink. It only hides what is behind it.
    body.fill(draw, PAPER_COLOR);
    if stage.get(SHADE) {
        let shade = body.difference(&ground_under(&skyline, TOWARDS_THE_LIGHT, base));
        shade.hatched(0.7, PI / 3.0).stroke(draw, INK, FINE_LINE);
    }
    Outline::polyline(skyline).stroke(draw, INK, BOLD_LINE);
}

/// All from a skyline down to its `base`, once that line is moved by `shift`.
fn ground_under(skyline: &[Point2], shift: Vec2, base: f32) -> Outline {
    let top = skyline.iter().map(|&point| point + shift);
    let bottom = [pt2(PAPER.x, base), pt2(-PAPER.x, base)];
    Outline::polygon(top.chain(bottom))
}
