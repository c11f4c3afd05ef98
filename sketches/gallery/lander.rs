//! Land on the moon, gently and upright, on the lit pad.
//!
//! Hold Up to burn, and Left or Right to turn. Or hold the mouse where you want to go. R starts
//! again.

use sketchbook::prelude::*;

const GRAVITY: Param = Param::new("gravity", 0.012, 0.0..=0.03, "The pull of the moon");

const ABOUT: &str = "Land on the moon, gently and upright, on the lit pad. Burn and turn, or hold \
                     the mouse where you want to go.";
const PICTURE: &str = "A small ship flies under the stars, over pale hills with one lit landing \
                       pad.";
const HINT: &str = "Land gently on the pad. Hold the mouse where you want to go. F1: help";
const KEYS: [(Key, &str); 4] = [
    (Key::Left, "Turn left"),
    (Key::Up, "Burn"),
    (Key::Right, "Turn right"),
    (Key::Char('r'), "Fly again"),
];
const THRUST: f32 = 0.035;
/// How far a key turns the ship in a step, in radians.
const TURN: f32 = 0.035;
/// How far the mouse can tilt it, in radians.
const MOST_TILT: f32 = 0.8;
const SAFE_SPEED: f32 = 0.9;
/// The cosine of the ship's angle is 1 when it is upright. It must be above this to land.
const SAFE_UPRIGHTNESS: f32 = 0.97;
/// From the middle of the ship to the ground, when it stands.
const LEG_HEIGHT: f32 = 18.0;
const PAD_LEFT: f32 = 140.0;
const PAD_RIGHT: f32 = 240.0;
/// After the flight, a press above this height is on the message, and starts again.
const MESSAGE_BOTTOM: f32 = 200.0;
const STARS: usize = 250;
const CRATERS: usize = 14;
/// The hills' outline is made of so many straight pieces.
const HILL_PIECES: usize = 240;

/// Even on a narrow phone, this comes to 12 pixels.
const MESSAGE_SIZE: f32 = 38.0;
/// The ship is drawn so much larger than its numbers say, with its feet where they are.
const SHIP_SCALE: f32 = 1.8;
const EARTH: Point2 = vec2(330.0, 110.0);

const SPACE: Color = Color::srgb(0.02, 0.03, 0.12);
const HORIZON: Color = Color::srgb(0.16, 0.2, 0.52);
/// Each range of hills has a colour for its tops, and one for its feet.
const FAR_HILLS: [Color; 2] = [Color::srgb(0.42, 0.44, 0.76), Color::srgb(0.17, 0.17, 0.42)];
const NEAR_HILLS: [Color; 2] = [Color::srgb(0.97, 0.94, 0.92), Color::srgb(0.56, 0.55, 0.76)];
const CRATER: Color = Color::srgb(0.5, 0.49, 0.72);
const BEACON: Color = Color::srgb(0.2, 1.0, 0.7);

fn main() -> ExitCode {
    Sketch::new("lander", model)
        .about(ABOUT)
        .describe(PICTURE)
        .hint(HINT)
        .size(960.0, 540.0)
        .param(GRAVITY)
        .held_keys(&KEYS)
        .update(update)
        .view(view)
        .status(message)
        .run()
}

struct Model {
    place: Point2,
    velocity: Vec2,
    /// 0 is upright, and more leans to the left.
    angle: f32,
    is_burning: bool,
    flight: Flight,
    hills: Noise,
}

#[derive(PartialEq)]
enum Flight {
    Flying,
    Landed,
    Crashed,
}

fn model(stage: &Stage) -> Model {
    Model {
        place: pt2(-300.0, 190.0),
        velocity: vec2(0.9, 0.4),
        angle: 0.0,
        is_burning: false,
        flight: Flight::Flying,
        hills: stage.noise(),
    }
}

fn update(stage: &Stage, ship: &mut Model) {
    if wants_to_start_again(stage, ship) {
        *ship = model(stage);
    }
    if ship.flight != Flight::Flying {
        ship.is_burning = false;
        return;
    }
    steer(stage, ship);
    fly(stage, ship);
    if ship.place.y - LEG_HEIGHT < ground(&ship.hills, ship.place.x) {
        ship.flight = touch_down(ship);
    }
}

/// The engine and gravity change the velocity, and the velocity changes the place.
fn fly(stage: &Stage, ship: &mut Model) {
    let mut push = vec2(0.0, -stage.get(GRAVITY));
    if ship.is_burning {
        let nose = Vec2::from_angle(ship.angle).perp();
        push += nose * THRUST;
    }
    ship.velocity += push;
    ship.place += ship.velocity;
}

fn touch_down(ship: &Model) -> Flight {
    let is_gentle = ship.velocity.length() < SAFE_SPEED;
    let is_upright = ship.angle.cos() > SAFE_UPRIGHTNESS;
    let is_on_pad = (PAD_LEFT..PAD_RIGHT).contains(&ship.place.x);
    if is_gentle && is_upright && is_on_pad {
        Flight::Landed
    } else {
        Flight::Crashed
    }
}

/// The height of the ground at `x`. The pad is a level stretch that is let into the hills.
fn ground(hills: &Noise, x: f32) -> f32 {
    let pad_passed = x.clamp(PAD_LEFT, PAD_RIGHT) - PAD_LEFT;
    let along = x - pad_passed;
    let slopes = 240.0 * hills.at(pt2(along / 260.0, 0.0), 0.0);
    let bumps = 36.0 * hills.at(pt2(along / 45.0, 9.0), 0.0);
    -300.0 + slopes + bumps
}

fn message(ship: &Model) -> String {
    let speed = ship.velocity.length();
    match ship.flight {
        Flight::Flying => format!("Speed {speed:.1}. Land under {SAFE_SPEED}."),
        Flight::Landed => "Landed! Press R, or here, to fly again.".to_owned(),
        Flight::Crashed => "Crashed. Press R, or here, to fly again.".to_owned(),
    }
}

fn view(stage: &Stage, ship: &Model, draw: &Draw) {
    draw.background().color(SPACE);
    draw_sky(stage, draw);
    // The far hills are another stretch of the same ground, raised.
    draw_hills(stage, draw, &ship.hills, vec2(2000.0, 70.0), FAR_HILLS);
    draw_hills(stage, draw, &ship.hills, Vec2::ZERO, NEAR_HILLS);
    draw_craters(draw, &ship.hills);
    draw_pad(draw, ground(&ship.hills, PAD_LEFT));

    let mut flame = 8.0;
    if ship.is_burning {
        let flicker = stage.frame_count() * 7 % 11;
        flame = 30.0 + flicker as f32;
    }
    let at_feet = draw.xy(ship.place).rotate(ship.angle).y(-LEG_HEIGHT);
    draw_ship(&at_feet.scale(SHIP_SCALE).y(LEG_HEIGHT), flame);

    let top_line = Rect::from_x_y_w_h(0.0, 240.0, 920.0, 50.0);
    Label::new(message(ship), MESSAGE_SIZE, Color::WHITE).draw(draw, top_line);
}

/// The same seed gives the same chances, so the stars stay put from frame to frame.
fn draw_sky(stage: &Stage, draw: &Draw) {
    let glow = Gradient::linear(pt2(0.0, 200.0), pt2(0.0, -140.0), [SPACE, HORIZON]);
    Outline::rect(stage.window_rect()).fill(draw, &glow);
    random_stream(0);
    let mut stars = Vec::new();
    for _ in 0..STARS {
        let place = (vec2(random_f32(), random_f32()) - 0.5) * stage.window_rect().wh();
        let radius = random_range(0.3, 1.2);
        // A star behind the message would be taken for a full stop.
        if !(MESSAGE_BOTTOM..270.0).contains(&place.y) {
            stars.push((place, radius, Color::WHITE));
        }
    }
    draw.dots(stars);
    let day_and_night = [LIGHT_CYAN, DODGER_BLUE, MIDNIGHT_BLUE];
    let sunlight = Gradient::radial(EARTH + vec2(-22.0, 20.0), 62.0, day_and_night);
    Outline::circle(EARTH, 38.0).fill(draw, &sunlight);
}

/// Goes along the ground from left to right, and back by the window's bottom corners.
fn draw_hills(stage: &Stage, draw: &Draw, hills: &Noise, shift: Vec2, colors: [Color; 2]) {
    let window = stage.window_rect();
    let mut points = Vec::new();
    for piece in 0..=HILL_PIECES {
        let x = window.left() + window.w() * piece as f32 / HILL_PIECES as f32;
        points.push(pt2(x, ground(hills, x + shift.x) + shift.y));
    }
    points.push(window.bottom_right());
    points.push(window.bottom_left());
    let tops = pt2(0.0, shift.y - 120.0);
    let shading = Gradient::linear(tops, tops - vec2(0.0, 150.0), colors);
    Outline::polygon(points).fill(draw, &shading);
}

/// Each is a hollow with a bright rim below it.
fn draw_craters(draw: &Draw, hills: &Noise) {
    for crater in 0..CRATERS {
        let x = 70.0 * (crater as f32 + random_f32() / 2.0) - 480.0;
        let size = vec2(1.0, 0.26) * random_range(20.0, 56.0);
        let place = draw.x_y(x, ground(hills, x) - random_range(30.0, 90.0));
        let rim = NEAR_HILLS[0].with_alpha(0.6);
        place.ellipse().y(-2.0).wh(size).color(rim);
        place.ellipse().wh(size).color(CRATER);
    }
}

fn draw_pad(draw: &Draw, height: f32) {
    let left = pt2(PAD_LEFT, height);
    let right = pt2(PAD_RIGHT, height);
    let rise = vec2(0.0, 90.0);
    let beam = Gradient::linear(
        left,
        left + rise,
        [0.55, 0.0].map(|alpha| BEACON.with_alpha(alpha)),
    );
    Outline::rect(Rect::from_corners(left, right + rise)).fill(draw, &beam);
    draw.y(-5.0).lines(12.0, [(left, right, SPACE)]);
    draw.y(-4.0).lines(5.0, [(left, right, BEACON)]);
}

/// A flame, two legs, a cabin with its porthole, and the engine.
fn draw_ship(draw: &Draw, flame: f32) {
    draw.tri()
        .points(pt2(-5.0, -8.0), pt2(5.0, -8.0), pt2(0.0, -flame))
        .color(ORANGE);
    let left_leg = (pt2(-9.0, -4.0), pt2(-17.0, -17.0), GOLDENROD);
    let right_leg = (pt2(9.0, -4.0), pt2(17.0, -17.0), GOLDENROD);
    draw.lines(2.0, [left_leg, right_leg]);
    let cabin = (pt2(0.0, 7.0), 11.0, Color::WHITE);
    let porthole = (pt2(0.0, 9.0), 4.5, STEEL_BLUE.into());
    draw.dots([cabin, porthole]);
    draw.rect().y(-4.0).w_h(26.0, 9.0).color(GOLDENROD);
}

/// Asks what is held down just now, so that holding a key goes on turning or burning.
fn steer(stage: &Stage, ship: &mut Model) {
    ship.is_burning = stage.is_key_down(Key::Up);
    let left = stage.is_key_down(Key::Left);
    let right = stage.is_key_down(Key::Right);
    if left && !right {
        ship.angle += TURN;
    }
    if right && !left {
        ship.angle -= TURN;
    }
    if let Some(finger) = finger(stage) {
        let tilt = (ship.place.x - finger.x) / 300.0;
        ship.angle = tilt.clamp(-MOST_TILT, MOST_TILT);
        ship.is_burning = true;
    }
}

fn wants_to_start_again(stage: &Stage, ship: &Model) -> bool {
    if let Some(finger) = finger(stage)
        && finger.y > MESSAGE_BOTTOM
        && ship.flight != Flight::Flying
    {
        return true;
    }
    stage.is_key_down(Key::Char('r'))
}

/// Where the mouse or a finger is pressed, if one is.
fn finger(stage: &Stage) -> Option<Point2> {
    if stage.is_mouse_down(MouseButton::Left) {
        stage.hover()
    } else {
        None
    }
}
