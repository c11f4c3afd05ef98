//! A graphics driver as a device for `raster`.

use std::ops::Range;

use image::RgbaImage;
use wgpu::TextureFormat;

use super::Gpu;
use super::gpu::{size_of, tiles};
use super::passes::{Call, Passes, Target};
use super::read_out::{read_tile, wait_for};
use super::storage::Storage;
use crate::nannou::prelude::UVec2;
use crate::stage::context::Result;
use crate::stage::raster::{
    Batch, Device, Driver, Geometry, Ink, MemoryImage, Mixing, Precision, Sampling, Start, Style,
    Texture, View, crowd_of_specks, suits_the_processor,
};
use crate::stage::scene::{Bounds, CLEAR, Rgba};

/// The samples of a large texture are taken a tile at a time, so that they need little memory.
const TILE: u32 = 2048;
const MOST_SAMPLED_AT_ONCE: u64 = 3 * TILE as u64 * TILE as u64;
/// Only the part of a texture that changes gets samples. It is a multiple of this, so that the same
/// few scratch textures will do.
const TILE_STEP: u32 = 256;
/// In bytes.
const EIGHT_BIT_PIXEL: u32 = 4;

/// Paints with a graphics driver.
pub struct GpuDevice {
    gpu: Gpu,
    storage: Storage,
    passes: Passes,
    /// What a crowd of specks is painted on.
    sheet: Option<Texture>,
}

/// The first batches of a pass, as a picture in memory.
struct Beginning {
    batches: usize,
    picture: Texture,
    background: Rgba,
    /// Whether it lies exactly on the whole target.
    is_pixel_for_pixel: bool,
}

impl GpuDevice {
    pub fn new(gpu: &Gpu) -> Self {
        Self {
            gpu: gpu.clone(),
            storage: Storage::new(gpu),
            passes: Passes::new(gpu),
            sheet: None,
        }
    }

    /// Paints any of the driver's textures, such as a window's, in one pass.
    pub fn paint_whole(
        &mut self,
        geometry: &Geometry,
        texture: &wgpu::Texture,
        area: Bounds,
        start: Start,
    ) {
        let beginning = self.begin_in_memory(geometry, texture, area, start);
        if let Some(own) = &beginning
            && own.batches == geometry.batches.len()
            && own.is_pixel_for_pixel
            && self
                .storage
                .write_over(&own.picture, own.background, texture)
        {
            return;
        }
        let whole = self.passes.upload(geometry, area);
        let mut calls = Vec::new();
        let mut batches = &geometry.batches[..];
        if let Some(own) = beginning
            && let Some(shown) = self.storage.shown_over(&own.picture, own.background)
        {
            calls.push(if own.is_pixel_for_pixel {
                self.replacing(&shown, Sampling::Blocky, whole)
            } else {
                self.replacing(&shown, Sampling::Smooth, batches[0].indices.clone())
            });
            batches = &batches[own.batches..];
        }
        calls.extend(self.calls_for(batches, texture.format()));
        let target = Target {
            texture,
            area,
            start,
            backdrop: self.backdrop_of(geometry),
            in_backdrop: UVec2::ZERO,
        };
        self.passes.paint(geometry, &calls, &target);
    }

    /// A software driver is spared the first batches, if they are a layer that is in memory anyway or
    /// a crowd of specks.
    fn begin_in_memory(
        &mut self,
        geometry: &Geometry,
        target: &wgpu::Texture,
        area: Bounds,
        start: Start,
    ) -> Option<Beginning> {
        let Start::Clear(background) = start else {
            return None;
        };
        if !self.gpu.is_software() {
            return None;
        }
        let size = size_of(target);
        if let Some((layer, _)) = geometry.first_picture() {
            return self.storage.is_in_memory(layer).then(|| Beginning {
                batches: 1,
                picture: layer.clone(),
                background,
                is_pixel_for_pixel: layer.size() == size && geometry.starts_by_covering(area),
            });
        }
        let scale = size.x as f32 / area.size().x;
        let view = View { area, scale };
        let crowd = crowd_of_specks(geometry, view);
        // It is handed over with eight bits a colour, which would not do for a layer.
        if crowd.is_empty() || target.format().block_copy_size(None) != Some(EIGHT_BIT_PIXEL) {
            return None;
        }
        let sheet = self.sheet.take().filter(|sheet| sheet.size() == size);
        let sheet = sheet.unwrap_or(Texture::new(size, Precision::SixteenBits));
        let image = self.storage.in_memory(&sheet);
        image.clear(CLEAR);
        image.paint_specks(geometry, crowd, view);
        self.sheet = Some(sheet.clone());
        Some(Beginning {
            batches: crowd.len(),
            picture: sheet,
            background,
            is_pixel_for_pixel: true,
        })
    }

    /// Puts a `picture` in the place of what is under a `quad`.
    fn replacing(&mut self, picture: &Texture, sampling: Sampling, quad: Range<u32>) -> Call {
        Call {
            style: Style::flat(Ink::Textured, Mixing::Replace),
            picture: Some(self.binding(picture, sampling)),
            shading: None,
            indices: quad,
        }
    }

    /// How long the driver takes over this on a texture like the `window`'s, which itself may have
    /// to wait for the display. If the driver fails, it takes for ever.
    pub(super) fn seconds_to_paint(
        &mut self,
        geometry: &Geometry,
        window: &wgpu::Texture,
        start: Start,
        clock: fn() -> f64,
    ) -> f64 {
        let aside = self.passes.scratch(size_of(window), window.format(), 1);
        let aside = aside.texture();
        let gpu = self.gpu.clone();
        let seconds_left = || {
            let began = clock();
            wait_for(&gpu, aside).map_or(f64::INFINITY, |()| clock() - began)
        };
        // The first time, pipelines are compiled and memory is found.
        let [_, painting] = [(); 2].map(|()| {
            self.paint_whole(geometry, aside, View::whole(size_of(aside)).area, start);
            seconds_left()
        });
        let only_asking = seconds_left();
        painting - only_asking.min(painting / 2.0)
    }

    /// Samples cannot be loaded from pixels. So each tile is painted aside, starting with a picture
    /// of what is there, and is then copied back.
    fn paint_over_with_samples(&mut self, geometry: &Geometry, texture: &Texture, view: View) {
        let whole = self.passes.upload(geometry, view.area);
        let mut calls = vec![self.replacing(texture, Sampling::Blocky, whole)];
        calls.extend(self.calls_for(&geometry.batches, self.storage.format_of(texture)));

        let bounds = geometry.bounds();
        let from = view.to_texture(bounds.min).as_uvec2().min(texture.size());
        let from = from / TILE_STEP * TILE_STEP;
        let to = view.to_texture(bounds.max).as_uvec2().min(texture.size());
        let to = ((to / TILE_STEP + 1) * TILE_STEP).min(texture.size());
        let own = self.storage.with_driver(texture);
        for tile in tiles(to.saturating_sub(from), TILE) {
            let corner = from + tile.corner;
            let aside = self.passes.scratch(tile.size, own.format(), 1);
            let min = view.area.min + corner.as_vec2() / view.scale;
            let target = Target {
                texture: aside.texture(),
                area: Bounds::new(min, min + tile.size.as_vec2() / view.scale),
                start: Start::Clear(CLEAR),
                backdrop: self.backdrop_of(geometry),
                in_backdrop: corner,
            };
            self.passes.paint(geometry, &calls, &target);
            let size = tile.size.min(texture.size() - corner);
            self.gpu.copy(aside.texture(), &own, corner, size);
        }
    }

    fn calls_for(&mut self, batches: &[Batch], format: TextureFormat) -> Vec<Call> {
        let mut calls = Vec::with_capacity(batches.len());
        for batch in batches {
            let picture = batch.picture.as_ref();
            calls.push(Call {
                style: batch.style,
                picture: picture.map(|(texture, sampling)| self.binding(texture, *sampling)),
                shading: batch.shading.clone(),
                indices: batch.indices.clone(),
            });
            if format == TextureFormat::Rgba16Float {
                calls.extend(clamping_after(batch));
            }
        }
        calls
    }

    fn backdrop_of(&mut self, geometry: &Geometry) -> Option<wgpu::BindGroup> {
        Some(self.binding(geometry.backdrop.as_ref()?, Sampling::Blocky))
    }

    fn binding(&mut self, texture: &Texture, sampling: Sampling) -> wgpu::BindGroup {
        let pipelines = &mut self.passes.pipelines;
        self.storage.binding(texture, sampling, pipelines)
    }

    /// Whether the processor is quicker than the driver at this, and has the pixels that it needs.
    fn can_paint_in_memory(&self, target: &Texture, start: Start) -> bool {
        let has_pixels = matches!(start, Start::Clear(_)) || self.storage.is_in_memory(target);
        has_pixels
            && self.gpu.is_software()
            && self.storage.format_of(target) == TextureFormat::Rgba16Unorm
    }
}

/// Floating point lets added light go past white, and subtracted light below black. The same
/// triangles, painted once more, bring it back.
fn clamping_after(batch: &Batch) -> Option<Call> {
    let mixing = match batch.style.mixing {
        Mixing::Add => Mixing::AtMostWhite,
        Mixing::Subtract => Mixing::AtLeastBlack,
        _ => return None,
    };
    Some(Call {
        style: Style::flat(Ink::Plain, mixing),
        picture: None,
        shading: None,
        indices: batch.indices.clone(),
    })
}

impl Driver for GpuDevice {
    fn start_frame(&mut self) {
        self.passes.start_frame();
    }

    fn adopt(&mut self, texture: &Texture, image: &MemoryImage) {
        self.storage.set(texture, image);
    }

    fn read(&mut self, texture: &Texture) -> Result<RgbaImage> {
        let mut image = RgbaImage::new(texture.size().x, texture.size().y);
        let own = self.storage.with_driver(texture);
        self.gpu.check()?;
        read_tile(&self.gpu, &own, &mut image, UVec2::ZERO)?;
        Ok(image)
    }
}

impl Device for GpuDevice {
    fn has_half_floats(&self) -> bool {
        self.storage.deep_format() == TextureFormat::Rgba16Float
    }

    fn longest_side(&self) -> u32 {
        self.gpu.longest_side()
    }

    fn write(&mut self, texture: &Texture, corner: UVec2, size: UVec2, rgba: &[u8]) {
        let own = self.storage.with_driver(texture);
        self.gpu.write(&own, corner, size, rgba);
    }

    fn paint(&mut self, geometry: &Geometry, target: &Texture, view: View, start: Start) {
        if self.can_paint_in_memory(target, start) && suits_the_processor(geometry, view) {
            let image = self.storage.in_memory(target);
            if let Start::Clear(color) = start {
                image.clear(color);
            }
            return image.paint_specks(geometry, &geometry.batches, view);
        }
        let own = self.storage.with_driver(target);
        let is_small = target.size().as_u64vec2().element_product() <= MOST_SAMPLED_AT_ONCE;
        match start {
            _ if !geometry.needs_samples() => self.paint_whole(geometry, &own, view.area, start),
            Start::Clear(_) if is_small => self.paint_whole(geometry, &own, view.area, start),
            Start::Clear(_) => {
                self.paint_whole(&Geometry::default(), &own, view.area, start);
                self.paint_over_with_samples(geometry, target, view);
            }
            Start::Keep => self.paint_over_with_samples(geometry, target, view),
        }
    }

    fn copy(&mut self, from: &Texture, to: &Texture) {
        let source = self.storage.with_driver(from);
        let copy = self.storage.with_driver(to);
        self.gpu.copy(&source, &copy, UVec2::ZERO, from.size());
    }

    fn free_dropped(&mut self) {
        self.storage.free_dropped();
    }
}
