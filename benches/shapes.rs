//! 20,000 translucent shapes a frame through plain `Draw`, for `tools/measure` to time beside
//! Processing.

use sketchbook::prelude::*;

const DOTS: Param<bool> = Param::switch("dots", false, "Dots in place of lines");
const SHAPES: usize = 20_000;
const SIZE: Vec2 = vec2(960.0, 540.0);
/// How far the shapes drift to the right in a second.
const SPEED: f32 = 60.0;

fn main() -> ExitCode {
    Sketch::new("shapes", model)
        .size(SIZE.x, SIZE.y)
        .param(DOTS)
        .view(view)
        .run()
}

struct Model {
    /// Where each shape starts, from the bottom left corner.
    starts: Vec<Point2>,
}

fn model(stage: &Stage) -> Model {
    let mut chance = stage.seed().chance(0);
    let mut starts = Vec::new();
    for _ in 0..SHAPES {
        starts.push(vec2(chance.random(), chance.random()) * SIZE);
    }
    Model { starts }
}

fn view(stage: &Stage, model: &Model, draw: &Draw) {
    stage.request_frame();
    draw.background().color(WHITE);
    let are_dots = stage.get(DOTS);
    let drift = stage.time() * SPEED;
    for (index, start) in model.starts.iter().enumerate() {
        let place = pt2((start.x + drift) % SIZE.x, start.y) - SIZE / 2.0;
        let color = Color::srgba_u8(index as u8, 80, 160, 100);
        if are_dots {
            draw.ellipse().xy(place).radius(3.0).color(color);
        } else {
            let end = place + vec2(8.0, -6.0);
            draw.line().points(place, end).color(color);
        }
    }
}
