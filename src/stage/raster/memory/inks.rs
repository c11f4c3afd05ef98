//! The inks and the mixings, as the shaders in `render` have them. A test holds the two together.

use super::image::{MemoryImage, premultiplied};
use crate::nannou::glam::{Vec2, Vec3, Vec4, Vec4Swizzles, vec2, vec3};
use crate::stage::raster::geometry::Kernel;
use crate::stage::raster::specks::round_coverage;
use crate::stage::raster::{Ink, Mixing, Sampling};
use crate::stage::scene::Blend;

/// How bright red, green and blue look, as SVG's masks count it.
const LUMINANCE: Vec3 = vec3(0.2125, 0.7154, 0.0721);

/// What a batch is painted from.
pub struct Source<'a> {
    pub ink: Ink,
    pub picture: Option<(&'a MemoryImage, Sampling)>,
    pub kernel: Kernel,
}

impl Source<'_> {
    /// The colour, multiplied by its alpha. It is `None` in a hole, which has no depth either.
    pub fn color(&self, inside: Vec4, tint: Vec4) -> Option<Vec4> {
        let place = inside.xy();
        let own = match self.ink {
            Ink::Plain => Vec4::ONE,
            Ink::RoundSpeck => Vec4::splat(round_coverage(place, inside.z, inside.w)),
            Ink::SquareSpeck => {
                let covered = (inside.zw() + 0.5 - place.abs()).clamp(Vec2::ZERO, Vec2::ONE);
                Vec4::splat(covered.element_product())
            }
            Ink::Textured => self.sample(place),
            Ink::SoftEdged => {
                let from_the_edge = (0.5 - (place - 0.5).abs()) * inside.zw();
                let covered = (from_the_edge + 0.5).clamp(Vec2::ZERO, Vec2::ONE);
                self.sample(place) * covered.element_product()
            }
            Ink::CutOut => Some(self.sample(place)).filter(|color| color.w >= 0.99)?,
            Ink::Silhouette => Vec4::splat(self.sample(place).w),
            Ink::Luminance => Vec4::splat(self.sample(place).xyz().dot(LUMINANCE)),
            Ink::Radial => self.sample(vec2(radial_offset(place, inside.zw()), 0.5)),
            Ink::Blur { .. } => self.blurred(place, inside.zw()),
            Ink::Shader => return None,
        };
        Some(own * premultiplied(tint.into()))
    }

    fn sample(&self, place: Vec2) -> Vec4 {
        match self.picture {
            Some((image, sampling)) => image.sample(place, sampling),
            None => Vec4::ZERO,
        }
    }

    fn blurred(&self, place: Vec2, step: Vec2) -> Vec4 {
        let Kernel { offsets, weights } = self.kernel;
        let mut sum = self.sample(place) * (1.0 - 2.0 * weights.iter().sum::<f32>());
        for (offset, weight) in offsets.into_iter().zip(weights) {
            let way = step * offset;
            sum += (self.sample(place + way) + self.sample(place - way)) * weight;
        }
        sum
    }
}

/// How far `place` is along the way from the `focus` to the circle of radius 1.
fn radial_offset(place: Vec2, focus: Vec2) -> f32 {
    let away = place - focus;
    let along = away.dot(focus);
    let room = 1.0 - focus.length_squared();
    (along + (along * along + room * away.length_squared()).sqrt()) / room
}

/// The colour that is left when `new` meets `old`. All are multiplied by their alpha.
pub fn mix(mixing: Mixing, new: Vec4, old: Vec4) -> Vec4 {
    let over = new + old * (1.0 - new.w);
    match mixing {
        Mixing::Replace => new,
        Mixing::Over | Mixing::Wash | Mixing::Backdrop(_) => over,
        Mixing::Add => new + old,
        Mixing::Subtract => (old - new).with_w(old.w),
        Mixing::Screen => new + old * (Vec4::ONE - new),
        Mixing::Multiply => (new * old + old * (1.0 - new.w)).with_w(over.w),
        Mixing::Least => new.min(old),
        Mixing::Greatest => new.max(old),
        Mixing::Erase => old * (1.0 - new.w),
        Mixing::Mask => old * new.w,
        Mixing::DepthOnly | Mixing::AtMostWhite | Mixing::AtLeastBlack => old,
    }
}

/// The colour that, laid over the `backdrop`, gives what `blend` would.
pub fn blended(blend: Blend, new: Vec4, backdrop: Vec4) -> Vec4 {
    // Each is multiplied by both alphas.
    let own = new.xyz() * backdrop.w;
    let under = backdrop.xyz() * new.w;
    let where_both_are = match blend {
        Blend::Multiply => new.xyz() * backdrop.xyz(),
        Blend::Darkest => own.min(under),
        Blend::Lightest => own.max(under),
        Blend::Difference => (own - under).abs(),
        Blend::SubtractFromShape => (own - under).max(Vec3::ZERO),
        Blend::Normal | Blend::Add | Blend::Subtract | Blend::Screen | Blend::Erase => own,
    };
    (new.xyz() * (1.0 - backdrop.w) + where_both_are).extend(new.w)
}
