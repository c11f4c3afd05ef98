//! A cube of cubes that turns and breathes, in perspective. Drag to turn it yourself.

use sketchbook::prelude::*;

const EYE: Param = Param::new("eye", 900.0, 450.0..=4000.0, "How far away the eye is");

const ABOUT: &str = "A cube of 27 cubes turns and breathes, in perspective. \
                     Drag to turn it yourself, and press F2 to move the eye.";
const PICTURE: &str = "Twenty-seven small cubes float in the shape of a large one.";
const BACKGROUND: Color = Color::srgb(0.08, 0.05, 0.18);
/// The shadows are violet and the sun is warm, so that no face turns brown.
const SHADE: Color = Color::srgb(0.8, 0.5, 0.84);
const SUN: Color = Color::srgb(0.34, 0.62, 0.2);
const SUNS_WAY: Vec3 = vec3(0.45, -0.8, -0.4);
const CUBE_SIDE: f32 = 74.0;
/// From the middle of one cube to the next, and how far a breath changes that.
const SPACING: f32 = 92.0;
const BREATH_DEPTH: f32 = 12.0;
const BREATH_SPEED: f32 = 1.3;
/// How far it turns by itself in a step, in radians.
const SPIN: f32 = 0.006;
const DRAG_FOR_A_RADIAN: f32 = 200.0;

fn main() -> ExitCode {
    Sketch::new("cube", model)
        .about(ABOUT)
        .describe(PICTURE)
        .param(EYE)
        .update(update)
        .view(view)
        .mouse_dragged(mouse_dragged)
        .run()
}

struct Model {
    /// A `Quat` is a rotation in space. Multiplying two does one after the other.
    rotation: Quat,
}

/// Starts with a corner towards you.
fn model(_stage: &Stage) -> Model {
    Model {
        rotation: Quat::from_rotation_x(0.55) * Quat::from_rotation_y(0.65),
    }
}

fn update(_stage: &Stage, model: &mut Model) {
    let turned = model.rotation * Quat::from_rotation_y(SPIN);
    // This keeps tiny rounding errors from adding up.
    model.rotation = turned.normalize();
}

/// The cubes can be drawn in any order, since the stage sees to which face is in front.
fn view(stage: &Stage, model: &Model, draw: &Draw) {
    draw.background().color(BACKGROUND);
    let lights = Lights::ambient(SHADE).directional(SUN, SUNS_WAY);
    let spacing = SPACING - BREATH_DEPTH * (stage.time() * BREATH_SPEED).cos();
    // The light is set before the turning, so it stays where it is.
    perspective(draw, stage.get(EYE)).lit(&lights, |draw| {
        draw_cubes(&draw.quaternion(model.rotation), spacing);
    });
}

fn draw_cubes(draw: &Draw, spacing: f32) {
    for z in [-1.0, 0.0, 1.0] {
        for y in [-1.0, 0.0, 1.0] {
            for x in [-1.0, 0.0, 1.0] {
                let color = Color::oklch(0.76 + 0.09 * y, 0.14, 350.0 + 70.0 * y);
                let cube = Block::new(Vec3::splat(CUBE_SIDE), color);
                cube.draw(&draw.xyz(vec3(x, y, z) * spacing));
            }
        }
    }
}

/// Turns it about the line across the drag.
fn mouse_dragged(_stage: &Stage, model: &mut Model, from: Point2, to: Point2) {
    let across = (to - from).perp();
    let turn = Quat::from_scaled_axis(vec3(across.x, across.y, 0.0) / DRAG_FOR_A_RADIAN);
    model.rotation = turn * model.rotation;
}
