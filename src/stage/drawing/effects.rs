//! Clips, masks, filters, paints, light and pens, for whatever a closure draws.

use super::{Layer, Outline, ShaderPaint};
use crate::nannou::prelude::*;
use crate::stage::capture::{Effect, Lights, with_effect};
use crate::stage::scene::{Gradient, Mask, MaskKind, PenLayer, rgba};

/// Each takes a `picture`: a closure that draws on the `Draw` that it is given. They can be nested.
///
/// With any but a paint, light or a pen, the picture is painted apart and then laid down as one. So
/// its shapes blend only with one another, and a blend mode of this `Draw` is for it as a whole.
///
/// ```no_run
/// # use sketchbook::prelude::*;
/// # fn view(draw: &Draw) {
/// draw.clipped(&Outline::circle(pt2(0.0, 0.0), 80.0), |draw| {
///     draw.blurred(6.0, |draw| draw.rect().w_h(300.0, 40.0).color(TEAL));
/// });
/// # }
/// ```
pub trait Effects {
    /// Shows only what is inside an `outline`.
    fn clipped<'a, R>(&'a self, outline: &Outline, picture: impl FnOnce(&'a Draw) -> R);

    /// Shows it as strongly as the `mask` is opaque, when that is stretched over `rect`.
    fn masked<'a, R>(&'a self, mask: &Layer, rect: Rect, picture: impl FnOnce(&'a Draw) -> R);

    /// Makes it translucent as a whole, so that its shapes do not show through one another.
    fn with_opacity<'a, R>(&'a self, opacity: f32, picture: impl FnOnce(&'a Draw) -> R);

    /// Paints its shapes and text with a `gradient` in place of their colours. Their alpha stays.
    fn with_gradient<'a, R>(&'a self, gradient: &Gradient, picture: impl FnOnce(&'a Draw) -> R);

    /// The same with a `shader`.
    fn with_shader<'a, R>(&'a self, shader: &ShaderPaint, picture: impl FnOnce(&'a Draw) -> R);

    /// Has a `shader` paint `rect` in its place. The shader reads it with `picture(..)`.
    fn filtered<'a, R>(
        &'a self,
        shader: &ShaderPaint,
        rect: Rect,
        picture: impl FnOnce(&'a Draw) -> R,
    );

    /// Shades its solids and filled shapes by how they face the `lights`.
    fn lit<'a, R>(&'a self, lights: &Lights, picture: impl FnOnce(&'a Draw) -> R);

    /// Gives it to one pen of a plotter. In an SVG it is then in a layer of that `number` and `name`.
    fn with_pen<'a, R>(&'a self, number: u32, name: &str, picture: impl FnOnce(&'a Draw) -> R);

    /// Blurs it. The `radius` is that of CSS, and about that of Processing.
    fn blurred<'a, R>(&'a self, radius: f32, picture: impl FnOnce(&'a Draw) -> R);

    /// Puts a shadow under it, which is moved by `offset` and blurred by `radius`.
    fn with_shadow<'a, R>(
        &'a self,
        offset: Vec2,
        radius: f32,
        color: impl Into<Color>,
        picture: impl FnOnce(&'a Draw) -> R,
    );

    /// Puts a halo of its own colours round it.
    fn glowing<'a, R>(&'a self, radius: f32, picture: impl FnOnce(&'a Draw) -> R);
}

impl Effects for Draw {
    fn clipped<'a, R>(&'a self, outline: &Outline, picture: impl FnOnce(&'a Draw) -> R) {
        with_effect(self, Effect::Clip(outline.as_clip()), picture);
    }

    fn masked<'a, R>(&'a self, mask: &Layer, rect: Rect, picture: impl FnOnce(&'a Draw) -> R) {
        let mask = Mask {
            shapes: Vec::from_iter(mask.shape(rect)),
            kind: MaskKind::Alpha,
        };
        with_effect(self, Effect::Mask(mask), picture);
    }

    fn with_opacity<'a, R>(&'a self, opacity: f32, picture: impl FnOnce(&'a Draw) -> R) {
        with_effect(self, Effect::Opacity(opacity), picture);
    }

    fn with_gradient<'a, R>(&'a self, gradient: &Gradient, picture: impl FnOnce(&'a Draw) -> R) {
        with_effect(self, Effect::Paint(gradient.as_paint()), picture);
    }

    fn with_shader<'a, R>(&'a self, shader: &ShaderPaint, picture: impl FnOnce(&'a Draw) -> R) {
        match shader.paint() {
            Some(paint) => with_effect(self, Effect::Paint(paint), picture),
            None => drop(picture(self)),
        }
    }

    fn filtered<'a, R>(
        &'a self,
        shader: &ShaderPaint,
        rect: Rect,
        picture: impl FnOnce(&'a Draw) -> R,
    ) {
        match shader.clone().sampling(Vec::new(), rect).shading {
            Some(shading) => with_effect(self, Effect::Shader(shading), picture),
            None => drop(picture(self)),
        }
    }

    fn lit<'a, R>(&'a self, lights: &Lights, picture: impl FnOnce(&'a Draw) -> R) {
        with_effect(self, Effect::Light(lights.clone()), picture);
    }

    fn with_pen<'a, R>(&'a self, number: u32, name: &str, picture: impl FnOnce(&'a Draw) -> R) {
        let name = name.to_owned();
        with_effect(self, Effect::Pen(PenLayer { number, name }), picture);
    }

    fn blurred<'a, R>(&'a self, radius: f32, picture: impl FnOnce(&'a Draw) -> R) {
        with_effect(self, Effect::Blur { radius }, picture);
    }

    fn with_shadow<'a, R>(
        &'a self,
        offset: Vec2,
        radius: f32,
        color: impl Into<Color>,
        picture: impl FnOnce(&'a Draw) -> R,
    ) {
        let shadow = Effect::Shadow {
            offset,
            radius,
            color: rgba(color),
        };
        with_effect(self, shadow, picture);
    }

    fn glowing<'a, R>(&'a self, radius: f32, picture: impl FnOnce(&'a Draw) -> R) {
        with_effect(self, Effect::Glow { radius }, picture);
    }
}
