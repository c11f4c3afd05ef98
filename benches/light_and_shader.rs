//! A turning, lit mesh of 20,000 triangles, or a shader on the whole window, for `tools/measure` to
//! time beside `bare_nannou`.

use sketchbook::prelude::*;

const SHADED: Param<bool> = Param::switch("shader", false, "The shader in place of the mesh");
const WAVES: Shader = Shader::new(
    "fn shade(position: vec2f) -> vec4f {
        let wave = 0.5 + 0.5 * sin(length(position) / 8.0 - 4.0 * stage.time);
        return vec4f(wave, 0.5, 1.0 - wave, 1.0);
    }",
);
const SIDE: f32 = 500.0;
const CELLS: u32 = 100;

fn main() -> ExitCode {
    Sketch::new("light_and_shader", model)
        .size(960.0, 540.0)
        .param(SHADED)
        .view(view)
        .run()
}

fn model(_stage: &Stage) -> Solid {
    let height = |place: Point2| 40.0 * (place.length() / 30.0).cos();
    Solid::heights(Vec2::splat(SIDE), CELLS, height).color(SEA_GREEN)
}

fn view(stage: &Stage, ground: &Solid, draw: &Draw) {
    stage.request_frame();
    if stage.get(SHADED) {
        Outline::rect(stage.window_rect()).fill(draw, &stage.shader(WAVES));
        return;
    }
    draw.lit(&Lights::usual(), |draw| {
        ground.draw(&draw.x_radians(0.6).y_radians(stage.time()));
    });
}
