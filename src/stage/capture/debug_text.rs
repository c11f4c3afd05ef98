//! Reads the fields that nannou keeps private but prints with `Debug`.
//!
//! `Cargo.toml` pins the version whose printing this is, and the tests draw each kind of primitive.

use std::fmt::{self, Debug, Write};
use std::ops::Range;

use lyon::tessellation::{LineCap, LineJoin, StrokeOptions};

use crate::nannou::prelude::Color;

/// Each of its functions takes a `mark`: what is printed before the value, such as "radius: ".
pub struct DebugText {
    text: String,
    /// The field at which printing stops.
    stop: Option<&'static str>,
}

impl Write for DebugText {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        if Some(piece) == self.stop {
            return Err(fmt::Error);
        }
        self.text.write_str(piece)
    }
}

/// Whether a `field` is `None`. It keeps no text and stops there, so it suits shapes that come by the
/// thousand.
pub fn is_none(value: &impl Debug, field: &'static str) -> bool {
    let mut watcher = Watcher {
        field,
        has_passed: false,
        is_none: false,
    };
    write!(watcher, "{value:?}").ok();
    watcher.is_none
}

struct Watcher {
    field: &'static str,
    has_passed: bool,
    is_none: bool,
}

impl Write for Watcher {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        if self.has_passed && piece != ": " {
            self.is_none = piece == "None";
            return Err(fmt::Error);
        }
        self.has_passed |= piece == self.field;
        Ok(())
    }
}

impl DebugText {
    pub fn whole(value: &impl Debug) -> Self {
        Self::print(value, None)
    }

    /// Stops at the field called `stop`, since printing numbers is slow.
    pub fn until(value: &impl Debug, stop: &'static str) -> Self {
        Self::print(value, Some(stop))
    }

    fn print(value: &impl Debug, stop: Option<&'static str>) -> Self {
        let mut printed = Self {
            text: String::with_capacity(256),
            stop,
        };
        // Stopping is the only error that there can be.
        write!(printed, "{value:?}").ok();
        printed
    }

    pub fn has(&self, mark: &str) -> bool {
        self.text.contains(mark)
    }

    /// What follows the first `mark`, unless that is `None`.
    pub fn after(&self, mark: &str) -> Option<&str> {
        let (_, rest) = self.text.split_once(mark)?;
        if rest.starts_with("None") {
            return None;
        }
        Some(rest)
    }

    fn words(&self, mark: &str) -> impl Iterator<Item = &str> {
        let rest = self.after(mark).unwrap_or_default();
        rest.split(['(', ')', '[', ']', ',', ' '])
            .filter(|word| !["", "Some"].contains(word))
    }

    pub fn numbers<const N: usize>(&self, mark: &str) -> Option<[f32; N]> {
        let mut found = self.words(mark).filter_map(|word| word.parse().ok());
        let mut numbers = [0.0; N];
        for number in &mut numbers {
            *number = found.next()?;
        }
        Some(numbers)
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
        let [first, second, third, alpha] = self.numbers(mark)?;
        Some(make(first, second, third, alpha))
    }

    pub fn stroke_options(&self) -> Option<StrokeOptions> {
        let mut options = StrokeOptions::DEFAULT;
        options.line_width = self.number(" line_width: ")?;
        options.miter_limit = self.number("miter_limit: ")?;
        options.start_cap = self.cap("start_cap: ");
        options.end_cap = self.cap("end_cap: ");
        options.line_join = match self.words("line_join: ").next()? {
            "Round" => LineJoin::Round,
            "Bevel" => LineJoin::Bevel,
            "MiterClip" => LineJoin::MiterClip,
            _ => LineJoin::Miter,
        };
        Some(options)
    }

    fn cap(&self, mark: &str) -> LineCap {
        match self.words(mark).next() {
            Some("Round") => LineCap::Round,
            Some("Square") => LineCap::Square,
            _ => LineCap::Butt,
        }
    }
}
