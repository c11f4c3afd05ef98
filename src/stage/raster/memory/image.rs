//! A texture in the computer's own memory.

use image::RgbaImage;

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

pub fn packed(color: Vec4) -> Pixel {
    (color * FULL + 0.5).to_array().map(|own| own as u16)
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

/// The `share` is in 65,536ths.
pub fn part(whole: u16, share: u16) -> u16 {
    ((u32::from(whole) * u32::from(share)) >> 16) as u16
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

    /// With eight bits a colour, laid over a `background`.
    pub fn bytes_over(&self, background: Rgba) -> Vec<u8> {
        // The middle of each eight-bit step, which a bare pixel then comes out as.
        let steps = (premultiplied(background) * 255.0).round().to_array();
        let under = steps.map(|step| step as u16 * 256 + 128);
        let shown = self.pixels.iter().map(|pixel| {
            std::array::from_fn(|channel| {
                let showing_through = part(under[channel], !pixel[3]);
                (pixel[channel].saturating_add(showing_through) >> 8) as u8
            })
        });
        shown.collect::<Vec<[u8; 4]>>().into_flattened()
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
