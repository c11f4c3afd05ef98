//! The order to paint shapes in, and whether that is enough to settle which is in front.

use super::pipelines::Depth;
use crate::stage::scene::{Blend, Form, Shape};

/// How far a shape is lifted off the one before it in the same plane, in page units.
const LIFT: f32 = 0.03;
const MOST_LIFT: f32 = 1.5;

pub struct Turn<'a> {
    pub shape: &'a Shape,
    pub(super) depth: Depth,
    /// Towards the viewer, so that a stroke or a text does not fight with the face that it is on.
    pub(super) lift: f32,
}

/// From the back to the front. Shapes in one plane stay together, in the order they were drawn.
pub fn painting_order(shapes: &[Shape]) -> Vec<Turn<'_>> {
    let is_solid = !shapes.iter().all(Shape::is_flat);
    let is_on_page =
        |shape: &Shape| shape.transform.w_axis.z == 0.0 && !matches!(shape.form, Form::Mesh(_));
    if !is_solid && shapes.iter().all(is_on_page) {
        return shapes
            .iter()
            .map(|shape| Turn {
                shape,
                depth: Depth::Ignored,
                lift: 0.0,
            })
            .collect();
    }
    let mut faces: Vec<_> = shapes
        .chunk_by(share_a_slope)
        .map(|face| (face[0].nearness(), face))
        .collect();
    faces.sort_by(|one, other| one.0.total_cmp(&other.0));
    let turn = |(layer, shape): (usize, _)| {
        let depth = match shape {
            _ if !is_solid => Depth::Ignored,
            &Shape {
                form: Form::Everywhere,
                ..
            } => Depth::Ignored,
            _ if is_opaque(shape) => Depth::Written,
            _ => Depth::Tested,
        };
        Turn {
            shape,
            depth,
            lift: (layer as f32 * LIFT).min(MOST_LIFT),
        }
    };
    faces
        .into_iter()
        .flat_map(|(_, face)| face.iter().enumerate().map(turn))
        .collect()
}

/// Whether two shapes lie in one plane that is turned away from the viewer.
fn share_a_slope(one: &Shape, next: &Shape) -> bool {
    if one.is_flat()
        || [one, next]
            .iter()
            .any(|shape| matches!(shape.form, Form::Mesh(_)))
    {
        return false;
    }
    let plane = |shape: &Shape| {
        let at = |x, y| shape.transform.project_point3([x, y, 0.0].into());
        (
            at(0.0, 0.0),
            (at(1.0, 0.0) - at(0.0, 0.0))
                .cross(at(0.0, 1.0) - at(0.0, 0.0))
                .normalize_or_zero(),
        )
    };
    let ((origin, normal), (next_origin, next_normal)) = (plane(one), plane(next));
    normal.dot(next_normal).abs() > 0.9999 && normal.dot(next_origin - origin).abs() < 0.1
}

fn is_opaque(shape: &Shape) -> bool {
    let is_filled = match &shape.form {
        Form::Mesh(mesh) => mesh.corners.iter().all(|(_, color)| color[3] >= 1.0),
        Form::Specks(specks, _) => specks.iter().all(|speck| speck.color[3] >= 1.0),
        Form::Picture { pixels, .. } => pixels.image().pixels().all(|pixel| pixel[3] == u8::MAX),
        Form::Text(_) => false,
        _ => true,
    };
    is_filled && shape.color[3] >= 1.0 && shape.blend == Blend::Over
}
