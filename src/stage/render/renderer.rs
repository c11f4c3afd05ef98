//! The Bevy app inside nannou, put together with only what a flat picture needs. It has no event
//! loop and no window of its own: one `update` turns one `Draw` into one picture.

use std::sync::Arc;

use bevy::asset::{AssetEvent, AssetId, AssetPlugin, Assets};
use bevy::camera::{
    CameraPlugin, ManualTextureViewHandle, OrthographicProjection, Projection, RenderTarget,
    ScalingMode,
};
use bevy::core_pipeline::CorePipelinePlugin;
use bevy::core_pipeline::blit::{BlitPipeline, init_blit_pipeline};
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::light::cluster::ClusterConfig;
use bevy::pbr::PbrPlugin;
use bevy::prelude::*;
use bevy::render::render_asset::prepare_assets;
use bevy::render::render_resource::{CachedPipelineState, PipelineCache, PipelineDescriptor};
use bevy::render::renderer::{
    RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper,
};
use bevy::render::settings::RenderCreation;
use bevy::render::texture::{GpuImage, ManualTextureView, ManualTextureViews};
use bevy::render::view::NoIndirectDrawing;
use bevy::render::{Render, RenderApp, RenderPlugin, RenderStartup, RenderSystems};
use bevy::text::FontAtlasSet;
use bevy::window::ExitCondition;
use nannou::geom;
use nannou::glam::uvec2;
use nannou::prelude::render::{
    DEFAULT_NANNOU_SHADER_HANDLE, NannouCamera, NannouShaderModel, PreparedShaderModel,
};
use nannou::prelude::{Draw, NannouDrawPlugin};

use super::Gpu;
use crate::stage::drawing::fonts::text_context;

const TARGET: ManualTextureViewHandle = ManualTextureViewHandle(0);
/// nannou keeps a glyph atlas for every font size that it has ever drawn.
const MAX_ATLASES: usize = 32;

pub(super) struct Renderer {
    app: App,
    /// nannou draws for a window, and takes the sharpness of text from its scale factor.
    stand_in_window: Entity,
    camera: Entity,
}

/// How many samples go into a pixel.
#[derive(Clone, Copy)]
pub(super) enum Smoothness {
    /// Four, by multisampling.
    Quick = 1,
    /// Sixteen: painted at twice the size, and halved.
    Fine = 2,
}

/// One picture to render.
pub(super) struct Shot<'a> {
    pub target: &'a wgpu::Texture,
    pub smoothness: Smoothness,
    /// The part of the page that fills the target.
    pub area: geom::Rect,
    /// The size of the whole page, which is the box of a `draw.text` that names none.
    pub page_size: Vec2,
    /// Glyph pixels to one page unit.
    pub text_scale: f32,
}

/// The drawing for the next update.
#[derive(Resource)]
struct Drawing(Draw);

impl Renderer {
    pub fn new(gpu: &Gpu) -> Self {
        let mut app = App::new();
        add_plugins(&mut app, gpu);
        app.insert_resource(text_context())
            .add_systems(Update, hand_over_drawing)
            .add_systems(Last, copy_background);
        let shader = Shader::from_wgsl(include_str!("flat.wgsl"), "flat.wgsl");
        let mut shaders = app.world_mut().resource_mut::<Assets<Shader>>();
        shaders
            .insert(&DEFAULT_NANNOU_SHADER_HANDLE, shader)
            .expect("a fixed handle is always valid");
        let halve = shaders.add(Shader::from_wgsl(include_str!("halve.wgsl"), "halve.wgsl"));
        let use_halve = move |mut blit: ResMut<BlitPipeline>| blit.fragment_shader = halve.clone();
        app.sub_app_mut(RenderApp).add_systems(RenderStartup, use_halve.after(init_blit_pipeline));
        // nannou may bind a glyph atlas before its new letters are uploaded. This orders the two.
        let between = (|| {})
            .after(prepare_assets::<GpuImage>)
            .before(prepare_assets::<PreparedShaderModel<NannouShaderModel>>);
        app.sub_app_mut(RenderApp)
            .add_systems(Render, between.in_set(RenderSystems::PrepareAssets));
        app.finish();
        app.cleanup();
        run_on_one_thread(app.world_mut());
        run_on_one_thread(app.sub_app_mut(RenderApp).world_mut());

        let world = app.world_mut();
        let stand_in_window = world.spawn(Window::default()).id();
        world
            .spawn(NannouCamera::for_window(stand_in_window))
            .insert(Camera { is_active: false, ..default() });
        let flat =
            (Tonemapping::None, DebandDither::Disabled, NoIndirectDrawing, ClusterConfig::None);
        let camera = world.spawn((NannouCamera, RenderTarget::TextureView(TARGET), flat)).id();
        Self { app, stand_in_window, camera }
    }

    /// Renders what `scene` draws. Returns false if a shader was not loaded yet, so that the
    /// picture is incomplete.
    pub fn render(&mut self, shot: &Shot, scene: &dyn Fn(&Draw)) -> bool {
        let draw = Draw::new(self.stand_in_window, text_context());
        scene(&draw);
        self.app.insert_resource(Drawing(draw));
        self.forget_old_materials();
        self.set_text_scale(shot);
        self.aim(shot);
        self.app.update();
        let pipelines = self.app.sub_app(RenderApp).world().resource::<PipelineCache>();
        // One compute pipeline waits for ever, for a shader that our limits rule out.
        let is_compute = |descriptor: &_| {
            matches!(descriptor, &PipelineDescriptor::ComputePipelineDescriptor(_))
        };
        pipelines.pipelines().all(|each| {
            matches!(each.state, CachedPipelineState::Ok(_)) || is_compute(&each.descriptor)
        })
    }

    /// Whether the graphics driver has reported an error or gone away.
    pub fn has_failed(&self) -> bool {
        self.app.should_exit().is_some()
    }

    fn aim(&mut self, shot: &Shot) {
        let world = self.app.world_mut();
        let view = ManualTextureView {
            texture_view: shot.target.create_view(&default()).into(),
            size: uvec2(shot.target.width(), shot.target.height()) * shot.smoothness as u32,
            view_format: shot.target.format(),
        };
        world.resource_mut::<ManualTextureViews>().insert(TARGET, view);
        let projection = OrthographicProjection {
            scaling_mode: ScalingMode::Fixed { width: shot.area.w(), height: shot.area.h() },
            ..OrthographicProjection::default_2d()
        };
        let position = Transform::from_translation(shot.area.xy().extend(0.0));
        world.entity_mut(self.camera).insert((Projection::Orthographic(projection), position));
    }

    fn set_text_scale(&mut self, shot: &Shot) {
        let world = self.app.world_mut();
        let mut window =
            world.get_mut::<Window>(self.stand_in_window).expect("spawned at the start");
        let has_changed = window.scale_factor() != shot.text_scale;
        let pixels = (shot.page_size * shot.text_scale).as_uvec2().max(UVec2::ONE);
        window.resolution.set_scale_factor(shot.text_scale);
        window.resolution.set_physical_resolution(pixels.x, pixels.y);
        let mut atlases = world.resource_mut::<FontAtlasSet>();
        if has_changed || atlases.len() > MAX_ATLASES {
            atlases.clear();
        }
    }

    /// nannou makes a material for each frame, and never drops it.
    fn forget_old_materials(&mut self) {
        let world = self.app.world_mut();
        let mut materials = world.resource_mut::<Assets<NannouShaderModel>>();
        let old: Vec<_> = materials.ids().filter(|id| matches!(id, AssetId::Uuid { .. })).collect();
        for &id in &old {
            materials.remove(id);
        }
        world.write_message_batch(old.into_iter().map(|id| AssetEvent::Unused { id }));
    }
}

fn add_plugins(app: &mut App, gpu: &Gpu) {
    let render_creation = RenderCreation::manual(
        gpu.device.clone().into(),
        RenderQueue(Arc::new(WgpuWrapper::new(gpu.queue.clone()))),
        RenderAdapterInfo(WgpuWrapper::new(gpu.adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(gpu.adapter.clone()))),
        RenderInstance(Arc::new(WgpuWrapper::new(gpu.instance.clone()))),
    );
    if super::is_verbose() {
        app.add_plugins(bevy::log::LogPlugin::default());
    }
    app.add_plugins((
        TaskPoolPlugin::default(),
        bevy::diagnostic::FrameCountPlugin,
        bevy::time::TimePlugin,
        TransformPlugin,
        WindowPlugin { primary_window: None, exit_condition: ExitCondition::DontExit, ..default() },
        AssetPlugin::default(),
        RenderPlugin { render_creation, synchronous_pipeline_compilation: true, ..default() },
        ImagePlugin::default(),
        bevy::mesh::MeshPlugin,
        CameraPlugin,
        bevy::light::LightPlugin,
        CorePipelinePlugin,
        PbrPlugin {
            prepass_enabled: false,
            add_default_deferred_lighting_plugin: false,
            use_gpu_instance_buffer_builder: false,
            ..default()
        },
        NannouDrawPlugin,
    ));
}

/// Handing hundreds of tiny systems to other threads takes longer than running them.
fn run_on_one_thread(world: &mut World) {
    for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}

fn hand_over_drawing(drawing: Res<Drawing>, mut draw: Single<&mut Draw>) {
    **draw = drawing.0.clone();
}

/// nannou sets the background on the stand-in window's camera. Ours needs it, with its sRGB values
/// passed off as linear ones, because `flat.wgsl` writes sRGB values too.
fn copy_background(mut cameras: Query<&mut Camera>) {
    let asked_for =
        cameras.iter().find(|camera| !camera.is_active).map(|camera| camera.clear_color);
    let Some(ClearColorConfig::Custom(background)) = asked_for else { return };
    let Srgba { red, green, blue, .. } = background.to_srgba();
    for mut camera in cameras.iter_mut().filter(|camera| camera.is_active) {
        camera.clear_color = Color::linear_rgb(red, green, blue).into();
    }
}
