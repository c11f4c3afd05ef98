//! From a place along a slider to a parameter's value, and back.

use crate::stage::context::{Command, Parameter, Range, Value};

/// A number has one slider, and a colour one for each of red, green and blue.
#[derive(Clone, Copy)]
pub struct Slider {
    pub parameter: usize,
    pub channel: usize,
}

impl Slider {
    /// How far along it is, from 0 to 1.
    pub fn share(self, parameters: &[Parameter]) -> f32 {
        let parameter = &parameters[self.parameter];
        match (&parameter.range, parameter.value) {
            (Range::Numbers { least, most, .. }, Value::Number(number)) => {
                ((number - least) / (most - least).max(f32::MIN_POSITIVE)).clamp(0.0, 1.0)
            }
            (_, Value::Colour(channels)) => f32::from(channels[self.channel]) / 255.0,
            _ => 0.0,
        }
    }

    /// Sets it `share` of the way along and `notches` on. There are about a hundred notches, at round
    /// numbers, so that the resume line stays short.
    pub fn slide(self, parameters: &[Parameter], share: f32, notches: f32) -> Command {
        let parameter = &parameters[self.parameter];
        let value = match (&parameter.range, parameter.value) {
            (
                &Range::Numbers {
                    least,
                    most,
                    are_whole,
                },
                _,
            ) => {
                let decimals = if are_whole {
                    0.0
                } else {
                    (1.5 - (most - least).log10()).ceil().clamp(0.0, 6.0)
                };
                let per_unit = 10_f32.powi(decimals as i32);
                let number =
                    (((least + share * (most - least)) * per_unit).round() + notches) / per_unit;
                Value::Number(number.max(least).min(most) + 0.0)
            }
            (_, Value::Colour(mut channels)) => {
                channels[self.channel] = (share * 255.0 + 5.0 * notches).round() as u8;
                Value::Colour(channels)
            }
            (_, other) => other,
        };
        Command::SetParameter(self.parameter, value)
    }
}
