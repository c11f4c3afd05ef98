//! Clips, masks, filters and gradients, for whatever a closure draws.

use super::{Layer, Outline};
use crate::nannou::prelude::*;
use crate::stage::capture::{Effect, with_effect};
use crate::stage::scene::{Gradient, Mask, MaskKind, rgba};

/// Each takes a `picture`: a closure that draws on the `Draw` that it is given. They can be nested.
///
/// With any but a gradient, the picture is painted apart and then laid down as one. So its shapes
/// blend only with one another, and a blend mode of this `Draw` is for the picture as a whole.
pub trait Effects {
    /// Shows only what is inside an `outline`.
    fn clipped(&self, outline: &Outline, picture: impl FnOnce(&Draw));

    /// Shows it as strongly as the `mask` is opaque, when that is stretched over `rect`.
    fn masked(&self, mask: &Layer, rect: Rect, picture: impl FnOnce(&Draw));

    /// Makes it translucent as a whole, so that its shapes do not show through one another.
    fn with_opacity(&self, opacity: f32, picture: impl FnOnce(&Draw));

    /// Paints its shapes and text with a `gradient` in place of their colours. Their alpha stays.
    fn with_gradient(&self, gradient: &Gradient, picture: impl FnOnce(&Draw));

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
        with_effect(self, Effect::Gradient(gradient.clone()), picture);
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
