//! How our own shapes and effects take their turn among nannou's, on the same `Draw`.
//!
//! Each waits here, and a place holder goes on the `Draw`: a line of no length that draws nothing.
//! It comes back with the transform and the blend mode of its place, which a `Draw` does not tell.

use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use nannou_draw::draw::primitive::{Line, Primitive};
use rustc_hash::FxHashMap;

use super::effects::Effect;
use crate::nannou::prelude::{Draw, default, vec2};
use crate::stage::scene::Shape;

/// The y of both ends of a place holder.
const PLACE_HOLDER: f32 = f32::MAX;

pub enum Attachment {
    Shapes(Vec<Shape>),
    /// What follows has this effect, up to the matching `End`.
    Begin(Box<Effect>),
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

fn add(draw: &Draw, attachment: Attachment) {
    // The lock is held to the end, so that place holders are in the same order as attachments.
    let mut all = waiting();
    let Some(own) = all.get_mut(&address(draw)) else {
        return warn_of_no_stage();
    };
    own.push(attachment);
    let place = Some(vec2(0.0, PLACE_HOLDER));
    draw.a(Line {
        start: place,
        end: place,
        ..default()
    });
}

/// Adds our own shapes to `draw`, in their turn.
pub fn attach(draw: &Draw, shapes: impl IntoIterator<Item = Shape>) {
    add(draw, Attachment::Shapes(shapes.into_iter().collect()));
}

/// Gives an `effect` to all that `picture` draws.
pub fn with_effect<'a, R>(draw: &'a Draw, effect: Effect, picture: impl FnOnce(&'a Draw) -> R) {
    add(draw, Attachment::Begin(Box::new(effect)));
    // One of nannou's shapes is finished when it is dropped.
    drop(picture(draw));
    add(draw, Attachment::End);
}

fn warn_of_no_stage() {
    eprintln!("warning: sketchbook's own shapes need the stage; start this with Sketch::new");
}
