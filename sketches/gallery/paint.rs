//! Paint by dragging, with a brush that mirrors itself.
//!
//! The wheel changes the brush, the right button picks another colour, and C wipes the canvas.

use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Event, Key, Param, Sketch, Specks, Stage};

const MIRRORS: Param<usize> =
    Param::new("mirrors", 6, 1..=16, "Copies of the brush round the middle");

fn main() -> std::process::ExitCode {
    Sketch::new("paint", model)
        .about(
            "Drag to paint. The wheel changes the brush, the right button its colour, and C wipes.",
        )
        .hint("Drag to paint. The wheel changes the brush.")
        .size(960.0, 540.0)
        .param(MIRRORS)
        .event(event)
        .view(view)
        .run()
}

struct Brush {
    width: f32,
    hue: f32,
}

/// Picks the first colour from the seed.
fn model(stage: &Stage) -> Brush {
    Brush { width: 6.0, hue: (stage.seed().0 % 360) as f32 * 137.5 }
}

/// Gets every point of a drag, however fast the hand is.
fn event(stage: &Stage, brush: &mut Brush, event: Event) {
    match event {
        Event::MousePressed(_, MouseButton::Right) => brush.hue += 137.5,
        Event::MousePressed(point, _) => stroke(stage, brush, point, point),
        Event::MouseDragged(from, to) => stroke(stage, brush, from, to),
        Event::MouseWheel(notches) => {
            brush.width = (brush.width * 1.25_f32.powf(notches.y)).clamp(1.0, 80.0)
        }
        Event::KeyPressed(Key::Char('c')) => stage.canvas().clear(),
        _ => {}
    }
}

/// What is drawn on the canvas stays there. The colour drifts as the brush travels.
fn stroke(stage: &Stage, brush: &mut Brush, from: Point2, to: Point2) {
    brush.hue += from.distance(to) / 8.0;
    let (color, mirrors) = (Color::oklch(0.8, 0.14, brush.hue % 360.0), stage.get(MIRRORS));
    for mirror in 0..mirrors {
        let canvas = stage.canvas().rotate(TAU * mirror as f32 / mirrors as f32);
        canvas.lines(brush.width, [(from, to, color)]);
        if mirrors > 1 {
            canvas.scale_x(-1.0).lines(brush.width, [(from, to, color)]);
        }
    }
}

/// Draws above the canvas, so the ring at the mouse leaves no mark.
fn view(stage: &Stage, brush: &Brush, draw: &Draw) {
    draw.background().color(Color::srgb(0.07, 0.07, 0.13));
    if let Some(mouse) = stage.mouse() {
        draw.ellipse()
            .xy(mouse)
            .radius(brush.width / 2.0 + 2.0)
            .no_fill()
            .stroke(WHITE)
            .stroke_weight(1.0);
    }
}
