//! Straight lines and dots. They come by the thousand, so they are kept small and together.

use std::sync::Arc;

use lyon::path::{FillRule, LineCap};

use super::{
    Blend, Bounds, Form, Paint, Pen, Rgba, Shape, WHITE, circle_path, multiplied, polyline,
    similarity,
};
use crate::nannou::glam::{Affine2, Mat4, Vec2};

/// With round caps and no length, it is a dot.
#[derive(Clone, Copy)]
pub struct Speck {
    pub from: Vec2,
    pub to: Vec2,
    pub weight: f32,
    pub color: Rgba,
}

impl Speck {
    pub fn is_finite(&self) -> bool {
        (self.from + self.to + self.weight + self.color.iter().sum::<f32>()).is_finite()
    }

    pub fn bounds(&self) -> Bounds {
        // The corner of a square cap is this far from the end of its line.
        let reach = self.weight.abs() * std::f32::consts::FRAC_1_SQRT_2;
        Bounds::of_points([self.from, self.to]).grown(reach)
    }

    /// As a path, for where it is squashed, turned away or going to be vectors.
    pub fn as_path(&self, cap: LineCap) -> Form {
        let weight = self.weight.abs();
        if self.from == self.to && cap == LineCap::Round {
            let dot = circle_path(self.from, weight / 2.0);
            return Form::Fill(Arc::new(dot), FillRule::NonZero);
        }
        let line = polyline([self.from, self.to], false);
        Form::Stroke(Arc::new(line), Pen::new(weight).with_caps(cap))
    }

    /// The `transform` must keep circles round.
    fn moved(self, transform: Affine2) -> Self {
        Self {
            from: transform.transform_point2(self.from),
            to: transform.transform_point2(self.to),
            weight: self.weight * transform.x_axis.length(),
            color: self.color,
        }
    }
}

/// Adds `shape` to `shapes`. Specks join those before them, if that changes nothing in the picture.
pub fn add_shape(shapes: &mut Vec<Shape>, shape: Shape) {
    if let Form::Specks(specks, cap) = &shape.form
        && let Paint::Plain = shape.paint
        && shape.pen_layer.is_none()
        && let Some(transform) = on_the_page(shape.transform)
    {
        let together = latest_specks(shapes, *cap, shape.blend);
        together.extend(specks.iter().map(|speck| Speck {
            color: multiplied(speck.color, shape.color),
            ..speck.moved(transform)
        }));
    } else {
        shapes.push(shape);
    }
}

/// The same for one speck, which then needs no shape of its own.
pub fn add_speck(shapes: &mut Vec<Shape>, speck: Speck, cap: LineCap, transform: Mat4) {
    match on_the_page(transform) {
        Some(flat) => latest_specks(shapes, cap, Blend::Normal).push(speck.moved(flat)),
        None => shapes.push(Shape::white(Form::Specks(vec![speck], cap)).moved(transform)),
    }
}

/// The `transform` in two dimensions, if it leaves a speck on the page and keeps it round.
fn on_the_page(transform: Mat4) -> Option<Affine2> {
    let stays_level = [transform.x_axis, transform.y_axis]
        .iter()
        .all(|axis| axis.z == 0.0 && axis.w == 0.0);
    if !stays_level || transform.w_axis.z != 0.0 {
        return None;
    }
    similarity(transform)
}

/// The specks at the end of `shapes`. If there are none of this kind, they begin here.
fn latest_specks(shapes: &mut Vec<Shape>, cap: LineCap, blend: Blend) -> &mut Vec<Speck> {
    let can_go_on = shapes.last().is_some_and(|last| {
        matches!(last.form, Form::Specks(_, own) if own == cap)
            && matches!(last.paint, Paint::Plain)
            && last.blend == blend
            && last.pen_layer.is_none()
            && last.color == WHITE
            && last.transform == Mat4::IDENTITY
    });
    if !can_go_on {
        shapes.push(Shape::white(Form::Specks(Vec::new(), cap)).blended(blend));
    }
    match shapes.last_mut().map(|last| &mut last.form) {
        Some(Form::Specks(specks, _)) => specks,
        _ => unreachable!("the last shape has just been made specks"),
    }
}
