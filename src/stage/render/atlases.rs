//! The driver's copies of nannou's glyph atlases.

use nannou::prelude::{Image, bevy_asset::AssetId};
use rustc_hash::FxHashMap;
use wgpu::util::DeviceExt;
use wgpu::{BindGroup, TextureFormat, TextureUsages};

use super::Gpu;
use super::gpu::describe_texture;
use super::pipelines::Pipelines;
use crate::stage::scene::Atlas;

#[derive(Default)]
pub struct Atlases(FxHashMap<AssetId<Image>, Uploaded>);

struct Uploaded {
    /// An atlas changes only by gaining glyphs.
    glyphs: usize,
    binding: BindGroup,
}

impl Atlases {
    /// Uploads what is new, and drops what nannou has dropped.
    pub fn follow<'a>(
        &mut self,
        originals: impl Iterator<Item = Atlas<'a>>,
        gpu: &Gpu,
        pipelines: &Pipelines,
    ) {
        let mut old = std::mem::take(&mut self.0);
        for atlas @ Atlas { id, glyphs, .. } in originals {
            let kept = old.remove(&id).filter(|copy| copy.glyphs == glyphs);
            let upload = || Uploaded { glyphs, binding: pipelines.bind(&upload(&atlas, gpu)) };
            self.0.insert(id, kept.unwrap_or_else(upload));
        }
    }

    pub fn binding(&self, atlas: AssetId<Image>) -> Option<&BindGroup> {
        self.0.get(&atlas).map(|copy| &copy.binding)
    }
}

/// The glyphs are white, so their alpha is all there is to keep.
fn upload(atlas: &Atlas, gpu: &Gpu) -> wgpu::TextureView {
    let pixels = atlas.rgba.as_chunks().0;
    let alphas: Vec<u8> = pixels.iter().map(|&[_, _, _, alpha]| alpha).collect();
    let texture =
        describe_texture(atlas.size, TextureFormat::R8Unorm, TextureUsages::TEXTURE_BINDING);
    gpu.device
        .create_texture_with_data(&gpu.queue, &texture, Default::default(), &alphas)
        .create_view(&Default::default())
}
