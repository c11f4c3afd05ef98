//! The little that a device must be able to do.

use super::{Geometry, Texture};
use crate::nannou::glam::{UVec2, Vec2};
use crate::stage::scene::{Bounds, Rgba};

/// A texture's colours are always multiplied by its alpha. Each call sees all calls before it.
pub trait Device {
    /// The most pixels along a side of a texture.
    fn longest_side(&self) -> u32;
    /// Whether its sixteen bits a colour are floating point, which has only eleven near white.
    fn has_half_floats(&self) -> bool {
        false
    }
    /// Sets a rectangle of a texture that has eight bits a colour.
    fn write(&mut self, texture: &Texture, corner: UVec2, size: UVec2, rgba: &[u8]);
    fn paint(&mut self, geometry: &Geometry, target: &Texture, view: View, start: Start);
    /// The two are alike in size and precision.
    fn copy(&mut self, from: &Texture, to: &Texture);
    /// Frees the memory of the textures that have been dropped.
    fn free_dropped(&mut self);
}

/// Which of the geometry's pixels a texture stands for.
#[derive(Clone, Copy)]
pub struct View {
    pub area: Bounds,
    /// How many of the texture's pixels lie along one of the geometry's.
    pub scale: f32,
}

/// What becomes of the pixels that a texture had.
#[derive(Clone, Copy)]
pub enum Start {
    Clear(Rgba),
    Keep,
}

impl View {
    /// Pixel for pixel.
    pub fn of(area: Bounds) -> Self {
        Self { area, scale: 1.0 }
    }

    pub fn whole(size: UVec2) -> Self {
        Self::of(Bounds::new(Vec2::ZERO, size.as_vec2()))
    }

    pub fn texture_size(&self) -> UVec2 {
        (self.area.size() * self.scale).round().as_uvec2()
    }

    pub fn to_texture(self, pixel: Vec2) -> Vec2 {
        (pixel - self.area.min) * self.scale
    }
}
