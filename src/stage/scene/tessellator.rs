//! Has nannou turn a `Draw` into triangles and glyph atlases. It does that only inside a Bevy app,
//! so here is the smallest one that it accepts: no window, no event loop and no 3D pipeline.

use bevy::core_pipeline::core_3d::Transparent3d;
use bevy::prelude::*;
use bevy::render::extract_plugin::ExtractPlugin;
use bevy::render::render_phase::DrawFunctions;
use bevy::render::{ExtractSchedule, RenderApp};
use bevy::text::FontAtlasSet;
use nannou::prelude::render::{DrawIndex, NannouCamera, NannouShaderModel, UntypedShaderModelId};
use nannou::prelude::{Draw, NannouDrawPlugin};

use super::text_context;
use super::triangles::Triangles;
use crate::stage::context::Page;

/// nannou keeps a glyph atlas for every font size that it has ever drawn.
const MAX_FONT_SIZES: usize = 32;

pub struct Tessellator {
    app: App,
    /// nannou draws for a window, and takes the sharpness of text from its scale factor.
    stand_in_window: Entity,
    /// nannou notes the background colour on it.
    camera: Entity,
}

pub struct Atlas<'a> {
    pub id: AssetId<Image>,
    pub glyphs: usize,
    pub size: UVec2,
    pub rgba: &'a [u8],
}

/// The drawing for the next update.
#[derive(Resource)]
struct Drawing(Draw);

impl Tessellator {
    pub fn new() -> Self {
        let mut app = App::new();
        app.add_plugins((AssetPlugin::default(), ExtractPlugin::default()))
            .init_asset::<Image>()
            .init_asset::<Mesh>()
            .init_asset::<Shader>();
        // nannou insists on a render world to add its systems to. None of them is ever run.
        app.sub_app_mut(RenderApp).init_resource::<DrawFunctions<Transparent3d>>();
        app.add_plugins(NannouDrawPlugin);
        app.sub_app_mut(RenderApp).add_schedule(Schedule::new(ExtractSchedule));

        app.insert_resource(text_context()).add_systems(Update, hand_over_drawing);
        let world = app.world_mut();
        for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(bevy::ecs::schedule::SingleThreadedExecutor::new());
        }
        let stand_in_window = world.spawn(Window::default()).id();
        let camera = world.spawn(NannouCamera::for_window(stand_in_window)).id();
        Self { app, stand_in_window, camera }
    }

    /// What `scene` draws, in the order that it is to be painted.
    pub fn tessellate(&mut self, page: &Page, scene: &dyn Fn(&Draw)) -> Triangles {
        let draw = Draw::new(self.stand_in_window, text_context());
        scene(&draw);
        self.app.insert_resource(Drawing(draw));
        self.forget_old_materials();
        self.fit_text_to(page);
        self.app.update();

        let world = self.app.world_mut();
        let mut query = world.query::<(&DrawIndex, &Mesh3d, &UntypedShaderModelId)>();
        let mut drawn: Vec<_> = query.iter(world).collect();
        drawn.sort_by_key(|(index, ..)| index.0);
        let (meshes, materials) = (world.resource::<Assets<Mesh>>(), world.resource::<Assets<_>>());
        let look_up = |(_, mesh, material): (_, &Mesh3d, &UntypedShaderModelId)| {
            Some((meshes.get(mesh)?, materials.get(material.try_typed().ok()?)?))
        };
        let background = match world.get::<Camera>(self.camera).map(|camera| camera.clear_color) {
            Some(ClearColorConfig::Custom(color)) => color,
            _ => Color::BLACK,
        };
        Triangles::new(background, drawn.into_iter().filter_map(look_up))
    }

    /// Each glyph atlas in use, with its picture.
    pub fn atlases(&self) -> impl Iterator<Item = Atlas<'_>> {
        let images = self.app.world().resource::<Assets<Image>>();
        let atlases = self.app.world().resource::<FontAtlasSet>().values().flatten();
        atlases.filter_map(|atlas| {
            let image = images.get(&atlas.texture)?;
            let (id, glyphs) = (atlas.texture.id(), atlas.glyph_to_atlas_index.len());
            Some(Atlas { id, glyphs, size: image.size(), rgba: image.data.as_deref()? })
        })
    }

    fn fit_text_to(&mut self, page: &Page) {
        let scale = text_scale(page.zoom);
        let world = self.app.world_mut();
        let mut window =
            world.get_mut::<Window>(self.stand_in_window).expect("spawned at the start");
        let has_changed = window.scale_factor() != scale;
        // The window is the box of a `draw.text` that names none.
        let pixels = (page.rect().wh() * scale).as_uvec2().max(UVec2::ONE);
        window.resolution.set_scale_factor(scale);
        window.resolution.set_physical_resolution(pixels.x, pixels.y);
        let mut atlases = world.resource_mut::<FontAtlasSet>();
        if has_changed || atlases.len() > MAX_FONT_SIZES {
            atlases.clear();
        }
    }

    /// nannou makes a material for each frame, and never drops it.
    fn forget_old_materials(&mut self) {
        let mut materials = self.app.world_mut().resource_mut::<Assets<NannouShaderModel>>();
        let old: Vec<_> = materials.ids().filter(|id| matches!(id, AssetId::Uuid { .. })).collect();
        for id in old {
            materials.remove(id);
        }
    }
}

/// Glyph pixels to one page unit. nannou puts glyphs between pixels, which blurs them unless they
/// have detail to spare. Past a point, more detail only costs memory.
fn text_scale(zoom: f32) -> f32 {
    (2.0 * zoom).min(zoom.max(8.0)).clamp(0.1, 32.0)
}

fn hand_over_drawing(drawing: Res<Drawing>, mut draw: Single<&mut Draw>) {
    **draw = drawing.0.clone();
}
