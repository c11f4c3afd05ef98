//! How large an export is, in pixels and on paper.

use crate::nannou::prelude::{UVec2, Vec2};
use crate::stage::runtime::{MILLIMETRES_AN_INCH, POINTS_AN_INCH, Run, Size};

pub const PIXELS_AN_INCH: f32 = 300.0;
/// Every named paper is a whole number of these, so no length is rounded.
const VECTOR_STEPS_A_MILLIMETRE: f32 = 10.0;
/// With no size on paper, a part that has to be pixels gets up to so many along each of the page's,
/// until the page would be as long as A4 is at 300 to the inch.
const MOST_FINENESS: f32 = 4.0;
const FINE_PAGE: f32 = 3508.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Grain {
    Pixels,
    Vectors,
}

#[derive(Clone, Copy)]
pub struct Measure {
    pub pixels: UVec2,
    pub millimetres: Option<Vec2>,
}

impl Measure {
    pub fn in_pixels(pixels: UVec2) -> Self {
        Self {
            pixels,
            millimetres: None,
        }
    }

    fn on_paper(millimetres: Vec2, grain: Grain) -> Self {
        let density = match grain {
            Grain::Pixels => PIXELS_AN_INCH / MILLIMETRES_AN_INCH,
            Grain::Vectors => VECTOR_STEPS_A_MILLIMETRE,
        };
        Self {
            pixels: (millimetres * density).round().as_uvec2().max(UVec2::ONE),
            millimetres: Some(millimetres),
        }
    }

    /// What `--size` says, for a picture of this `shape`.
    pub fn asked_of(run: &Run, shape: Vec2, grain: Grain) -> Option<Self> {
        match run.invocation.options.size? {
            Size::Pixels(pixels) => Some(Self::in_pixels(pixels)),
            size => Some(Self::on_paper(size.millimetres(shape)?, grain)),
        }
    }

    /// For one picture of a `run`.
    pub fn of(run: &Run, grain: Grain) -> Self {
        Self::asked_of(run, run.own_size(), grain).unwrap_or(Self::own(run, grain))
    }

    /// Whatever `--size` says.
    pub fn own(run: &Run, grain: Grain) -> Self {
        match run.size_on_paper() {
            Some(millimetres) => Self::on_paper(millimetres, grain),
            None => Self::in_pixels(run.own_size().round().as_uvec2()),
        }
    }

    /// How many pixels should lie along one of its own, in a part that cannot be vectors.
    pub fn fineness(self) -> f32 {
        let longer_side = self.pixels.max_element() as f32;
        match self.millimetres {
            Some(size) => size.max_element() / MILLIMETRES_AN_INCH * PIXELS_AN_INCH / longer_side,
            None => (FINE_PAGE / longer_side).floor().clamp(1.0, MOST_FINENESS),
        }
    }

    /// With no size on paper, a pixel is a point.
    pub fn points(self) -> Vec2 {
        match self.millimetres {
            Some(size) => size * POINTS_AN_INCH / MILLIMETRES_AN_INCH,
            None => self.pixels.as_vec2(),
        }
    }
}
