//! A `Draw` that the stage will read, and the way that our own helpers add shapes to it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::asset::UntypedAssetId;
use nannou_draw::draw::primitive::{Line, Primitive};
use nannou_draw::draw::{Draw, DrawCommand};
use nannou_draw::render::NannouShaderModel;

use super::hidden::{self, Question};
use super::primitives::{self, Reading};
use super::{Blend, Fonts, Form, Scene, Shape, Speck, rgba};
use crate::nannou::prelude::*;
use crate::stage::context::{Page, warn};

/// A line with no length at this height draws nothing. It holds the place of the attachment that
/// its x counts, and brings the transform and the blend mode of that place.
const PLACE_HOLDER: f32 = f32::MAX;

type Attachments = Vec<Vec<Shape>>;

/// The attachments of each `Draw` that is being recorded, by the address of its state.
fn attachments() -> MutexGuard<'static, Vec<(usize, Attachments)>> {
    static ALL: Mutex<Vec<(usize, Attachments)>> = Mutex::new(Vec::new());
    ALL.lock().unwrap_or_else(PoisonError::into_inner)
}

fn address(draw: &Draw) -> usize {
    Arc::as_ptr(&draw.state).addr()
}

/// Adds our own shapes to `draw`, in their turn.
pub fn attach(draw: &Draw, shapes: impl IntoIterator<Item = Shape>) {
    let (shapes, mut all) = (shapes.into_iter().collect(), attachments());
    match all.iter_mut().find(|(owner, _)| *owner == address(draw)) {
        Some((_, attached)) => {
            let place = Some(vec2(attached.len() as f32, PLACE_HOLDER));
            attached.push(shapes);
            draw.a(Line {
                start: place,
                end: place,
                ..default()
            });
        }
        None => shapes
            .iter()
            .for_each(|shape| draw_without_stage(draw, shape)),
    }
}

/// Labels and artwork work in a plain `nannou::app` too.
fn draw_without_stage(draw: &Draw, shape: &Shape) {
    let ([red, green, blue, alpha], tolerance) = (shape.color, 0.05 / shape.scale());
    let (draw, color) = (
        draw.transform(shape.transform),
        Color::srgba(red, green, blue, alpha),
    );
    let fill = |path: &lyon::path::Path, rule| {
        drop(
            draw.path()
                .fill()
                .tolerance(tolerance)
                .rule(rule)
                .events(path)
                .color(color),
        )
    };
    match &shape.form {
        Form::Fill(path, rule) => fill(path, *rule),
        Form::Text(run) => fill(&run.outline(), lyon::path::FillRule::NonZero),
        Form::Stroke(path, pen) => drop(
            draw.path()
                .stroke()
                .stroke_opts(*pen)
                .events(&**path)
                .color(color),
        ),
        _ => eprintln!("warning: pictures and specks need the stage; start this with Sketch::new"),
    }
}

pub struct Recording {
    pub draw: Draw,
    /// A mesh of one vertex, and the first that the `Draw` has.
    divider: Primitive,
    /// The material of whatever names none.
    plain: UntypedAssetId,
}

impl Default for Recording {
    fn default() -> Self {
        let draw = Draw::new(hidden::STAND_IN_WINDOW, Fonts::shared().context.clone());
        draw.mesh()
            .points([Vec3::ZERO])
            .color(hidden::DIVIDING_COLOR);
        let mut first = draw
            .drain_commands()
            .skip(1)
            .collect::<Vec<_>>()
            .into_iter();
        let (Some(DrawCommand::ShaderModel(plain)), Some(DrawCommand::Primitive(divider))) =
            (first.next(), first.next())
        else {
            unreachable!("nannou notes a transform and a material before its first primitive");
        };
        attachments().push((address(&draw), Vec::new()));
        Self {
            draw,
            divider,
            plain,
        }
    }
}

impl Drop for Recording {
    fn drop(&mut self) {
        attachments().retain(|(owner, _)| *owner != address(&self.draw));
    }
}

impl Recording {
    /// What `picture` draws on `page`.
    pub fn of(page: Page, picture: impl FnOnce(&Draw)) -> Scene {
        let recording = Self::default();
        picture(&recording.draw);
        recording.into_scene(page, false)
    }

    /// On a canvas, a background covers what came before it. Elsewhere it is behind everything.
    pub fn into_scene(self, page: Page, is_on_canvas: bool) -> Scene {
        let own = |(owner, attached): &mut (usize, Attachments)| {
            (*owner == address(&self.draw)).then(|| std::mem::take(attached))
        };
        let mut attached = attachments().iter_mut().find_map(own).unwrap_or_default();
        let (mut transform, mut material, mut background) = (Mat4::IDENTITY, self.plain, None);
        let commands = self.draw.drain_commands();
        let mut shapes: Vec<Shape> = Vec::with_capacity(commands.size_hint().1.unwrap_or(0) / 2);
        // From which shape on each material counts, and before which shape each answer goes.
        let (mut materials, mut questions) = (vec![(0, material)], Vec::<(usize, Question)>::new());
        for command in commands {
            match command {
                DrawCommand::Context(context) => transform = context.transform,
                DrawCommand::ShaderModel(id) => {
                    material = id;
                    materials.push((shapes.len(), id));
                }
                DrawCommand::BackgroundColor(color) if is_on_canvas => {
                    (materials, questions) = (vec![(2, material)], Vec::new());
                    let wipe = Shape {
                        blend: Blend::Erase,
                        ..Shape::new(Form::Everywhere, Color::BLACK)
                    };
                    shapes = vec![wipe, Shape::new(Form::Everywhere, color)];
                }
                DrawCommand::BackgroundColor(color) => background = Some(rgba(color)),
                DrawCommand::Primitive(Primitive::Line(Line {
                    start: Some(place), ..
                })) if place.y == PLACE_HOLDER => {
                    let attachment = attached.get_mut(place.x as usize).map(std::mem::take);
                    shapes.extend(
                        attachment
                            .into_iter()
                            .flatten()
                            .map(|shape| shape.moved(transform)),
                    );
                }
                DrawCommand::Primitive(primitive) => {
                    let mut reading = Reading {
                        transform,
                        page,
                        shapes: &mut shapes,
                    };
                    if let Some(question) = primitives::read(primitive, &mut reading) {
                        questions.push((shapes.len(), question));
                        // Holds its place, so that the shapes keep their numbers.
                        shapes.push(Shape::new(
                            Form::Specks(Vec::new(), lyon::path::LineCap::Butt),
                            Color::WHITE,
                        ));
                    }
                }
                DrawCommand::Instanced(..) | DrawCommand::Indirect(..) => {
                    warn(
                        "Instanced and indirect shapes are not drawn. Draw each in a loop, or use nannou::app.",
                    );
                }
            }
        }
        if !questions.is_empty() || materials.iter().any(|&(_, id)| id != self.plain) {
            shapes = self.complete(shapes, questions, &materials, page.zoom);
        }
        if !shapes.iter().all(Shape::is_finite) {
            warn(NOT_A_NUMBER);
            shapes.retain_mut(|shape| {
                if let Form::Specks(specks, _) = &mut shape.form {
                    specks.retain(Speck::is_finite);
                }
                shape.is_finite()
            });
        }
        Scene {
            page,
            background,
            shapes,
        }
    }

    /// Puts in what only nannou can tell: the hidden shapes, and the materials.
    fn complete(
        &self,
        shapes: Vec<Shape>,
        questions: Vec<(usize, Question)>,
        materials: &[(usize, UntypedAssetId)],
        zoom: f32,
    ) -> Vec<Shape> {
        let (places, questions): (Vec<_>, Vec<_>) = questions.into_iter().unzip();
        let (answers, known) = hidden::ask(
            &self.draw,
            &self.divider,
            questions,
            zoom,
            materials.iter().map(|&(_, id)| id),
        );
        let mut answers = places.into_iter().zip(answers).peekable();
        let mut all = Vec::with_capacity(shapes.len());
        for (index, shape) in shapes.into_iter().enumerate() {
            let first = all.len();
            match answers.next_if(|&(place, _)| place == index) {
                Some((_, answer)) => all.extend(answer),
                None => all.push(shape),
            }
            if let Some(latest) = materials
                .partition_point(|&(from, _)| from <= index)
                .checked_sub(1)
            {
                all[first..]
                    .iter_mut()
                    .for_each(|shape| apply(known[latest].as_ref(), shape));
            }
        }
        all
    }
}

pub const NOT_A_NUMBER: &str =
    "A shape was skipped, as one of its numbers is NaN or infinite. Look for a division by zero.";

fn apply(material: Option<&NannouShaderModel>, shape: &mut Shape) {
    let Some(material) = material else {
        return warn("A custom material is drawn as a plain one. For shaders, use nannou::app.");
    };
    if material.texture.is_some() {
        warn("A texture is not drawn. Open it as a Picture, and draw that.");
    }
    if material.polygon_mode != PolygonMode::Fill {
        warn("Wireframes are drawn filled. Use .no_fill() and a stroke, or nannou::app.");
    }
    if material.color != Color::default() {
        let [red, green, blue, alpha] = shape.color;
        let tinted = Color::srgba(red, green, blue, alpha).to_linear().to_vec4()
            * material.color.to_linear().to_vec4();
        shape.color = rgba(LinearRgba::from_vec4(tinted).into());
    }
    match material
        .blend
        .map_or(BlendComponent::REPLACE, |blend| blend.color)
    {
        BLEND_NORMAL => {}
        // nannou squares both colours before it adds or subtracts them, so that adding black darkens.
        BlendComponent {
            src_factor: BlendFactor::Src,
            dst_factor: BlendFactor::Dst,
            operation,
        } => {
            let (src_factor, dst_factor) = (BlendFactor::SrcAlpha, BlendFactor::One);
            shape.blend = Blend::Custom(BlendComponent {
                src_factor,
                dst_factor,
                operation,
            });
        }
        other => shape.blend = Blend::Custom(other),
    }
}
