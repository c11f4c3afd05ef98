use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Key, Sketch, Stage};

fn main() -> std::process::ExitCode {
    Sketch::new("polygon", model)
        .size(600.0, 400.0)
        .view(view)
        .mouse_pressed(mouse_pressed)
        .key_pressed(key_pressed)
        .run()
}

struct Model {
    sides: u32,
}

fn model(_stage: &Stage) -> Model {
    Model { sides: 3 }
}

fn view(_stage: &Stage, model: &Model, draw: &Draw) {
    draw.background().color(Color::srgb_u8(250, 250, 250));
    for i in 0..model.sides {
        let turned = draw.rotate(TAU * i as f32 / model.sides as f32);
        turned.ellipse().x_y(120.0, 0.0).radius(20.0).color(Color::srgb_u8(200, 60, 60));
    }
}

fn mouse_pressed(_stage: &Stage, model: &mut Model, _mouse: Point2, _button: MouseButton) {
    model.sides += 1;
}

fn key_pressed(_stage: &Stage, model: &mut Model, key: Key) {
    if key == Key::Char('r') {
        model.sides = 3;
    }
}
