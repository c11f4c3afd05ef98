//! The device's copies of the pictures and the gradients that are being drawn.

use image::RgbaImage;
use rustc_hash::FxHashMap;

use super::{Device, Precision, Texture};
use crate::nannou::glam::{UVec2, Vec2};
use crate::stage::scene::{Gradient, Pixels};

/// A gradient is a picture of one row, this long.
const GRADIENT_STEPS: u32 = 2048;

#[derive(PartialEq, Eq, Hash)]
enum Key {
    Picture {
        version: u64,
        size: UVec2,
    },
    /// The bits of each number of each stop.
    Gradient(Vec<u32>),
}

#[derive(Default)]
pub struct Pictures {
    used: FxHashMap<Key, Texture>,
    /// Those of the frame before, which are dropped unless this one uses them too.
    earlier: FxHashMap<Key, Texture>,
}

impl Pictures {
    pub fn start_frame(&mut self) {
        self.earlier = std::mem::take(&mut self.used);
    }

    /// `shown` is how many pixels each of its sides covers.
    pub fn picture(&mut self, pixels: &Pixels, shown: Vec2, device: &mut dyn Device) -> Texture {
        let image = pixels.image();
        let size = UVec2::new(
            side_to_keep(image.width(), shown.x, device.longest_side()),
            side_to_keep(image.height(), shown.y, device.longest_side()),
        );
        let version = pixels.version();
        self.get(Key::Picture { version, size }, device, || {
            shrunk(image, size)
        })
    }

    pub fn gradient(&mut self, gradient: &Gradient, device: &mut dyn Device) -> Texture {
        let mut bits = Vec::new();
        for stop in gradient.stops.iter() {
            bits.push(stop.offset.to_bits());
            bits.extend(stop.color.map(f32::to_bits));
        }
        self.get(Key::Gradient(bits), device, || row_of(gradient))
    }

    fn get(
        &mut self,
        key: Key,
        device: &mut dyn Device,
        make: impl FnOnce() -> RgbaImage,
    ) -> Texture {
        if let Some(texture) = self.used.get(&key) {
            return texture.clone();
        }
        let texture = self.earlier.remove(&key).unwrap_or_else(|| {
            let image = make();
            let texture = Texture::new(image.dimensions().into(), Precision::EightBits);
            device.write(&texture, UVec2::ZERO, texture.size(), &image);
            texture
        });
        self.used.insert(key, texture.clone());
        texture
    }
}

/// A side that is shown much shorter than it is, is halved first, or the picture would sparkle.
fn side_to_keep(mut side: u32, shown: f32, longest: u32) -> u32 {
    while side > 1 && (side as f32 >= 2.0 * shown || side > longest) {
        side = side.div_ceil(2);
    }
    side
}

/// With its colours multiplied by its alpha.
fn shrunk(image: &RgbaImage, size: UVec2) -> RgbaImage {
    let mut image = image.clone();
    for pixel in image.pixels_mut() {
        pixel.0 = premultiplied(pixel.0);
    }
    while UVec2::from(image.dimensions()) != size {
        let width = image.width().div_ceil(2).max(size.x);
        let height = image.height().div_ceil(2).max(size.y);
        image = image::imageops::thumbnail(&image, width, height);
    }
    image
}

fn row_of(gradient: &Gradient) -> RgbaImage {
    RgbaImage::from_fn(GRADIENT_STEPS, 1, |step, _| {
        // The first step is the colour before the start, even if two stops lie right there.
        let offset = step as f32 / (GRADIENT_STEPS - 1) as f32;
        let offset = if step == 0 { -1.0 } else { offset };
        let [red, green, blue, alpha] = gradient.color_at(offset).map(|own| own.clamp(0.0, 1.0));
        let color = [red * alpha, green * alpha, blue * alpha, alpha];
        color.map(|channel| (channel * 255.0 + 0.5) as u8).into()
    })
}

pub fn premultiplied([red, green, blue, alpha]: [u8; 4]) -> [u8; 4] {
    let faded = |channel: u8| ((channel as u16 * alpha as u16 + 127) / 255) as u8;
    [faded(red), faded(green), faded(blue), alpha]
}
