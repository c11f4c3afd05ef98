//! A ring of dots to make your own. Click to move it. F2 has the slider.

use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Param, Sketch, Stage};

const RADIUS: Param = Param::new("radius", 180.0, 20.0..=280.0, "Size of the ring");

fn main() -> std::process::ExitCode {
    Sketch::new("new_sketch", model)
        .param(RADIUS)
        .view(view)
        .mouse_pressed(mouse_pressed)
        .run()
}

fn model(_stage: &Stage) -> Point2 {
    pt2(0.0, 0.0)
}

fn view(stage: &Stage, centre: &Point2, draw: &Draw) {
    for index in 0..24 {
        let place = *centre + Vec2::from_angle(TAU * index as f32 / 24.0) * stage.get(RADIUS);
        draw.ellipse()
            .xy(place)
            .radius(4.0 + index as f32 * 0.7)
            .color(stage.theme().accent);
    }
}

fn mouse_pressed(_stage: &Stage, centre: &mut Point2, mouse: Point2, _button: MouseButton) {
    *centre = mouse;
}
