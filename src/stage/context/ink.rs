//! What the pen has written over a scene. Marks are stored, so the names here must not change.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Page;
use crate::nannou::prelude::*;

/// Each shows on the light theme and on the dark one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum InkColor {
    Red,
    Blue,
    Green,
    Purple,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stroke {
    pub color: InkColor,
    /// In page units, as the points are.
    pub weight: f32,
    pub points: Vec<Point2>,
    /// The page that it was written on.
    pub page: Page,
}

/// One use of the pen or the rubber.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mark {
    Stroke(Stroke),
    /// Takes away the strokes of these numbers.
    Rub(Vec<usize>),
}

/// The strokes that some marks have left, numbered in the order that they were written.
#[derive(Default)]
pub struct Ink {
    strokes: BTreeMap<usize, Stroke>,
    written: usize,
}

impl InkColor {
    pub const ALL: [Self; 4] = [Self::Red, Self::Blue, Self::Green, Self::Purple];

    pub fn name(self) -> &'static str {
        match self {
            Self::Red => "Red",
            Self::Blue => "Blue",
            Self::Green => "Green",
            Self::Purple => "Purple",
        }
    }

    pub fn color(self) -> Color {
        match self {
            Self::Red => Color::srgb_u8(236, 56, 56),
            Self::Blue => Color::srgb_u8(40, 126, 236),
            Self::Green => Color::srgb_u8(20, 146, 72),
            Self::Purple => Color::srgb_u8(196, 72, 214),
        }
    }
}

impl Ink {
    pub fn of<'a>(marks: impl IntoIterator<Item = &'a Mark>) -> Self {
        let mut ink = Self::default();
        for mark in marks {
            ink.add(mark.clone());
        }
        ink
    }

    pub fn add(&mut self, mark: Mark) {
        match mark {
            Mark::Stroke(stroke) => {
                self.strokes.insert(self.written, stroke);
                self.written += 1;
            }
            Mark::Rub(numbers) => {
                for number in numbers {
                    self.strokes.remove(&number);
                }
            }
        }
    }

    pub fn strokes(&self) -> impl Iterator<Item = (usize, &Stroke)> {
        self.strokes
            .iter()
            .map(|(number, stroke)| (*number, stroke))
    }

    /// While there is ink the page keeps this one's shape, so nothing moves from under the ink.
    pub fn page(&self) -> Option<Page> {
        self.strokes.values().next().map(|stroke| stroke.page)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::theme::ThemeChoice;

    #[test]
    fn every_colour_has_the_contrast_of_a_graphic_in_both_themes() {
        let brightness = |color: Color| color.luminance() + 0.05;
        for choice in [ThemeChoice::Light, ThemeChoice::Dark] {
            let theme = choice.load().unwrap();
            for ink in InkColor::ALL {
                for ground in [theme.background, theme.surface] {
                    let ratio = brightness(ink.color()) / brightness(ground);
                    assert!(ratio.max(1.0 / ratio) >= 3.0, "{ink:?}: {ratio}");
                }
            }
        }
    }
}
