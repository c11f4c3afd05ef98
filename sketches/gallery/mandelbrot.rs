//! The Mandelbrot set. Click to zoom in, and right-click to zoom out.
//!
//! Each pixel stands for a complex number c. Start with z = c, and replace z by z² + c over and
//! over. The set is the black part, where z stays small. Elsewhere the colour shows how soon it
//! flies off.

use sketchbook::prelude::*;

const STEPS: Param<usize> = Param::new("steps", 300, 20..=3000, "Steps to try each point for");

const ABOUT: &str = "The Mandelbrot set is the black part, where z stays small however often it \
                     is replaced by z² + c. Click to zoom in, and right-click to zoom out. Deep \
                     inside, raise the steps under F2.";
const PICTURE: &str = "A black shape with a glowing edge buds into ever smaller copies of \
                       itself.";
const HINT: &str = "Click to zoom in. The wheel zooms in and out.";
const INSIDE: Color = Color::srgb(0.0, 0.0, 0.03);
/// Once z is this far from 0, it is sure to fly off.
const ESCAPE_RADIUS: f64 = 16.0;
const ZOOM_OF_A_CLICK: f64 = 4.0;
const ZOOM_OF_A_NOTCH: f64 = 1.2;
/// Much deeper than this, an `f64` cannot tell two pixels apart.
const SMALLEST_UNIT: f64 = 1e-15;
const LARGEST_UNIT: f64 = 0.018;

fn main() -> ExitCode {
    Sketch::new("mandelbrot", model)
        .about(ABOUT)
        .describe(PICTURE)
        .hint(HINT)
        .size(960.0, 540.0)
        .param(STEPS)
        .view(view)
        .mouse_pressed(mouse_pressed)
        .mouse_wheel(mouse_wheel)
        .run()
}

struct Model {
    /// The number in the middle of the window. A `DVec2` has twice the digits of a `Vec2`.
    centre: DVec2,
    /// How much of the plane one unit of the page covers.
    unit: f64,
}

fn model(_stage: &Stage) -> Model {
    Model {
        centre: dvec2(-0.65, 0.0),
        unit: 0.0045,
    }
}

/// Works out each pixel of the window or the export, so the picture is sharp at any size.
fn view(stage: &Stage, model: &Model, draw: &Draw) {
    let window = stage.window_rect();
    let steps = stage.get(STEPS);
    let pixels = (window.wh() * stage.zoom()).round();
    let pixel_side = model.unit / stage.zoom() as f64;
    let top_left = model.centre + window.top_left().as_dvec2() * model.unit;
    let picture = Picture::from_fn_in_parallel(pixels.x as u32, pixels.y as u32, |x, y| {
        let middle_of_pixel = dvec2(x as f64 + 0.5, -0.5 - y as f64);
        color_at(top_left + middle_of_pixel * pixel_side, steps)
    });
    picture.draw(draw, window);
}

fn color_at(c: DVec2, steps: usize) -> Color {
    if is_in_heart(c) {
        return INSIDE;
    }
    let mut z = c;
    for step in 0..steps {
        if z.length_squared() > ESCAPE_RADIUS * ESCAPE_RADIUS {
            // The further z overshot, the earlier it left. Allowing for that smooths the bands.
            let overshoot = (z.length_squared() as f32).log2().log2();
            return shade(step as f32 + 3.0 - overshoot);
        }
        z = square(z) + c;
    }
    INSIDE
}

/// The square of the complex number x + iy.
fn square(z: DVec2) -> DVec2 {
    dvec2(z.x * z.x - z.y * z.y, 2.0 * z.x * z.y)
}

/// The big heart has a formula of its own, and is all inside. Asking saves most of the work.
fn is_in_heart(c: DVec2) -> bool {
    let from_cusp = (c - dvec2(0.25, 0.0)).length_squared();
    from_cusp * (from_cusp + c.x - 0.25) < c.y * c.y / 4.0
}

/// From night blue through white to gold, and round again. Blue rises first, and red last.
fn shade(steps: f32) -> Color {
    let angle = 0.62 * steps.max(0.0).sqrt();
    Color::srgb(wave(angle - 0.95), wave(angle - 0.55), wave(angle))
}

/// Goes from 0 up to 1 and back as the angle goes round.
fn wave(angle: f32) -> f32 {
    0.5 - 0.5 * angle.cos()
}

/// Puts the point that was clicked in the middle, and zooms.
fn mouse_pressed(_stage: &Stage, model: &mut Model, mouse: Point2, button: MouseButton) {
    model.centre += mouse.as_dvec2() * model.unit;
    if button == MouseButton::Left {
        model.unit /= ZOOM_OF_A_CLICK;
    } else {
        model.unit *= ZOOM_OF_A_CLICK;
    }
    model.unit = model.unit.clamp(SMALLEST_UNIT, LARGEST_UNIT);
}

/// Zooms with the number under the mouse staying where it is.
fn mouse_wheel(stage: &Stage, model: &mut Model, notches: f32) {
    let mouse = stage.mouse().as_dvec2();
    let under_mouse = model.centre + mouse * model.unit;
    model.unit /= ZOOM_OF_A_NOTCH.powf(notches.into());
    model.unit = model.unit.clamp(SMALLEST_UNIT, LARGEST_UNIT);
    model.centre = under_mouse - mouse * model.unit;
}
