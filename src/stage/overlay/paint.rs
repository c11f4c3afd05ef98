//! Paints egui's latest pass over a finished frame.

use egui::{Context, FullOutput, TexturesDelta};
use egui_wgpu::{Renderer, RendererOptions, ScreenDescriptor};

use crate::stage::render::Gpu;

#[derive(Default)]
pub(super) struct Paint {
    /// Made on first use, so that a start does not wait for it.
    renderer: Option<Renderer>,
    latest: Option<(Context, FullOutput)>,
    /// The changes to textures from every pass since the last frame.
    textures: TexturesDelta,
}

impl Paint {
    pub fn keep(&mut self, context: &Context, mut output: FullOutput) {
        self.textures.append(std::mem::take(&mut output.textures_delta));
        self.latest = Some((context.clone(), output));
    }

    pub fn clear(&mut self) {
        self.latest = None;
    }

    pub fn onto(&mut self, gpu: &Gpu, target: &wgpu::Texture) {
        let Some((context, output)) = self.latest.take() else { return };
        let Gpu { device, queue, .. } = gpu;
        let options = RendererOptions { dithering: false, ..Default::default() };
        let renderer =
            self.renderer.get_or_insert_with(|| Renderer::new(device, target.format(), options));
        let textures = std::mem::take(&mut self.textures);
        for (id, change) in &textures.set {
            renderer.update_texture(device, queue, *id, change);
        }

        let pixels_per_point = output.pixels_per_point;
        let shapes = context.tessellate(output.shapes, pixels_per_point);
        let screen = ScreenDescriptor {
            size_in_pixels: [target.width(), target.height()],
            pixels_per_point,
        };
        let mut encoder = device.create_command_encoder(&Default::default());
        let uploads = renderer.update_buffers(device, queue, &mut encoder, &shapes, &screen);
        let over_the_picture = wgpu::RenderPassColorAttachment {
            view: &target.create_view(&Default::default()),
            depth_slice: None,
            resolve_target: None,
            ops: wgpu::Operations { load: wgpu::LoadOp::Load, store: wgpu::StoreOp::Store },
        };
        let pass = wgpu::RenderPassDescriptor {
            color_attachments: &[Some(over_the_picture)],
            ..Default::default()
        };
        renderer.render(&mut encoder.begin_render_pass(&pass).forget_lifetime(), &shapes, &screen);
        queue.submit(uploads.into_iter().chain([encoder.finish()]));
        textures.free.iter().for_each(|id| renderer.free_texture(id));
    }
}
