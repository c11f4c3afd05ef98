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
const PICTURE: &str = "A tree forks into ever finer branches, with pink blossom.";
const GROUND: f32 = -280.0;
const TRUNK_LENGTH: f32 = 116.0;
/// A branch is between these shares of the length of the one that it grows from.
const LEAST_SHARE: f32 = 0.7;
const MOST_SHARE: f32 = 0.86;
const THINNEST_TWIG: f32 = 0.4;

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

/// The same seed gives the same chances, so the tree keeps its shape from frame to frame.
fn view(stage: &Stage, _model: &Model, draw: &Draw) {
    random_stream(0);
    let forks = stage.get(DEPTH);
    draw_tree(stage, &draw.y(GROUND), TRUNK_LENGTH, forks);
}

/// Draws a line straight up, and then two smaller trees from the end of it.
fn draw_tree(stage: &Stage, draw: &Draw, length: f32, forks: usize) {
    let thickness = (length / 22.0).powf(1.6).max(THINNEST_TWIG);
    draw.line()
        .end(pt2(0.0, length))
        .weight(thickness)
        .caps_round()
        .color(stage.theme().ink);

    // Whatever is drawn on `tip` has its origin at the end of the line.
    let tip = draw.y(length);
    // This is drawn even with no blossom, so that the switch leaves the shape alone.
    let openness = random_f32();
    if forks < 2 && stage.get(BLOSSOM) {
        draw_petal(&tip, openness);
    }
    if forks == 0 {
        return;
    }
    for side in [-1.0, 1.0] {
        let turn = side * stage.get(SPREAD).to_radians() * random_range(0.4, 1.4);
        let shorter = length * random_range(LEAST_SHARE, MOST_SHARE);
        draw_tree(stage, &tip.rotate(turn), shorter, forks - 1);
    }
}

/// From a small pink bud at an `openness` of 0, to a large pale flower at 1.
fn draw_petal(draw: &Draw, openness: f32) {
    let color = Color::srgba(0.95, 0.3 + 0.4 * openness, 0.55 + 0.2 * openness, 0.6);
    draw.ellipse().radius(2.0 + 4.0 * openness).color(color);
}
