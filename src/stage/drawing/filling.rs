//! What a shape can be painted with.

use super::ShaderPaint;
use crate::nannou::prelude::Color;
use crate::stage::scene::{CLEAR, Form, Gradient, Paint, Rgba, Shape, WHITE, rgba};

/// What a fill or a stroke takes: any colour, `&gradient`, or `&stage.shader(..)`.
pub struct Filling {
    color: Rgba,
    paint: Paint,
}

impl Filling {
    pub(super) fn on(self, form: Form) -> Shape {
        Shape {
            paint: self.paint,
            ..Shape::new(form, self.color)
        }
    }
}

impl<C: Into<Color>> From<C> for Filling {
    fn from(color: C) -> Self {
        Self {
            color: rgba(color),
            paint: Paint::Plain,
        }
    }
}

impl From<&Gradient> for Filling {
    fn from(gradient: &Gradient) -> Self {
        Self {
            color: WHITE,
            paint: gradient.as_paint(),
        }
    }
}

impl From<&ShaderPaint> for Filling {
    fn from(shader: &ShaderPaint) -> Self {
        match shader.paint() {
            Some(paint) => Self {
                color: WHITE,
                paint,
            },
            None => Self {
                color: CLEAR,
                paint: Paint::Plain,
            },
        }
    }
}
