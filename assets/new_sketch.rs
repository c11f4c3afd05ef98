//! A ring of dots to make your own. Click to move it. F2 has the slider.

use sketchbook::prelude::*;

const RADIUS: Param = Param::new("radius", 180.0, 20.0..=280.0, "Size of the ring");
const DOTS: usize = 24;
const TURN_A_FRAME: f32 = 0.005;

fn main() -> ExitCode {
    Sketch::new("new_sketch", model)
        .about("A ring of dots. Click to move it, and press F2 to change its size.")
        .describe("Dots of growing size turn in a ring.")
        .param(RADIUS)
        .update(update)
        .view(view)
        .mouse_pressed(mouse_pressed)
        .run()
}

/// Everything that the sketch remembers.
struct Model {
    centre: Point2,
    turn: f32,
}

/// Runs once, at the start.
fn model(_stage: &Stage) -> Model {
    Model {
        centre: pt2(0.0, 0.0),
        turn: 0.0,
    }
}

/// Runs sixty times a second. Space pauses it.
fn update(_stage: &Stage, model: &mut Model) {
    model.turn += TURN_A_FRAME;
}

/// Draws the picture. The origin is in the middle of the window, and y points up.
fn view(stage: &Stage, model: &Model, draw: &Draw) {
    for dot in 0..DOTS {
        let angle = model.turn + TAU * dot as f32 / DOTS as f32;
        let place = model.centre + Vec2::from_angle(angle) * stage.get(RADIUS);
        let radius = 4.0 + dot as f32 * 0.7;
        let color = stage.theme().accent;
        draw.ellipse().xy(place).radius(radius).color(color);
    }
}

/// Runs for each click.
fn mouse_pressed(_stage: &Stage, model: &mut Model, mouse: Point2, _button: MouseButton) {
    model.centre = mouse;
}
