use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Key, Sketch, Stage};

fn main() -> std::process::ExitCode {
    Sketch::new("bounce", |_| None).view(view).key_pressed(key_pressed).run()
}

fn view(stage: &Stage, kicked_at: &Option<f32>, draw: &Draw) {
    let progress = kicked_at.map_or(1.0, |since| stage.progress(since, 0.8));
    let height = 800.0 * progress * (1.0 - progress);
    draw.ellipse().y(height - 100.0).radius(40.0).color(stage.theme().frog);
}

fn key_pressed(stage: &Stage, kicked_at: &mut Option<f32>, _key: Key) {
    *kicked_at = Some(stage.time());
}
