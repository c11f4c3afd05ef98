//! What is kept from one frame to the next.

use std::sync::Arc;

use lyon::tessellation::{FillTessellator, StrokeTessellator};

use super::glyphs::Glyphs;
use super::pictures::Pictures;
use super::pool::TexturePool;
use super::sampled::Sampled;
use super::surface::Surfaces;
use super::{Device, Geometry, Precision, Texture};
use crate::nannou::glam::UVec2;
use crate::stage::scene::{Frame, Shading};

/// Its textures belong to one device.
#[derive(Default)]
pub struct Cache {
    pub(super) pool: TexturePool,
    pub(super) glyphs: Glyphs,
    pub(super) pictures: Pictures,
    pub(super) surfaces: Surfaces,
    /// The picture that a shader last sampled.
    pub(super) sampled: Option<(Arc<Shading>, Sampled)>,
    /// The pixels of each inset of the last frame.
    pub(super) insets: Vec<(Arc<Frame>, Texture)>,
    pub(super) filler: FillTessellator,
    pub(super) stroker: StrokeTessellator,
    /// Empty, but with their memory.
    spare_geometry: Vec<Geometry>,
}

/// A device with its cache: all that painting needs besides the shapes.
pub struct Tools<'a> {
    pub device: &'a mut dyn Device,
    pub cache: &'a mut Cache,
}

impl Tools<'_> {
    pub fn start_frame(&mut self) {
        self.cache.sampled = None;
        self.cache.glyphs.forget_if_full();
        self.cache.pictures.start_frame();
        self.cache.pool.start_frame();
        self.device.free_dropped();
    }

    /// It may hold any pixels.
    pub fn texture(&mut self, size: UVec2, precision: Precision) -> Texture {
        self.cache.pool.take(size, precision, self.device)
    }

    pub fn geometry(&mut self) -> Geometry {
        self.cache.spare_geometry.pop().unwrap_or_default()
    }

    pub fn give_back(&mut self, mut geometry: Geometry) {
        geometry.clear();
        self.cache.spare_geometry.push(geometry);
    }
}
