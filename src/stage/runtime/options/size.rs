//! `--size`: pixels, or a size on paper.

use crate::nannou::prelude::{UVec2, Vec2, vec2};

/// The longest side of a window or an export.
pub const MOST_PIXELS: u32 = 8192;
const MOST_MILLIMETRES: f32 = 2000.0;
pub const MILLIMETRES_AN_INCH: f32 = 25.4;
pub const POINTS_AN_INCH: f32 = 72.0;

pub const A4: Vec2 = vec2(210.0, 297.0);
pub const LETTER: Vec2 = vec2(215.9, 279.4);
/// Upright, in millimetres.
const PAPERS: [(&str, Vec2); 4] = [
    ("a3", vec2(297.0, 420.0)),
    ("a4", A4),
    ("a5", vec2(148.0, 210.0)),
    ("letter", LETTER),
];
const UNITS: [(&str, f32); 3] = [("mm", 1.0), ("cm", 10.0), ("in", MILLIMETRES_AN_INCH)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Size {
    Pixels(UVec2),
    Millimetres(Vec2),
    /// Upright, in millimetres. It is turned to suit the sketch.
    Paper(Vec2),
}

impl Size {
    pub fn pixels(self) -> Option<UVec2> {
        match self {
            Size::Pixels(pixels) => Some(pixels),
            Size::Millimetres(_) | Size::Paper(_) => None,
        }
    }

    /// For a picture of this `shape`.
    pub fn millimetres(self, shape: Vec2) -> Option<Vec2> {
        match self {
            Size::Pixels(_) => None,
            Size::Paper(upright) if shape.x > shape.y => Some(vec2(upright.y, upright.x)),
            Size::Millimetres(size) | Size::Paper(size) => Some(size),
        }
    }

    pub fn parse(text: &str) -> Result<Self, String> {
        Self::read(text.trim().to_lowercase().as_str()).ok_or_else(|| {
            format!(
                "give a width and a height from 1 to {MOST_PIXELS}, such as 1920x1080; or for paper, \
                 a3, a4, a5, letter, or up to {MOST_MILLIMETRES} mm a side as in 210x297mm or 8.5x11in"
            )
        })
    }

    fn read(text: &str) -> Option<Self> {
        if let Some(&(_, size)) = PAPERS.iter().find(|(name, _)| *name == text) {
            return Some(Size::Paper(size));
        }
        let (width, height) = text.split_once(['x', '×'])?;
        let Some(&(unit, length)) = UNITS.iter().find(|(unit, _)| height.ends_with(unit)) else {
            return Some(Size::Pixels(UVec2::new(
                pixels_in(width)?,
                pixels_in(height)?,
            )));
        };
        let millimetres_in = |side: &str| {
            let number: f32 = side.trim().trim_end_matches(unit).trim().parse().ok()?;
            Some(number * length).filter(|side| (1.0..=MOST_MILLIMETRES).contains(side))
        };
        Some(Size::Millimetres(vec2(
            millimetres_in(width)?,
            millimetres_in(height)?,
        )))
    }
}

fn pixels_in(side: &str) -> Option<u32> {
    let side = side.trim().parse().ok()?;
    (1..=MOST_PIXELS).contains(&side).then_some(side)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_have_two_sides_within_the_limit() {
        assert_eq!(Size::parse("8192X1"), Ok(Size::Pixels(UVec2::new(8192, 1))));
        let bad = "0x5 8193x5 5 5x -1x5 1x2x3 1.5x2 0x5mm 2001x5mm 5mmx5 5inx5mm nanx5mm a9 5x5ft";
        for text in bad.split(' ') {
            assert!(Size::parse(text).is_err(), "{text}");
        }
    }

    #[test]
    fn only_a_named_paper_is_turned() {
        let on_paper = |text| Size::parse(text).unwrap().millimetres(vec2(16.0, 9.0));
        assert_eq!(on_paper("A4"), Some(vec2(297.0, 210.0)));
        for text in ["210x297mm", "210mm x 297mm", "21×29.7 CM"] {
            assert_eq!(on_paper(text), Some(A4), "{text}");
        }
        assert!(on_paper("8.5x11in").unwrap().abs_diff_eq(LETTER, 1e-3));
    }
}
