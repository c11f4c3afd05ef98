//! Textures by name. A device gives each its memory when it first meets it.

use std::rc::{Rc, Weak};

use rustc_hash::FxHashMap;

use super::Device;
use crate::nannou::glam::UVec2;
use crate::stage::context::{Error, Result};

/// Beyond this, a driver is likely to fail, or to bring the whole computer to a halt.
const MOST_BYTES: u64 = 2 << 30;
const MOST_TEXTURES: usize = 4096;
/// Spare textures are dropped once they take this much.
const MOST_SPARE_BYTES: u64 = 128 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Precision {
    EightBits,
    /// For what is painted over again and again. With eight, a faint fade would stop short.
    SixteenBits,
}

/// Its clones are the same texture, which lasts until the last of them is dropped.
#[derive(Clone)]
pub struct Texture(Rc<Description>);

struct Description {
    size: UVec2,
    precision: Precision,
}

impl Texture {
    /// A clear one.
    pub fn new(size: UVec2, precision: Precision) -> Self {
        let size = size.max(UVec2::ONE);
        Self(Rc::new(Description { size, precision }))
    }

    pub fn size(&self) -> UVec2 {
        self.0.size
    }

    pub fn precision(&self) -> Precision {
        self.0.precision
    }

    pub fn bytes(&self) -> u64 {
        let bytes_a_pixel = match self.precision() {
            Precision::EightBits => 4,
            Precision::SixteenBits => 8,
        };
        self.size()
            .as_u64vec2()
            .element_product()
            .saturating_mul(bytes_a_pixel)
    }

    pub fn is_too_large(&self) -> bool {
        self.bytes() > MOST_BYTES
    }

    fn is_spare(&self) -> bool {
        Rc::strong_count(&self.0) == 1
    }
}

impl PartialEq for Texture {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// What a device keeps for each texture.
pub struct TextureMap<T> {
    /// By address, which no other texture can have while the `Weak` is here.
    entries: FxHashMap<*const Description, (Weak<Description>, T)>,
}

impl<T> Default for TextureMap<T> {
    fn default() -> Self {
        Self {
            entries: FxHashMap::default(),
        }
    }
}

impl<T> TextureMap<T> {
    pub fn get(&self, texture: &Texture) -> Option<&T> {
        let (_, kept) = self.entries.get(&Rc::as_ptr(&texture.0))?;
        Some(kept)
    }

    pub fn get_or_insert_with(&mut self, texture: &Texture, make: impl FnOnce() -> T) -> &mut T {
        let entry = self.entries.entry(Rc::as_ptr(&texture.0));
        let (_, kept) = entry.or_insert_with(|| (Rc::downgrade(&texture.0), make()));
        kept
    }

    pub fn insert(&mut self, texture: &Texture, kept: T) {
        let entry = (Rc::downgrade(&texture.0), kept);
        self.entries.insert(Rc::as_ptr(&texture.0), entry);
    }

    pub fn remove(&mut self, texture: &Texture) -> Option<T> {
        let (_, kept) = self.entries.remove(&Rc::as_ptr(&texture.0))?;
        Some(kept)
    }

    pub fn free_dropped(&mut self) {
        self.entries
            .retain(|_, (texture, _)| texture.strong_count() > 0);
    }
}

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
