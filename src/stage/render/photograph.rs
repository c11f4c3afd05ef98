//! Reads a painted frame back as an image, tile by tile, so that any size needs little memory.

use image::RgbaImage;
use wgpu::{BufferUsages, Texture, TextureFormat, TextureUsages};

use super::gpu::describe_texture;
use super::passes::{Target, tiles};
use super::{Gpu, Painter};
use crate::nannou::prelude::UVec2;
use crate::stage::context::{Error, Result};
use crate::stage::scene::Frame;

/// Doubled for smoothness, this is the largest texture that every driver has.
const TILE: u32 = 1024;
const BYTES_PER_PIXEL: u32 = 4;

impl Painter {
    /// With sixteen samples a pixel.
    pub fn photograph(&mut self, frame: &Frame) -> Result<RgbaImage> {
        self.capture(frame, frame.page.pixels, true)
    }

    pub fn capture(&mut self, frame: &Frame, pixels: UVec2, is_fine: bool) -> Result<RgbaImage> {
        let (mut image, mut tile) = (RgbaImage::new(pixels.x, pixels.y), None);
        self.prepare(frame);
        for (corner, size) in tiles(pixels, if is_fine { TILE } else { 2 * TILE }) {
            let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC;
            let described = describe_texture(size, TextureFormat::Rgba8Unorm, usage);
            let texture = tile.get_or_insert_with(|| self.gpu.device.create_texture(&described));
            self.paint_part(
                &Target {
                    texture,
                    corner,
                    size,
                    background: Some(frame.background),
                },
                is_fine,
            )?;
            copy_tile(&self.gpu, texture, &mut image, corner)?;
        }
        if frame.background[3] < 1.0 {
            image
                .pixels_mut()
                .for_each(|pixel| pixel.0 = unmultiplied(pixel.0));
        }
        Ok(image)
    }
}

fn unmultiplied([red, green, blue, alpha]: [u8; 4]) -> [u8; 4] {
    let whole = |channel: u8| {
        ((channel as u32 * 255 + alpha as u32 / 2) / (alpha as u32).max(1)).min(255) as u8
    };
    [whole(red), whole(green), whole(blue), alpha]
}

fn copy_tile(gpu: &Gpu, tile: &Texture, image: &mut RgbaImage, corner: UVec2) -> Result {
    let row_bytes =
        (tile.width() * BYTES_PER_PIXEL).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
    let buffer = gpu.device.create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size: (row_bytes * tile.height()).into(),
        usage: BufferUsages::COPY_DST | BufferUsages::MAP_READ,
        mapped_at_creation: false,
    });
    let layout = wgpu::TexelCopyBufferLayout {
        bytes_per_row: Some(row_bytes),
        ..Default::default()
    };
    let mut encoder = gpu.device.create_command_encoder(&Default::default());
    encoder.copy_texture_to_buffer(
        tile.as_image_copy(),
        wgpu::TexelCopyBufferInfo {
            buffer: &buffer,
            layout,
        },
        tile.size(),
    );
    gpu.queue.submit([encoder.finish()]);

    let (sender, mapped) = std::sync::mpsc::channel();
    buffer.map_async(wgpu::MapMode::Read, .., move |outcome| {
        drop(sender.send(outcome))
    });
    let finished = gpu.device.poll(wgpu::PollType::wait_indefinitely());
    if finished.is_err() || !matches!(mapped.try_recv(), Ok(Ok(()))) {
        return Err(Error::failure(
            "the graphics driver did not hand the picture back; try a smaller --size",
        ));
    }

    let [left, width, stride] = [
        corner.x,
        tile.width().min(image.width() - corner.x),
        image.width(),
    ]
    .map(|pixels| (pixels * BYTES_PER_PIXEL) as usize);
    let rows = image.chunks_mut(stride).skip(corner.y as usize);
    for (row, painted) in rows.zip(buffer.get_mapped_range(..).chunks(row_bytes as usize)) {
        row[left..][..width].copy_from_slice(&painted[..width]);
    }
    Ok(())
}
