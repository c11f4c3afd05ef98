//! Gets the pixels of a texture back from the driver.

use image::RgbaImage;
use wgpu::{Buffer, BufferUsages, Texture};

use super::Gpu;
use crate::nannou::prelude::{UVec2, default};
use crate::stage::context::{Error, Result};

const BYTES_A_PIXEL: usize = 4;

/// Copies `tile` into `image`, from a `corner` on, as far as it fits.
pub fn read_tile(gpu: &Gpu, tile: &Texture, image: &mut RgbaImage, corner: UVec2) -> Result {
    let alignment = wgpu::COPY_BYTES_PER_ROW_ALIGNMENT as usize;
    let tile_row = (tile.width() as usize * BYTES_A_PIXEL).next_multiple_of(alignment);
    let buffer = read_into_buffer(gpu, tile, tile.size(), tile_row)?;

    let image_row = image.width() as usize * BYTES_A_PIXEL;
    let left = corner.x as usize * BYTES_A_PIXEL;
    let width = (tile.width() as usize * BYTES_A_PIXEL).min(image_row - left);
    let rows = image.chunks_mut(image_row).skip(corner.y as usize);
    for (row, painted) in rows.zip(buffer.get_mapped_range(..).chunks(tile_row)) {
        row[left..][..width].copy_from_slice(&painted[..width]);
    }
    Ok(())
}

/// Waits until `texture` is painted. A browser lets nothing wait for that but reading a pixel.
pub fn wait_for(gpu: &Gpu, texture: &Texture) -> Result {
    let one_pixel = wgpu::Extent3d::default();
    read_into_buffer(
        gpu,
        texture,
        one_pixel,
        wgpu::COPY_BYTES_PER_ROW_ALIGNMENT as usize,
    )?;
    Ok(())
}

fn read_into_buffer(
    gpu: &Gpu,
    texture: &Texture,
    size: wgpu::Extent3d,
    bytes_a_row: usize,
) -> Result<Buffer> {
    let buffer = gpu.buffer(bytes_a_row * size.height as usize, BufferUsages::MAP_READ);
    let destination = wgpu::TexelCopyBufferInfo {
        buffer: &buffer,
        layout: wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some(bytes_a_row as u32),
            ..default()
        },
    };
    let mut encoder = gpu.device.create_command_encoder(&default());
    encoder.copy_texture_to_buffer(texture.as_image_copy(), destination, size);
    gpu.queue.submit([encoder.finish()]);

    let (sender, mapped) = std::sync::mpsc::channel();
    buffer.map_async(wgpu::MapMode::Read, .., move |outcome| {
        sender.send(outcome).ok();
    });
    gpu.wait();
    match mapped.try_recv() {
        Ok(Ok(())) => Ok(buffer),
        _ => Err(Error::failure(
            "the graphics driver did not hand the picture back; try a smaller --size",
        )),
    }
}
