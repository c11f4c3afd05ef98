//! Where the pixels of each texture are: with the driver, or in memory while that is quicker.

use std::cell::OnceCell;

use rustc_hash::FxHashMap;
use wgpu::{BindGroup, TextureFormat, TextureUsages};

use super::Gpu;
use super::pipelines::Pipelines;
use crate::nannou::prelude::{UVec2, default};
use crate::stage::raster::{MemoryImage, Precision, Sampling, Texture, TextureMap};
use crate::stage::scene::Rgba;

pub struct Storage {
    gpu: Gpu,
    deep_format: OnceCell<TextureFormat>,
    with_driver: TextureMap<WithDriver>,
    /// These are newer than the driver's.
    in_memory: TextureMap<InMemory>,
}

struct WithDriver {
    texture: wgpu::Texture,
    bindings: FxHashMap<Sampling, BindGroup>,
}

struct InMemory {
    image: MemoryImage,
    /// The driver's copy to show, with eight bits a colour.
    shown: Texture,
    /// The background in that copy, while it is up to date.
    shown_over: Option<Rgba>,
}

impl Storage {
    pub fn new(gpu: &Gpu) -> Self {
        Self {
            gpu: gpu.clone(),
            deep_format: OnceCell::new(),
            with_driver: default(),
            in_memory: default(),
        }
    }

    pub fn format_of(&self, texture: &Texture) -> TextureFormat {
        match texture.precision() {
            Precision::EightBits => TextureFormat::Rgba8Unorm,
            Precision::SixteenBits => self.deep_format(),
        }
    }

    /// The format of layers.
    pub fn deep_format(&self) -> TextureFormat {
        *self.deep_format.get_or_init(|| self.gpu.layer_format())
    }

    /// Gives the driver's `texture` the pixels of an `image`.
    pub fn set(&mut self, texture: &Texture, image: &MemoryImage) {
        let own = self.with_driver(texture);
        let channels = image.pixels.as_flattened().iter().copied();
        let bytes: Vec<u8> = match own.format() {
            TextureFormat::Rgba16Unorm => channels.flat_map(u16::to_le_bytes).collect(),
            TextureFormat::Rgba16Float => channels.flat_map(half_float).collect(),
            _ => channels.map(|channel| (channel >> 8) as u8).collect(),
        };
        self.gpu.write(&own, UVec2::ZERO, texture.size(), &bytes);
    }

    fn entry(&mut self, texture: &Texture) -> &mut WithDriver {
        let format = self.format_of(texture);
        let entry = self.with_driver.get_or_insert_with(texture, || {
            let usage = TextureUsages::RENDER_ATTACHMENT
                | TextureUsages::TEXTURE_BINDING
                | TextureUsages::COPY_SRC
                | TextureUsages::COPY_DST;
            WithDriver {
                texture: self.gpu.texture(texture.size(), format, 1, usage),
                bindings: default(),
            }
        });
        if let Some(newer) = self.in_memory.remove(texture) {
            let bytes = bytemuck::cast_slice(&newer.image.pixels);
            self.gpu
                .write(&entry.texture, UVec2::ZERO, texture.size(), bytes);
        }
        entry
    }

    /// From here on the driver has it.
    pub fn with_driver(&mut self, texture: &Texture) -> wgpu::Texture {
        self.entry(texture).texture.clone()
    }

    pub fn binding(
        &mut self,
        texture: &Texture,
        sampling: Sampling,
        pipelines: &mut Pipelines,
    ) -> BindGroup {
        let entry = self.entry(texture);
        let binding = entry.bindings.entry(sampling).or_insert_with(|| {
            pipelines.bind_picture(&entry.texture.create_view(&default()), sampling)
        });
        binding.clone()
    }

    pub fn is_in_memory(&self, texture: &Texture) -> bool {
        self.in_memory.get(texture).is_some()
    }

    /// Its pixels in memory, to be changed. They are blank if the driver had them.
    pub fn in_memory(&mut self, texture: &Texture) -> &mut MemoryImage {
        let entry = self.in_memory.get_or_insert_with(texture, || InMemory {
            image: MemoryImage::blank(texture.size()),
            shown: Texture::new(texture.size(), Precision::EightBits),
            shown_over: None,
        });
        entry.shown_over = None;
        &mut entry.image
    }

    /// If `texture` is in memory, it stays there, and this is a copy of it over the `background`.
    pub fn shown_over(&mut self, texture: &Texture, background: Rgba) -> Option<Texture> {
        let mut entry = self.in_memory.remove(texture)?;
        let shown = entry.shown.clone();
        if entry.shown_over != Some(background) {
            entry.shown_over = Some(background);
            let bytes = entry.image.bytes_over(background, false);
            let copy = self.with_driver(&shown);
            self.gpu.write(&copy, UVec2::ZERO, shown.size(), &bytes);
        }
        self.in_memory.insert(texture, entry);
        Some(shown)
    }

    /// Lays a `texture` that is in memory over the `background`, straight into a `target` of its size.
    /// Returns whether that could be done.
    pub fn write_over(&self, texture: &Texture, background: Rgba, target: &wgpu::Texture) -> bool {
        let is_blue_first = target.format() == TextureFormat::Bgra8Unorm;
        let can_take_bytes = target.usage().contains(TextureUsages::COPY_DST)
            && (is_blue_first || target.format() == TextureFormat::Rgba8Unorm);
        let Some(entry) = self.in_memory.get(texture).filter(|_| can_take_bytes) else {
            return false;
        };
        let bytes = entry.image.bytes_over(background, is_blue_first);
        self.gpu.write(target, UVec2::ZERO, texture.size(), &bytes);
        self.gpu.queue.submit([]);
        true
    }

    pub fn free_dropped(&mut self) {
        self.in_memory.free_dropped();
        self.with_driver.free_dropped();
    }
}

/// The bytes of the half float for a `channel` that is in 65,535ths.
fn half_float(channel: u16) -> [u8; 2] {
    const LOST_BITS: u32 = f32::MANTISSA_DIGITS - 11;
    /// Times this, a float has the exponent that the half float needs, even where that is subnormal.
    const REBIASING: f32 = f32::from_bits(15 << 23);
    let float = f32::from(channel) / f32::from(u16::MAX) * REBIASING;
    ((float.to_bits() >> LOST_BITS) as u16).to_le_bytes()
}
