//! Values worth turning. Declared once, each is a control, an option and part of the resume line.

use std::ops::RangeInclusive;
use std::panic::Location;

use clap::ValueEnum;

use super::{Parameter, Range, Value, warn};
use crate::nannou::prelude::{Color, ColorToPacked};

/// A value that the user can turn. Register it with [`Sketch::param`](crate::stage::Sketch::param)
/// and read it with [`Stage::get`](super::Stage::get).
#[derive(Clone, Debug)]
pub struct Param<T = f32> {
    name: &'static str,
    help: &'static str,
    source: &'static Location<'static>,
    declared: Declared<T>,
    kind: Kind<T>,
}

#[derive(Clone, Debug)]
enum Declared<T> {
    Value {
        default: T,
        bounds: Option<RangeInclusive<T>>,
    },
    /// A constant cannot hold a `String`.
    Text(&'static str),
}

/// How the settings and the options, which know no types, deal with a `T`.
#[derive(Clone, Debug)]
struct Kind<T> {
    range: fn(Option<&RangeInclusive<T>>) -> Range,
    write: fn(&T) -> Value,
    read: fn(&Value) -> Option<T>,
}

impl<T: Number> Param<T> {
    /// A number. `name` becomes the option, so `"hop-height"` is set with `--hop-height`.
    #[track_caller]
    pub const fn new(
        name: &'static str,
        default: T,
        range: RangeInclusive<T>,
        help: &'static str,
    ) -> Self {
        let kind = Kind {
            range: range_of_numbers,
            write: |number: &T| Value::Number(number.to_f32()),
            read: |value| match *value {
                Value::Number(number) => Some(T::from_f32(number)),
                _ => None,
            },
        };
        let bounds = Some(range);
        Self::declare(name, help, Declared::Value { default, bounds }, kind)
    }
}

fn range_of_numbers<T: Number>(bounds: Option<&RangeInclusive<T>>) -> Range {
    Range::Numbers {
        least: bounds.map_or(f32::MIN, |bounds| bounds.start().to_f32()),
        most: bounds.map_or(f32::MAX, |bounds| bounds.end().to_f32()),
        are_whole: T::IS_WHOLE,
    }
}

impl Param<bool> {
    /// A switch. Its option is `--name`, or `--name off`.
    #[track_caller]
    pub const fn switch(name: &'static str, default: bool, help: &'static str) -> Self {
        let kind = Kind {
            range: |_| Range::Switch,
            write: |on| Value::Switch(*on),
            read: |value| match *value {
                Value::Switch(on) => Some(on),
                _ => None,
            },
        };
        Self::declare(
            name,
            help,
            Declared::Value {
                default,
                bounds: None,
            },
            kind,
        )
    }
}

impl Param<Color> {
    /// A colour. Its option is like `--name ff8800`.
    #[track_caller]
    pub const fn color(name: &'static str, default: Color, help: &'static str) -> Self {
        let kind = Kind {
            range: |_| Range::Colours,
            write: |color: &Color| Value::Colour(color.to_srgba().to_u8_array_no_alpha()),
            read: |value| match *value {
                Value::Colour([red, green, blue]) => Some(Color::srgb_u8(red, green, blue)),
                _ => None,
            },
        };
        Self::declare(
            name,
            help,
            Declared::Value {
                default,
                bounds: None,
            },
            kind,
        )
    }
}

impl Param<String> {
    /// Some words, typed in a field.
    #[track_caller]
    pub const fn text(name: &'static str, default: &'static str, help: &'static str) -> Self {
        let kind = Kind {
            range: |_| Range::Text,
            write: |text: &String| Value::Text(text.as_str().into()),
            read: |value| match value {
                Value::Text(text) => Some(text.to_string()),
                _ => None,
            },
        };
        Self::declare(name, help, Declared::Text(default), kind)
    }
}

impl<T: ValueEnum + Copy> Param<T> {
    /// One of the variants of an enum that derives `clap::ValueEnum`.
    #[track_caller]
    pub const fn choice(name: &'static str, default: T, help: &'static str) -> Self {
        let kind = Kind {
            range: |_| Range::Choices(T::value_variants().iter().map(name_of).collect()),
            write: |chosen| Value::Choice(index_of(chosen)),
            read: |value| match *value {
                Value::Choice(index) => T::value_variants().get(index).copied(),
                _ => None,
            },
        };
        Self::declare(
            name,
            help,
            Declared::Value {
                default,
                bounds: None,
            },
            kind,
        )
    }
}

fn name_of(variant: &impl ValueEnum) -> String {
    match variant.to_possible_value() {
        Some(value) => value.get_name().to_owned(),
        None => String::new(),
    }
}

fn index_of<T: ValueEnum>(variant: &T) -> usize {
    let mut names = T::value_variants().iter().map(name_of);
    names.position(|name| name == name_of(variant)).unwrap_or(0)
}

impl<T> Param<T> {
    #[track_caller]
    const fn declare(
        name: &'static str,
        help: &'static str,
        declared: Declared<T>,
        kind: Kind<T>,
    ) -> Self {
        Self {
            name,
            help,
            source: Location::caller(),
            declared,
            kind,
        }
    }

    pub(crate) fn erased(&self) -> Parameter {
        let (default, bounds) = match &self.declared {
            Declared::Value { default, bounds } => ((self.kind.write)(default), bounds.as_ref()),
            Declared::Text(text) => (Value::Text((*text).into()), None),
        };
        Parameter {
            name: self.name,
            help: self.help,
            source: self.source,
            value: default.clone(),
            default,
            range: (self.kind.range)(bounds),
        }
    }

    pub(crate) fn named_value(&self, value: &T) -> (&'static str, Value) {
        (self.name, (self.kind.write)(value))
    }

    pub(crate) fn value_in(&self, parameters: &[Parameter]) -> T {
        if let Some(registered) = parameters
            .iter()
            .find(|parameter| parameter.name == self.name)
            && let Some(value) = (self.kind.read)(&registered.value)
        {
            return value;
        }
        warn(format!(
            "The parameter \"{}\" is stuck at its default. Register it in main, with .param(..).",
            self.name
        ));
        (self.kind.read)(&self.erased().default).expect("a parameter reads what it writes")
    }
}

/// What [`Param::new`] takes: `f32` or `f64`, or `usize` or `u32` for a whole number.
pub trait Number: Copy {
    /// Whether a slider stops only at whole numbers.
    const IS_WHOLE: bool;
    /// The number as a slider has it.
    fn to_f32(self) -> f32;
    /// A slider's value as this type.
    fn from_f32(value: f32) -> Self;
}

impl Number for f32 {
    const IS_WHOLE: bool = false;
    fn to_f32(self) -> f32 {
        self
    }
    fn from_f32(value: f32) -> Self {
        value
    }
}

impl Number for f64 {
    const IS_WHOLE: bool = false;
    fn to_f32(self) -> f32 {
        self as f32
    }
    fn from_f32(value: f32) -> Self {
        value.into()
    }
}

impl Number for usize {
    const IS_WHOLE: bool = true;
    fn to_f32(self) -> f32 {
        self as f32
    }
    fn from_f32(value: f32) -> Self {
        value.round() as usize
    }
}

impl Number for u32 {
    const IS_WHOLE: bool = true;
    fn to_f32(self) -> f32 {
        self as f32
    }
    fn from_f32(value: f32) -> Self {
        value.round() as u32
    }
}
