//! What can be done to all the shapes between two place holders.

use std::sync::Arc;

use crate::nannou::glam::{Mat4, Vec2};
use crate::stage::scene::{
    Clip, Corner, Filter, Form, Gradient, Group, Mask, Mesh, Paint, Rgba, Shape, flat_part,
    is_finite, scale_of,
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
    Gradient(Gradient),
}

impl Effect {
    pub fn makes_a_group(&self) -> bool {
        !matches!(self, Effect::Gradient(_))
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
            Effect::Gradient(gradient) => gradient.is_finite(),
        }
    }

    /// The `shapes` are in page units, and `transform` takes the effect there too.
    pub fn apply(self, mut shapes: Vec<Shape>, transform: Mat4) -> Vec<Shape> {
        let scale = scale_of(transform);
        let group = match self {
            Effect::Gradient(gradient) => {
                paint_with(&mut shapes, &gradient, transform);
                return shapes;
            }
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

/// The gradient takes the place of each shape's colour, but for its alpha. A shape that has a
/// gradient of its own keeps that, and pictures and layers stay as they are.
fn paint_with(shapes: &mut [Shape], gradient: &Gradient, transform: Mat4) {
    for shape in shapes {
        let to_shape = shape.transform.inverse() * transform;
        // A shape that is scaled to nothing has no way back, and does not show.
        if matches!(shape.paint, Paint::Gradient(_)) || !to_shape.is_finite() {
            continue;
        }
        match &mut shape.form {
            Form::Picture { .. } | Form::Layer(_) | Form::Everywhere => continue,
            Form::Group(group) => {
                paint_with(&mut Arc::make_mut(group).shapes, gradient, to_shape);
                continue;
            }
            Form::Specks(specks, _) => {
                for speck in specks {
                    speck.color = whitened(speck.color);
                }
            }
            Form::Mesh(mesh) => *mesh = Arc::new(whitened_mesh(mesh)),
            Form::Fill(..) | Form::Stroke(..) | Form::Text(_) => {}
        }
        shape.color = whitened(shape.color);
        shape.paint = Paint::Gradient(Arc::new(Gradient {
            transform: flat_part(to_shape) * gradient.transform,
            ..gradient.clone()
        }));
    }
}

fn whitened([.., alpha]: Rgba) -> Rgba {
    [1.0, 1.0, 1.0, alpha]
}

fn whitened_mesh(mesh: &Mesh) -> Mesh {
    let corners = mesh.corners.iter().map(|corner| Corner {
        at: corner.at,
        color: whitened(corner.color),
    });
    Mesh {
        corners: corners.collect(),
        indices: mesh.indices.clone(),
    }
}
