//! Clips, masks, filters, paints, light and pens, for whatever a closure draws.

use super::{Layer, Outline, ShaderPaint};
use crate::nannou::prelude::*;
use crate::stage::capture::{Effect, Lights, with_effect};
use crate::stage::scene::{Gradient, Mask, MaskKind, PenLayer, rgba};

/// Each takes a `picture`: a closure that draws on the `Draw` that it is given. They can be nested.
///
/// With any but a paint, light or a pen, the picture is painted apart and then laid down as one. So
/// its shapes blend only with one another, and a blend mode of this `Draw` is for it as a whole.
pub trait Effects {
    /// Shows only what is inside an `outline`.
    fn clipped(&self, outline: &Outline, picture: impl FnOnce(&Draw));

    /// Shows it as strongly as the `mask` is opaque, when that is stretched over `rect`.
    fn masked(&self, mask: &Layer, rect: Rect, picture: impl FnOnce(&Draw));

    /// Makes it translucent as a whole, so that its shapes do not show through one another.
    fn with_opacity(&self, opacity: f32, picture: impl FnOnce(&Draw));

    /// Paints its shapes and text with a `gradient` in place of their colours. Their alpha stays.
    fn with_gradient(&self, gradient: &Gradient, picture: impl FnOnce(&Draw));

    /// The same with a `shader`.
    fn with_shader(&self, shader: &ShaderPaint, picture: impl FnOnce(&Draw));

    /// Has a `shader` paint `rect` in its place. The shader reads it with `picture(..)`.
    fn filtered(&self, shader: &ShaderPaint, rect: Rect, picture: impl FnOnce(&Draw));

    /// Shades its solids and filled shapes by how they face the `lights`.
    fn lit(&self, lights: &Lights, picture: impl FnOnce(&Draw));

    /// Gives it to one pen of a plotter. In an SVG it is then in a layer of that `number` and `name`.
    fn with_pen(&self, number: u32, name: &str, picture: impl FnOnce(&Draw));

    /// Blurs it. The `radius` is that of CSS, and about that of Processing.
    fn blurred(&self, radius: f32, picture: impl FnOnce(&Draw));

    /// Puts a shadow under it, which is moved by `offset` and blurred by `radius`.
    fn with_shadow(
        &self,
        offset: Vec2,
        radius: f32,
        color: impl Into<Color>,
        picture: impl FnOnce(&Draw),
    );

    /// Puts a halo of its own colours round it.
    fn glowing(&self, radius: f32, picture: impl FnOnce(&Draw));
}

impl Effects for Draw {
    fn clipped(&self, outline: &Outline, picture: impl FnOnce(&Draw)) {
        with_effect(self, Effect::Clip(outline.as_clip()), picture);
    }

    fn masked(&self, mask: &Layer, rect: Rect, picture: impl FnOnce(&Draw)) {
        let mask = Mask {
            shapes: Vec::from_iter(mask.shape(rect)),
            kind: MaskKind::Alpha,
        };
        with_effect(self, Effect::Mask(mask), picture);
    }

    fn with_opacity(&self, opacity: f32, picture: impl FnOnce(&Draw)) {
        with_effect(self, Effect::Opacity(opacity), picture);
    }

    fn with_gradient(&self, gradient: &Gradient, picture: impl FnOnce(&Draw)) {
        with_effect(self, Effect::Paint(gradient.as_paint()), picture);
    }

    fn with_shader(&self, shader: &ShaderPaint, picture: impl FnOnce(&Draw)) {
        match shader.paint() {
            Some(paint) => with_effect(self, Effect::Paint(paint), picture),
            None => picture(self),
        }
    }

    fn filtered(&self, shader: &ShaderPaint, rect: Rect, picture: impl FnOnce(&Draw)) {
        match shader.clone().sampling(Vec::new(), rect).shading {
            Some(shading) => with_effect(self, Effect::Shader(shading), picture),
            None => picture(self),
        }
    }

    fn lit(&self, lights: &Lights, picture: impl FnOnce(&Draw)) {
        with_effect(self, Effect::Light(lights.clone()), picture);
    }

    fn with_pen(&self, number: u32, name: &str, picture: impl FnOnce(&Draw)) {
        let name = name.to_owned();
        with_effect(self, Effect::Pen(PenLayer { number, name }), picture);
    }

    fn blurred(&self, radius: f32, picture: impl FnOnce(&Draw)) {
        with_effect(self, Effect::Blur { radius }, picture);
    }

    fn with_shadow(
        &self,
        offset: Vec2,
        radius: f32,
        color: impl Into<Color>,
        picture: impl FnOnce(&Draw),
    ) {
        let shadow = Effect::Shadow {
            offset,
            radius,
            color: rgba(color),
        };
        with_effect(self, shadow, picture);
    }

    fn glowing(&self, radius: f32, picture: impl FnOnce(&Draw)) {
        with_effect(self, Effect::Glow { radius }, picture);
    }
}
