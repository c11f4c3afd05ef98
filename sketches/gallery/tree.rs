//! A tree, by recursion: each branch is a smaller tree.
//!
//! PageDown grows another. With `--blossom off` its SVG is all strokes, for a pen plotter.

use rand::RngExt;
use sketchbook::chance::Chance;
use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Param, Sketch, Stage};

const DEPTH: Param<usize> = Param::new("depth", 10, 1..=13, "How often a branch forks");
const SPREAD: Param = Param::new(
    "spread",
    25.0,
    0.0..=90.0,
    "The angle of a fork, in degrees",
);
const BLOSSOM: Param<bool> = Param::switch("blossom", true, "Petals on the twigs");

fn main() -> std::process::ExitCode {
    Sketch::new("tree", |_| ())
        .size(720.0, 600.0)
        .param(DEPTH)
        .param(SPREAD)
        .param(BLOSSOM)
        .view(view)
        .run()
}

/// The same seed gives the same chances, so the tree keeps its shape from frame to frame.
fn view(stage: &Stage, _: &(), draw: &Draw) {
    branch(
        stage,
        &draw.y(-280.0),
        116.0,
        stage.get(DEPTH),
        &mut stage.seed().chance(0),
    );
}

/// Draws a line straight up, and then two trees from the end of it.
fn branch(stage: &Stage, draw: &Draw, length: f32, forks: usize, chance: &mut Chance) {
    let weight = (length / 22.0).powf(1.6).max(0.4);
    draw.line()
        .end(pt2(0.0, length))
        .weight(weight)
        .caps_round()
        .color(stage.theme().ink);
    let (tip, petal): (_, f32) = (draw.y(length), chance.random());
    if forks < 2 && stage.get(BLOSSOM) {
        tip.ellipse().radius(2.0 + 4.0 * petal).color(Color::srgba(
            0.95,
            0.3 + 0.4 * petal,
            0.55 + 0.2 * petal,
            0.6,
        ));
    }
    for side in [-1.0, 1.0].into_iter().filter(|_| forks > 0) {
        let turn = side * stage.get(SPREAD).to_radians() * chance.random_range(0.4..1.4);
        branch(
            stage,
            &tip.rotate(turn),
            length * chance.random_range(0.7..0.86),
            forks - 1,
            chance,
        );
    }
}
