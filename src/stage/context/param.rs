//! Values worth turning. Declared once, each is a control, an option and part of the resume line.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// A value that the user can turn. Register it with [`Sketch::param`](crate::stage::Sketch::param)
/// and read it with [`Stage::get`](super::Stage::get).
#[derive(Clone, Debug)]
pub struct Param<T = f32> {
    name: &'static str,
    help: &'static str,
    default: T,
    bounds: RangeInclusive<T>,
    range: fn(&RangeInclusive<T>) -> Range,
    write: fn(T) -> Value,
    read: fn(Value) -> Option<T>,
}

impl<T: Number> Param<T> {
    /// A number. `name` becomes the option, so `"hop-height"` is set with `--hop-height`.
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
            range: |bounds| Range::Numbers {
                least: bounds.start().widen(),
                most: bounds.end().widen(),
                are_whole: T::WHOLE,
            },
            write: |number| Value::Number(number.widen()),
            read: |Value::Number(number)| Some(T::narrow(number)),
        }
    }
}

impl<T: Copy> Param<T> {
    pub(crate) fn erased(&self) -> Parameter {
        let (default, range) = ((self.write)(self.default), (self.range)(&self.bounds));
        Parameter { name: self.name, help: self.help, value: default, default, range }
    }

    pub(crate) fn value_in(&self, parameters: &[Parameter]) -> T {
        let registered = parameters.iter().find(|parameter| parameter.name == self.name);
        registered.and_then(|parameter| (self.read)(parameter.value)).unwrap_or(self.default)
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

/// A parameter of any type, with its present value.
#[derive(Clone, Debug)]
pub struct Parameter {
    pub name: &'static str,
    pub help: &'static str,
    pub value: Value,
    pub default: Value,
    pub range: Range,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Value {
    Number(f32),
}

/// The values that a parameter may have.
#[derive(Clone, Debug)]
pub enum Range {
    Numbers { least: f32, most: f32, are_whole: bool },
}

impl Parameter {
    pub fn parse(&self, text: &str) -> Result<Value, String> {
        let Range::Numbers { least, most, are_whole } = self.range;
        let fits =
            |number: &f32| (least..=most).contains(number) && (!are_whole || number.fract() == 0.0);
        let value = text.trim().parse().ok().filter(fits).map(Value::Number);
        value.ok_or_else(|| format!("give {}", self.expected()))
    }

    /// A value as an option spells it.
    pub fn spell(&self, Value::Number(number): Value) -> String {
        number.to_string()
    }

    pub fn expected(&self) -> String {
        let Range::Numbers { least, most, are_whole } = self.range;
        format!("a {}number from {least} to {most}", if are_whole { "whole " } else { "" })
    }

    /// The name as a label: `hop-height` is "Hop height".
    pub fn label(&self) -> String {
        let mut letters = self.name.chars().map(|c| if matches!(c, '-' | '_') { ' ' } else { c });
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_numbers_of_the_right_kind_and_range_are_taken() {
        let dots = Param::<usize>::new("dot-count", 5, 1..=9, "").erased();
        assert_eq!(dots.parse(" 9"), Ok(Value::Number(9.0)));
        for bad in ["0", "10", "2.5", "NaN", "inf", "", "two"] {
            assert_eq!(dots.parse(bad).unwrap_err(), "give a whole number from 1 to 9");
        }
        assert_eq!(dots.label(), "Dot count");
    }
}
