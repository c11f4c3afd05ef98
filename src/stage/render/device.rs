//! A graphics driver as a device for `raster`.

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
    Batch, Device, Driver, Geometry, Ink, MemoryImage, Mixing, Sampling, Start, Style, Texture,
    View, suits_the_processor,
};
use crate::stage::scene::{Bounds, CLEAR, Rgba, WHITE};

/// The samples of a large texture are taken a tile at a time, so that they need little memory.
const TILE: u32 = 2048;
const MOST_SAMPLED_AT_ONCE: u64 = 3 * TILE as u64 * TILE as u64;
/// Only the part of a texture that changes gets samples. It is a multiple of this, so that the same
/// few scratch textures will do.
const TILE_STEP: u32 = 256;

/// Paints with a graphics driver.
pub struct GpuDevice {
    gpu: Gpu,
    storage: Storage,
    passes: Passes,
}

impl GpuDevice {
    pub fn new(gpu: &Gpu) -> Self {
        Self {
            gpu: gpu.clone(),
            storage: Storage::new(gpu),
            passes: Passes::new(gpu),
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
        let calls = self.calls_for(geometry, texture.format(), start);
        let target = Target {
            texture,
            area,
            start,
            backdrop: self.backdrop_of(geometry),
            in_backdrop: UVec2::ZERO,
        };
        self.passes.upload(geometry, area);
        self.passes.paint(geometry, &calls, &target);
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
        let under = Call {
            style: Style::flat(Ink::Textured, Mixing::Replace),
            picture: Some(self.binding(texture, Sampling::Blocky)),
            shading: None,
            indices: self.passes.upload(geometry, view.area),
        };
        let mut calls = vec![under];
        calls.extend(self.calls_for(geometry, self.storage.format_of(texture), Start::Keep));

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

    fn calls_for(&mut self, geometry: &Geometry, format: TextureFormat, start: Start) -> Vec<Call> {
        let mut calls = Vec::with_capacity(geometry.batches.len());
        for batch in &geometry.batches {
            let mut style = batch.style;
            let mut picture = batch.picture.clone();
            if let (Start::Clear(background), true) = (start, calls.is_empty())
                && let Some(shown) = self.canvas_over(geometry, background)
            {
                style.mixing = Mixing::Replace;
                picture = Some(shown);
            }
            calls.push(Call {
                style,
                picture: picture.map(|(texture, sampling)| self.binding(&texture, sampling)),
                shading: batch.shading.clone(),
                indices: batch.indices.clone(),
            });
            if format == TextureFormat::Rgba16Float {
                calls.extend(clamping_after(batch));
            }
        }
        calls
    }

    /// If the first thing painted is a layer in memory, just as it is, then it can stay in memory.
    /// Laying it over the `background` there spares the driver a blend.
    fn canvas_over(
        &mut self,
        geometry: &Geometry,
        background: Rgba,
    ) -> Option<(Texture, Sampling)> {
        let first = geometry.batches.first()?;
        let (texture, sampling) = first.picture.as_ref()?;
        let [_, _, tint] = *geometry.buffers.vertices.first()?;
        let is_one_quad = first.indices == (0..6);
        if !is_one_quad || tint != WHITE || first.style != Style::flat(Ink::Textured, Mixing::Over)
        {
            return None;
        }
        Some((self.storage.shown_over(texture, background)?, *sampling))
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
            return image.paint_specks(geometry, view);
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
