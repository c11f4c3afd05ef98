//! A tree, by recursion: each branch is a smaller tree.
//!
//! PageDown grows another. With `--blossom off` its SVG is all strokes, for a pen plotter.

use sketchbook::prelude::*;

const DEPTH: Param<usize> = Param::new("depth", 10, 1..=13, "How often a branch forks");
const SPREAD: Param = Param::new(
    "spread",
    25.0,
    0.0..=90.0,
    "The angle of a fork, in degrees",
);
const BLOSSOM: Param<bool> = Param::switch("blossom", true, "Petals on the twigs");

const ABOUT: &str = "A tree in which each branch is a smaller tree. \
                     PageDown grows another, and F2 changes how it forks.";
const PICTURE: &str = "A tree forks into ever finer branches, with pink blossom, on a low hill.";
const GROUND: f32 = -250.0;
/// From the foot of the trunk, how far the twigs may reach up, and down.
const ROOM_ABOVE: f32 = 520.0;
const ROOM_BELOW: f32 = 30.0;
const ROOM_ACROSS: f32 = 660.0;
const TRUNK_LENGTH: f32 = 116.0;
/// A branch is between these shares of the length of the one that it grows from.
const LEAST_SHARE: f32 = 0.7;
const MOST_SHARE: f32 = 0.86;
const THINNEST_TWIG: f32 = 0.4;
const FALLEN_PETALS: usize = 90;

fn main() -> ExitCode {
    Sketch::new("tree", model)
        .about(ABOUT)
        .describe(PICTURE)
        .size(720.0, 600.0)
        .param(DEPTH)
        .param(SPREAD)
        .param(BLOSSOM)
        .view(view)
        .run()
}

/// There is nothing to remember: the tree is grown afresh each time that it is drawn.
struct Model;

fn model(_stage: &Stage) -> Model {
    Model
}

struct Branch {
    from: Point2,
    to: Point2,
    /// How far its petal has opened, if it is a twig.
    openness: Option<f32>,
}

/// The same seed gives the same chances, so the tree keeps its shape from frame to frame.
fn view(stage: &Stage, _model: &Model, draw: &Draw) {
    random_stream(0);
    let mut branches = Vec::new();
    let trunk = vec2(0.0, TRUNK_LENGTH);
    grow(stage, Vec2::ZERO, trunk, stage.get(DEPTH), &mut branches);

    let (foot, scale) = fit_to_page(&branches);
    let at_foot = draw.xy(foot);
    for branch in &branches {
        draw_branch(stage, &at_foot.scale(scale), branch);
    }
    draw_hill(stage, &at_foot);
}

/// Adds a branch that goes one `way`, and then two smaller trees from the end of it.
fn grow(stage: &Stage, from: Point2, way: Vec2, forks: usize, branches: &mut Vec<Branch>) {
    let to = from + way;
    let openness = Some(random_f32()).filter(|_| forks < 2);
    branches.push(Branch { from, to, openness });
    if forks == 0 {
        return;
    }
    for side in [-1.0, 1.0] {
        let turn = side * stage.get(SPREAD).to_radians() * random_range(0.4, 1.4);
        let shorter = way * random_range(LEAST_SHARE, MOST_SHARE);
        let turned = Vec2::from_angle(turn).rotate(shorter);
        grow(stage, to, turned, forks - 1, branches);
    }
}

/// Where to plant the tree, and how much to shrink it, for all of it to show in the middle.
fn fit_to_page(branches: &[Branch]) -> (Point2, f32) {
    let mut least = Vec2::ZERO;
    let mut most = Vec2::ZERO;
    for branch in branches {
        least = least.min(branch.to);
        most = most.max(branch.to);
    }
    let across = (most.x - least.x) / ROOM_ACROSS;
    let upright = (most.y / ROOM_ABOVE).max(-least.y / ROOM_BELOW);
    let scale = 1.0 / across.max(upright).max(1.0);
    (pt2(-scale * (least.x + most.x) / 2.0, GROUND), scale)
}

fn draw_branch(stage: &Stage, draw: &Draw, branch: &Branch) {
    let length = branch.from.distance(branch.to);
    let thickness = (length / 22.0).powf(1.6).max(THINNEST_TWIG);
    draw.lines(thickness, [(branch.from, branch.to, stage.theme().ink)]);
    if let Some(openness) = branch.openness
        && stage.get(BLOSSOM)
    {
        draw_petal(&draw.xy(branch.to), openness);
    }
}

/// The top of the hill is at the origin. For a plotter it is one line.
fn draw_hill(stage: &Stage, draw: &Draw) {
    let ink = stage.theme().ink;
    let height_at = |x: f32| 4.0 - 34.0 * (x / 360.0).tanh().powi(2);
    let reach = if stage.get(BLOSSOM) {
        stage.window_rect().w()
    } else {
        200.0
    };
    let mut ridge = Vec::new();
    for piece in -60..=60 {
        let x = reach * piece as f32 / 60.0;
        ridge.push(pt2(x, height_at(x)));
    }
    if !stage.get(BLOSSOM) {
        Outline::polyline(ridge).stroke(draw, ink, 1.5);
        return;
    }
    let bottom = stage.window_rect().bottom() - GROUND;
    ridge.extend([pt2(reach, bottom), pt2(-reach, bottom)]);
    Outline::polygon(ridge).fill(draw, ink);
    for _ in 0..FALLEN_PETALS {
        let x = random_range(-170.0, 170.0) + random_range(-170.0, 170.0);
        let y = height_at(x) - random_range(3.0, 26.0);
        draw_petal(&draw.x_y(x, y).scale_y(0.5), 0.6 * random_f32());
    }
}

/// From a small pink bud at an `openness` of 0, to a large pale flower at 1.
fn draw_petal(draw: &Draw, openness: f32) {
    let color = Color::srgba(0.95, 0.3 + 0.4 * openness, 0.55 + 0.2 * openness, 0.6);
    draw.ellipse().radius(2.0 + 4.0 * openness).color(color);
}
