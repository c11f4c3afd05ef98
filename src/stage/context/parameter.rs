//! A parameter whatever its type, as the options and the settings see it.

use std::panic::Location;
use std::sync::Arc;

use crate::nannou::prelude::{ColorToPacked, Srgba};

/// Stands for a line break in an option, so that a resume line and a scene stay on one line.
const LINE_SEPARATOR: &str = "\u{2028}";

#[derive(Clone, Debug)]
pub struct Parameter {
    pub name: &'static str,
    pub help: &'static str,
    /// Where the sketch declares it.
    pub source: &'static Location<'static>,
    pub value: Value,
    pub default: Value,
    pub range: Range,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(f32),
    Switch(bool),
    Colour([u8; 3]),
    Choice(usize),
    Text(Arc<str>),
}

/// The values that a parameter may have.
#[derive(Clone, Debug)]
pub enum Range {
    Numbers {
        least: f32,
        most: f32,
        are_whole: bool,
    },
    Switch,
    Colours,
    Choices(Vec<String>),
    Text,
}

impl Parameter {
    pub fn parse(&self, text: &str) -> Result<Value, String> {
        let word = text.trim().to_ascii_lowercase();
        let value = match &self.range {
            &Range::Numbers {
                least,
                most,
                are_whole,
            } => parse_number(&word, least, most, are_whole),
            Range::Switch => parse_switch(&word),
            Range::Colours => parse_colour(&word),
            Range::Choices(names) => {
                let index = names
                    .iter()
                    .position(|name| name.eq_ignore_ascii_case(&word));
                index.map(Value::Choice)
            }
            Range::Text => Some(Value::Text(text.replace(LINE_SEPARATOR, "\n").into())),
        };
        match value {
            Some(value) => Ok(value),
            // A resume line spells the default out, even one that is outside the range.
            None if word == self.spell(&self.default) => Ok(self.default.clone()),
            None => Err(format!("give {}", self.expected())),
        }
    }

    /// A value as an option spells it.
    pub fn spell(&self, value: &Value) -> String {
        match (value, &self.range) {
            (Value::Number(number), _) => number.to_string(),
            (Value::Switch(true), _) => "on".to_owned(),
            (Value::Switch(false), _) => "off".to_owned(),
            (Value::Colour([red, green, blue]), _) => format!("{red:02x}{green:02x}{blue:02x}"),
            (Value::Choice(index), Range::Choices(names)) => names[*index].clone(),
            (Value::Choice(index), _) => index.to_string(),
            (Value::Text(text), _) => text.to_string(),
        }
    }

    /// The option that gives it this `value`.
    pub fn words(&self, value: &Value) -> Vec<String> {
        let spelled = self.spell(value).replace('\n', LINE_SEPARATOR);
        if spelled.starts_with('-') && matches!(value, Value::Text(_)) {
            return vec![format!("--{}={spelled}", self.name)];
        }
        vec![format!("--{}", self.name), spelled]
    }

    pub fn json(&self) -> serde_json::Value {
        let spelled = self.spell(&self.value);
        match self.value {
            Value::Number(_) => spelled.parse().unwrap_or_default(),
            Value::Switch(on) => on.into(),
            _ => spelled.into(),
        }
    }

    pub fn expected(&self) -> String {
        match &self.range {
            Range::Numbers {
                least,
                most,
                are_whole: true,
            } => {
                format!("a whole number from {least} to {most}")
            }
            Range::Numbers { least, most, .. } => format!("a number from {least} to {most}"),
            Range::Switch => "on or off".to_owned(),
            Range::Text => "any words".to_owned(),
            Range::Colours => "a colour such as ff8800".to_owned(),
            Range::Choices(names) => format!("one of {}", names.join(", ")),
        }
    }

    pub fn nearest_allowed(&self, value: Value) -> Value {
        match (value, &self.range) {
            (Value::Number(number), Range::Numbers { least, most, .. }) => {
                Value::Number(number.max(*least).min(*most))
            }
            (value, _) => value,
        }
    }

    pub fn has_default_in_range(&self) -> bool {
        match (&self.default, &self.range) {
            (Value::Number(number), Range::Numbers { least, most, .. }) => {
                (*least..=*most).contains(number)
            }
            _ => true,
        }
    }

    pub fn label(&self) -> String {
        as_label(self.name)
    }
}

fn parse_number(word: &str, least: f32, most: f32, is_whole: bool) -> Option<Value> {
    let number: f32 = word.parse().ok()?;
    let fits = (least..=most).contains(&number) && (!is_whole || number.fract() == 0.0);
    fits.then_some(Value::Number(number))
}

fn parse_switch(word: &str) -> Option<Value> {
    match word {
        "on" | "true" => Some(Value::Switch(true)),
        "off" | "false" => Some(Value::Switch(false)),
        _ => None,
    }
}

fn parse_colour(word: &str) -> Option<Value> {
    if !word.is_ascii() {
        return None;
    }
    let colour = Srgba::hex(word).ok()?;
    (colour.alpha == 1.0).then(|| Value::Colour(colour.to_u8_array_no_alpha()))
}

/// `hop-height` is "Hop height".
pub fn as_label(name: &str) -> String {
    let words = name.replace(['-', '_'], " ");
    let mut letters = words.chars();
    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => words,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::nannou::prelude::Color;
    use crate::stage::context::Param;

    #[test]
    fn only_numbers_of_the_right_kind_and_range_are_taken() {
        let dots = Param::<usize>::new("dot-count", 5, 1..=9, "").erased();
        assert_eq!(dots.parse(" 9"), Ok(Value::Number(9.0)));
        for bad in ["0", "10", "2.5", "NaN", "inf", "", "two"] {
            assert_eq!(
                dots.parse(bad).unwrap_err(),
                "give a whole number from 1 to 9"
            );
        }
        assert_eq!(dots.label(), "Dot count");
    }

    #[test]
    fn each_kind_reads_what_it_spells() {
        let side = Param::choice("side", clap::ColorChoice::Never, "");
        let cases = [
            (Param::switch("on", false, "").erased(), "ON", "on", "maybe"),
            (
                Param::color("ink", Color::BLACK, "").erased(),
                "#F80",
                "ff8800",
                "ff88é",
            ),
            (side.erased(), "Always", "always", "often"),
        ];
        for (parameter, typed, spelled, bad) in cases {
            assert_eq!(parameter.spell(&parameter.parse(typed).unwrap()), spelled);
            assert!(parameter.parse(bad).unwrap_err().starts_with("give "));
        }
        assert_eq!(side.value_in(&[side.erased()]), clap::ColorChoice::Never);
    }
}
