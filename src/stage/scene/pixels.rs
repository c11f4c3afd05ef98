//! A picture's pixels, shared until someone changes them.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use image::RgbaImage;

use super::{Rgba, multiplied};

#[derive(Clone)]
pub struct Pixels {
    image: Arc<RgbaImage>,
    version: u64,
}

/// A number that nothing else has had.
fn fresh_id() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

impl Pixels {
    pub fn new(image: RgbaImage) -> Self {
        Self {
            image: Arc::new(image),
            version: fresh_id(),
        }
    }

    pub fn image(&self) -> &RgbaImage {
        &self.image
    }

    pub fn image_mut(&mut self) -> &mut RgbaImage {
        self.version = fresh_id();
        Arc::make_mut(&mut self.image)
    }

    pub fn tinted(&self, tint: Rgba) -> Self {
        let mut image = self.image().clone();
        for pixel in image.pixels_mut() {
            let color = multiplied(pixel.0.map(f32::from), tint);
            pixel.0 = color.map(|channel| channel.round() as u8);
        }
        Self::new(image)
    }

    pub fn is_opaque(&self) -> bool {
        self.image.pixels().all(|pixel| pixel[3] == u8::MAX)
    }

    /// Two with the same version have the same pixels.
    pub fn version(&self) -> u64 {
        self.version
    }
}
