//! Textures by name. A device gives each its memory when it first meets it.

use std::rc::{Rc, Weak};

use rustc_hash::FxHashMap;

use crate::nannou::glam::UVec2;

/// Beyond this, a driver is likely to fail, or to bring the whole computer to a halt.
pub const MOST_BYTES: u64 = 2 << 30;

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

    pub(super) fn is_spare(&self) -> bool {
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

    /// Each texture that is still in use, with what is kept for it.
    pub fn iter(&self) -> impl Iterator<Item = (Texture, &T)> {
        let entries = self.entries.values();
        entries.filter_map(|(texture, kept)| Some((Texture(texture.upgrade()?), kept)))
    }

    pub fn free_dropped(&mut self) {
        self.entries
            .retain(|_, (texture, _)| texture.strong_count() > 0);
    }
}
