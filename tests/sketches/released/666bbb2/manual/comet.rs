use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Noise, Sketch, Stage};

fn main() -> std::process::ExitCode {
    Sketch::new("comet", Stage::noise).step(step).run()
}

fn step(stage: &Stage, noise: &mut Noise) {
    let wander = |lane| 900.0 * noise.at(pt2(lane, 0.0), stage.time()) - 450.0;
    stage.canvas().fade(0.02);
    stage.canvas().ellipse().x_y(wander(0.0), wander(9.0)).radius(8.0).color(CORAL);
}
