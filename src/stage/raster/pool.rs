//! Textures that are used again from frame to frame, and the limit on how many there may be.

use super::device::Device;
use super::textures::{MOST_BYTES, Precision, Texture};
use crate::nannou::glam::UVec2;
use crate::stage::context::{Error, Result};

const MOST_TEXTURES: usize = 4096;
/// Spare textures are dropped once they take this much.
const MOST_SPARE_BYTES: u64 = 128 << 20;

/// Textures to paint on. They are used again, since fresh memory is slow to touch.
#[derive(Default)]
pub struct TexturePool {
    textures: Vec<Pooled>,
    has_run_out: bool,
}

struct Pooled {
    texture: Texture,
    was_used: bool,
}

impl TexturePool {
    /// Drops the textures that the last frame had no use for.
    pub fn start_frame(&mut self) {
        self.has_run_out = false;
        self.textures
            .retain(|pooled| pooled.was_used || !pooled.texture.is_spare());
        for pooled in &mut self.textures {
            pooled.was_used = false;
        }
    }

    /// It may hold any pixels. If there is no room, `check` will say so.
    pub fn take(&mut self, size: UVec2, precision: Precision, device: &mut dyn Device) -> Texture {
        for pooled in &mut self.textures {
            let texture = &pooled.texture;
            if texture.is_spare() && texture.size() == size && texture.precision() == precision {
                pooled.was_used = true;
                return texture.clone();
            }
        }
        let texture = Texture::new(size, precision);
        if self.spare_bytes() > MOST_SPARE_BYTES || !self.has_room_for(&texture) {
            self.textures.retain(|pooled| !pooled.texture.is_spare());
            device.free_dropped();
        }
        if !self.has_room_for(&texture) || size.max_element() > device.longest_side() {
            self.has_run_out = true;
            return Texture::new(UVec2::ONE, precision);
        }
        self.textures.push(Pooled {
            texture: texture.clone(),
            was_used: true,
        });
        texture
    }

    fn spare_bytes(&self) -> u64 {
        let textures = self.textures.iter().map(|pooled| &pooled.texture);
        let spare = textures.filter(|texture| texture.is_spare());
        spare.map(Texture::bytes).sum()
    }

    fn has_room_for(&self, texture: &Texture) -> bool {
        let each = self.textures.iter().map(|pooled| pooled.texture.bytes());
        let room = MOST_BYTES - each.sum::<u64>();
        texture.bytes() <= room && self.textures.len() < MOST_TEXTURES
    }

    /// Once it has, nothing more is worth painting in this frame.
    pub fn has_run_out(&self) -> bool {
        self.has_run_out
    }

    pub fn check(&self) -> Result {
        if !self.has_run_out {
            return Ok(());
        }
        Err(Error::input(format!(
            "the sketch has too many or too large layers: they may take {} GiB, at 8 bytes a \
             pixel, and number {MOST_TEXTURES}; use fewer or smaller ones, or a smaller --size",
            MOST_BYTES >> 30
        )))
    }
}
