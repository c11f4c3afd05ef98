//! The driver's copies of the pictures that are being drawn.

use ::wgpu::{BindGroup, Texture, TextureFormat, TextureUsages};
use image::RgbaImage;
use rustc_hash::FxHashMap;

use super::Gpu;
use super::gpu::describe_texture;
use super::pipelines::Pipelines;
use crate::nannou::prelude::*;
use crate::stage::scene::Pixels;

/// By version, how often it was halved, and whether it is smooth.
type Copies = FxHashMap<(u64, u32, bool), BindGroup>;

#[derive(Default)]
pub struct Pictures {
    used: Copies,
    /// Those of the frame before, which are dropped unless this one uses them too.
    earlier: Copies,
}

impl Pictures {
    pub fn start_frame(&mut self) {
        self.earlier = std::mem::take(&mut self.used);
    }

    /// `shown` is how many pixels its longer side covers. One that is shown much smaller than it is
    /// is halved first, or it would sparkle.
    pub fn get(
        &mut self,
        pixels: &Pixels,
        shown: f32,
        is_smooth: bool,
        gpu: &Gpu,
        pipelines: &Pipelines,
    ) -> BindGroup {
        let longest = pixels.image().width().max(pixels.image().height());
        let to_fit = longest
            .div_ceil(gpu.longest_side())
            .next_power_of_two()
            .ilog2();
        let halvings = ((longest as f32 / shown).log2() as u32)
            .min(longest.ilog2())
            .max(to_fit);
        let key = (pixels.version(), halvings, is_smooth);
        let upload = || {
            let image = pixels.image();
            let whole = RgbaImage::from_fn(image.width(), image.height(), |x, y| {
                premultiplied(image[(x, y)].0).into()
            });
            let image = (0..halvings).fold(whole, |image, _| halved(&image));
            let texture = blank_texture(gpu, image.dimensions().into());
            write_pixels(
                gpu,
                &texture,
                UVec2::ZERO,
                image.dimensions().into(),
                &image,
            );
            pipelines.bind_picture(&texture.create_view(&default()), is_smooth)
        };
        self.used
            .entry(key)
            .or_insert_with(|| self.earlier.remove(&key).unwrap_or_else(upload))
            .clone()
    }
}

fn halved(image: &RgbaImage) -> RgbaImage {
    image::imageops::thumbnail(image, image.width().div_ceil(2), image.height().div_ceil(2))
}

pub fn premultiplied([red, green, blue, alpha]: [u8; 4]) -> [u8; 4] {
    let faded = |channel: u8| ((channel as u16 * alpha as u16 + 127) / 255) as u8;
    [faded(red), faded(green), faded(blue), alpha]
}

pub fn blank_texture(gpu: &Gpu, size: UVec2) -> Texture {
    let usage = TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST;
    gpu.device
        .create_texture(&describe_texture(size, TextureFormat::Rgba8Unorm, usage))
}

pub fn write_pixels(gpu: &Gpu, texture: &Texture, corner: UVec2, size: UVec2, rgba: &[u8]) {
    let origin = wgpu::Origin3d {
        x: corner.x,
        y: corner.y,
        z: 0,
    };
    gpu.queue.write_texture(
        wgpu::TexelCopyTextureInfo {
            origin,
            ..texture.as_image_copy()
        },
        rgba,
        wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some(rgba.len() as u32 / size.y.max(1)),
            ..default()
        },
        wgpu::Extent3d {
            width: size.x,
            height: size.y,
            depth_or_array_layers: 1,
        },
    );
}
