//! Lays the pixels of a layer on what is being painted.

use super::cache::Tools;
use super::forms::{Brush, add_rectangle};
use super::pass::{Painted, Pass};
use super::surface::Surface;
use super::{Ink, Sampling, Texture, View};
use crate::nannou::glam::{Affine2, Vec2, vec2};
use crate::stage::scene::{Bounds, Depth, flat_part};

impl Surface {
    pub fn as_painted(&self) -> Painted {
        Painted {
            texture: self.texture.clone(),
            view: View::whole(self.page.pixels),
        }
    }

    /// The `brush` says where the layer's units go.
    pub fn add_to(&self, pass: &mut Pass, brush: Brush, tools: &mut Tools) {
        let whole = self.page.pixels.as_vec2() / self.page.zoom;
        let mut area = Bounds::centred(self.extent.size().unwrap_or(whole));
        let sampling = if self.is_aligned_by(&brush) {
            Sampling::Blocky
        } else {
            Sampling::Smooth
        };
        let texture = self.texture_for(brush.scale / self.page.zoom, tools);
        let to_inside = Affine2::from_translation(Vec2::splat(0.5))
            * Affine2::from_scale(vec2(1.0, -1.0) / whole);
        let mut brush = brush.with_picture(texture.clone(), sampling, to_inside);
        if !brush.is_upright() && brush.depth == Depth::Ignored {
            let half_a_pixel = 0.5 / brush.stretch();
            brush.ink = Ink::SoftEdged;
            brush.extra = whole * brush.stretch();
            area = Bounds::centred(whole + 2.0 * half_a_pixel);
        }
        add_rectangle(area, &brush, pass, tools);
        pass.hold(&texture);
    }

    /// Whether each of its pixels lands on just one other.
    fn is_aligned_by(&self, brush: &Brush) -> bool {
        let to_pixels = flat_part(brush.to_pixels) * flat_part(self.page.to_pixels()).inverse();
        let whole_steps = Affine2::from_translation(to_pixels.translation.round());
        brush.is_upright() && to_pixels.abs_diff_eq(whole_steps, 1e-4)
    }

    /// One that is shown at under half its size is halved first, or it would sparkle.
    fn texture_for(&self, mut scale: f32, tools: &mut Tools) -> Texture {
        let mut halves = self.halves.borrow_mut();
        let mut painted = self.as_painted();
        let mut halvings = 0;
        while scale < 0.5 && painted.texture.size().max_element() > 1 {
            if halves.len() == halvings {
                halves.push(painted.resampled(Vec2::splat(0.5), tools));
            }
            painted.texture = halves[halvings].clone();
            halvings += 1;
            scale *= 2.0;
        }
        painted.texture
    }
}
