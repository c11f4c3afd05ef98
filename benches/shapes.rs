//! 5,000 translucent shapes a frame through plain `Draw`, for `tools/measure` to time beside Processing.

use rand::RngExt;
use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Param, Sketch, Stage};

const DOTS: Param<bool> = Param::switch("dots", false, "Dots in place of lines");

fn main() -> std::process::ExitCode {
    Sketch::new("shapes", model)
        .size(960.0, 540.0)
        .param(DOTS)
        .view(view)
        .run()
}

fn model(stage: &Stage) -> Box<[Point2]> {
    let mut chance = stage.seed().chance(0);
    (0..5000)
        .map(|_| vec2(chance.random(), chance.random()) * vec2(960.0, 540.0))
        .collect()
}

fn view(stage: &Stage, places: &impl AsRef<[Point2]>, draw: &Draw) {
    let (are_dots, drift) = (stage.get(DOTS), stage.time() as f32 * 60.0);
    stage.request_frame();
    draw.background().color(WHITE);
    for (index, place) in places.as_ref().iter().enumerate() {
        let (at, color) = (
            pt2((place.x + drift) % 960.0 - 480.0, place.y - 270.0),
            Color::srgba_u8(index as u8, 80, 160, 100),
        );
        if are_dots {
            draw.ellipse().xy(at).radius(3.0).color(color);
        } else {
            draw.line().points(at, at + vec2(8.0, -6.0)).color(color);
        }
    }
}
