//! The order to paint shapes in, and whether that is enough to settle which is in front.

use super::{Blend, Bounds, Form, Paint, Shape};
use crate::nannou::glam::{Mat4, Vec3, Vec4, Vec4Swizzles};

/// Nothing shows that is nearer to the eye than this share of the way to the page.
pub const NEAREST: f32 = 0.02;
/// How far a shape is lifted off the one before it in the same plane, in page units.
const LIFT: f32 = 0.03;
const MOST_LIFT: f32 = 1.5;

/// What a shape has to do with the depth test.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Depth {
    Ignored,
    /// It can be hidden, but can be seen through.
    Tested,
    /// It hides what is behind it.
    Written,
}

pub struct PlacedShape<'a> {
    pub shape: &'a Shape,
    /// The shape's own, and then that of whatever holds it.
    pub transform: Mat4,
    pub depth: Depth,
    /// Towards the viewer, so that a stroke or a text does not fight with the face that it is on.
    pub lift: f32,
}

/// From the back to the front. Shapes in one plane stay together, in the order they were drawn.
pub fn painting_order(shapes: &[Shape], transform: Mat4) -> Vec<PlacedShape<'_>> {
    let mut order = Vec::with_capacity(shapes.len());
    // A fade covers all that came before it, however near that is.
    for run in shapes.chunk_by(|one, next| !one.is_everywhere() && !next.is_everywhere()) {
        let start = order.len();
        order.extend(run.iter().map(|shape| PlacedShape {
            shape,
            transform: transform * shape.transform,
            depth: Depth::Ignored,
            lift: 0.0,
        }));
        if !order[start..].iter().all(PlacedShape::is_on_page) {
            let sorted = sorted_by_depth(order.split_off(start));
            order.extend(sorted);
        }
    }
    order
}

fn sorted_by_depth(shapes: Vec<PlacedShape>) -> Vec<PlacedShape> {
    let needs_depth_test = !shapes.iter().all(PlacedShape::is_flat);
    let mut faces: Vec<(f32, Vec<PlacedShape>)> = Vec::new();
    for mut placed in shapes {
        if needs_depth_test {
            placed.depth = if placed.shape.is_opaque() {
                Depth::Written
            } else {
                Depth::Tested
            };
        }
        match faces.last_mut() {
            Some((_, face)) if face[face.len() - 1].shares_a_slope_with(&placed) => {
                placed.lift = (face.len() as f32 * LIFT).min(MOST_LIFT);
                face.push(placed);
            }
            _ => faces.push((placed.nearness(), vec![placed])),
        }
    }
    faces.sort_by(|one, other| one.0.total_cmp(&other.0));
    faces.into_iter().flat_map(|(_, face)| face).collect()
}

impl PlacedShape<'_> {
    pub fn is_flat(&self) -> bool {
        is_flat(&self.shape.form, self.transform)
    }

    /// How near to the viewer its middle is.
    pub fn nearness(&self) -> f32 {
        nearness(&self.shape.form, self.transform)
    }

    fn is_on_page(&self) -> bool {
        self.is_flat() && self.nearness() == 0.0
    }

    /// Whether the two lie in one plane that is turned away from the viewer.
    fn shares_a_slope_with(&self, next: &Self) -> bool {
        let has_no_plane =
            |placed: &Self| matches!(placed.shape.form, Form::Mesh(_) | Form::Group(_));
        if self.is_flat() || has_no_plane(self) || has_no_plane(next) {
            return false;
        }
        let normal = self.normal();
        let is_parallel = normal.dot(next.normal()).abs() > 0.9999;
        is_parallel && normal.dot(next.origin() - self.origin()).abs() < 0.1
    }

    fn origin(&self) -> Vec3 {
        self.transform.project_point3(Vec3::ZERO)
    }

    fn normal(&self) -> Vec3 {
        let across = self.transform.project_point3(Vec3::X) - self.origin();
        let up = self.transform.project_point3(Vec3::Y) - self.origin();
        across.cross(up).normalize_or_zero()
    }
}

/// Whether it faces the viewer squarely, all at one depth.
fn is_flat(form: &Form, transform: Mat4) -> bool {
    // Half a turn leaves a little rounding behind.
    let is_level = |axis: Vec4| axis.z.abs() <= 1e-6 * axis.xy().length() && axis.w.abs() < 1e-9;
    if !is_level(transform.x_axis) || !is_level(transform.y_axis) {
        return false;
    }
    match form {
        Form::Mesh(mesh) => {
            let mut pairs = mesh.corners.windows(2);
            pairs.all(|pair| pair[0].at.z == pair[1].at.z)
        }
        Form::Group(group) => {
            let mut shapes = group.shapes.iter();
            shapes.all(|shape| is_flat(&shape.form, transform * shape.transform))
        }
        _ => true,
    }
}

fn nearness(form: &Form, transform: Mat4) -> f32 {
    let middle = match form {
        Form::Group(group) if !group.shapes.is_empty() => {
            let first = &group.shapes[0];
            return nearness(&first.form, transform * first.transform);
        }
        Form::Mesh(mesh) => mean(mesh.corners.iter().map(|corner| corner.at)),
        _ if is_flat(form, transform) => Vec3::ZERO,
        Form::Fill(path, _) | Form::Stroke(path, _) => Bounds::of_path(path).middle().extend(0.0),
        Form::Specks(specks, _) => {
            let middles = specks.iter().map(|speck| speck.from.midpoint(speck.to));
            mean(middles.map(|middle| middle.extend(0.0)))
        }
        _ => Vec3::ZERO,
    };
    // Adding zero turns -0 into 0, which `total_cmp` would keep apart.
    transform.project_point3(middle).z + 0.0
}

fn mean(points: impl ExactSizeIterator<Item = Vec3>) -> Vec3 {
    let count = points.len().max(1);
    points.sum::<Vec3>() / count as f32
}

impl Shape {
    /// Whether it lies on the page, where nothing but the order of drawing puts it in front.
    pub fn is_on_page(&self) -> bool {
        is_flat(&self.form, self.transform) && nearness(&self.form, self.transform) == 0.0
    }

    /// Whether it faces the viewer squarely, all at one depth.
    pub fn is_flat(&self) -> bool {
        is_flat(&self.form, self.transform)
    }

    fn is_everywhere(&self) -> bool {
        matches!(self.form, Form::Everywhere)
    }

    fn is_opaque(&self) -> bool {
        let is_filled = match &self.form {
            Form::Fill(..) | Form::Stroke(..) | Form::Everywhere => true,
            Form::Mesh(mesh) => mesh.is_opaque(),
            Form::Specks(specks, _) => specks.iter().all(|speck| speck.color[3] >= 1.0),
            Form::Picture { pixels, .. } => pixels.is_opaque(),
            Form::Text(_) | Form::Group(_) | Form::Layer(_) => false,
        };
        let has_opaque_paint = match &self.paint {
            Paint::Plain => true,
            Paint::Gradient(gradient) => gradient.is_opaque(),
            // Nobody can tell. Taken as clear, a solid would show its own back.
            Paint::Shader(..) => true,
        };
        is_filled && has_opaque_paint && self.color[3] >= 1.0 && self.blend == Blend::Normal
    }
}
