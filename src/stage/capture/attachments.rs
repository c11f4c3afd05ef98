//! How our own shapes and effects take their turn among nannou's, on the same `Draw`.
//!
//! Each waits here, and a place holder goes on the `Draw`: a line of no length that draws nothing.
//! It comes back with the transform and the blend mode of its place, which a `Draw` does not tell.

use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use lyon::path::{FillRule, Path};
use lyon::tessellation::StrokeOptions;
use nannou_draw::draw::primitive::{Line, Primitive};
use nannou_draw::render::NannouShaderModel;
use rustc_hash::FxHashMap;

use super::Effect;
use crate::nannou::prelude::{Color, Draw, default, vec2};
use crate::stage::scene::{Form, Shape, scale_of};

/// The y of both ends of a place holder.
const PLACE_HOLDER: f32 = f32::MAX;

pub enum Attachment {
    Shapes(Vec<Shape>),
    /// What follows has this effect, up to the matching `End`.
    Begin(Box<Effect>),
    /// The material of this place is the plain one, under a new name.
    PlainMaterial,
    End,
}

/// The attachments of each `Draw` that is being recorded, in order, by the address of its state.
fn waiting() -> MutexGuard<'static, FxHashMap<usize, Vec<Attachment>>> {
    static ALL: LazyLock<Mutex<FxHashMap<usize, Vec<Attachment>>>> = LazyLock::new(Mutex::default);
    ALL.lock().unwrap_or_else(PoisonError::into_inner)
}

fn address(draw: &Draw) -> usize {
    Arc::as_ptr(&draw.state).addr()
}

pub fn start_collecting(draw: &Draw) {
    waiting().insert(address(draw), Vec::new());
}

pub fn stop_collecting(draw: &Draw) {
    waiting().remove(&address(draw));
}

/// One for each place holder since the last time, in their order.
pub fn take(draw: &Draw) -> Vec<Attachment> {
    let mut all = waiting();
    let own = all.get_mut(&address(draw));
    own.map(std::mem::take).unwrap_or_default()
}

pub fn is_place_holder(primitive: &Primitive) -> bool {
    matches!(primitive, Primitive::Line(Line { start: Some(start), .. }) if start.y == PLACE_HOLDER)
}

/// Gives the attachment back if the stage is not recording this `Draw`.
fn add(draw: &Draw, attachment: Attachment) -> Result<(), Attachment> {
    // The lock is held to the end, so that place holders are in the same order as attachments.
    let mut all = waiting();
    let Some(own) = all.get_mut(&address(draw)) else {
        return Err(attachment);
    };
    own.push(attachment);
    let place = Some(vec2(0.0, PLACE_HOLDER));
    draw.a(Line {
        start: place,
        end: place,
        ..default()
    });
    Ok(())
}

/// Adds our own shapes to `draw`, in their turn.
pub fn attach(draw: &Draw, shapes: impl IntoIterator<Item = Shape>) {
    let attachment = Attachment::Shapes(shapes.into_iter().collect());
    if let Err(Attachment::Shapes(shapes)) = add(draw, attachment) {
        for shape in &shapes {
            draw_without_stage(draw, shape);
        }
    }
}

/// Gives an `effect` to all that `picture` draws.
pub fn with_effect(draw: &Draw, effect: Effect, picture: impl FnOnce(&Draw)) {
    let is_group = effect.makes_a_group();
    if add(draw, Attachment::Begin(Box::new(effect))).is_err() {
        warn_of_no_stage();
        return picture(draw);
    }
    if is_group {
        // The blend mode of `draw` is for the group as a whole, and not for each shape in it.
        let inside = draw.shader_model(NannouShaderModel::default());
        add(&inside, Attachment::PlainMaterial).ok();
        picture(&inside);
    } else {
        picture(draw);
    }
    add(draw, Attachment::End).ok();
}

/// Labels and artwork work in a plain `nannou::app` too.
fn draw_without_stage(draw: &Draw, shape: &Shape) {
    let [red, green, blue, alpha] = shape.color;
    let color = Color::srgba(red, green, blue, alpha);
    let tolerance = 0.05 / scale_of(shape.transform);
    let draw = draw.transform(shape.transform);
    match &shape.form {
        Form::Fill(path, rule) => fill(&draw, path, *rule, tolerance, color),
        Form::Text(run) => fill(&draw, &run.outline(), FillRule::NonZero, tolerance, color),
        Form::Stroke(path, pen) => {
            let options = StrokeOptions::from(*pen).with_tolerance(tolerance);
            let stroke = draw.path().stroke().stroke_opts(options);
            stroke.events(&**path).color(color);
        }
        _ => warn_of_no_stage(),
    }
}

fn fill(draw: &Draw, path: &Path, rule: FillRule, tolerance: f32, color: Color) {
    let filling = draw.path().fill().tolerance(tolerance).rule(rule);
    filling.events(path).color(color);
}

fn warn_of_no_stage() {
    eprintln!("warning: pictures, specks and effects need the stage; start this with Sketch::new");
}
