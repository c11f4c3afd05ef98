//! Asks nannou for what only it can reach: the points of paths and meshes, the letters of texts, and
//! materials. It answers only inside a Bevy app, so here is the smallest one that it accepts: no
//! window, no event loop and no 3D pipeline. A sketch that draws none of those never starts it.

use std::cell::RefCell;
use std::sync::Arc;

use bevy::asset::UntypedAssetId;
use bevy::core_pipeline::core_3d::Transparent3d;
use bevy::prelude::*;
use bevy::render::extract_plugin::ExtractPlugin;
use bevy::render::render_phase::DrawFunctions;
use bevy::render::{ExtractSchedule, RenderApp};
use bevy::text::FontAtlasSet;
use nannou_draw::NannouDrawPlugin;
use nannou_draw::draw::mesh::MeshExt;
use nannou_draw::draw::primitive::{Primitive, PrimitiveMesh};
use nannou_draw::draw::{Draw, IntermediaryState};
use nannou_draw::render::{DrawIndex, NannouCamera, NannouShaderModel, UntypedShaderModelId};

use super::glyphs::{self, Lettering};
use super::traced::Tracing;
use super::{Fonts, Form, Shape, rgba};
use crate::stage::context::warn;

/// nannou draws for a window. Each app's is spawned under this number.
pub const STAND_IN_WINDOW: Entity =
    Entity::from_raw_u32(50_000).expect("any number but the largest");
/// nannou pours all shapes into one mesh. A vertex of this colour, which nothing has, parts them.
pub const DIVIDING_COLOR: Color = Color::linear_rgba(0.0, 0.0, 0.0, -7.0);

pub enum Question {
    Path(Tracing),
    Mesh {
        mesh: PrimitiveMesh,
        transform: Mat4,
        first_vertex: usize,
    },
    Text(Lettering),
}

/// The drawing for the next update.
#[derive(Resource)]
struct Drawing(Draw);

/// The shapes of each question, and each of the `materials`, or `None` for a custom one.
pub fn ask(
    draw: &Draw,
    divider: &Primitive,
    questions: Vec<Question>,
    zoom: f32,
    materials: impl Iterator<Item = UntypedAssetId>,
) -> (Vec<Vec<Shape>>, Vec<Option<NannouShaderModel>>) {
    thread_local! {
        static APP: RefCell<App> = RefCell::new(smallest_app());
    }
    let lacks_glyph = |answers: &[Vec<Shape>]| {
        answers.iter().flatten().any(|shape| matches!(&shape.form, Form::Text(run) if run.glyphs.iter().any(|glyph| glyph.id == 0)))
    };
    APP.with_borrow_mut(|app| {
        let mut answers = answer(app, draw, divider, &questions, zoom);
        if lacks_glyph(&answers) && Fonts::shared().add_installed() {
            answers = answer(app, draw, divider, &questions, zoom);
        }
        if lacks_glyph(&answers) {
            warn("No font has one of the letters in a text, so a box stands for it. Install one that has, or use Font::open.");
        }
        // nannou copies in each material of a `Draw`, and never drops one.
        let mut known = app.world_mut().resource_mut::<Assets<NannouShaderModel>>();
        let materials = materials.map(|id| known.get(id.try_typed().ok()?).cloned()).collect();
        let copied: Vec<_> = known.ids().filter(|id| matches!(id, AssetId::Uuid { .. })).collect();
        copied.into_iter().for_each(|id| drop(known.remove(id)));
        (answers, materials)
    })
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

    let hand_over = |drawing: Res<Drawing>, mut draw: Single<&mut Draw>| **draw = drawing.0.clone();
    app.insert_resource(Fonts::shared().context.clone())
        .add_systems(Update, hand_over);
    let world = app.world_mut();
    for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(bevy::ecs::schedule::SingleThreadedExecutor::new());
    }
    world
        .spawn_at(STAND_IN_WINDOW, Window::default())
        .expect("an empty world has room");
    world.spawn(NannouCamera::for_window(STAND_IN_WINDOW));
    app
}

fn answer(
    app: &mut App,
    draw: &Draw,
    divider: &Primitive,
    questions: &[Question],
    zoom: f32,
) -> Vec<Vec<Shape>> {
    // All that is not text comes first, in one material, so that it is one mesh.
    let draw = draw.shader_model(NannouShaderModel::default());
    let mut stand_in = IntermediaryState::default();
    draw.a(divider.clone());
    for question in questions {
        match question {
            Question::Path(tracing) => drop(draw.a(tracing.hairline(zoom, &mut stand_in))),
            Question::Mesh { mesh, .. } => drop(draw.a(mesh.clone())),
            Question::Text(_) => continue,
        }
        draw.a(divider.clone());
    }
    for question in questions {
        if let Question::Text(lettering) = question {
            draw.a(lettering.text.clone());
            draw.a(divider.clone());
        }
    }
    app.insert_resource(Drawing(draw.clone())).update();

    let world = app.world_mut();
    // Left there, it would be emptied at the start of the next update.
    world.entity_mut(STAND_IN_WINDOW).remove::<Draw>();
    let mut query = world.query::<(&DrawIndex, &Mesh3d, &UntypedShaderModelId)>();
    let mut drawn: Vec<_> = query.iter(world).collect();
    drawn.sort_by_key(|(index, ..)| index.0);
    let (meshes, materials) = (
        world.resource::<Assets<Mesh>>(),
        world.resource::<Assets<NannouShaderModel>>(),
    );
    let atlases = glyphs::atlases(world.resource::<FontAtlasSet>());
    let with_atlas = |(_, mesh, material): (_, &Mesh3d, &UntypedShaderModelId)| {
        let texture = materials.get(material.try_typed().ok()?)?.texture.as_ref();
        Some((
            meshes.get(mesh)?,
            texture.and_then(|texture| atlases.get(&texture.id())),
        ))
    };
    let drawn: Vec<_> = drawn.into_iter().filter_map(with_atlas).collect();
    let mut parts = drawn
        .first()
        .into_iter()
        .flat_map(|(mesh, _)| parts_of(mesh))
        .skip(1);
    let mut texts = drawn.split(|(_, atlas)| atlas.is_none()).skip(1);

    let answer = |question: &Question| match question {
        Question::Path(tracing) => parts
            .next()
            .map(|part| tracing.shapes(&part.into_mesh(0), zoom)),
        Question::Mesh {
            transform,
            first_vertex,
            ..
        } => parts.next().map(|part| {
            // nannou takes a mesh's first vertex off its indices, though they never included it.
            vec![
                Shape::new(
                    Form::Mesh(Arc::new(part.into_mesh(*first_vertex))),
                    Color::WHITE,
                )
                .moved(*transform),
            ]
        }),
        Question::Text(lettering) => texts.next().map(|meshes| {
            meshes
                .iter()
                .flat_map(|(mesh, atlas)| {
                    atlas.iter().flat_map(|atlas| lettering.shapes(mesh, atlas))
                })
                .collect()
        }),
    };
    questions
        .iter()
        .map(answer)
        .map(Option::unwrap_or_default)
        .collect()
}

/// What lies between two dividers.
struct Part<'a> {
    start: usize,
    points: &'a [[f32; 3]],
    colors: &'a [[f32; 4]],
    indices: Vec<usize>,
}

fn parts_of(mesh: &Mesh) -> impl Iterator<Item = Part<'_>> {
    let (mut start, mut indices) = (
        0,
        mesh.indices()
            .into_iter()
            .flat_map(|indices| indices.iter()),
    );
    let divider = DIVIDING_COLOR.alpha();
    mesh.colors()
        .split(move |color| color[3] == divider)
        .map(move |colors| {
            let end = start + colors.len();
            let indices = indices.by_ref().take_while(|&index| index != end).collect();
            let start = std::mem::replace(&mut start, end + 1);
            Part {
                start,
                points: &mesh.points()[start..end],
                colors,
                indices,
            }
        })
}

impl Part<'_> {
    fn into_mesh(self, lost_offset: usize) -> super::Mesh {
        // Neighbours mostly share a colour, and converting one is slow.
        let mut latest = ([f32::NAN; 4], [0.0; 4]);
        let mut in_srgb = |&linear: &[f32; 4]| {
            if latest.0 != linear {
                latest = (linear, rgba(LinearRgba::from_f32_array(linear).into()));
            }
            latest.1
        };
        let corners = self
            .points
            .iter()
            .zip(self.colors)
            .map(|(&at, color)| (at.into(), in_srgb(color)));
        let own = |index: usize| {
            (index as u32)
                .wrapping_add(lost_offset as u32)
                .wrapping_sub(self.start as u32)
        };
        let triangles = self
            .indices
            .as_chunks::<3>()
            .0
            .iter()
            .map(|triangle| triangle.map(own));
        let is_whole = |triangle: &[u32; 3]| {
            triangle
                .iter()
                .all(|&index| (index as usize) < self.points.len())
        };
        let indices: Vec<_> = triangles.filter(is_whole).flatten().collect();
        if indices.len() < self.indices.len() {
            warn(
                "Part of a mesh was skipped. Give three points for each triangle, and no index past the last point.",
            );
        }
        super::Mesh {
            corners: corners.collect(),
            indices,
        }
    }
}
