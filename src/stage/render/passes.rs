//! Paints triangles onto a texture, with as many samples as they need.

use wgpu::{
    Buffer, BufferUsages, LoadOp, Operations, StoreOp, Texture, TextureUsages, TextureView,
};

use super::Gpu;
use super::geometry::Geometry;
use super::gpu::describe_texture;
use super::pipelines::{DEPTH_FORMAT, Ground, Pipelines};
use crate::nannou::prelude::{UVec2, Vec2, default, vec2};
use crate::stage::scene::Rgba;

const SAMPLES: u32 = 4;

pub struct Passes {
    pub gpu: Gpu,
    pub pipelines: Pipelines,
    /// Kept from one frame to the next, since fresh memory is slow to touch.
    scratch: Vec<Scratch>,
    buffers: [Option<Buffer>; 2],
    view: (Buffer, wgpu::BindGroup),
}

struct Scratch {
    view: TextureView,
    is_in_use: bool,
}

/// The texture to paint on, and which pixels it stands for.
pub struct Target<'a> {
    pub texture: &'a Texture,
    pub corner: UVec2,
    pub size: UVec2,
    /// With none, what is there is painted over. Only what needs no multisampling can be.
    pub background: Option<Rgba>,
}

impl Passes {
    pub fn new(gpu: &Gpu) -> Self {
        let (pipelines, view) = (
            Pipelines::new(&gpu.device),
            buffer(gpu, 32, BufferUsages::UNIFORM),
        );
        let binding = pipelines.bind_view(&view);
        Self {
            gpu: gpu.clone(),
            pipelines,
            scratch: Vec::new(),
            buffers: default(),
            view: (view, binding),
        }
    }

    /// Drops the scratch textures that the last frame had no use for.
    pub fn start_frame(&mut self) {
        self.scratch
            .retain_mut(|scratch| std::mem::take(&mut scratch.is_in_use));
    }

    pub fn scratch(
        &mut self,
        size: UVec2,
        format: wgpu::TextureFormat,
        samples: u32,
    ) -> TextureView {
        let is_it = |Scratch { view, .. }: &Scratch| {
            let texture = view.texture();
            (size_of(texture), texture.format(), texture.sample_count()) == (size, format, samples)
        };
        let index = self.scratch.iter().position(is_it).unwrap_or_else(|| {
            let readable = if samples == 1 {
                TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST
            } else {
                TextureUsages::empty()
            };
            let plain = describe_texture(size, format, TextureUsages::RENDER_ATTACHMENT | readable);
            let texture = self.gpu.device.create_texture(&wgpu::TextureDescriptor {
                sample_count: samples,
                ..plain
            });
            self.scratch.push(Scratch {
                view: texture.create_view(&default()),
                is_in_use: true,
            });
            self.scratch.len() - 1
        });
        self.scratch[index].is_in_use = true;
        self.scratch[index].view.clone()
    }

    pub fn paint(&mut self, geometry: &Geometry, target: &Target) {
        let (size, format, view) = (
            size_of(target.texture),
            target.texture.format(),
            target.texture.create_view(&default()),
        );
        let samples = if geometry.has_edges || geometry.has_depth {
            SAMPLES
        } else {
            1
        };
        let ground = Ground {
            format,
            samples,
            has_depth: geometry.has_depth,
        };
        let sampled = (samples > 1).then(|| self.scratch(size, format, samples));
        let depth = ground
            .has_depth
            .then(|| self.scratch(size, DEPTH_FORMAT, samples));
        self.look_at(target, geometry.depth_range());
        let vertices = self.upload(
            0,
            bytemuck::cast_slice(&geometry.buffers.vertices),
            BufferUsages::VERTEX,
        );
        let indices = self.upload(
            1,
            bytemuck::cast_slice(&geometry.buffers.indices),
            BufferUsages::INDEX,
        );

        let load = target.background.map_or(LoadOp::Load, |color| {
            let [r, g, b, a] = color.map(f64::from);
            LoadOp::Clear(wgpu::Color {
                r: r * a,
                g: g * a,
                b: b * a,
                a,
            })
        });
        let mut encoder = self.gpu.device.create_command_encoder(&default());
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: sampled.as_ref().unwrap_or(&view),
                depth_slice: None,
                resolve_target: sampled.as_ref().map(|_| &view),
                ops: Operations {
                    load,
                    store: StoreOp::Store,
                },
            })],
            depth_stencil_attachment: depth.as_ref().map(|view| {
                wgpu::RenderPassDepthStencilAttachment {
                    view,
                    depth_ops: Some(Operations {
                        load: LoadOp::Clear(1.0),
                        store: StoreOp::Store,
                    }),
                    stencil_ops: None,
                }
            }),
            ..default()
        });
        pass.set_bind_group(0, &self.view.1, &[]);
        pass.set_vertex_buffer(0, vertices.slice(..));
        pass.set_index_buffer(indices.slice(..), wgpu::IndexFormat::Uint32);
        for batch in &geometry.batches {
            pass.set_pipeline(self.pipelines.get(batch.job, ground));
            pass.set_bind_group(1, batch.picture.as_ref(), &[]);
            pass.draw_indexed(batch.indices.clone(), 0, 0..1);
        }
        drop(pass);
        self.gpu.queue.submit([encoder.finish()]);
    }

    fn look_at(&self, target: &Target, (far, near): (f32, f32)) {
        let scale = vec2(2.0, -2.0) / target.size.as_vec2();
        let offset = vec2(-1.0, 1.0) - target.corner.as_vec2() * scale;
        let depth = Vec2::new(-1.0, near) / (near - far);
        let view = [
            scale.x, scale.y, depth.x, 1.0, offset.x, offset.y, depth.y, 0.0,
        ];
        self.gpu
            .queue
            .write_buffer(&self.view.0, 0, bytemuck::cast_slice(&view));
    }

    fn upload(&mut self, which: usize, bytes: &[u8], usage: BufferUsages) -> Buffer {
        let (kept, needed) = (&mut self.buffers[which], bytes.len() as u64);
        kept.take_if(|buffer| buffer.size() < needed);
        let room = (needed + needed / 4).max(1024).next_multiple_of(16);
        let buffer = kept.get_or_insert_with(|| buffer(&self.gpu, room, usage));
        self.gpu.queue.write_buffer(buffer, 0, bytes);
        buffer.clone()
    }
}

fn buffer(gpu: &Gpu, size: u64, usage: BufferUsages) -> Buffer {
    let usage = usage | BufferUsages::COPY_DST;
    gpu.device.create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size,
        usage,
        mapped_at_creation: false,
    })
}

pub fn size_of(texture: &Texture) -> UVec2 {
    UVec2::new(texture.width(), texture.height())
}

/// The corner and the size of each of the equal tiles, of at most `side`, that cover `pixels`.
pub fn tiles(pixels: UVec2, side: u32) -> impl Iterator<Item = (UVec2, UVec2)> {
    let count = (pixels + side - 1) / side;
    let size = (pixels + count - 1) / count;
    (0..count.y)
        .flat_map(move |row| (0..count.x).map(move |column| (UVec2::new(column, row) * size, size)))
}
