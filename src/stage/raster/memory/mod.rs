//! A device that needs no graphics driver. It paints the same on every platform, but runs no shader.

mod image;
mod inks;
mod specks;
mod triangles;

pub use self::image::{MemoryImage, unmultiplied};
pub use self::specks::{crowd_of_specks, suits_the_processor};
use super::{Device, Geometry, Start, Texture, TextureMap, View};
use crate::nannou::glam::UVec2;

const LONGEST_SIDE: u32 = 8192;

#[derive(Default)]
pub struct MemoryDevice {
    pub images: TextureMap<MemoryImage>,
}

impl MemoryDevice {
    pub fn take(&mut self, texture: &Texture) -> MemoryImage {
        let image = self.images.remove(texture);
        image.unwrap_or_else(|| MemoryImage::blank(texture.size()))
    }
}

impl Device for MemoryDevice {
    fn longest_side(&self) -> u32 {
        LONGEST_SIDE
    }

    fn write(&mut self, texture: &Texture, corner: UVec2, size: UVec2, rgba: &[u8]) {
        let mut image = self.take(texture);
        image.write(corner, size, rgba);
        self.images.insert(texture, image);
    }

    fn paint(&mut self, geometry: &Geometry, target: &Texture, view: View, start: Start) {
        let mut image = self.take(target);
        if let Start::Clear(color) = start {
            image.clear(color);
        }
        if suits_the_processor(geometry, view) {
            image.paint_specks(geometry, &geometry.batches, view);
        } else {
            triangles::paint(geometry, &mut image, view, &self.images);
        }
        self.images.insert(target, image);
    }

    fn copy(&mut self, from: &Texture, to: &Texture) {
        if let Some(image) = self.images.get(from) {
            self.images.insert(to, image.clone());
        }
    }

    fn free_dropped(&mut self) {
        self.images.free_dropped();
    }
}
