//! Paints a part of the page onto a texture, as smoothly as there is time for.

use nannou::glam::uvec2;
use nannou::prelude::{Color, Draw, Rect, Srgba, UVec2};
use wgpu::util::{BufferInitDescriptor, DeviceExt};
use wgpu::{BufferUsages, CommandEncoder, RenderPass, Texture, TextureUsages, TextureView};

use super::Gpu;
use super::atlases::Atlases;
use super::gpu::describe_texture;
use super::pipelines::{Job, PackedVertex, Pipelines, SAMPLES};
use crate::stage::context::{Page, Result};
use crate::stage::scene::{Tessellator, Triangles, Vertex};

/// How many samples go into a pixel.
#[derive(Clone, Copy, PartialEq)]
pub enum Smoothness {
    /// Four, by multisampling.
    Quick = 1,
    /// Sixteen: painted at twice the size, and halved.
    Fine = 2,
}

pub struct Painter {
    pub gpu: Gpu,
    tessellator: Tessellator,
    pipelines: Pipelines,
    atlases: Atlases,
    /// Kept from one frame to the next: the samples, and the picture at twice the size.
    samples: Option<TextureView>,
    doubled: Option<TextureView>,
}

impl Painter {
    pub fn new(gpu: Gpu) -> Self {
        Self {
            tessellator: Tessellator::new(),
            pipelines: Pipelines::new(&gpu.device),
            atlases: Atlases::default(),
            samples: None,
            doubled: None,
            gpu,
        }
    }

    /// Paints a window's frame.
    pub fn paint_frame(&mut self, target: &Texture, page: &Page, scene: &dyn Fn(&Draw)) -> Result {
        let affordable_pixels = if self.gpu.is_software() { 100_000 } else { 2_100_000 };
        let longest_side = self.gpu.longest_side() / 2;
        let size = size_of(target);
        let is_small =
            size.element_product() <= affordable_pixels && size.max_element() <= longest_side;
        let smoothness = if is_small { Smoothness::Fine } else { Smoothness::Quick };
        let triangles = self.prepare(page, scene);
        self.paint(target, page.area(UVec2::ZERO, size), smoothness, &triangles)
    }

    pub fn prepare(&mut self, page: &Page, scene: &dyn Fn(&Draw)) -> Triangles {
        let triangles = self.tessellator.tessellate(page, scene);
        self.atlases.follow(self.tessellator.atlases(), &self.gpu, &self.pipelines);
        triangles
    }

    /// Fills `target` with `area` of the page.
    pub fn paint(
        &mut self,
        target: &Texture,
        area: Rect,
        smoothness: Smoothness,
        triangles: &Triangles,
    ) -> Result {
        let (format, view) = (target.format(), target.create_view(&Default::default()));
        let attachment = TextureUsages::RENDER_ATTACHMENT;
        let canvas = describe_texture(size_of(target) * smoothness as u32, format, attachment);
        let samples = wgpu::TextureDescriptor { sample_count: SAMPLES, ..canvas.clone() };
        let samples = reuse(&mut self.samples, &samples, &self.gpu);
        let doubled = (smoothness == Smoothness::Fine).then(|| {
            let usage = attachment | TextureUsages::TEXTURE_BINDING;
            reuse(&mut self.doubled, &wgpu::TextureDescriptor { usage, ..canvas }, &self.gpu)
        });

        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let resolved = doubled.as_ref().unwrap_or(&view);
        let pass = begin_pass(&mut encoder, &samples, Some(resolved), triangles.background);
        self.paint_triangles(pass, format, area, triangles);
        if let Some(doubled) = doubled {
            let mut pass = begin_pass(&mut encoder, &view, None, Color::BLACK);
            pass.set_pipeline(self.pipelines.get(Job::Halve, format));
            pass.set_bind_group(0, &self.pipelines.bind(&doubled), &[]);
            pass.draw(0..3, 0..1);
        }
        self.gpu.queue.submit([encoder.finish()]);
        self.gpu.check()
    }

    fn paint_triangles(
        &mut self,
        mut pass: RenderPass,
        format: wgpu::TextureFormat,
        area: Rect,
        triangles: &Triangles,
    ) {
        let indices = triangles.indices();
        if indices.is_empty() {
            return;
        }
        let (middle, reach) = (area.xy(), area.wh() / 2.0);
        let pack = |&Vertex { position, uv: [u, v], color }: &Vertex| -> PackedVertex {
            let place = (position - middle) / reach;
            [[place.x, place.y, u, v], color]
        };
        let vertices: Vec<_> = triangles.vertices.iter().map(pack).collect();
        let upload = |contents, usage| {
            self.gpu.device.create_buffer_init(&BufferInitDescriptor {
                label: None,
                contents,
                usage,
            })
        };
        let vertices = upload(bytemuck::cast_slice(&vertices), BufferUsages::VERTEX);
        let indices = upload(bytemuck::cast_slice(&indices), BufferUsages::INDEX);
        pass.set_vertex_buffer(0, vertices.slice(..));
        pass.set_index_buffer(indices.slice(..), wgpu::IndexFormat::Uint32);
        for (ink, run) in triangles.runs() {
            let glyphs = ink.atlas.and_then(|atlas| self.atlases.binding(atlas));
            let job = if glyphs.is_some() { Job::Glyphs } else { Job::Shapes };
            pass.set_pipeline(self.pipelines.get(job(ink.blend), format));
            pass.set_bind_group(0, glyphs, &[]);
            pass.draw_indexed(run, 0, 0..1);
        }
    }
}

fn size_of(texture: &Texture) -> UVec2 {
    uvec2(texture.width(), texture.height())
}

/// The texture in `kept`, made anew if it is not the one `wanted`.
fn reuse(
    kept: &mut Option<TextureView>,
    wanted: &wgpu::TextureDescriptor,
    gpu: &Gpu,
) -> TextureView {
    kept.take_if(|view| {
        (view.texture().size(), view.texture().format()) != (wanted.size, wanted.format)
    });
    let make = || gpu.device.create_texture(wanted).create_view(&Default::default());
    kept.get_or_insert_with(make).clone()
}

fn begin_pass<'a>(
    encoder: &'a mut CommandEncoder,
    view: &TextureView,
    resolve_target: Option<&TextureView>,
    background: Color,
) -> RenderPass<'a> {
    let Srgba { red, green, blue, .. } = background.to_srgba();
    let clear = wgpu::Color { r: red.into(), g: green.into(), b: blue.into(), a: 1.0 };
    let ops = wgpu::Operations { load: wgpu::LoadOp::Clear(clear), store: wgpu::StoreOp::Store };
    let attachment =
        wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target, ops };
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(attachment)],
        ..Default::default()
    })
}
