//! Asks nannou for what only it can reach: the points of paths and meshes, the letters of texts,
//! and materials. It answers only inside a Bevy app, so here is the smallest one that it accepts:
//! no window, no event loop and no 3D pipeline. A sketch that draws none of those never starts it.

use std::cell::RefCell;

use bevy::asset::UntypedAssetId;
use bevy::core_pipeline::core_3d::Transparent3d;
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy::render::extract_plugin::ExtractPlugin;
use bevy::render::render_phase::DrawFunctions;
use bevy::render::{ExtractSchedule, RenderApp};
use bevy::text::FontAtlasSet;
use nannou_draw::NannouDrawPlugin;
use nannou_draw::draw::primitive::Primitive;
use nannou_draw::draw::{Draw, IntermediaryState};
use nannou_draw::render::{DrawIndex, NannouCamera, NannouShaderModel, UntypedShaderModelId};
use rustc_hash::FxHashMap;

use super::materials::Material;
use super::meshes::split_at_dividers;
use super::question::{Answers, Question};
use super::texts::{Atlas, TextQuestion, read_atlases};
use crate::stage::context::warn;
use crate::stage::scene::{Form, Shape};
use crate::stage::text::Fonts;

/// nannou draws for a window. The app's is spawned under this number.
pub const STAND_IN_WINDOW: Entity =
    Entity::from_raw_u32(50_000).expect("any number but the largest");
/// Whether this is a page that the site's build has found to need none of this. It then has none
/// of Bevy's engine linked in.
const IS_LEAN: bool = cfg!(all(target_family = "wasm", feature = "lean"));

/// The drawing for the next update.
#[derive(Resource)]
struct NextDraw(Draw);

/// A mesh that nannou made. One of text has the atlas that its squares are from.
struct Made<'a> {
    mesh: &'a Mesh,
    atlas: Option<&'a Atlas>,
}

pub fn ask(
    draw: &Draw,
    divider: &Primitive,
    questions: &[Question],
    materials: &[UntypedAssetId],
    zoom: f32,
) -> Answers {
    if IS_LEAN {
        panic!("this page was built without nannou's paths, text and blend modes");
    }
    thread_local! {
        static APP: RefCell<App> = RefCell::new(smallest_app());
    }
    APP.with_borrow_mut(|app| {
        let mut shapes = answer(app, draw, divider, questions, zoom);
        if lacks_a_glyph(&shapes) && Fonts::shared().add_installed() {
            shapes = answer(app, draw, divider, questions, zoom);
        }
        if lacks_a_glyph(&shapes) {
            warn(
                "No font has one of the letters in a text, so a box stands for it. \
                 Leave that letter out, or use a font that has it.",
            );
        }
        Answers {
            shapes,
            materials: take_materials(app.world_mut(), materials),
        }
    })
}

fn lacks_a_glyph(answers: &[Vec<Shape>]) -> bool {
    answers.iter().flatten().any(|shape| match &shape.form {
        Form::Text(run) => run.glyphs.iter().any(|glyph| glyph.id == 0),
        _ => false,
    })
}

fn take_materials(
    world: &mut World,
    ids: &[UntypedAssetId],
) -> FxHashMap<UntypedAssetId, Material> {
    let mut models = world.resource_mut::<Assets<NannouShaderModel>>();
    let mut materials = FxHashMap::default();
    for &id in ids {
        let model = id.try_typed().ok().and_then(|id| models.get(id));
        materials.insert(id, Material::of(model));
    }
    // nannou copies in each material of a `Draw`, and never drops one.
    let copies = models.ids().filter(|id| matches!(id, AssetId::Uuid { .. }));
    for id in copies.collect::<Vec<_>>() {
        models.remove(id);
    }
    materials
}

fn smallest_app() -> App {
    let mut app = App::new();
    app.add_plugins((AssetPlugin::default(), ExtractPlugin::default()))
        .init_asset::<Image>()
        .init_asset::<Mesh>()
        .init_asset::<Shader>();
    // nannou insists on a render world to add its systems to. None of them is ever run.
    app.sub_app_mut(RenderApp)
        .init_resource::<DrawFunctions<Transparent3d>>();
    app.add_plugins(NannouDrawPlugin);
    app.sub_app_mut(RenderApp)
        .add_schedule(Schedule::new(ExtractSchedule));
    app.insert_resource(Fonts::shared().context.clone());
    app.add_systems(Update, hand_over);

    let world = app.world_mut();
    for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
    world
        .spawn_at(STAND_IN_WINDOW, Window::default())
        .expect("an empty world has room");
    world.spawn(NannouCamera::for_window(STAND_IN_WINDOW));
    app
}

fn hand_over(next: Res<NextDraw>, mut draw: Single<&mut Draw>) {
    **draw = next.0.clone();
}

fn answer(
    app: &mut App,
    draw: &Draw,
    divider: &Primitive,
    questions: &[Question],
    zoom: f32,
) -> Vec<Vec<Shape>> {
    let draw = draw.shader_model(NannouShaderModel::default());
    draw_questions(&draw, divider, questions, zoom);
    app.insert_resource(NextDraw(draw)).update();

    let world = app.world_mut();
    world.remove_resource::<NextDraw>();
    // Left there, it would be emptied at the start of the next update.
    world.entity_mut(STAND_IN_WINDOW).remove::<Draw>();
    let atlases = read_atlases(world.resource::<FontAtlasSet>());
    let made = meshes_in_order(world, &atlases);
    let Some(first) = made.first() else {
        return Vec::new();
    };
    let mut parts = split_at_dividers(first.mesh).into_iter();
    let mut texts = made.split(|made| made.atlas.is_none()).skip(1);
    let answers = questions.iter().map(|question| match question {
        Question::Path(path) => parts.next().map(|part| path.shapes(&part, zoom)),
        Question::Mesh(mesh) => parts.next().map(|part| vec![mesh.shape(&part)]),
        Question::Text(text) => texts.next().map(|meshes| shapes_of_text(text, meshes)),
    });
    answers.map(Option::unwrap_or_default).collect()
}

/// All that is not text comes first, in one material, so that it is one mesh.
fn draw_questions(draw: &Draw, divider: &Primitive, questions: &[Question], zoom: f32) {
    let mut stand_in = IntermediaryState::default();
    draw.a(divider.clone());
    for question in questions {
        let primitive = match question {
            Question::Path(path) => path.hairline(zoom, &mut stand_in),
            Question::Mesh(mesh) => mesh.primitive(),
            Question::Text(_) => continue,
        };
        draw.a(primitive);
        draw.a(divider.clone());
    }
    for question in questions {
        if let Question::Text(text) = question {
            draw.a(text.primitive());
            draw.a(divider.clone());
        }
    }
}

fn meshes_in_order<'a>(
    world: &'a mut World,
    atlases: &'a FxHashMap<AssetId<Image>, Atlas>,
) -> Vec<Made<'a>> {
    let mut query = world.query::<(&DrawIndex, &Mesh3d, &UntypedShaderModelId)>();
    let mut entities: Vec<_> = query.iter(world).collect();
    entities.sort_by_key(|(index, ..)| index.0);
    let meshes = world.resource::<Assets<Mesh>>();
    let models = world.resource::<Assets<NannouShaderModel>>();
    let mut made = Vec::new();
    for (_, mesh, model) in entities {
        if let Some(mesh) = meshes.get(mesh)
            && let Ok(model) = model.try_typed()
            && let Some(model) = models.get(model)
        {
            let texture = model.texture.as_ref();
            let atlas = texture.and_then(|texture| atlases.get(&texture.id()));
            made.push(Made { mesh, atlas });
        }
    }
    made
}

fn shapes_of_text(text: &TextQuestion, meshes: &[Made]) -> Vec<Shape> {
    let mut shapes = Vec::new();
    for made in meshes {
        if let Some(atlas) = made.atlas {
            shapes.extend(text.shapes(made.mesh, atlas));
        }
    }
    shapes
}
