//! The ways to run `paint.wgsl`. Each is compiled when it is first needed.

use rustc_hash::FxHashMap;
use wgpu::{
    BindGroup, BindGroupLayout, BindingResource, BindingType, BlendComponent, BlendFactor,
    BlendState, Device, RenderPipeline, ShaderStages, TextureFormat, TextureView,
};

use crate::stage::scene::Blend;

pub const DEPTH_FORMAT: TextureFormat = TextureFormat::Depth24Plus;

/// A vertex as the shader takes it: its place in pixels, its place inside its shape, and its colour.
pub type Vertex = [[f32; 4]; 3];

/// What a run of triangles must share to be painted in one call.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Job {
    pub ink: Ink,
    /// A software driver is much quicker with none, when it need not read what it paints over.
    pub blend: Option<Blend>,
    pub depth: Depth,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Ink {
    Plain,
    RoundSpeck,
    SquareSpeck,
    Textured,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Depth {
    Ignored,
    Tested,
    Written,
}

/// What a pass paints on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Ground {
    pub format: TextureFormat,
    pub samples: u32,
    pub has_depth: bool,
}

pub struct Pipelines {
    device: Device,
    shader: wgpu::ShaderModule,
    view_layout: BindGroupLayout,
    picture_layout: BindGroupLayout,
    /// Blocky, and smooth.
    samplers: [wgpu::Sampler; 2],
    compiled: FxHashMap<(Job, Ground), RenderPipeline>,
}

impl Pipelines {
    pub fn new(device: &Device) -> Self {
        let layout = |visibility, types: &[BindingType]| {
            let entry = |(binding, &ty)| wgpu::BindGroupLayoutEntry {
                binding,
                visibility,
                ty,
                count: None,
            };
            let entries: Vec<_> = (0..).zip(types).map(entry).collect();
            device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
                label: None,
                entries: &entries,
            })
        };
        let view = BindingType::Buffer {
            ty: Default::default(),
            has_dynamic_offset: false,
            min_binding_size: None,
        };
        let picture = BindingType::Texture {
            sample_type: Default::default(),
            view_dimension: Default::default(),
            multisampled: false,
        };
        let sampler = |filter| {
            device.create_sampler(&wgpu::SamplerDescriptor {
                mag_filter: filter,
                min_filter: filter,
                ..Default::default()
            })
        };
        Self {
            device: device.clone(),
            shader: device.create_shader_module(wgpu::include_wgsl!("paint.wgsl")),
            view_layout: layout(ShaderStages::VERTEX, &[view]),
            picture_layout: layout(
                ShaderStages::FRAGMENT,
                &[
                    picture,
                    BindingType::Sampler(wgpu::SamplerBindingType::Filtering),
                ],
            ),
            samplers: [wgpu::FilterMode::Nearest, wgpu::FilterMode::Linear].map(sampler),
            compiled: FxHashMap::default(),
        }
    }

    pub fn bind_view(&self, view: &wgpu::Buffer) -> BindGroup {
        self.bind(&self.view_layout, [view.as_entire_binding()])
    }

    /// Lets the shader read `picture`.
    pub fn bind_picture(&self, picture: &TextureView, is_smooth: bool) -> BindGroup {
        let sampler = BindingResource::Sampler(&self.samplers[usize::from(is_smooth)]);
        self.bind(
            &self.picture_layout,
            [BindingResource::TextureView(picture), sampler],
        )
    }

    fn bind<'a>(
        &self,
        layout: &BindGroupLayout,
        resources: impl IntoIterator<Item = BindingResource<'a>>,
    ) -> BindGroup {
        let entries: Vec<_> = (0..)
            .zip(resources)
            .map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource })
            .collect();
        self.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout,
            entries: &entries,
        })
    }

    pub fn get(&mut self, job: Job, ground: Ground) -> &RenderPipeline {
        if !self.compiled.contains_key(&(job, ground)) {
            self.compiled
                .insert((job, ground), self.compile(job, ground));
        }
        &self.compiled[&(job, ground)]
    }

    fn compile(&self, job: Job, ground: Ground) -> RenderPipeline {
        let vertices = wgpu::VertexBufferLayout {
            array_stride: size_of::<Vertex>() as u64,
            step_mode: wgpu::VertexStepMode::Vertex,
            attributes: &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x4],
        };
        let (fragment, picture) = match job.ink {
            Ink::Plain => ("plain", None),
            Ink::RoundSpeck => ("round_speck", None),
            Ink::SquareSpeck => ("square_speck", None),
            Ink::Textured => ("textured", Some(&self.picture_layout)),
        };
        let layout = self
            .device
            .create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
                bind_group_layouts: &[Some(&self.view_layout), picture],
                ..Default::default()
            });
        let depth = wgpu::DepthStencilState {
            format: DEPTH_FORMAT,
            depth_write_enabled: Some(job.depth == Depth::Written),
            depth_compare: Some(match job.depth {
                Depth::Ignored => wgpu::CompareFunction::Always,
                _ => wgpu::CompareFunction::LessEqual,
            }),
            stencil: Default::default(),
            bias: Default::default(),
        };
        let blend = job.blend.map(|blend| blend_state(blend, job.ink));
        self.device
            .create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: Some(fragment),
                layout: Some(&layout),
                vertex: wgpu::VertexState {
                    module: &self.shader,
                    entry_point: Some("place"),
                    compilation_options: Default::default(),
                    buffers: &[vertices],
                },
                fragment: Some(wgpu::FragmentState {
                    module: &self.shader,
                    entry_point: Some(fragment),
                    compilation_options: Default::default(),
                    targets: &[Some(wgpu::ColorTargetState {
                        blend,
                        ..ground.format.into()
                    })],
                }),
                multisample: wgpu::MultisampleState {
                    count: ground.samples,
                    ..Default::default()
                },
                primitive: Default::default(),
                depth_stencil: ground.has_depth.then_some(depth),
                multiview_mask: None,
                cache: None,
            })
    }
}

/// What is painted on keeps its colours multiplied by its alpha.
fn blend_state(blend: Blend, ink: Ink) -> BlendState {
    let erasing = BlendComponent {
        src_factor: BlendFactor::Zero,
        ..BlendComponent::OVER
    };
    let mut color = match blend {
        Blend::Over => BlendState::ALPHA_BLENDING.color,
        Blend::Erase => {
            return BlendState {
                color: erasing,
                alpha: erasing,
            };
        }
        Blend::Custom(own) => own,
    };
    if ink == Ink::Textured && color.src_factor == BlendFactor::SrcAlpha {
        color.src_factor = BlendFactor::One;
    }
    BlendState {
        color,
        alpha: BlendComponent::OVER,
    }
}
