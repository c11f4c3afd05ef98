//! Colours, gradients and the ways to blend them.

use std::sync::Arc;

use super::Shading;
use crate::nannou::glam::{Affine2, Vec2, Vec4};
use crate::nannou::prelude::{Color, ColorToComponents};

/// Red, green and blue in sRGB, and alpha, each from 0 to 1.
pub type Rgba = [f32; 4];

pub const WHITE: Rgba = [1.0; 4];
pub const BLACK: Rgba = [0.0, 0.0, 0.0, 1.0];
pub const CLEAR: Rgba = [0.0; 4];

#[inline]
pub fn rgba(color: impl Into<Color>) -> Rgba {
    match color.into() {
        // Most colours are, and this spares each a call into code that is not optimised.
        Color::Srgba(color) => [color.red, color.green, color.blue, color.alpha],
        other => other.to_srgba().to_f32_array(),
    }
}

pub fn multiplied(color: Rgba, tint: Rgba) -> Rgba {
    (Vec4::from(color) * Vec4::from(tint)).into()
}

/// The colour that is a `share` of the way `from` one `to` another.
pub fn mixed(from: Rgba, to: Rgba, share: f32) -> Rgba {
    Vec4::from(from).lerp(to.into(), share).into()
}

/// What a shape is filled with. The shape's colour tints it.
#[derive(Clone)]
pub enum Paint {
    Plain,
    Gradient(Arc<Gradient>),
    /// With the way from the shader's own units to the shape's.
    Shader(Arc<Shading>, Affine2),
}

impl Paint {
    pub fn is_finite(&self) -> bool {
        match self {
            Paint::Plain => true,
            Paint::Gradient(gradient) => gradient.is_finite(),
            Paint::Shader(_, transform) => transform.inverse().is_finite(),
        }
    }

    /// The same paint, after a further `transform`.
    pub fn moved(&self, transform: Affine2) -> Self {
        match self {
            Paint::Plain => Paint::Plain,
            Paint::Gradient(gradient) => Paint::Gradient(Arc::new(Gradient {
                transform: transform * gradient.transform,
                ..Gradient::clone(gradient)
            })),
            Paint::Shader(shading, own) => Paint::Shader(shading.clone(), transform * *own),
        }
    }
}

/// Colours that run into one another, along a line or outwards from a point.
///
/// ```no_run
/// # use sketchbook::prelude::*;
/// # fn view(draw: &Draw) {
/// let dusk = Gradient::linear(pt2(0.0, -80.0), pt2(0.0, 80.0), [GOLD, CRIMSON, NAVY]);
/// Outline::circle(pt2(0.0, 0.0), 80.0).fill(draw, &dusk);
/// # }
/// ```
#[derive(Clone, Debug)]
pub struct Gradient {
    pub(crate) kind: GradientKind,
    /// At least one, in order.
    pub(crate) stops: Arc<[Stop]>,
    pub(crate) spread: Spread,
    /// From the gradient's own units to the shape's.
    pub(crate) transform: Affine2,
}

#[derive(Clone, Copy, Debug)]
pub enum GradientKind {
    /// From x = 0 to x = 1.
    Linear,
    /// From the `focus` to the circle of radius 1 round the origin.
    Radial { focus: Vec2 },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stop {
    /// From 0 to 1.
    pub offset: f32,
    pub color: Rgba,
}

/// How a gradient goes on beyond its ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spread {
    Pad,
    Repeat,
    Reflect,
}

impl Gradient {
    /// A linear gradient has its `transform` from its two ends.
    pub(crate) fn between(from: Vec2, to: Vec2, stops: Arc<[Stop]>) -> Self {
        let along = to - from;
        Self {
            kind: GradientKind::Linear,
            stops,
            spread: Spread::Pad,
            transform: Affine2::from_cols(along, along.perp(), from),
        }
    }

    pub(crate) fn color_at(&self, offset: f32) -> Rgba {
        let passed = self.stops.partition_point(|stop| stop.offset <= offset);
        if passed == 0 {
            return self.stops[0].color;
        }
        let before = self.stops[passed - 1];
        let Some(after) = self.stops.get(passed) else {
            return before.color;
        };
        let share = (offset - before.offset) / (after.offset - before.offset);
        mixed(before.color, after.color, share)
    }

    pub(crate) fn is_opaque(&self) -> bool {
        self.stops.iter().all(|stop| stop.color[3] >= 1.0)
    }

    pub(crate) fn is_finite(&self) -> bool {
        let has_numbers = |stop: &Stop| (Vec4::from(stop.color) + stop.offset).is_finite();
        self.stops.iter().all(has_numbers) && self.transform.inverse().is_finite()
    }
}

/// How a shape's colour meets what is under it. Alpha weakens each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Blend {
    Normal,
    Add,
    /// What is under it, less the shape.
    Subtract,
    /// The shape, less what is under it.
    SubtractFromShape,
    Multiply,
    Screen,
    Darkest,
    Lightest,
    Difference,
    /// Takes away as much of what is under it as the shape's alpha says.
    Erase,
}
