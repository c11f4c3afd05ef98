use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Param, Sketch, Stage};

// Declared once, a parameter is a slider under F2, the option --radius and part of the resume line.
const RADIUS: Param = Param::new("radius", 30.0, 5.0..=100.0, "Size of a stone");

fn main() -> std::process::ExitCode {
    Sketch::new("stones", model)
        .size(800.0, 450.0)
        .param(RADIUS)
        .view(view)
        .mouse_pressed(mouse_pressed)
        .run()
}

struct Model {
    stones: Vec<Point2>,
}

fn model(_stage: &Stage) -> Model {
    Model { stones: vec![pt2(0.0, 0.0)] }
}

fn view(stage: &Stage, model: &Model, draw: &Draw) {
    for &stone in &model.stones {
        draw.ellipse().xy(stone).radius(stage.get(RADIUS)).color(stage.theme().accent);
    }
}

fn mouse_pressed(_stage: &Stage, model: &mut Model, mouse: Point2, _button: MouseButton) {
    model.stones.push(mouse);
}
