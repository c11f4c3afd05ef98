//! String art from a hopper's pattern.
//!
//! Pins stand on a circle. One thread hops from pin to pin by a few jumps, over and over, and each
//! jump weaves a ring of its own colour. PageDown tries another seed, F2 has the sliders, and Space
//! sends light round the rings. Look for what happens when the jumps' sum divides the pins.

use sketchbook::prelude::*;

const PINS: Param<usize> = Param::new("pins", 151, 5..=400, "Pins on the circle");
const RINGS: Param<usize> = Param::new("rings", 5, 1..=8, "Jumps that take part");
const PETALS: Param<usize> = Param::new("petals", 5, 0..=12, "Waves of light on a ring");
const HUE: Param = Param::new("hue", 70.0, 0.0..=360.0, "Colour of the first ring");
const WEIGHT: Param = Param::new("weight", 0.9, 0.2..=3.0, "Thickness of the thread");

const ABOUT: &str = "String art: one thread hops round a circle of pins by repeating jumps. \
                     PageDown tries other jumps, and F2 has the sliders.";
const PICTURE: &str = "A coloured thread runs between the pins of a circle, and its lines weave \
                       rings.";
const RADIUS: f32 = 280.0;
/// Each random jump is one of these, and up to 7 more. Longer jumps weave smaller rings.
const SHORTEST_JUMPS: [u16; 8] = [63, 52, 41, 30, 17, 70, 36, 7];
/// How far round the colour wheel each ring is from the one before, in degrees.
const HUE_STEP: f32 = 44.0;
const LOOP_SECONDS: f32 = 3.0;
/// With more pins than this there is no room for their numbers.
const MOST_NUMBERED_PINS: usize = 40;
const ROOM_FOR_NUMBERS: f32 = 30.0;

fn main() -> ExitCode {
    Sketch::with_options("trails", model)
        .about(ABOUT)
        .describe(PICTURE)
        .examples(&[("--pins 25 --jumps 3,17,6", "A pattern from Hoppers")])
        .param(PINS)
        .param(RINGS)
        .param(PETALS)
        .param(HUE)
        .param(WEIGHT)
        .looping(LOOP_SECONDS)
        .view(view)
        .reseed(reseed)
        .resume(resume)
        .run()
}

#[derive(clap::Args)]
struct Options {
    /// How many pins each jump goes, in place of random jumps
    #[arg(long, value_name = "3,17,6", value_delimiter = ',', action = clap::ArgAction::Set)]
    jumps: Vec<u16>,
}

struct Model {
    jumps: Vec<u16>,
}

/// Draws the jumps from the seed, unless they were given.
fn model(_stage: &Stage, options: Options) -> Result<Model> {
    let mut jumps = options.jumps;
    if jumps.is_empty() {
        jumps = random_jumps();
    }
    Ok(Model { jumps })
}

fn random_jumps() -> Vec<u16> {
    random_stream(0);
    let mut jumps = Vec::new();
    for shortest in SHORTEST_JUMPS {
        jumps.push(shortest + random_range(0, 8));
    }
    jumps
}

fn view(stage: &Stage, model: &Model, draw: &Draw) {
    let rings = stage.get(RINGS).min(model.jumps.len());
    draw_thread(stage, &model.jumps[..rings], draw);
    draw_pins(stage, draw);
}

/// Follows the thread, round after round, until a round ends on the pin where it began.
fn draw_thread(stage: &Stage, jumps: &[u16], draw: &Draw) {
    let pins = stage.get(PINS);
    let mut pin = 0;
    loop {
        for (ring, &jump) in jumps.iter().enumerate() {
            let next = (pin + jump as usize) % pins;
            let from = place_of(pin, pins);
            let to = place_of(next, pins);
            let color = color_of(stage, ring, angle_of(pin, pins));
            // Each stretch is a thin triangle, which points the way that the thread went.
            let side = (to - from).perp().normalize_or_zero() * stage.get(WEIGHT);
            draw.tri().points(from + side, from - side, to).color(color);
            pin = next;
        }
        if pin == 0 {
            break;
        }
    }
}

/// Each ring has a hue of its own, and waves of light that travel round it.
fn color_of(stage: &Stage, ring: usize, angle: f32) -> Color {
    let travelled = TAU * (stage.playhead() + ring as f32 / 6.0);
    let light = 0.5 + 0.5 * (stage.get(PETALS) as f32 * angle - travelled).cos();
    let opacity = 0.12 + 0.7 * light * light;
    let hue = stage.get(HUE) - HUE_STEP * ring as f32;
    let is_night = stage.theme().background.luminance() < 0.2;
    if is_night {
        Color::oklcha(0.8, 0.17, hue, opacity)
    } else {
        Color::oklcha(0.55, 0.19, hue, opacity)
    }
}

fn draw_pins(stage: &Stage, draw: &Draw) {
    let pins = stage.get(PINS);
    let ink = stage.theme().ink;
    for pin in 0..pins {
        let place = place_of(pin, pins);
        Outline::circle(place, 1.6).fill(draw, ink);
        if pins <= MOST_NUMBERED_PINS {
            let outside = Rect::from_xy_wh(place * 1.11, vec2(40.0, 40.0));
            Label::new(pin + 1, 26.0, ink).bold().draw(draw, outside);
        }
    }
}

/// How far clockwise from the top a pin is, in radians.
fn angle_of(pin: usize, pins: usize) -> f32 {
    TAU * pin as f32 / pins as f32
}

fn place_of(pin: usize, pins: usize) -> Point2 {
    let mut radius = RADIUS;
    if pins <= MOST_NUMBERED_PINS {
        radius -= ROOM_FOR_NUMBERS;
    }
    let angle = angle_of(pin, pins);
    pt2(angle.sin(), angle.cos()) * radius
}

/// A new seed draws new jumps, even if the old ones were given.
fn reseed(_stage: &Stage, model: &mut Model) {
    model.jumps = random_jumps();
}

/// Spells the jumps out for the resume line.
fn resume(model: &Model) -> Vec<String> {
    let mut numbers = Vec::new();
    for jump in &model.jumps {
        numbers.push(jump.to_string());
    }
    vec!["--jumps".to_owned(), numbers.join(",")]
}
