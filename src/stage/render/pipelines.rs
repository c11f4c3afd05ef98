//! The ways to run `flat.wgsl`. Each is compiled when it is first needed.

use rustc_hash::FxHashMap;
use wgpu::{BindGroup, BlendState, Device, RenderPipeline, TextureFormat, TextureView};

pub const SAMPLES: u32 = 4;

/// A vertex as the shader takes it: its place on the target and in an atlas, and its colour.
pub type PackedVertex = [[f32; 4]; 2];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Job {
    Shapes(Option<BlendState>),
    Glyphs(Option<BlendState>),
    Halve,
}

pub struct Pipelines {
    device: Device,
    shader: wgpu::ShaderModule,
    picture_layout: wgpu::BindGroupLayout,
    sampler: wgpu::Sampler,
    compiled: FxHashMap<(Job, TextureFormat), RenderPipeline>,
}

impl Pipelines {
    pub fn new(device: &Device) -> Self {
        let entry = |binding, ty| wgpu::BindGroupLayoutEntry {
            binding,
            visibility: wgpu::ShaderStages::FRAGMENT,
            ty,
            count: None,
        };
        let picture = wgpu::BindingType::Texture {
            sample_type: Default::default(),
            view_dimension: Default::default(),
            multisampled: false,
        };
        let sampler = wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
        Self {
            device: device.clone(),
            shader: device.create_shader_module(wgpu::include_wgsl!("flat.wgsl")),
            picture_layout: device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
                label: None,
                entries: &[entry(0, picture), entry(1, sampler)],
            }),
            sampler: device.create_sampler(&wgpu::SamplerDescriptor {
                mag_filter: wgpu::FilterMode::Linear,
                min_filter: wgpu::FilterMode::Linear,
                ..Default::default()
            }),
            compiled: FxHashMap::default(),
        }
    }

    /// Lets the shader read `picture`.
    pub fn bind(&self, picture: &TextureView) -> BindGroup {
        let entry = |binding, resource| wgpu::BindGroupEntry { binding, resource };
        self.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &self.picture_layout,
            entries: &[
                entry(0, wgpu::BindingResource::TextureView(picture)),
                entry(1, wgpu::BindingResource::Sampler(&self.sampler)),
            ],
        })
    }

    pub fn get(&mut self, job: Job, format: TextureFormat) -> &RenderPipeline {
        if !self.compiled.contains_key(&(job, format)) {
            self.compiled.insert((job, format), self.compile(job, format));
        }
        &self.compiled[&(job, format)]
    }

    fn compile(&self, job: Job, format: TextureFormat) -> RenderPipeline {
        let vertices = [wgpu::VertexBufferLayout {
            array_stride: size_of::<PackedVertex>() as u64,
            step_mode: wgpu::VertexStepMode::Vertex,
            attributes: &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x4],
        }];
        let (vertex, buffers, count) = match job {
            Job::Halve => ("cover", &[][..], 1),
            _ => ("place", &vertices[..], SAMPLES),
        };
        let (fragment, picture, blend) = match job {
            Job::Shapes(blend) => ("shape", None, blend),
            Job::Glyphs(blend) => ("glyph", Some(&self.picture_layout), blend),
            Job::Halve => ("halve", Some(&self.picture_layout), None),
        };
        let layout = self.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &[picture],
            ..Default::default()
        });
        // The background is opaque, and a window must stay so.
        let blend = blend.map(|blend| BlendState { alpha: wgpu::BlendComponent::OVER, ..blend });
        self.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(fragment),
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module: &self.shader,
                entry_point: Some(vertex),
                compilation_options: Default::default(),
                buffers,
            },
            fragment: Some(wgpu::FragmentState {
                module: &self.shader,
                entry_point: Some(fragment),
                compilation_options: Default::default(),
                targets: &[Some(wgpu::ColorTargetState { blend, ..format.into() })],
            }),
            multisample: wgpu::MultisampleState { count, ..Default::default() },
            primitive: Default::default(),
            depth_stencil: None,
            multiview_mask: None,
            cache: None,
        })
    }
}
