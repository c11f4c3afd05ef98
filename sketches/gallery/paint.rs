//! Paint by dragging, with a brush that mirrors itself.

use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Key, Param, Sketch, Specks, Stage};

const MIRRORS: Param<usize> = Param::new("mirrors", 6, 1..=16, "Mirrors round the middle");
const HINT: &str = "Drag to paint. The wheel changes the brush, and C wipes.";

fn main() -> std::process::ExitCode {
    Sketch::new("paint", |stage| Brush {
        width: 6.0,
        hue: (stage.seed().0 % 360) as f32,
    })
    .about(HINT)
    .hint(HINT)
    .size(960.0, 540.0)
    .param(MIRRORS)
    .mouse_pressed(|stage, brush, point, _| stroke(stage, brush, point, point))
    .mouse_dragged(stroke)
    .mouse_wheel(|_, brush, turn| brush.width = (brush.width + 2.0 * turn).clamp(1.0, 80.0))
    .key_pressed(wipe)
    .view(view)
    .run()
}

struct Brush {
    width: f32,
    hue: f32,
}

fn wipe(stage: &Stage, _brush: &mut Brush, key: Key) {
    if key == Key::Char('c') {
        stage.canvas().clear();
    }
}

/// Gets every stretch of a drag, however fast the hand is.
/// What is drawn on the canvas stays there. The colour drifts as the brush travels.
fn stroke(stage: &Stage, brush: &mut Brush, from: Point2, to: Point2) {
    brush.hue = (brush.hue + from.distance(to) / 4.0) % 360.0;
    let (line, mirrors) = (
        (from, to, Color::oklch(0.8, 0.14, brush.hue)),
        stage.get(MIRRORS),
    );
    for mirror in 0..mirrors {
        let canvas = stage.canvas().rotate(TAU * mirror as f32 / mirrors as f32);
        canvas.lines(brush.width, [line]);
        if mirrors > 1 {
            canvas.scale_x(-1.0).lines(brush.width, [line]);
        }
    }
}

/// Draws above the canvas, so the spot at the mouse leaves no mark.
fn view(stage: &Stage, brush: &Brush, draw: &Draw) {
    draw.background().color(Color::srgb(0.07, 0.07, 0.13));
    draw.dots(
        stage
            .mouse()
            .map(|mouse| (mouse, brush.width / 2.0, Color::WHITE.with_alpha(0.5))),
    );
}
