//! A cube of cubes that turns and breathes, in perspective. Drag to turn it yourself.

use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Block, Param, Sketch, Stage, perspective};

const EYE: Param = Param::new("eye", 900.0, 450.0..=4000.0, "How far away the eye is");

fn main() -> std::process::ExitCode {
    Sketch::new("cube", |_| {
        Quat::from_rotation_x(0.55) * Quat::from_rotation_y(0.65)
    })
    .param(EYE)
    .step(|_, turn| *turn = (*turn * Quat::from_rotation_y(0.006)).normalize())
    .mouse_dragged(drag)
    .view(view)
    .run()
}

/// The depth test sees to which face is in front. There are no lights, so each is shaded here.
fn view(stage: &Stage, turn: &Quat, draw: &Draw) {
    draw.background().color(Color::srgb(0.07, 0.07, 0.11));
    let draw = perspective(draw, stage.get(EYE)).quaternion(*turn);
    let (pitch, lamp) = (
        92.0 - 12.0 * (stage.time() as f32 * 1.3).cos(),
        vec3(-0.4, 0.75, 0.53),
    );
    for index in 0..27 {
        let place = vec3(
            (index % 3) as f32,
            (index / 3 % 3) as f32,
            (index / 9) as f32,
        ) - 1.0;
        let shade = |outward: Vec3| {
            Color::oklch(
                0.64 + 0.22 * (*turn * outward).dot(lamp),
                0.14,
                10.0 + 24.0 * place.element_sum(),
            )
        };
        let faces = [Vec3::X, -Vec3::X, Vec3::Y, -Vec3::Y, Vec3::Z, -Vec3::Z].map(shade);
        Block::new(Vec3::splat(66.0), Color::WHITE)
            .faces(faces)
            .draw(&draw.xyz(place * pitch));
    }
}

/// Turns it about the line across the drag.
fn drag(_stage: &Stage, turn: &mut Quat, from: Point2, to: Point2) {
    *turn = Quat::from_scaled_axis((to - from).perp().extend(0.0) / 200.0) * *turn;
}
