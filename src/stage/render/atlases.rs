//! The driver's copies of nannou's glyph atlases.

use bevy::prelude::{AssetId, Image};
use bevy::text::FontAtlas;
use nannou::glam::uvec2;
use rustc_hash::FxHashMap;
use wgpu::util::DeviceExt;
use wgpu::{BindGroup, TextureFormat, TextureUsages};

use super::Gpu;
use super::gpu::describe_texture;
use super::pipelines::Pipelines;

#[derive(Default)]
pub(super) struct Atlases(FxHashMap<AssetId<Image>, Uploaded>);

struct Uploaded {
    /// An atlas changes only by gaining glyphs.
    glyphs: usize,
    binding: BindGroup,
}

impl Atlases {
    /// Uploads what is new, and drops what nannou has dropped.
    pub fn follow<'a>(
        &mut self,
        originals: impl Iterator<Item = (&'a FontAtlas, &'a Image)>,
        gpu: &Gpu,
        pipelines: &Pipelines,
    ) {
        let mut old = std::mem::take(&mut self.0);
        for (atlas, image) in originals {
            let (id, glyphs) = (atlas.texture.id(), atlas.glyph_to_atlas_index.len());
            let kept = old.remove(&id).filter(|copy| copy.glyphs == glyphs);
            let upload = || Uploaded { glyphs, binding: pipelines.bind(&upload(image, gpu)) };
            self.0.insert(id, kept.unwrap_or_else(upload));
        }
    }

    pub fn binding(&self, atlas: AssetId<Image>) -> Option<&BindGroup> {
        self.0.get(&atlas).map(|copy| &copy.binding)
    }
}

/// The glyphs are white, so their alpha is all there is to keep.
fn upload(image: &Image, gpu: &Gpu) -> wgpu::TextureView {
    let pixels = image.data.as_deref().unwrap_or_default().as_chunks().0;
    let alphas: Vec<u8> = pixels.iter().map(|&[_, _, _, alpha]| alpha).collect();
    let size = uvec2(image.width(), image.height());
    let texture = describe_texture(size, TextureFormat::R8Unorm, TextureUsages::TEXTURE_BINDING);
    gpu.device
        .create_texture_with_data(&gpu.queue, &texture, Default::default(), &alphas)
        .create_view(&Default::default())
}
