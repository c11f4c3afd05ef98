//! A pipeline for each style of triangles. Each is compiled when it is first needed.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use wgpu::{
    AddressMode, BindGroup, BindGroupLayout, BindingResource, BindingType, BlendComponent,
    BlendFactor, BlendOperation, BlendState, CompareFunction, Device, FilterMode, RenderPipeline,
    Sampler, ShaderStages, TextureFormat, TextureView,
};

use super::shaders;
use crate::nannou::prelude::default;
use crate::stage::raster::{Ink, Mixing, Sampling, Style, Vertex};
use crate::stage::scene::{Depth, ShaderCode};

pub const DEPTH_FORMAT: TextureFormat = TextureFormat::Depth24Plus;

/// What a pass paints on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Attachments {
    pub format: TextureFormat,
    pub samples: u32,
    pub has_depth: bool,
}

/// All that makes one pipeline differ from another.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Recipe {
    pub style: Style,
    pub own_code: Option<Arc<ShaderCode>>,
    pub attachments: Attachments,
}

pub struct Pipelines {
    device: Device,
    settings_layout: BindGroupLayout,
    picture_layout: BindGroupLayout,
    samplers: FxHashMap<Sampling, Sampler>,
    /// By their source.
    modules: FxHashMap<String, wgpu::ShaderModule>,
    compiled: FxHashMap<Recipe, RenderPipeline>,
}

impl Pipelines {
    pub fn new(device: &Device) -> Self {
        let settings = BindingType::Buffer {
            ty: default(),
            has_dynamic_offset: false,
            min_binding_size: None,
        };
        let picture = BindingType::Texture {
            sample_type: default(),
            view_dimension: default(),
            multisampled: false,
        };
        let sampler = BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
        Self {
            device: device.clone(),
            settings_layout: layout(device, ShaderStages::VERTEX_FRAGMENT, &[settings]),
            picture_layout: layout(device, ShaderStages::FRAGMENT, &[picture, sampler]),
            samplers: default(),
            modules: default(),
            compiled: default(),
        }
    }

    pub fn bind_settings(&self, settings: &wgpu::Buffer) -> BindGroup {
        self.bind(&self.settings_layout, [settings.as_entire_binding()])
    }

    /// Lets a shader read `picture`.
    pub fn bind_picture(&mut self, picture: &TextureView, sampling: Sampling) -> BindGroup {
        let known = self.samplers.entry(sampling);
        let sampler = known.or_insert_with(|| sampler(&self.device, sampling));
        let sampler = sampler.clone();
        let resources = [
            BindingResource::TextureView(picture),
            BindingResource::Sampler(&sampler),
        ];
        self.bind(&self.picture_layout, resources)
    }

    fn bind<'a>(
        &self,
        layout: &BindGroupLayout,
        resources: impl IntoIterator<Item = BindingResource<'a>>,
    ) -> BindGroup {
        let mut entries = Vec::new();
        for (binding, resource) in (0..).zip(resources) {
            entries.push(wgpu::BindGroupEntry { binding, resource });
        }
        self.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout,
            entries: &entries,
        })
    }

    pub fn get(&mut self, recipe: &Recipe) -> &RenderPipeline {
        if !self.compiled.contains_key(recipe) {
            let pipeline = self.compile(recipe);
            self.compiled.insert(recipe.clone(), pipeline);
        }
        &self.compiled[recipe]
    }

    fn module(&mut self, recipe: &Recipe) -> wgpu::ShaderModule {
        let source = shaders::source_for(recipe.style, recipe.own_code.as_deref());
        let known = self.modules.entry(source);
        let module = known.or_insert_with_key(|source| {
            self.device
                .create_shader_module(wgpu::ShaderModuleDescriptor {
                    label: None,
                    source: wgpu::ShaderSource::Wgsl(source.into()),
                })
        });
        module.clone()
    }

    fn layout_for(&self, style: Style) -> wgpu::PipelineLayout {
        let mut groups = [Some(&self.settings_layout), None, None, None];
        if style.ink == Ink::Shader {
            groups[3] = Some(&self.settings_layout);
        }
        if shaders::reads_a_picture(style.ink) {
            groups[1] = Some(&self.picture_layout);
        }
        if let Mixing::Backdrop(_) | Mixing::Wash = style.mixing {
            groups[2] = Some(&self.picture_layout);
        }
        self.device
            .create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
                bind_group_layouts: &groups,
                ..default()
            })
    }

    fn compile(&mut self, recipe: &Recipe) -> RenderPipeline {
        let Recipe {
            style, attachments, ..
        } = *recipe;
        let module = self.module(recipe);
        let vertices = wgpu::VertexBufferLayout {
            array_stride: size_of::<Vertex>() as u64,
            step_mode: wgpu::VertexStepMode::Vertex,
            attributes: &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x4],
        };
        let target = wgpu::ColorTargetState {
            blend: blend_state(style.mixing),
            ..attachments.format.into()
        };
        self.device
            .create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: None,
                layout: Some(&self.layout_for(style)),
                vertex: wgpu::VertexState {
                    module: &module,
                    entry_point: Some("stage_place"),
                    compilation_options: default(),
                    buffers: &[vertices],
                },
                fragment: Some(wgpu::FragmentState {
                    module: &module,
                    entry_point: Some("stage_finish"),
                    compilation_options: default(),
                    targets: &[Some(target)],
                }),
                multisample: wgpu::MultisampleState {
                    count: attachments.samples,
                    ..default()
                },
                primitive: default(),
                depth_stencil: attachments.has_depth.then(|| depth_state(style.depth)),
                multiview_mask: None,
                cache: None,
            })
    }
}

fn layout(device: &Device, visibility: ShaderStages, types: &[BindingType]) -> BindGroupLayout {
    let mut entries = Vec::new();
    for (binding, &ty) in (0..).zip(types) {
        entries.push(wgpu::BindGroupLayoutEntry {
            binding,
            visibility,
            ty,
            count: None,
        });
    }
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
        label: None,
        entries: &entries,
    })
}

fn sampler(device: &Device, sampling: Sampling) -> Sampler {
    let filter = match sampling {
        Sampling::Blocky => FilterMode::Nearest,
        Sampling::Smooth | Sampling::Repeating | Sampling::Mirrored => FilterMode::Linear,
    };
    let beyond_the_sides = match sampling {
        Sampling::Blocky | Sampling::Smooth => AddressMode::ClampToEdge,
        Sampling::Repeating => AddressMode::Repeat,
        Sampling::Mirrored => AddressMode::MirrorRepeat,
    };
    device.create_sampler(&wgpu::SamplerDescriptor {
        address_mode_u: beyond_the_sides,
        mag_filter: filter,
        min_filter: filter,
        ..default()
    })
}

fn depth_state(depth: Depth) -> wgpu::DepthStencilState {
    let test = match depth {
        Depth::Ignored => CompareFunction::Always,
        Depth::Tested | Depth::Written => CompareFunction::LessEqual,
    };
    wgpu::DepthStencilState {
        format: DEPTH_FORMAT,
        depth_write_enabled: Some(depth == Depth::Written),
        depth_compare: Some(test),
        stencil: default(),
        bias: default(),
    }
}

fn blend_state(mixing: Mixing) -> Option<BlendState> {
    use BlendFactor::*;
    let recipe = |src_factor, operation, dst_factor| BlendComponent {
        src_factor,
        dst_factor,
        operation,
    };
    let sum = |new, old| recipe(new, BlendOperation::Add, old);
    let color = match mixing {
        Mixing::Replace | Mixing::Wash => return None,
        Mixing::Over | Mixing::Backdrop(_) => sum(One, OneMinusSrcAlpha),
        Mixing::Add => sum(One, One),
        Mixing::Subtract => recipe(One, BlendOperation::ReverseSubtract, One),
        Mixing::Screen => sum(One, OneMinusSrc),
        Mixing::Multiply => sum(Dst, OneMinusSrcAlpha),
        Mixing::Least | Mixing::AtMostWhite => recipe(One, BlendOperation::Min, One),
        Mixing::Greatest | Mixing::AtLeastBlack => recipe(One, BlendOperation::Max, One),
        Mixing::Erase => sum(Zero, OneMinusSrcAlpha),
        Mixing::Mask => sum(Zero, SrcAlpha),
        Mixing::DepthOnly => sum(Zero, One),
    };
    let alpha = match mixing {
        Mixing::Subtract => sum(Zero, One),
        Mixing::Screen | Mixing::Multiply => BlendComponent::OVER,
        _ => color,
    };
    Some(BlendState { color, alpha })
}
