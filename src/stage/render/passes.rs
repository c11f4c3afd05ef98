//! One render pass: triangles onto a texture, with as many samples as they need.

use std::ops::Range;
use std::sync::Arc;

use wgpu::{
    BindGroup, Buffer, BufferUsages, LoadOp, Operations, StoreOp, TextureFormat, TextureUsages,
    TextureView,
};

use super::Gpu;
use super::gpu::size_of;
use super::pipelines::{Attachments, DEPTH_FORMAT, Pipelines, Recipe};
use crate::nannou::prelude::{UVec2, Vec2, Vec3, default, vec2};
use crate::stage::raster::{Geometry, Start, Style, Vertex};
use crate::stage::scene::{Bounds, Shading};

const SAMPLES: u32 = 4;
const MOST_SCRATCH_TEXTURES: usize = 12;
/// After so many passes the driver is waited for, or a long replay would pile up in its queue.
const PASSES_AHEAD: u32 = 64;
/// Steps of this size go round from 0 to 1 more evenly than any others.
const GOLDEN_STEP: f32 = 0.618_034;

/// The shaders' `Settings`.
type Settings = [[f32; 4]; 5];

pub struct Passes {
    gpu: Gpu,
    pub pipelines: Pipelines,
    /// Kept from one frame to the next, since fresh memory is slow to touch. The latest is last.
    scratch: Vec<Scratch>,
    vertices: GrowingBuffer,
    indices: GrowingBuffer,
    settings: Buffer,
    settings_binding: BindGroup,
    passes_ahead: u32,
    /// The shaders' `rounding`.
    rounding: f32,
}

struct Scratch {
    view: TextureView,
    was_used: bool,
}

struct GrowingBuffer {
    buffer: Buffer,
}

/// A batch as the driver takes it.
pub struct Call {
    pub style: Style,
    pub picture: Option<BindGroup>,
    pub shading: Option<Arc<Shading>>,
    pub indices: Range<u32>,
}

/// What a pass paints on.
pub struct Target<'a> {
    pub texture: &'a wgpu::Texture,
    /// The pixels of the geometry that it stands for.
    pub area: Bounds,
    /// Only what needs no multisampling can keep what is there.
    pub start: Start,
    pub backdrop: Option<BindGroup>,
    /// Where its first pixel is in the backdrop.
    pub in_backdrop: UVec2,
}

impl Passes {
    pub fn new(gpu: &Gpu) -> Self {
        let pipelines = Pipelines::new(&gpu.device);
        let settings = gpu.buffer(std::mem::size_of::<Settings>(), BufferUsages::UNIFORM);
        Self {
            gpu: gpu.clone(),
            scratch: Vec::new(),
            vertices: GrowingBuffer::new(gpu, BufferUsages::VERTEX),
            indices: GrowingBuffer::new(gpu, BufferUsages::INDEX),
            settings_binding: pipelines.bind_settings(&settings),
            settings,
            pipelines,
            passes_ahead: 0,
            rounding: 0.0,
        }
    }

    /// Drops the scratch textures that the last frame had no use for.
    pub fn start_frame(&mut self) {
        self.passes_ahead = 0;
        self.scratch.retain(|scratch| scratch.was_used);
        for scratch in &mut self.scratch {
            scratch.was_used = false;
        }
    }

    /// A texture whose pixels matter only until the next pass.
    pub fn scratch(&mut self, size: UVec2, format: TextureFormat, samples: u32) -> TextureView {
        let known = self.scratch.iter().position(|scratch| {
            let own = scratch.view.texture();
            size_of(own) == size && own.format() == format && own.sample_count() == samples
        });
        let view = match known {
            Some(index) => self.scratch.remove(index).view,
            None => {
                let mut usage = TextureUsages::RENDER_ATTACHMENT;
                if samples == 1 {
                    usage |= TextureUsages::COPY_SRC;
                } else {
                    usage |= TextureUsages::TRANSIENT;
                }
                let texture = self.gpu.texture(size, format, samples, usage);
                texture.create_view(&default())
            }
        };
        if self.scratch.len() == MOST_SCRATCH_TEXTURES {
            self.scratch.remove(0);
        }
        self.scratch.push(Scratch {
            view: view.clone(),
            was_used: true,
        });
        view
    }

    /// Hands the driver the triangles for the passes that follow, with a quad over `area` after
    /// them. Returns the indices of that quad.
    pub fn upload(&mut self, geometry: &Geometry, area: Bounds) -> Range<u32> {
        let own = &geometry.buffers;
        let corners: [Vertex; 4] = Geometry::corners_over(area, Vec2::ZERO);
        let quad = [0, 1, 2, 0, 2, 3].map(|corner| own.vertices.len() as u32 + corner);
        self.vertices.write(&self.gpu, &own.vertices, &corners);
        self.indices.write(&self.gpu, &own.indices, &quad);
        let first = own.indices.len() as u32;
        first..first + quad.len() as u32
    }

    /// The `geometry` must have been uploaded.
    pub fn paint(&mut self, geometry: &Geometry, calls: &[Call], target: &Target) {
        let attachments = Attachments {
            format: target.texture.format(),
            samples: if geometry.needs_samples() { SAMPLES } else { 1 },
            has_depth: geometry.has_depth,
        };
        if target.backdrop.is_some() {
            self.rounding = (self.rounding + GOLDEN_STEP).fract();
        }
        let settings = settings_for(geometry, target, self.rounding);
        let queue = &self.gpu.queue;
        queue.write_buffer(&self.settings, 0, bytemuck::cast_slice(&settings));

        let mut encoder = self.gpu.device.create_command_encoder(&default());
        let mut pass = self.begin(&mut encoder, target, attachments);
        pass.set_bind_group(0, &self.settings_binding, &[]);
        pass.set_bind_group(2, target.backdrop.as_ref(), &[]);
        pass.set_vertex_buffer(0, self.vertices.buffer.slice(..));
        pass.set_index_buffer(self.indices.buffer.slice(..), wgpu::IndexFormat::Uint32);
        for call in calls.iter().filter(|call| !call.indices.is_empty()) {
            let recipe = Recipe {
                style: call.style,
                own_code: call.shading.as_ref().map(|shading| shading.code.clone()),
                attachments,
            };
            pass.set_pipeline(self.pipelines.get(&recipe));
            if let Some(shading) = &call.shading {
                pass.set_bind_group(3, &self.bind_values(shading), &[]);
            }
            pass.set_bind_group(1, call.picture.as_ref(), &[]);
            pass.draw_indexed(call.indices.clone(), 0, 0..1);
        }
        drop(pass);
        self.gpu.queue.submit([encoder.finish()]);

        self.passes_ahead += 1;
        if self.passes_ahead == PASSES_AHEAD {
            self.passes_ahead = 0;
            self.gpu.wait();
        }
    }

    /// The area of its picture comes first.
    fn bind_values(&self, shading: &Shading) -> BindGroup {
        let Bounds { min, max } = shading.picture_area;
        let mut values = vec![[min.x, min.y, max.x, max.y]];
        values.extend(&shading.values);
        let bytes: &[u8] = bytemuck::cast_slice(&values);
        let buffer = self.gpu.buffer(bytes.len(), BufferUsages::UNIFORM);
        self.gpu.queue.write_buffer(&buffer, 0, bytes);
        self.pipelines.bind_settings(&buffer)
    }

    fn begin<'a>(
        &mut self,
        encoder: &'a mut wgpu::CommandEncoder,
        target: &Target,
        attachments: Attachments,
    ) -> wgpu::RenderPass<'a> {
        let size = size_of(target.texture);
        let mut view = target.texture.create_view(&default());
        let mut resolve_target = None;
        let mut store = StoreOp::Store;
        if attachments.samples > 1 {
            // Nothing reads samples or depths later, so a phone need never write them to memory.
            store = StoreOp::Discard;
            resolve_target = Some(view);
            view = self.scratch(size, attachments.format, attachments.samples);
        }
        let mut depths = None;
        if attachments.has_depth {
            depths = Some(self.scratch(size, DEPTH_FORMAT, attachments.samples));
        }
        let colors = wgpu::RenderPassColorAttachment {
            view: &view,
            depth_slice: None,
            resolve_target: resolve_target.as_ref(),
            ops: Operations {
                load: load_for(target.start),
                store,
            },
        };
        let depths = depths
            .as_ref()
            .map(|view| wgpu::RenderPassDepthStencilAttachment {
                view,
                depth_ops: Some(Operations {
                    load: LoadOp::Clear(1.0),
                    store: StoreOp::Discard,
                }),
                stencil_ops: None,
            });
        encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(colors)],
            depth_stencil_attachment: depths,
            ..default()
        })
    }
}

fn load_for(start: Start) -> LoadOp<wgpu::Color> {
    let Start::Clear(color) = start else {
        return LoadOp::Load;
    };
    let [red, green, blue, alpha] = color.map(f64::from);
    LoadOp::Clear(wgpu::Color {
        r: red * alpha,
        g: green * alpha,
        b: blue * alpha,
        a: alpha,
    })
}

fn settings_for(geometry: &Geometry, target: &Target, rounding: f32) -> Settings {
    let scale = vec2(2.0, -2.0) / target.area.size();
    let offset = vec2(-1.0, 1.0) - target.area.min * scale;
    let depths = geometry.depth_range();
    let thickness = depths.end - depths.start;
    let in_backdrop = target.in_backdrop.as_vec2();
    [
        [scale.x, scale.y, -1.0 / thickness, 1.0],
        [offset.x, offset.y, depths.end / thickness, 0.0],
        [in_backdrop.x, in_backdrop.y, rounding, 0.0],
        Vec3::from(geometry.kernel.offsets).extend(0.0).into(),
        Vec3::from(geometry.kernel.weights).extend(0.0).into(),
    ]
}

impl GrowingBuffer {
    const FIRST_SIZE: usize = 1024;

    fn new(gpu: &Gpu, usage: BufferUsages) -> Self {
        Self {
            buffer: gpu.buffer(Self::FIRST_SIZE, usage),
        }
    }

    /// Fills it with `first` and then `second`.
    fn write<T: bytemuck::Pod>(&mut self, gpu: &Gpu, first: &[T], second: &[T]) {
        let first: &[u8] = bytemuck::cast_slice(first);
        let second: &[u8] = bytemuck::cast_slice(second);
        let needed = first.len() + second.len();
        if self.buffer.size() < needed as u64 {
            let room = (needed + needed / 4).next_multiple_of(16);
            self.buffer = gpu.buffer(room, self.buffer.usage());
        }
        gpu.queue.write_buffer(&self.buffer, 0, first);
        gpu.queue
            .write_buffer(&self.buffer, first.len() as u64, second);
    }
}
