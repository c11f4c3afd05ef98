//! Paints a frame onto a window or into an image, as smoothly as there is time for.

use image::RgbaImage;
use wgpu::{TextureFormat, TextureUsages};

use super::Gpu;
use super::device::GpuDevice;
use super::fineness::Speed;
use super::gpu::{size_of, tiles};
use super::read_out::read_tile;
use crate::nannou::prelude::UVec2;
use crate::stage::context::Result;
use crate::stage::raster::{Cache, Driver, Fineness, Rasterizer, Start, View, unmultiplied};
use crate::stage::scene::{Bounds, Frame};

/// Every driver has textures of this size. An image is painted a tile at a time.
const TILE: u32 = 2048;

pub struct Painter {
    pub gpu: Gpu,
    device: GpuDevice,
    cache: Cache,
    speed: Speed,
}

impl Painter {
    pub fn new(gpu: Gpu) -> Self {
        Self {
            device: GpuDevice::new(&gpu),
            cache: Cache::default(),
            speed: Speed::default(),
            gpu,
        }
    }

    /// Paints a window's frame. The `clock` gives seconds since any moment.
    pub fn paint(&mut self, texture: &wgpu::Texture, frame: &Frame, clock: fn() -> f64) -> Result {
        let size = size_of(texture);
        let area = View::whole(size).area;
        let background = Start::Clear(frame.background);
        let mut rasterizer = start(frame, &mut self.cache, &mut self.device)?;
        let can_be_doubled = 2 * size.max_element() <= self.gpu.longest_side();
        // A software driver is known to be too slow, and a timing would only delay its start.
        if !self.gpu.is_software() && self.speed.is_timing_due(size) {
            rasterizer.paint(
                area,
                Fineness::Four,
                &mut self.device,
                |geometry, device| {
                    let seconds = device.seconds_to_paint(geometry, texture, background, clock);
                    self.speed.note(size, seconds);
                },
            )?;
        }
        let mut fineness = Fineness::Four;
        if can_be_doubled {
            fineness = self.speed.fineness_for(size);
        }
        rasterizer.paint(area, fineness, &mut self.device, |geometry, device| {
            device.paint_whole(geometry, texture, area, background);
        })?;
        self.gpu.check()
    }

    /// Paints the frame's layers and nothing else, for when steps are taken with no picture
    /// between.
    pub fn keep_up(&mut self, frame: &Frame) -> Result {
        start(frame, &mut self.cache, &mut self.device)?;
        // Or the steps would run ahead of the driver, and pile up.
        self.gpu.wait();
        self.gpu.check()
    }

    /// The frame's page, with sixteen samples a pixel.
    pub fn photograph(&mut self, frame: &Frame) -> Result<RgbaImage> {
        self.photograph_part(frame, UVec2::ZERO, frame.page.pixels)
    }

    /// The same for the pixels from a `corner` on.
    pub fn photograph_part(
        &mut self,
        frame: &Frame,
        corner: UVec2,
        pixels: UVec2,
    ) -> Result<RgbaImage> {
        self.image_of(frame, corner, pixels, Fineness::Sixteen)
    }

    /// The frame as a window of these `pixels` would show it, with four samples of each.
    pub fn capture(&mut self, frame: &Frame, pixels: UVec2) -> Result<RgbaImage> {
        self.image_of(frame, UVec2::ZERO, pixels, Fineness::Four)
    }

    fn image_of(
        &mut self,
        frame: &Frame,
        corner: UVec2,
        pixels: UVec2,
        fineness: Fineness,
    ) -> Result<RgbaImage> {
        let tiles = match fineness {
            Fineness::Four => tiles(pixels, TILE),
            Fineness::Sixteen => tiles(pixels, TILE / 2),
        };
        let mut image = RgbaImage::new(pixels.x, pixels.y);
        let Some(size) = tiles.first().map(|tile| tile.size) else {
            return Ok(image);
        };
        let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC;
        let texture = self.gpu.texture(size, TextureFormat::Rgba8Unorm, 1, usage);
        let mut rasterizer = start(frame, &mut self.cache, &mut self.device)?;
        for tile in tiles {
            let min = (corner + tile.corner).as_vec2();
            let area = Bounds::new(min, min + size.as_vec2());
            rasterizer.paint(area, fineness, &mut self.device, |geometry, device| {
                device.paint_whole(geometry, &texture, area, Start::Clear(frame.background));
            })?;
            self.gpu.check()?;
            read_tile(&self.gpu, &texture, &mut image, tile.corner)?;
        }
        if frame.background[3] < 1.0 {
            for pixel in image.pixels_mut() {
                pixel.0 = unmultiplied(pixel.0);
            }
        }
        Ok(image)
    }
}

/// Once a heavy layer is painted, its pixels stand for its shapes.
fn start<'a>(
    frame: &'a Frame,
    cache: &'a mut Cache,
    device: &mut GpuDevice,
) -> Result<Rasterizer<'a>> {
    device.start_frame();
    let rasterizer = Rasterizer::new(frame, cache, device)?;
    let of_insets = frame.insets.iter().flat_map(|inset| &inset.frame.layers);
    let layers = frame.layers.iter().chain(of_insets);
    for layer in layers.filter(|layer| layer.is_heavy()) {
        layer.forget();
    }
    Ok(rasterizer)
}
