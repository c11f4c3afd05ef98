//! Numbers worth turning. Declared once, each is a slider, an option and part of the resume line.

use std::ops::RangeInclusive;

/// A number that the user can turn. Register it with [`Sketch::param`](super::Sketch::param) and
/// read it with [`Stage::get`](super::Stage::get).
#[derive(Clone, Debug)]
pub struct Param<T = f32> {
    name: &'static str,
    default: T,
    range: RangeInclusive<T>,
    help: &'static str,
}

impl<T: Number> Param<T> {
    /// `name` becomes the option, so `"hop-height"` is set with `--hop-height`.
    pub const fn new(
        name: &'static str,
        default: T,
        range: RangeInclusive<T>,
        help: &'static str,
    ) -> Self {
        Self { name, default, range, help }
    }

    pub(super) fn dial(&self) -> Dial {
        Dial {
            name: self.name,
            help: self.help,
            value: self.default.widen(),
            default: self.default.widen(),
            range: self.range.start().widen()..=self.range.end().widen(),
            whole: T::WHOLE,
        }
    }

    pub(super) fn value_in(&self, dials: &[Dial]) -> T {
        let dial = dials.iter().find(|dial| dial.name == self.name);
        dial.map_or(self.default, |dial| T::narrow(dial.value))
    }
}

/// What a [`Param`] can hold: `f32`, or `usize` for a whole number.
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

/// A parameter of either type, with its present value.
#[derive(Clone, Debug)]
pub(super) struct Dial {
    pub name: &'static str,
    pub help: &'static str,
    pub value: f32,
    pub default: f32,
    pub range: RangeInclusive<f32>,
    pub whole: bool,
}

impl Dial {
    pub fn parse(&self, text: &str) -> Result<f32, String> {
        let fits =
            |value: &f32| self.range.contains(value) && (!self.whole || value.fract() == 0.0);
        text.trim().parse().ok().filter(fits).ok_or_else(|| format!("give {}", self.expected()))
    }

    pub fn expected(&self) -> String {
        let kind = if self.whole { "a whole number" } else { "a number" };
        format!("{kind} from {} to {}", self.range.start(), self.range.end())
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
        let dial = Param::<usize>::new("dot-count", 5, 1..=9, "").dial();
        assert_eq!(dial.parse(" 9"), Ok(9.0));
        for bad in ["0", "10", "2.5", "NaN", "inf", "", "two"] {
            assert_eq!(dial.parse(bad).unwrap_err(), "give a whole number from 1 to 9");
        }
        assert_eq!(dial.label(), "Dot count");
    }
}
