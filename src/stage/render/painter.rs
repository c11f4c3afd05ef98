//! Paints a frame onto a window or into an image, as smoothly as there is time for.

use image::RgbaImage;
use wgpu::{TextureFormat, TextureUsages};

use super::Gpu;
use super::device::GpuDevice;
use super::gpu::{size_of, tiles};
use super::read_out::read_tile;
use crate::nannou::prelude::UVec2;
use crate::stage::context::Result;
use crate::stage::raster::{Cache, Fineness, Rasterizer, Start, View, unmultiplied};
use crate::stage::scene::{Bounds, Frame};

/// Every driver has textures of this size. An image is painted a tile at a time.
const TILE: u32 = 2048;
/// A window of up to so many pixels has time for sixteen samples of each.
const FINE_PIXELS_IN_SOFTWARE: u32 = 100_000;
const FINE_PIXELS_IN_HARDWARE: u32 = 2_100_000;

pub struct Painter {
    pub gpu: Gpu,
    device: GpuDevice,
    cache: Cache,
}

impl Painter {
    pub fn new(gpu: Gpu) -> Self {
        Self {
            device: GpuDevice::new(&gpu),
            cache: Cache::default(),
            gpu,
        }
    }

    /// Paints a window's frame.
    pub fn paint(&mut self, texture: &wgpu::Texture, frame: &Frame) -> Result {
        let size = size_of(texture);
        let area = View::whole(size).area;
        let fineness = self.fineness_for_window(size);
        let mut rasterizer = start(frame, &mut self.cache, &mut self.device)?;
        rasterizer.paint(area, fineness, &mut self.device, |geometry, device| {
            device.paint_whole(geometry, texture, area, Start::Clear(frame.background));
        })?;
        self.gpu.check()
    }

    fn fineness_for_window(&self, size: UVec2) -> Fineness {
        let affordable = if self.gpu.is_software() {
            FINE_PIXELS_IN_SOFTWARE
        } else {
            FINE_PIXELS_IN_HARDWARE
        };
        let can_be_doubled = 2 * size.max_element() <= self.gpu.longest_side();
        if size.element_product() <= affordable && can_be_doubled {
            Fineness::Sixteen
        } else {
            Fineness::Four
        }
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
