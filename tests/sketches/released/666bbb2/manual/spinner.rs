use sketchbook::nannou::prelude::*;
use rand::RngExt;
use sketchbook::stage::{Sketch, Stage};

fn main() -> std::process::ExitCode {
    Sketch::new("spinner", model).update(update).view(view).run()
}

struct Model {
    speed: f32,
    angle: f32,
}

fn model(stage: &Stage) -> Model {
    let mut chance = stage.seed().chance(0);
    Model { speed: chance.random_range(1..4_u32) as f32, angle: 0.0 }
}

fn update(stage: &Stage, model: &mut Model) {
    model.angle = model.speed * stage.time();
    stage.request_frame();
}

fn view(stage: &Stage, model: &Model, draw: &Draw) {
    let (mouse, ink) = (stage.mouse(), stage.theme().ink);
    let moved = draw.x_y(mouse.x, mouse.y).rotate(model.angle);
    moved.rect().w_h(80.0, 80.0).color(GOLD).stroke(ink).stroke_weight(4.0);
    draw.text("Move the mouse").x_y(0.0, stage.window_rect().top() - 30.0).color(ink);
}
