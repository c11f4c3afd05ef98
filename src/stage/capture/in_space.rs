//! What has to be settled about shapes in space, once it is known where the eye is. They are then
//! ordinary shapes, so every format shows them alike.

use std::sync::Arc;

use crate::nannou::glam::{Mat4, Vec2, Vec3, Vec4, Vec4Swizzles};
use crate::stage::scene::{Blend, Corner, Form, Mesh, Paint, Shape, Speck, multiplied};

/// Turns each straight line about itself to face the eye, so that it keeps its weight as a rod does.
/// Dots stay in their plane, but each becomes a shape, so that a later one lies over an earlier.
pub fn turn_lines_to_the_eye(shapes: &mut Vec<Shape>) {
    if !shapes.iter().any(has_slanted_specks) {
        return;
    }
    for shape in std::mem::take(shapes) {
        match &shape.form {
            Form::Specks(specks, cap) if has_slanted_specks(&shape) => {
                shapes.extend(specks.iter().map(|&speck| Shape {
                    form: Form::Specks(vec![speck], *cap),
                    transform: shape.transform * turn_to_the_eye(speck, shape.transform),
                    paint: shape.paint.clone(),
                    pen_layer: shape.pen_layer.clone(),
                    ..shape
                }));
            }
            _ => shapes.push(shape),
        }
    }
}

fn has_slanted_specks(shape: &Shape) -> bool {
    let is_level = |axis: Vec4| axis.z.abs() <= 1e-6 * axis.xy().length() && axis.w.abs() < 1e-9;
    let is_slanted = || !is_level(shape.transform.x_axis) || !is_level(shape.transform.y_axis);
    matches!(shape.form, Form::Specks(..)) && is_slanted()
}

/// It also comes nearer by half its weight, as the face of a rod is, and so clears what it lies on.
fn turn_to_the_eye(speck: Speck, to_page: Mat4) -> Mat4 {
    let middle = speck.from.midpoint(speck.to).extend(0.0);
    let eye = to_page.inverse() * Vec4::Z;
    let to_eye = eye.xyz() - middle * eye.w;
    let along: Vec2 = (speck.to - speck.from).normalize_or_zero();
    let facing = to_eye.reject_from_normalized(along.extend(0.0));
    let Some(facing) = facing.try_normalize().filter(|_| along != Vec2::ZERO) else {
        return Mat4::IDENTITY;
    };
    let frame = |facing: Vec3, origin: Vec3| {
        let across = facing.cross(along.extend(0.0));
        let [along, across, facing] =
            [along.extend(0.0), across, facing].map(|way| way.extend(0.0));
        Mat4::from_cols(along, across, facing, origin.extend(1.0))
    };
    let lifted = middle + to_eye.normalize() * speck.weight.abs() / 2.0;
    frame(facing, lifted) * frame(Vec3::Z, middle).inverse()
}

/// Makes one solid of all that can be seen through, with its triangles from the back to the front.
/// Glass then looks the same in whichever order it was drawn.
pub fn sort_glass(shapes: &mut Vec<Shape>) {
    let Some(first) = shapes.iter().find(|shape| glass_of(shape).is_some()) else {
        return;
    };
    let (to_page, from_page) = (first.transform, first.transform.inverse());
    if !from_page.is_finite()
        || shapes
            .iter()
            .any(|own| matches!(own.form, Form::Everywhere))
    {
        return;
    }
    let mut triangles = Vec::new();
    for shape in shapes.iter() {
        let to_first = from_page * shape.transform;
        let placed = |corner: Corner| {
            let color = multiplied(corner.color, shape.color);
            Corner::new(to_first.project_point3(corner.at), color)
        };
        let own = glass_of(shape).into_iter().flat_map(Mesh::triangles);
        triangles.extend(own.map(|corners| corners.map(placed)));
    }
    let nearness = |[a, b, c]: &[Corner; 3]| to_page.project_point3((a.at + b.at + c.at) / 3.0).z;
    triangles.sort_by(|one, other| nearness(one).total_cmp(&nearness(other)));
    let mesh = Mesh {
        indices: (0..3 * triangles.len() as u32).collect(),
        corners: triangles.into_flattened(),
        ..Mesh::default()
    };
    shapes.retain(|shape| glass_of(shape).is_none());
    shapes.push(Shape::white(Form::Mesh(Arc::new(mesh))).moved(to_page));
}

fn glass_of(shape: &Shape) -> Option<&Mesh> {
    let Form::Mesh(mesh) = &shape.form else {
        return None;
    };
    let is_plain = matches!(shape.paint, Paint::Plain) && mesh.picture.is_none();
    let is_ordinary = is_plain && shape.blend == Blend::Normal && shape.pen_layer.is_none();
    let is_clear = || shape.color[3] < 1.0 || !mesh.is_opaque();
    (is_ordinary && is_clear() && !shape.is_flat()).then_some(mesh)
}
