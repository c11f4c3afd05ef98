//! A `Draw` that the stage reads, command by command.

use std::sync::Arc;

use bevy::asset::UntypedAssetId;
use nannou_draw::draw::primitive::Primitive;
use nannou_draw::draw::primitive::mesh::Vertexless;
use nannou_draw::draw::{Draw, DrawCommand};
use rustc_hash::FxHashSet;

use super::attachments::{self, Attachment};
use super::meshes::DIVIDING_COLOR;
use super::question::{Answers, Question};
use super::tree::{Step, TreeBuilder};
use super::{headless, primitives};
use crate::nannou::prelude::{Mat4, Vec2, Vec3};
use crate::stage::context::{Page, warn};
use crate::stage::scene::{Form, Rgba, Scene, Shape, WHITE, add_shape, rgba};
use crate::stage::text::Fonts;

/// A layer may be shown at any size later, so its curves are read as if for this zoom.
const LAYER_ZOOM: f32 = 8.0;
/// nannou never lets go of a `Draw`'s materials and points, so a fresh one follows so many
/// readings.
const READINGS_A_DRAW: u32 = 256;

/// What `picture` draws on `page`, where it gives each shape its colour.
pub fn record(page: Page, picture: impl FnOnce(&Draw)) -> Scene {
    record_on(WHITE, page, picture)
}

/// What `picture` draws on `page`, which has this `background` unless it names another.
pub fn record_on(background: Rgba, page: Page, picture: impl FnOnce(&Draw)) -> Scene {
    let mut recorder = Recorder::new();
    picture(recorder.draw());
    let mut reading = Reading::new(page.rect().wh(), page.zoom, Backgrounds::GoBehind);
    let shapes = recorder.read(&mut reading, background);
    Scene {
        page,
        background: reading.background,
        shapes,
    }
}

/// For a layer, which is drawn on and read again and again.
pub struct Recorder {
    draw: Draw,
    /// A mesh of one vertex, and the first that the `Draw` has.
    divider: Primitive,
    /// The material of whatever names none.
    plain: UntypedAssetId,
    /// nannou notes these only when they change, even from one reading to the next.
    transform: Mat4,
    material: UntypedAssetId,
    tree: TreeBuilder,
    readings_left: u32,
}

/// What `draw.background()` does.
#[derive(PartialEq)]
enum Backgrounds {
    GoBehind,
    CoverWhatCameBefore,
}

/// The commands of a `Draw`, as far as they can be read without the headless app.
struct Reading {
    /// The size of a text that names none.
    room: Vec2,
    zoom: f32,
    backgrounds: Backgrounds,
    background: Option<Rgba>,
    steps: Vec<Step>,
    questions: Vec<Question>,
    /// The names that the plain material has gone by.
    plain: Vec<UntypedAssetId>,
}

impl Recorder {
    pub fn new() -> Self {
        let draw = Draw::new(headless::STAND_IN_WINDOW, Fonts::shared().context.clone());
        // Not `draw.mesh()`, which `web` would take for a sketch's own call.
        let divider = draw.a(Vertexless).points([Vec3::ZERO]);
        divider.color(DIVIDING_COLOR);
        let mut commands = draw.drain_commands().skip(1);
        let Some(DrawCommand::ShaderModel(plain)) = commands.next() else {
            unreachable!("nannou notes a transform and a material before its first primitive");
        };
        let Some(DrawCommand::Primitive(divider)) = commands.next() else {
            unreachable!("the first primitive follows its material");
        };
        drop(commands);
        attachments::start_collecting(&draw);
        Self {
            draw,
            divider,
            plain,
            transform: Mat4::IDENTITY,
            material: plain,
            tree: TreeBuilder::default(),
            readings_left: READINGS_A_DRAW,
        }
    }

    pub fn draw(&self) -> &Draw {
        &self.draw
    }

    /// Whether a copy of its `Draw` is still about, on which more may be drawn.
    pub fn is_lent(&self) -> bool {
        Arc::strong_count(&self.draw.state) > 1
    }

    /// What has been drawn since the last time, on a layer that has this much `room` and is to lie
    /// on this `background`.
    pub fn take_shapes(&mut self, room: Vec2, background: Rgba) -> Vec<Shape> {
        let mut reading = Reading::new(room, LAYER_ZOOM, Backgrounds::CoverWhatCameBefore);
        let shapes = self.read(&mut reading, background);
        self.readings_left = self.readings_left.saturating_sub(1);
        if self.readings_left == 0 && !self.is_lent() {
            let tree = std::mem::take(&mut self.tree);
            *self = Self::new();
            self.tree = tree;
        }
        shapes
    }

    fn read(&mut self, reading: &mut Reading, background: Rgba) -> Vec<Shape> {
        reading.plain.push(self.plain);
        reading.steps.push(Step::Material(self.material));
        let mut attached = attachments::take(&self.draw).into_iter();
        for command in self.draw.drain_commands() {
            match command {
                DrawCommand::Context(context) => self.transform = context.transform,
                DrawCommand::ShaderModel(material) => {
                    self.material = material;
                    reading.steps.push(Step::Material(material));
                }
                DrawCommand::BackgroundColor(color) => {
                    reading.add_background(rgba(color), self.material);
                }
                DrawCommand::Primitive(primitive) if attachments::is_place_holder(&primitive) => {
                    if let Some(attachment) = attached.next() {
                        reading.add_attachment(attachment, self.transform);
                    }
                }
                DrawCommand::Primitive(primitive) => {
                    reading.add_primitive(primitive, self.transform);
                }
                DrawCommand::Instanced(..) | DrawCommand::Indirect(..) => warn(
                    "Instanced and indirect shapes are not drawn. \
                     Draw each in a loop, or use nannou::app.",
                ),
            }
        }
        let answers = self.ask(reading);
        let steps = std::mem::take(&mut reading.steps);
        self.tree
            .build(steps, answers, reading.background.unwrap_or(background))
    }

    fn ask(&mut self, reading: &Reading) -> Answers {
        let materials = reading.unknown_materials();
        if reading.questions.is_empty() && materials.is_empty() {
            return Answers::default();
        }
        // Asking draws on the same `Draw`, with no transform and a material of its own.
        self.transform = Mat4::IDENTITY;
        self.material = self.plain;
        self.readings_left = 0;
        let questions = &reading.questions;
        headless::ask(
            &self.draw,
            &self.divider,
            questions,
            &materials,
            reading.zoom,
        )
    }
}

impl Drop for Recorder {
    fn drop(&mut self) {
        attachments::stop_collecting(&self.draw);
    }
}

impl Reading {
    fn new(room: Vec2, zoom: f32, backgrounds: Backgrounds) -> Self {
        Self {
            room,
            zoom,
            backgrounds,
            background: None,
            steps: Vec::new(),
            questions: Vec::new(),
            plain: Vec::new(),
        }
    }

    /// The shapes at the end, to add to.
    fn shapes(&mut self) -> &mut Vec<Shape> {
        if !matches!(self.steps.last(), Some(Step::Shapes(_))) {
            self.steps.push(Step::Shapes(Vec::new()));
        }
        match self.steps.last_mut() {
            Some(Step::Shapes(shapes)) => shapes,
            _ => unreachable!("the last step has just been made shapes"),
        }
    }

    fn add_background(&mut self, color: Rgba, material: UntypedAssetId) {
        if self.backgrounds == Backgrounds::GoBehind {
            self.background = Some(color);
            return;
        }
        let cover = vec![Shape::fade(1.0), Shape::new(Form::Everywhere, color)];
        self.steps.push(Step::Material(self.plain[0]));
        self.steps.push(Step::Shapes(cover));
        self.steps.push(Step::Background(color));
        self.steps.push(Step::Material(material));
    }

    fn add_attachment(&mut self, attached: Attachment, transform: Mat4) {
        match attached {
            Attachment::Shapes(own) => {
                let shapes = self.shapes();
                for shape in own {
                    add_shape(shapes, shape.moved(transform));
                }
            }
            Attachment::Begin(effect) => self.steps.push(Step::Begin(effect, transform)),
            Attachment::End => self.steps.push(Step::End),
        }
    }

    fn add_primitive(&mut self, primitive: Primitive, transform: Mat4) {
        let room = self.room;
        if let Some(question) = primitives::read(primitive, transform, room, self.shapes()) {
            self.questions.push(question);
            self.steps.push(Step::Answer);
        }
    }

    fn unknown_materials(&self) -> Vec<UntypedAssetId> {
        let mut unknown = FxHashSet::default();
        for step in &self.steps {
            if let Step::Material(material) = step {
                unknown.insert(*material);
            }
        }
        for plain in &self.plain {
            unknown.remove(plain);
        }
        unknown.into_iter().collect()
    }
}
