//! A texture in the computer's own memory.

use bytemuck::cast;
use image::RgbaImage;
use wide::{i16x8, u8x16, u16x8, u32x4};

use crate::nannou::glam::{IVec2, UVec2, Vec2, Vec4, ivec2};
use crate::stage::raster::Sampling;
use crate::stage::scene::Rgba;

const FULL: f32 = u16::MAX as f32;
/// Times this, eight bits of colour are sixteen.
const EIGHT_TO_SIXTEEN: u16 = 257;

/// With sixteen bits a colour, and the colours multiplied by the alpha.
pub type Pixel = [u16; 4];

#[derive(Clone)]
pub struct MemoryImage {
    pub size: UVec2,
    /// Row by row.
    pub pixels: Vec<Pixel>,
}

pub fn unpacked(pixel: Pixel) -> Vec4 {
    Vec4::from(pixel.map(f32::from)) * (1.0 / FULL)
}

#[inline]
pub fn packed(color: Vec4) -> Pixel {
    let [red, green, blue, alpha] = (color * FULL + 0.5).to_array();
    [red as u16, green as u16, blue as u16, alpha as u16]
}

/// The colour within its range, and multiplied by its alpha.
pub fn premultiplied(color: Rgba) -> Vec4 {
    let color = Vec4::from(color).clamp(Vec4::ZERO, Vec4::ONE);
    color.with_w(1.0) * color.w
}

pub fn unmultiplied([red, green, blue, alpha]: [u8; 4]) -> [u8; 4] {
    let divisor = u32::from(alpha).max(1);
    let whole = |channel: u8| ((u32::from(channel) * 255 + divisor / 2) / divisor).min(255) as u8;
    [whole(red), whole(green), whole(blue), alpha]
}

impl MemoryImage {
    pub fn blank(size: UVec2) -> Self {
        Self {
            size,
            pixels: vec![[0; 4]; size.element_product() as usize],
        }
    }

    pub fn clear(&mut self, color: Rgba) {
        self.pixels.fill(packed(premultiplied(color)));
    }

    pub fn index(&self, x: u32, y: u32) -> usize {
        (y * self.size.x + x) as usize
    }

    pub fn write(&mut self, corner: UVec2, size: UVec2, rgba: &[u8]) {
        let rows = rgba.as_chunks::<4>().0.chunks(size.x as usize);
        for (y, row) in (corner.y..).zip(rows) {
            let start = self.index(corner.x, y);
            for (pixel, bytes) in self.pixels[start..].iter_mut().zip(row) {
                *pixel = bytes.map(|byte| u16::from(byte) * EIGHT_TO_SIXTEEN);
            }
        }
    }

    /// The colour at a `place`, which runs from 0 to 1 both ways.
    pub fn sample(&self, place: Vec2, sampling: Sampling) -> Vec4 {
        let at = place * self.size.as_vec2();
        if sampling == Sampling::Blocky {
            return self.pixel(at.floor().as_ivec2(), sampling);
        }
        let before = (at - 0.5).floor();
        let share = at - 0.5 - before;
        let neighbour = |x, y| self.pixel(before.as_ivec2().saturating_add(ivec2(x, y)), sampling);
        let upper = neighbour(0, 0).lerp(neighbour(1, 0), share.x);
        let lower = neighbour(0, 1).lerp(neighbour(1, 1), share.x);
        upper.lerp(lower, share.y)
    }

    fn pixel(&self, at: IVec2, sampling: Sampling) -> Vec4 {
        let size = self.size.as_ivec2();
        let within = match sampling {
            Sampling::Blocky | Sampling::Smooth => at.clamp(IVec2::ZERO, size - 1),
            Sampling::Repeating => at.rem_euclid(size),
            Sampling::Mirrored => {
                let there_and_back = at.rem_euclid(2 * size);
                there_and_back.min(2 * size - 1 - there_and_back)
            }
        };
        unpacked(self.pixels[self.index(within.x as u32, within.y as u32)])
    }

    /// With eight bits a colour, laid over a `background`. Some windows have blue first.
    pub fn bytes_over(&self, background: Rgba, is_blue_first: bool) -> Vec<u8> {
        // The middle of each eight-bit step, which a bare pixel then comes out as.
        let steps = (premultiplied(background) * 255.0).round().to_array();
        let under: u16x8 = cast([steps.map(|step| step as u16 * 256 + 128); 2]);
        let shown = move |pair: [Pixel; 2]| -> i16x8 {
            let alphas: u16x8 = cast([[pair[0][3]; 4], [pair[1][3]; 4]]);
            let showing_through = under.mul_keep_high(!alphas);
            cast(showing_through.saturating_add(cast(pair)) >> 8_u32)
        };
        let bytes_of = move |[a, b, c, d]: [Pixel; 4]| -> [u8; 16] {
            let red_first: u32x4 = cast(u8x16::narrow_i16x8(shown([a, b]), shown([c, d])));
            if !is_blue_first {
                return cast(red_first);
            }
            let red_and_blue = red_first & u32x4::splat(0x00ff_00ff);
            cast((red_first ^ red_and_blue) | red_and_blue << 16_u32 | red_and_blue >> 16_u32)
        };
        let (fours, rest) = self.pixels.as_chunks();
        let mut last = [Pixel::default(); 4];
        last[..rest.len()].copy_from_slice(rest);
        let each = fours.iter().chain([&last]).map(move |four| bytes_of(*four));
        let mut bytes = each.collect::<Vec<_>>().into_flattened();
        bytes.truncate(self.pixels.len() * 4);
        bytes
    }

    /// With eight bits a colour, which are not multiplied by the alpha.
    pub fn to_picture(&self) -> RgbaImage {
        RgbaImage::from_fn(self.size.x, self.size.y, |x, y| {
            let color = unpacked(self.pixels[self.index(x, y)]);
            let whole = (color / color.w.max(1.0 / FULL)).with_w(color.w);
            (whole * 255.0 + 0.5).to_array().map(|own| own as u8).into()
        })
    }
}
