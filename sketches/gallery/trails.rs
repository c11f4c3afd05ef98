//! String art from a hopper's pattern.
//!
//! Pins stand on a circle. One thread hops from pin to pin by a few jumps, over and over, and each
//! jump weaves a ring of its own colour. PageDown tries another seed, F2 has the sliders, and Space
//! sends light round the rings. Look for what happens when the jumps' sum divides the pins.

use std::process::ExitCode;

use rand::RngExt;
use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Label, Param, Result, Rounded, Sketch, Stage};

const PINS: Param<usize> = Param::new("pins", 151, 5..=400, "Pins on the circle");
const RINGS: Param<usize> = Param::new("rings", 5, 1..=MOST_JUMPS, "Jumps that take part");
const PETALS: Param<usize> = Param::new("petals", 5, 0..=12, "Waves of light on a ring");
const HUE: Param = Param::new("hue", 70.0, 0.0..=360.0, "Colour of the first ring");
const WEIGHT: Param = Param::new("weight", 0.9, 0.2..=3.0, "Thickness of the thread");
const MOST_JUMPS: usize = 8;
const RADIUS: f32 = 280.0;

fn main() -> ExitCode {
    Sketch::with_options("trails", model)
        .about("String art: one thread hops round a circle of pins by repeating jumps.")
        .examples(&[("--pins 25 --jumps 3,17,6", "A pattern from Hoppers")])
        .param(PINS)
        .param(RINGS)
        .param(PETALS)
        .param(HUE)
        .param(WEIGHT)
        .looping(3.0)
        .view(view)
        .resume(resume)
        .reseed(|stage, model| model.jumps = random_jumps(stage))
        .run()
}

#[derive(clap::Args)]
struct Model {
    /// How many pins each jump goes, in place of random jumps
    #[arg(long, value_name = "3,17,6", value_delimiter = ',', action = clap::ArgAction::Set)]
    jumps: Vec<u16>,
}

/// Draws the jumps from the seed, unless they were given.
fn model(stage: &Stage, mut model: Model) -> Result<Model> {
    if model.jumps.is_empty() {
        model.jumps = random_jumps(stage);
    }
    Ok(model)
}

/// Longer jumps weave smaller rings.
fn random_jumps(stage: &Stage) -> Vec<u16> {
    let mut chance = stage.seed().chance(0);
    [63, 52, 41, 30, 17, 70, 36, 7]
        .map(|least| least + chance.random_range(0..8))
        .into()
}

/// Follows the thread until it is back where it began.
fn view(stage: &Stage, model: &Model, draw: &Draw) {
    let pins = stage.get(PINS);
    let angle = |pin: usize| TAU * pin as f32 / pins as f32;
    let has_numbers = pins <= 40;
    let radius = if has_numbers { RADIUS - 30.0 } else { RADIUS };
    let place = |pin: usize| pt2(angle(pin).sin(), angle(pin).cos()) * radius;
    let is_night = stage.theme().background.luminance() < 0.2;
    let (lightness, chroma) = if is_night { (0.8, 0.17) } else { (0.55, 0.19) };

    let jumps = &model.jumps[..model.jumps.len().min(stage.get(RINGS))];
    let mut pin = 0;
    loop {
        for (ring, &jump) in jumps.iter().enumerate() {
            let next = (pin + jump as usize) % pins;
            let turn = TAU * (stage.playhead() + ring as f32 / 6.0);
            let light = 0.5 + 0.5 * (stage.get(PETALS) as f32 * angle(pin) - turn).cos();
            let hue = stage.get(HUE) - 44.0 * ring as f32;
            let color = Color::oklcha(lightness, chroma, hue, 0.12 + 0.7 * light * light);
            // Each stretch tapers, to show which way the thread went.
            let (from, to) = (place(pin), place(next));
            let side = (to - from).perp().normalize_or_zero() * stage.get(WEIGHT);
            draw.tri().points(from + side, from - side, to).color(color);
            pin = next;
        }
        if pin == 0 {
            break;
        }
    }
    for pin in 0..pins {
        Rounded::circle(place(pin), 1.6).fill(draw, stage.theme().ink);
        if has_numbers {
            let beside = Rect::from_xy_wh(place(pin) * 1.11, vec2(40.0, 40.0));
            Label::new(pin + 1, 26.0, stage.theme().ink)
                .bold()
                .draw(draw, beside);
        }
    }
}

/// Spells the jumps out for the resume line.
fn resume(model: &Model) -> Vec<String> {
    let jumps: Vec<_> = model.jumps.iter().map(u16::to_string).collect();
    vec!["--jumps".into(), jumps.join(",")]
}
