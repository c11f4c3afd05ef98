//! The Mandelbrot set. Click to zoom in, and right-click to zoom out.

use sketchbook::nannou::glam::{DVec2, dvec2};
use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Param, Picture, Sketch, Stage};

const STEPS: Param<usize> = Param::new("steps", 300, 20..=3000, "Steps to try each point for");

fn main() -> std::process::ExitCode {
    let model = |_: &Stage| Model {
        centre: dvec2(-0.65, 0.0),
        unit: 0.0045,
    };
    let sketch = Sketch::new("mandelbrot", model).hint("Click to zoom in. Right-click zooms out.");
    sketch
        .size(960.0, 540.0)
        .param(STEPS)
        .view(view)
        .mouse_pressed(zoom)
        .run()
}

struct Model {
    centre: DVec2,
    /// How much of the plane one unit of the page covers.
    unit: f64,
}

/// Works out each pixel of the window or the export, so the picture is sharp at any size.
fn view(stage: &Stage, model: &Model, draw: &Draw) {
    let (window, steps) = (stage.window_rect(), stage.get(STEPS));
    let (pixels, pixel) = (
        (window.wh() * stage.zoom()).round(),
        model.unit / stage.zoom() as f64,
    );
    let corner = model.centre + window.top_left().as_dvec2() * model.unit;
    let picture = Picture::from_fn(pixels.x as u32, pixels.y as u32, |x, y| {
        let c = corner + dvec2(x as f64 + 0.5, -0.5 - y as f64) * pixel;
        escape(c, steps).map_or(Color::srgb(0.0, 0.0, 0.03), shade)
    });
    picture.draw(draw, window);
}

/// How many steps of z² + c it takes z to fly off, with a fraction so that no bands show.
fn escape(c: DVec2, steps: usize) -> Option<f32> {
    // The big heart is known to be inside, which saves most of the work.
    let (mut z, heart) = (c, (c - dvec2(0.25, 0.0)).length_squared());
    let is_in_heart = heart * (heart + c.x - 0.25) < c.y * c.y / 4.0;
    for step in 0..if is_in_heart { 0 } else { steps } {
        if z.length_squared() > 256.0 {
            return Some(step as f32 + 3.0 - (z.length_squared() as f32).log2().log2());
        }
        z = dvec2(z.x * z.x - z.y * z.y, 2.0 * z.x * z.y) + c;
    }
    None
}

/// From night blue through white to gold, and round again.
fn shade(steps: f32) -> Color {
    let wave = |lag: f32| 0.5 - 0.5 * (0.62 * steps.max(0.0).sqrt() - lag).cos();
    Color::srgb(wave(0.95), wave(0.55), wave(0.0))
}

/// Puts the point in the middle. Much deeper than 1e-15, an f64 cannot tell two pixels apart.
fn zoom(_stage: &Stage, model: &mut Model, mouse: Point2, button: MouseButton) {
    let factor = if button == MouseButton::Left {
        0.25
    } else {
        4.0
    };
    model.centre += mouse.as_dvec2() * model.unit;
    model.unit = (model.unit * factor).clamp(1e-15, 0.018);
}
