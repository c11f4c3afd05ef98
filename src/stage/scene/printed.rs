//! Reads the fields that nannou keeps private but prints with `Debug`.
//!
//! `Cargo.toml` pins the version whose printing this is, and the tests draw each kind of primitive.

use std::fmt::{self, Debug, Write};
use std::ops::Range;

use lyon::tessellation::{LineCap, LineJoin, StrokeOptions};

use crate::nannou::prelude::Color;

pub struct Printed {
    text: String,
    stop: &'static str,
}

impl Write for Printed {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        if piece == self.stop {
            Err(fmt::Error)
        } else {
            self.text.write_str(piece)
        }
    }
}

impl Printed {
    pub fn whole(value: &impl Debug) -> Self {
        Self::until(value, "no such field")
    }

    /// Stops at the field called `stop`, since printing numbers is slow.
    pub fn until(value: &impl Debug, stop: &'static str) -> Self {
        let mut printed = Self {
            text: String::with_capacity(256),
            stop,
        };
        // Stopping is the only error that there can be.
        let _ = write!(printed, "{value:?}");
        printed
    }

    /// What follows the first `mark`, such as "radius: ", unless that is `None`.
    pub fn after(&self, mark: &str) -> Option<&str> {
        let (_, rest) = self.text.split_once(mark)?;
        (!rest.starts_with("None")).then_some(rest)
    }

    pub fn has(&self, mark: &str) -> bool {
        self.text.contains(mark)
    }

    fn words(&self, mark: &str) -> impl Iterator<Item = &str> {
        let rest = self.after(mark).unwrap_or_default();
        rest.split(['(', ')', '[', ']', ',', ' '])
            .filter(|word| !["", "Some"].contains(word))
    }

    pub fn numbers<const N: usize>(&self, mark: &str) -> Option<[f32; N]> {
        self.words(mark)
            .filter_map(|word| word.parse().ok())
            .take(N)
            .collect::<Vec<_>>()
            .try_into()
            .ok()
    }

    pub fn number(&self, mark: &str) -> Option<f32> {
        self.numbers(mark).map(|[number]| number)
    }

    pub fn range(&self, mark: &str) -> Option<Range<usize>> {
        let (start, end) = self.words(mark).find_map(|word| word.split_once(".."))?;
        Some(start.parse().ok()?..end.parse().ok()?)
    }

    pub fn color(&self, mark: &str) -> Option<Color> {
        let make = match self.words(mark).next()? {
            "Srgba" => Color::srgba,
            "LinearRgba" => Color::linear_rgba,
            "Hsla" => Color::hsla,
            "Hsva" => Color::hsva,
            "Hwba" => Color::hwba,
            "Laba" => Color::laba,
            "Lcha" => Color::lcha,
            "Oklaba" => Color::oklaba,
            "Oklcha" => Color::oklcha,
            _ => Color::xyza,
        };
        self.numbers(mark)
            .map(|[first, second, third, alpha]| make(first, second, third, alpha))
    }

    pub fn pen(&self) -> Option<StrokeOptions> {
        let cap = |mark| match self.words(mark).next() {
            Some("Round") => LineCap::Round,
            Some("Square") => LineCap::Square,
            _ => LineCap::Butt,
        };
        let mut pen = StrokeOptions::DEFAULT;
        (pen.line_width, pen.miter_limit) =
            (self.number(" line_width: ")?, self.number("miter_limit: ")?);
        (pen.start_cap, pen.end_cap) = (cap("start_cap: "), cap("end_cap: "));
        pen.line_join = match self.words("line_join: ").next()? {
            "Round" => LineJoin::Round,
            "Bevel" => LineJoin::Bevel,
            "MiterClip" => LineJoin::MiterClip,
            _ => LineJoin::Miter,
        };
        Some(pen)
    }
}
