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
    default: T,
    bounds: RangeInclusive<T>,
    source: &'static Location<'static>,
    range: fn(&RangeInclusive<T>) -> Range,
    write: fn(T) -> Value,
    read: fn(Value) -> Option<T>,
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
        Self {
            name,
            help,
            default,
            bounds: range,
            source: Location::caller(),
            range: |bounds| Range::Numbers {
                least: bounds.start().widen(),
                most: bounds.end().widen(),
                are_whole: T::WHOLE,
            },
            write: |number| Value::Number(number.widen()),
            read: |value| {
                if let Value::Number(number) = value {
                    Some(T::narrow(number))
                } else {
                    None
                }
            },
        }
    }
}

impl Param<bool> {
    /// A switch. Its option is `--name`, or `--name off`.
    #[track_caller]
    pub const fn switch(name: &'static str, default: bool, help: &'static str) -> Self {
        let read = |value| {
            if let Value::Switch(on) = value {
                Some(on)
            } else {
                None
            }
        };
        Self::unbounded(name, default, help, |_| Range::Switch, Value::Switch, read)
    }
}

impl Param<Color> {
    /// A colour. Its option is like `--name ff8800`.
    #[track_caller]
    pub const fn color(name: &'static str, default: Color, help: &'static str) -> Self {
        let write = |color: Color| Value::Colour(color.to_srgba().to_u8_array_no_alpha());
        let read = |value| {
            if let Value::Colour([r, g, b]) = value {
                Some(Color::srgb_u8(r, g, b))
            } else {
                None
            }
        };
        Self::unbounded(name, default, help, |_| Range::Colours, write, read)
    }
}

impl<T: ValueEnum + Copy> Param<T> {
    /// One of the variants of an enum that derives `clap::ValueEnum`.
    #[track_caller]
    pub const fn choice(name: &'static str, default: T, help: &'static str) -> Self {
        fn name_of(variant: &impl ValueEnum) -> String {
            variant
                .to_possible_value()
                .map_or(String::new(), |value| value.get_name().to_owned())
        }
        let range = |_: &_| Range::Choices(T::value_variants().iter().map(name_of).collect());
        let write = |chosen: T| {
            Value::Choice(
                T::value_variants()
                    .iter()
                    .position(|each| name_of(each) == name_of(&chosen))
                    .unwrap_or(0),
            )
        };
        let read = |value| {
            if let Value::Choice(index) = value {
                T::value_variants().get(index).copied()
            } else {
                None
            }
        };
        Self::unbounded(name, default, help, range, write, read)
    }
}

impl<T: Copy> Param<T> {
    #[track_caller]
    const fn unbounded(
        name: &'static str,
        default: T,
        help: &'static str,
        range: fn(&RangeInclusive<T>) -> Range,
        write: fn(T) -> Value,
        read: fn(Value) -> Option<T>,
    ) -> Self {
        Self {
            name,
            help,
            default,
            bounds: default..=default,
            source: Location::caller(),
            range,
            write,
            read,
        }
    }

    pub(crate) fn erased(&self) -> Parameter {
        let (default, range) = ((self.write)(self.default), (self.range)(&self.bounds));
        Parameter {
            name: self.name,
            help: self.help,
            source: self.source,
            value: default,
            default,
            range,
        }
    }

    pub(crate) fn value_in(&self, parameters: &[Parameter]) -> T {
        let registered = parameters
            .iter()
            .find(|parameter| parameter.name == self.name);
        registered.and_then(|parameter| (self.read)(parameter.value)).unwrap_or_else(|| {
            warn(format!("The parameter \"{}\" is stuck at its default. Register it in main, with .param(..).", self.name));
            self.default
        })
    }
}

/// What [`Param::new`] takes: `f32`, or `usize` for a whole number.
pub trait Number: sealed::Convert {}
impl Number for f32 {}
impl Number for usize {}

mod sealed {
    pub trait Convert: Copy {
        const WHOLE: bool;
        fn widen(self) -> f32;
        fn narrow(value: f32) -> Self;
    }

    impl Convert for f32 {
        const WHOLE: bool = false;
        fn widen(self) -> f32 {
            self
        }
        fn narrow(value: f32) -> Self {
            value
        }
    }

    impl Convert for usize {
        const WHOLE: bool = true;
        fn widen(self) -> f32 {
            self as f32
        }
        fn narrow(value: f32) -> Self {
            value.round() as usize
        }
    }
}
