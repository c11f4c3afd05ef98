//! What can be done to all the shapes between two place holders.

use std::sync::Arc;

use lyon::path::FillRule;

use super::Lights;
use crate::nannou::glam::{Affine2, Mat4, Vec2};
use crate::stage::scene::{
    Clip, Filter, Form, Group, Mask, Paint, PenLayer, Rgba, Shading, Shape, flat_part, is_finite,
    rectangle_path, scale_of,
};

/// Its places and lengths are in the units of the `Draw` that it is asked of.
pub enum Effect {
    Opacity(f32),
    Clip(Clip),
    Mask(Mask),
    Blur {
        radius: f32,
    },
    Shadow {
        offset: Vec2,
        radius: f32,
        color: Rgba,
    },
    Glow {
        radius: f32,
    },
    /// A gradient or a shader, in place of the shapes' colours.
    Paint(Paint),
    /// The shapes become what a shader samples, and it paints its picture's area in their place.
    Shader(Shading),
    Light(Lights),
    Pen(PenLayer),
}

impl Effect {
    pub fn makes_a_group(&self) -> bool {
        !matches!(self, Effect::Paint(_) | Effect::Light(_) | Effect::Pen(_))
    }

    /// Whether it paints its shapes more than once.
    pub fn repeats_shapes(&self) -> bool {
        matches!(self, Effect::Shadow { .. } | Effect::Glow { .. })
    }

    pub fn is_finite(&self) -> bool {
        match self {
            Effect::Opacity(opacity) => opacity.is_finite(),
            Effect::Clip(clip) => is_finite(&clip.path),
            Effect::Mask(mask) => mask.shapes.iter().all(Shape::is_finite),
            Effect::Blur { radius } | Effect::Glow { radius } => radius.is_finite(),
            Effect::Shadow {
                offset,
                radius,
                color,
            } => (offset + radius + color.iter().sum::<f32>()).is_finite(),
            Effect::Paint(paint) => paint.is_finite(),
            Effect::Shader(shading) => shading.picture_area.size().is_finite(),
            Effect::Light(lights) => lights.is_finite(),
            Effect::Pen(_) => true,
        }
    }

    /// The `shapes` are in page units, and `transform` takes the effect there too.
    pub fn apply(self, mut shapes: Vec<Shape>, transform: Mat4) -> Vec<Shape> {
        let scale = scale_of(transform);
        let group = match self {
            Effect::Paint(paint) => {
                paint_with(&mut shapes, &paint, transform);
                return shapes;
            }
            Effect::Light(lights) => {
                lights.shine_on(&mut shapes, transform);
                return shapes;
            }
            Effect::Pen(layer) => {
                let layer = Arc::new(layer);
                for shape in &mut shapes {
                    shape.pen_layer.get_or_insert_with(|| layer.clone());
                }
                return shapes;
            }
            Effect::Shader(shading) => return Vec::from_iter(shaded(shapes, shading, transform)),
            Effect::Opacity(opacity) => Shape {
                color: [1.0, 1.0, 1.0, opacity.clamp(0.0, 1.0)],
                ..Shape::group(Group::of(shapes))
            },
            Effect::Clip(mut clip) => {
                clip.transform = transform * clip.transform;
                Shape::group(Group {
                    clip: Some(clip),
                    ..Group::of(shapes)
                })
            }
            Effect::Mask(mut mask) => {
                for shape in &mut mask.shapes {
                    shape.transform = transform * shape.transform;
                }
                Shape::group(Group {
                    mask: Some(mask),
                    ..Group::of(shapes)
                })
            }
            Effect::Blur { radius } => blurred(shapes, radius * scale),
            Effect::Shadow {
                offset,
                radius,
                color,
            } => {
                let offset = flat_part(transform).transform_vector2(offset);
                with_shadow(shapes, offset, radius * scale, color)
            }
            Effect::Glow { radius } => glowing(shapes, radius * scale),
        };
        vec![group]
    }
}

/// `None` if it is scaled to nothing.
fn shaded(shapes: Vec<Shape>, mut shading: Shading, transform: Mat4) -> Option<Shape> {
    let to_shader = Some(transform.inverse()).filter(|back| back.is_finite())?;
    shading.picture = Vec::from_iter(shapes.into_iter().map(|shape| shape.moved(to_shader)));
    let area = Arc::new(rectangle_path(shading.picture_area));
    let mut shape = Shape::white(Form::Fill(area, FillRule::NonZero));
    shape.paint = Paint::Shader(Arc::new(shading), Affine2::IDENTITY);
    Some(shape.moved(transform))
}

fn filtered(shapes: Vec<Shape>, filter: Filter) -> Shape {
    Shape::group(Group {
        filter: Some(filter),
        ..Group::of(shapes)
    })
}

fn blurred(shapes: Vec<Shape>, radius: f32) -> Shape {
    if radius <= 0.0 {
        return Shape::group(Group::of(shapes));
    }
    filtered(shapes, Filter::Blur { radius })
}

/// The shapes themselves are outside the filter, so they stay vectors.
fn with_shadow(shapes: Vec<Shape>, offset: Vec2, radius: f32, color: Rgba) -> Shape {
    let whole = Shape::group(Group::of(shapes));
    let radius = radius.max(0.0);
    let mut shadow = filtered(vec![whole.clone()], Filter::Shadow { radius });
    shadow.color = color;
    let shadow = shadow.moved(Mat4::from_translation(offset.extend(0.0)));
    Shape::group(Group::of(vec![shadow, whole]))
}

/// A wide halo, and a narrow one that makes it bright near the shapes.
fn glowing(shapes: Vec<Shape>, radius: f32) -> Shape {
    let whole = Shape::group(Group::of(shapes));
    let wide = blurred(vec![whole.clone()], radius);
    let narrow = blurred(vec![whole.clone()], radius / 3.0);
    Shape::group(Group::of(vec![wide, narrow, whole]))
}

/// The paint takes the place of each shape's colour, but for its alpha. A shape that has a paint of
/// its own keeps that, and pictures and layers stay as they are.
fn paint_with(shapes: &mut [Shape], paint: &Paint, transform: Mat4) {
    for shape in shapes {
        let to_shape = shape.transform.inverse() * transform;
        // A shape that is scaled to nothing has no way back, and does not show.
        if !matches!(shape.paint, Paint::Plain) || !to_shape.is_finite() {
            continue;
        }
        match &mut shape.form {
            Form::Picture { .. } | Form::Layer(_) | Form::Everywhere => continue,
            Form::Group(group) => {
                paint_with(&mut Arc::make_mut(group).shapes, paint, to_shape);
                continue;
            }
            Form::Specks(specks, _) => {
                for speck in specks {
                    speck.color = whitened(speck.color);
                }
            }
            Form::Mesh(mesh) if mesh.picture.is_some() => continue,
            Form::Mesh(mesh) => {
                for corner in &mut Arc::make_mut(mesh).corners {
                    corner.color = whitened(corner.color);
                }
            }
            Form::Fill(..) | Form::Stroke(..) | Form::Text(_) => {}
        }
        shape.color = whitened(shape.color);
        shape.paint = paint.moved(flat_part(to_shape));
    }
}

fn whitened([.., alpha]: Rgba) -> Rgba {
    [1.0, 1.0, 1.0, alpha]
}
