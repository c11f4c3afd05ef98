//! Land on the moon, gently and upright, on the lit pad.
//!
//! Hold Up to burn, and Left or Right to turn. Or hold the mouse where you want to go. R starts again.

use rand::RngExt;
use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Key, Label, Noise, Param, Sketch, Specks, Stage};

const GRAVITY: Param = Param::new("gravity", 0.012, 0.0..=0.03, "The pull of the moon");
const THRUST: f32 = 0.035;
const SAFE_SPEED: f32 = 0.9;
const PAD: std::ops::Range<f32> = 140.0..240.0;

fn main() -> std::process::ExitCode {
    Sketch::new("lander", model)
        .hint("Hold Up to burn, Left or Right to turn. Land on the pad.")
        .size(960.0, 540.0)
        .param(GRAVITY)
        .step(step)
        .view(view)
        .status(report)
        .run()
}

struct Ship {
    place: Point2,
    velocity: Vec2,
    angle: f32,
    is_burning: bool,
    ending: Option<&'static str>,
    hills: Noise,
}

fn model(stage: &Stage) -> Ship {
    let (place, velocity) = (pt2(-300.0, 190.0), vec2(0.9, 0.4));
    Ship {
        place,
        velocity,
        angle: 0.0,
        is_burning: false,
        ending: None,
        hills: stage.noise(),
    }
}

/// The height of the ground at `x`. The pad is a level stretch that is let into the hills.
fn ground(hills: &Noise, x: f32) -> f32 {
    let x = x - (x.clamp(PAD.start, PAD.end) - PAD.start);
    -300.0 + 240.0 * hills.at(pt2(x / 260.0, 0.0), 0.0) + 36.0 * hills.at(pt2(x / 45.0, 9.0), 0.0)
}

/// Asks which keys are down just now, so holding one goes on turning or burning.
fn step(stage: &Stage, ship: &mut Ship) {
    let finger = stage
        .is_mouse_down(MouseButton::Left)
        .then(|| stage.mouse())
        .flatten();
    if stage.is_key_down(Key::Char('r'))
        || finger.is_some_and(|at| at.y > 200.0) && ship.ending.is_some()
    {
        *ship = model(stage);
    }
    ship.is_burning = ship.ending.is_none() && (stage.is_key_down(Key::Up) || finger.is_some());
    if ship.ending.is_some() {
        return;
    }
    let turn = |key, by| if stage.is_key_down(key) { by } else { 0.0 };
    ship.angle += turn(Key::Left, 0.035) + turn(Key::Right, -0.035);
    ship.angle = finger.map_or(ship.angle, |at| {
        ((ship.place.x - at.x) / 300.0).clamp(-0.8, 0.8)
    });
    let thrust = if ship.is_burning {
        Vec2::from_angle(ship.angle).perp() * THRUST
    } else {
        Vec2::ZERO
    };
    ship.velocity += thrust - Vec2::Y * stage.get(GRAVITY);
    ship.place += ship.velocity;
    if ship.place.y - 18.0 < ground(&ship.hills, ship.place.x) {
        let is_gentle = ship.velocity.length() < SAFE_SPEED && ship.angle.cos() > 0.97;
        ship.ending = Some(if is_gentle && PAD.contains(&ship.place.x) {
            "Landed!"
        } else {
            "Crashed."
        });
    }
}

fn report(ship: &Ship) -> String {
    let speed = format!(
        "Speed {:.1}. Land under {SAFE_SPEED}.",
        ship.velocity.length()
    );
    ship.ending.map_or(speed, |ending| {
        format!("{ending} Press R, or here, to fly again.")
    })
}

fn view(stage: &Stage, ship: &Ship, draw: &Draw) {
    let (window, mut chance) = (stage.window_rect(), stage.seed().chance(0));
    draw.background().color(Color::srgb(0.03, 0.04, 0.1));
    draw.dots((0..250).map(|_| {
        (
            (vec2(chance.random(), chance.random()) - 0.5) * window.wh(),
            chance.random_range(0.3..1.2),
            Color::WHITE,
        )
    }));
    for (shift, rise, shade) in [(2000.0, 70.0, 0.13), (0.0, 0.0, 0.3)] {
        let top = (0..=240)
            .map(|step| window.left() + window.w() * step as f32 / 240.0)
            .map(|x| pt2(x, ground(&ship.hills, x + shift) + rise));
        draw.polygon()
            .points(top.chain([window.bottom_right(), window.bottom_left()]))
            .color(Color::srgb(shade, shade, shade + 0.09));
    }
    let pad = ground(&ship.hills, PAD.start);
    draw.lines(
        5.0,
        [(pt2(PAD.start, pad), pt2(PAD.end, pad), AQUAMARINE.into())],
    );
    Label::new(report(ship), 24.0, Color::WHITE)
        .draw(draw, Rect::from_x_y_w_h(0.0, 240.0, 900.0, 30.0));

    let draw = draw.xy(ship.place).rotate(ship.angle);
    let flame = if ship.is_burning {
        30.0 + (stage.frame_count() * 7 % 11) as f32
    } else {
        8.0
    };
    draw.tri()
        .points(pt2(-5.0, -8.0), pt2(5.0, -8.0), pt2(0.0, -flame))
        .color(ORANGE);
    draw.lines(
        2.0,
        [-1.0, 1.0].map(|side| (pt2(9.0 * side, -4.0), pt2(17.0 * side, -17.0), Color::WHITE)),
    );
    draw.dots([
        (pt2(0.0, 7.0), 11.0, Color::WHITE),
        (pt2(0.0, 9.0), 4.5, STEEL_BLUE.into()),
    ]);
    draw.rect().y(-4.0).w_h(26.0, 9.0).color(GOLDENROD);
}
