//! Reads a painted page back as an image, tile by tile, so that any size needs little memory.

use image::{Rgb, RgbImage};
use nannou::glam::uvec2;
use nannou::prelude::{Draw, UVec2};
use wgpu::{BufferUsages, Texture, TextureFormat, TextureUsages};

use super::gpu::describe_texture;
use super::painter::Smoothness;
use super::{Gpu, Painter};
use crate::stage::context::{Error, Page, Result};

/// Doubled for smoothness, this is the largest texture that every driver has.
const TILE: u32 = 1024;
const BYTES_PER_PIXEL: u32 = 4;

impl Painter {
    pub fn photograph(&mut self, page: &Page, scene: &dyn Fn(&Draw)) -> Result<RgbImage> {
        let mut image = RgbImage::new(page.pixels.x, page.pixels.y);
        let tile_count = (page.pixels + TILE - 1) / TILE;
        let tile_size = (page.pixels + tile_count - 1) / tile_count;
        let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC;
        let tile = self.gpu.device.create_texture(&describe_texture(
            tile_size,
            TextureFormat::Rgba8Unorm,
            usage,
        ));
        let triangles = self.prepare(page, scene);
        for (row, column) in
            (0..tile_count.y).flat_map(|row| (0..tile_count.x).map(move |column| (row, column)))
        {
            let corner = uvec2(column, row) * tile_size;
            self.paint(&tile, page.area(corner, tile_size), Smoothness::Fine, &triangles)?;
            copy_tile(&self.gpu, &tile, &mut image, corner)?;
        }
        Ok(image)
    }
}

fn copy_tile(gpu: &Gpu, tile: &Texture, image: &mut RgbImage, corner: UVec2) -> Result {
    let row_bytes =
        (tile.width() * BYTES_PER_PIXEL).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
    let buffer = gpu.device.create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size: (row_bytes * tile.height()).into(),
        usage: BufferUsages::COPY_DST | BufferUsages::MAP_READ,
        mapped_at_creation: false,
    });
    let layout =
        wgpu::TexelCopyBufferLayout { bytes_per_row: Some(row_bytes), ..Default::default() };
    let mut encoder = gpu.device.create_command_encoder(&Default::default());
    encoder.copy_texture_to_buffer(
        tile.as_image_copy(),
        wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
        tile.size(),
    );
    gpu.queue.submit([encoder.finish()]);

    let (sender, mapped) = std::sync::mpsc::channel();
    buffer.map_async(wgpu::MapMode::Read, .., move |outcome| drop(sender.send(outcome)));
    let finished = gpu.device.poll(wgpu::PollType::wait_indefinitely());
    if finished.is_err() || !matches!(mapped.try_recv(), Ok(Ok(()))) {
        return Err(Error::failure(
            "the graphics driver did not hand the picture back; try a smaller --size",
        ));
    }

    let columns = corner.x..image.width().min(corner.x + tile.width());
    for (y, row) in
        (corner.y..image.height()).zip(buffer.get_mapped_range(..).chunks(row_bytes as usize))
    {
        for (x, pixel) in columns.clone().zip(row.chunks(BYTES_PER_PIXEL as usize)) {
            image.put_pixel(x, y, Rgb([pixel[0], pixel[1], pixel[2]]));
        }
    }
    Ok(())
}
