//! Builds the tree from a flat list of what was drawn.

use bevy::asset::UntypedAssetId;

use super::effects::Effect;
use super::in_space::{sort_glass, turn_lines_to_the_eye};
use super::materials::Material;
use super::mistakes::warn_of_nan;
use super::plain_ink::{fill_in, ink_on};
use super::question::Answers;
use crate::nannou::prelude::Mat4;
use crate::stage::context::warn;
use crate::stage::scene::{Form, Rgba, Shape, Speck, WHITE};

const DEEPEST_EFFECT: usize = 32;
/// Each of these multiplies the work of all that is inside it.
const DEEPEST_REPEATING: usize = 4;

pub enum Step {
    Shapes(Vec<Shape>),
    /// The shapes that answer the next question.
    Answer,
    Material(UntypedAssetId),
    /// What follows is drawn on this colour.
    Background(Rgba),
    Begin(Box<Effect>, Mat4),
    End,
}

/// It lasts from one list to the next, since a layer is read when it is placed, and it may be
/// placed in the middle of an effect on itself.
#[derive(Default)]
pub struct TreeBuilder {
    finished: Vec<Shape>,
    /// That of the page, and the one that was last drawn over it, if any.
    page_background: Rgba,
    own_background: Option<Rgba>,
    /// The innermost is last.
    open: Vec<OpenEffect>,
}

/// An effect that has begun and not ended.
struct OpenEffect {
    effect: Box<Effect>,
    transform: Mat4,
    material: Material,
    material_id: Option<UntypedAssetId>,
    shapes: Vec<Shape>,
}

impl TreeBuilder {
    /// The shapes that these `steps` finish, on a page that has this `background`.
    pub fn build(&mut self, steps: Vec<Step>, answers: Answers, background: Rgba) -> Vec<Shape> {
        self.page_background = background;
        let mut answered = answers.shapes.into_iter();
        let mut material_id = None;
        for step in steps {
            let own = material_id.filter(|&id| !self.is_material_of_a_group(id));
            let material = own.and_then(|id| answers.materials.get(&id).copied());
            let material = material.unwrap_or(Material::PLAIN);
            match step {
                Step::Shapes(mut shapes) => {
                    turn_lines_to_the_eye(&mut shapes);
                    self.add(shapes, material);
                }
                Step::Answer => self.add(answered.next().unwrap_or_default(), material),
                Step::Material(id) => material_id = Some(id),
                Step::Background(color) => self.own_background = Some(color),
                Step::Begin(effect, transform) => self.open.push(OpenEffect {
                    effect,
                    transform,
                    material,
                    material_id,
                    shapes: Vec::new(),
                }),
                Step::End => self.end_effect(),
            }
        }
        sort_glass(&mut self.finished);
        std::mem::take(&mut self.finished)
    }

    /// The blend mode of the `Draw` that a group is made on is for the whole, and not for each shape.
    fn is_material_of_a_group(&self, id: UntypedAssetId) -> bool {
        let mut groups = self.open.iter().filter(|open| open.effect.makes_a_group());
        groups.any(|group| group.material_id == Some(id))
    }

    fn end_effect(&mut self) {
        let Some(mut ended) = self.open.pop() else {
            return;
        };
        if !ended.effect.is_finite() || !ended.transform.is_finite() {
            return warn_of_nan();
        }
        if self.is_too_deep_for(&ended.effect) {
            warn(format!(
                "Effects can be {DEEPEST_EFFECT} deep in one another, and shadows and glows \
                 {DEEPEST_REPEATING}. The innermost are left out. Nest fewer."
            ));
            return self.add(ended.shapes, Material::PLAIN);
        }
        // Shapes that stay apart have had the material already.
        if !ended.effect.makes_a_group() {
            ended.material = Material::PLAIN;
        } else {
            sort_glass(&mut ended.shapes);
        }
        let shapes = ended.effect.apply(ended.shapes, ended.transform);
        self.add(shapes, ended.material);
    }

    fn is_too_deep_for(&self, effect: &Effect) -> bool {
        if self.open.len() >= DEEPEST_EFFECT {
            return true;
        }
        let repeating = self.open.iter().filter(|open| open.effect.repeats_shapes());
        effect.repeats_shapes() && repeating.count() >= DEEPEST_REPEATING
    }

    /// The colour of a shape that has none. Under lights it is white, and shows by its shading.
    fn plain_ink(&self) -> Rgba {
        let is_light = |open: &OpenEffect| matches!(*open.effect, Effect::Light(_));
        if self.open.iter().any(is_light) {
            return WHITE;
        }
        ink_on(self.own_background.unwrap_or(self.page_background))
    }

    fn add(&mut self, mut shapes: Vec<Shape>, material: Material) {
        fill_in(&mut shapes, self.plain_ink());
        drop_what_is_not_finite(&mut shapes);
        for shape in &mut shapes {
            material.apply(shape);
        }
        match self.open.last_mut() {
            Some(innermost) => innermost.shapes.append(&mut shapes),
            None => self.finished.append(&mut shapes),
        }
    }
}

fn drop_what_is_not_finite(shapes: &mut Vec<Shape>) {
    if shapes.iter().all(Shape::is_finite) {
        return;
    }
    warn_of_nan();
    for shape in shapes.iter_mut() {
        if let Form::Specks(specks, _) = &mut shape.form {
            specks.retain(Speck::is_finite);
        }
    }
    shapes.retain(Shape::is_finite);
}
