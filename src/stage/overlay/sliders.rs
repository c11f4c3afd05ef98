//! From a place along a slider to a parameter's value, and back.

use crate::nannou::prelude::{Rect, vec2};
use crate::stage::context::{Command, Parameter, Range, Value};

pub const KNOB_RADIUS: f32 = 10.0;
const TRACK_HEIGHT: f32 = 6.0;
const TRACK_MARGIN: f32 = KNOB_RADIUS + 4.0;
const BRIGHTEST: f32 = 255.0;
const COLOUR_NOTCH: f32 = 5.0;
const CHANNELS: [&str; 3] = ["red", "green", "blue"];
const MOST_DECIMALS: f32 = 6.0;

/// A number has one slider, and a colour one for each of red, green and blue.
#[derive(Clone, Copy)]
pub struct Slider {
    pub parameter: usize,
    pub channel: usize,
}

impl Slider {
    /// The line that the knob runs along, in a slider that has this `rect`.
    pub fn track(rect: Rect) -> Rect {
        Rect::from_xy_wh(rect.xy(), vec2(rect.w() - 2.0 * TRACK_MARGIN, TRACK_HEIGHT))
    }

    /// How far along it is, from 0 to 1.
    pub fn share(self, parameters: &[Parameter]) -> f32 {
        let [_, value, _] = self.values(parameters);
        self.share_of(value, parameters)
    }

    pub fn share_of(self, value: f32, parameters: &[Parameter]) -> f32 {
        let [least, _, most] = self.values(parameters);
        ((value - least) / (most - least).max(f32::MIN_POSITIVE)).clamp(0.0, 1.0)
    }

    pub fn name(self, parameters: &[Parameter]) -> String {
        let parameter = &parameters[self.parameter];
        match parameter.value {
            Value::Colour(_) => format!("{}: {}", parameter.label(), CHANNELS[self.channel]),
            _ => parameter.label(),
        }
    }

    /// Its least value, its present one and its greatest.
    pub fn values(self, parameters: &[Parameter]) -> [f32; 3] {
        let parameter = &parameters[self.parameter];
        match (&parameter.range, &parameter.value) {
            (&Range::Numbers { least, most, .. }, &Value::Number(number)) => [least, number, most],
            (_, Value::Colour(channels)) => [0.0, channels[self.channel].into(), BRIGHTEST],
            _ => [0.0; 3],
        }
    }

    /// Moves it so many `notches` from where it is.
    pub fn nudge(self, parameters: &[Parameter], notches: f32) -> Command {
        self.slide(parameters, self.share(parameters), notches)
    }

    /// Sets it `share` of the way along and `notches` on.
    pub fn slide(self, parameters: &[Parameter], share: f32, notches: f32) -> Command {
        let parameter = &parameters[self.parameter];
        let mut value = parameter.value.clone();
        match (&parameter.range, &mut value) {
            (
                &Range::Numbers {
                    least,
                    most,
                    are_whole,
                },
                Value::Number(number),
            ) => {
                let per_unit = if are_whole {
                    1.0
                } else {
                    notches_a_unit(most - least)
                };
                let nearest = ((least + share * (most - least)) * per_unit).round();
                // Adding nothing turns -0 into 0.
                *number = ((nearest + notches) / per_unit).max(least).min(most) + 0.0;
            }
            (_, Value::Colour(channels)) => {
                channels[self.channel] = (share * BRIGHTEST + COLOUR_NOTCH * notches).round() as u8;
            }
            _ => {}
        }
        Command::SetParameter(self.parameter, value)
    }
}

/// There are about a hundred notches, at round numbers, so that the resume line stays short.
fn notches_a_unit(span: f32) -> f32 {
    let decimals = (1.5 - span.log10()).ceil().clamp(0.0, MOST_DECIMALS);
    10_f32.powi(decimals as i32)
}
