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
            Precision::SixteenBits => *self.deep_format.get_or_init(|| self.gpu.layer_format()),
        }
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
            let bytes = entry.image.bytes_over(background);
            let copy = self.with_driver(&shown);
            self.gpu.write(&copy, UVec2::ZERO, shown.size(), &bytes);
        }
        self.in_memory.insert(texture, entry);
        Some(shown)
    }

    pub fn free_dropped(&mut self) {
        self.in_memory.free_dropped();
        self.with_driver.free_dropped();
    }
}
