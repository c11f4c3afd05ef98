//! Paint by dragging, with a brush that mirrors itself.
//!
//! The wheel changes the brush, and C wipes the painting.

use sketchbook::prelude::*;

const MIRRORS: Param<usize> = Param::new("mirrors", 6, 1..=16, "Mirrors round the middle");

const ABOUT: &str = "Drag to paint, with a brush that mirrors itself like a kaleidoscope. \
                     The wheel changes the brush, Ctrl+Z undoes, and F2 has the mirrors.";
const PICTURE: &str = "Glowing brush strokes are mirrored round the centre.";
const HINT: &str = "Drag to paint. The wheel changes the brush. F1: help";
const BACKGROUND: Color = Color::srgb(0.07, 0.07, 0.13);
const THINNEST: f32 = 1.0;
const THICKEST: f32 = 80.0;
const WIDTH_OF_A_NOTCH: f32 = 2.0;
/// How far the brush travels for its hue to change by one degree.
const TRAVEL_FOR_A_DEGREE: f32 = 4.0;
/// The sample stroke on an empty canvas. Its points are at these angles, as shares of the way from
/// one mirror to the next, and these distances from the middle.
const SAMPLE: [(f32, f32); 9] = [
    (0.0, 245.0),
    (0.14, 212.0),
    (0.56, 180.0),
    (0.6, 140.0),
    (0.2, 124.0),
    (0.16, 160.0),
    (0.6, 206.0),
    (1.0, 196.0),
    (1.3, 112.0),
];

#[derive(Clone)]
enum Action {
    Wipe,
}

const KEYS: Keys<Action> = Keys(&[Binding::letter('c', Action::Wipe, "Wipe")]);

fn main() -> ExitCode {
    Sketch::new("paint", model)
        .about(ABOUT)
        .describe(PICTURE)
        .hint(HINT)
        .size(960.0, 540.0)
        .param(MIRRORS)
        .view(view)
        .mouse_pressed(mouse_pressed)
        .mouse_dragged(mouse_dragged)
        .mouse_wheel(mouse_wheel)
        .shortcuts(KEYS, act)
        .run()
}

/// Only the brush is here. What is painted stays on the stage's canvas.
struct Model {
    width: f32,
    /// The place of its colour on the colour wheel, in degrees.
    hue: f32,
    is_empty: bool,
}

fn model(stage: &Stage) -> Model {
    Model {
        width: 6.0,
        hue: first_hue(stage),
        is_empty: true,
    }
}

/// The seed decides the first colour.
fn first_hue(stage: &Stage) -> f32 {
    (stage.seed().0 % 360) as f32
}

/// Draws above the canvas, so the spot at the mouse leaves no mark.
fn view(stage: &Stage, model: &Model, draw: &Draw) {
    draw.background().color(BACKGROUND);
    if model.is_empty {
        draw_invitation(stage, draw);
    }
    if let Some(mouse) = stage.hover() {
        draw.dots([(mouse, model.width / 2.0, Color::WHITE.with_alpha(0.5))]);
    }
}

/// Shows what one stroke would make, until the first is painted.
fn draw_invitation(stage: &Stage, draw: &Draw) {
    let between_mirrors = PI / stage.get(MIRRORS) as f32;
    let points = SAMPLE.map(|(share, far)| Vec2::from_angle(share * between_mirrors).perp() * far);
    let sample = Outline::curve(points);
    let hues = [0.0, 60.0, 120.0].map(|turn| Color::oklch(0.62, 0.11, first_hue(stage) + turn));
    let colors = Gradient::radial(Vec2::ZERO, 245.0, hues).at([0.45, 0.7, 1.0]);
    for reflection in reflections(stage, draw) {
        sample.stroke(&reflection, &colors, 2.5);
    }
    Label::new("Drag to paint", 28.0, Color::WHITE).draw(draw, Rect::from_w_h(190.0, 40.0));
}

/// A `Draw` for each copy that the mirrors make.
fn reflections(stage: &Stage, draw: &Draw) -> Vec<Draw> {
    let mirrors = stage.get(MIRRORS);
    let mut reflections = Vec::new();
    for mirror in 0..mirrors {
        let turned = draw.rotate(TAU * mirror as f32 / mirrors as f32);
        reflections.push(turned.clone());
        if mirrors > 1 {
            reflections.push(turned.scale_x(-1.0));
        }
    }
    reflections
}

/// Paints a line and all its reflections.
fn paint(stage: &Stage, model: &mut Model, from: Point2, to: Point2) {
    let line = (from, to, Color::oklch(0.8, 0.14, model.hue));
    for reflection in reflections(stage, &stage.canvas()) {
        reflection.lines(model.width, [line]);
    }
    model.is_empty = false;
}

/// A line of no length is a dot.
fn mouse_pressed(stage: &Stage, model: &mut Model, mouse: Point2, _button: MouseButton) {
    paint(stage, model, mouse, mouse);
}

/// Gets every stretch of a drag, however fast the hand is. The colour drifts as the brush travels.
fn mouse_dragged(stage: &Stage, model: &mut Model, from: Point2, to: Point2) {
    model.hue += from.distance(to) / TRAVEL_FOR_A_DEGREE;
    model.hue %= 360.0;
    paint(stage, model, from, to);
}

fn mouse_wheel(_stage: &Stage, model: &mut Model, notches: f32) {
    model.width += WIDTH_OF_A_NOTCH * notches;
    model.width = model.width.clamp(THINNEST, THICKEST);
}

fn act(stage: &Stage, model: &mut Model, action: Action) {
    match action {
        Action::Wipe => {
            stage.canvas().clear();
            model.is_empty = true;
        }
    }
}
