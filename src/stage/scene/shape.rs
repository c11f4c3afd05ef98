//! A shape: a form, with its paint and its place.

use std::sync::Arc;

use lyon::path::{FillRule, LineCap, Path};

use super::{
    Blend, Bounds, Corner, GlyphRun, Group, Mesh, Paint, Pen, Pixels, Rgba, Snapshot, Speck, WHITE,
    is_finite,
};
use crate::nannou::glam::{Affine2, Mat4, Vec2, Vec4, Vec4Swizzles};

#[derive(Clone)]
pub struct Shape {
    pub form: Form,
    /// It tints a form or a paint that has colours of its own. Its alpha is a group's opacity.
    pub color: Rgba,
    pub paint: Paint,
    /// From the form's own units to those of whatever holds the shape.
    pub transform: Mat4,
    pub blend: Blend,
    pub pen_layer: Option<Arc<PenLayer>>,
}

#[derive(Clone)]
pub enum Form {
    Fill(Arc<Path>, FillRule),
    Stroke(Arc<Path>, Pen),
    Specks(Vec<Speck>, LineCap),
    Mesh(Arc<Mesh>),
    Text(Arc<GlyphRun>),
    /// A picture on the square from -0.5 to 0.5.
    Picture {
        pixels: Pixels,
        is_smooth: bool,
    },
    Everywhere,
    Group(Arc<Group>),
    /// A layer, with its middle at the origin.
    Layer(Arc<Snapshot>),
}

/// The strokes that one pen of a plotter draws. In an SVG they are a layer of their own.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PenLayer {
    pub number: u32,
    pub name: String,
}

impl Shape {
    pub fn new(form: Form, color: Rgba) -> Self {
        Self {
            form,
            color,
            paint: Paint::Plain,
            transform: Mat4::IDENTITY,
            blend: Blend::Normal,
            pen_layer: None,
        }
    }

    /// For a form that has colours of its own.
    pub fn white(form: Form) -> Self {
        Self::new(form, WHITE)
    }

    pub fn group(group: Group) -> Self {
        Self::white(Form::Group(Arc::new(group)))
    }

    /// Takes away a `share` of all that is under it.
    pub fn fade(share: f32) -> Self {
        Self::new(Form::Everywhere, [0.0, 0.0, 0.0, share]).blended(Blend::Erase)
    }

    pub fn moved(mut self, transform: Mat4) -> Self {
        self.transform = transform * self.transform;
        self
    }

    pub fn blended(mut self, blend: Blend) -> Self {
        self.blend = blend;
        self
    }

    pub fn is_fade(&self) -> bool {
        self.blend == Blend::Erase
    }

    /// Whether nothing that was drawn before it is left.
    pub fn wipes_all(&self) -> bool {
        self.is_fade() && self.color[3] >= 1.0
    }

    /// Where it can leave a mark, after a further `transform`.
    pub fn bounds(&self, transform: Mat4) -> Bounds {
        let transform = transform * self.transform;
        let own = match &self.form {
            Form::Fill(path, _) => Bounds::of_path(path),
            Form::Stroke(path, pen) => Bounds::of_path(path).grown(pen.reach()),
            Form::Specks(specks, _) => {
                let each = specks.iter().map(Speck::bounds);
                each.fold(Bounds::NOTHING, Bounds::union)
            }
            Form::Text(run) => run.bounds(),
            Form::Picture { .. } => Bounds::centred(Vec2::ONE),
            Form::Everywhere => return Bounds::EVERYTHING,
            Form::Mesh(mesh) => return mesh.bounds(transform),
            Form::Group(group) => return group.bounds(transform),
            Form::Layer(layer) => match layer.extent.size() {
                Some(size) => Bounds::centred(size),
                None => return Bounds::EVERYTHING,
            },
        };
        own.moved(transform)
    }

    pub fn bounds_of_all(shapes: &[Shape], transform: Mat4) -> Bounds {
        let marking = shapes.iter().filter(|shape| !shape.is_fade());
        let each = marking.map(|shape| shape.bounds(transform));
        each.fold(Bounds::NOTHING, Bounds::union)
    }

    /// Whether none of its own numbers is NaN or infinite. A group is checked as it is made.
    pub fn is_finite(&self) -> bool {
        let has_form = match &self.form {
            Form::Fill(path, _) => is_finite(path),
            Form::Stroke(path, pen) => is_finite(path) && pen.reach().is_finite(),
            Form::Specks(specks, _) => specks.iter().all(Speck::is_finite),
            Form::Mesh(mesh) => mesh.corners.iter().all(Corner::is_finite),
            Form::Text(_) | Form::Picture { .. } | Form::Everywhere => true,
            Form::Group(_) | Form::Layer(_) => true,
        };
        let has_color = Vec4::from(self.color).is_finite();
        has_form && has_color && self.paint.is_finite() && self.transform.is_finite()
    }
}

/// The most that `transform` stretches anything near the origin.
pub fn scale_of(transform: Mat4) -> f32 {
    let across = transform.x_axis.xy().length();
    let up = transform.y_axis.xy().length();
    across.max(up) / transform.w_axis.w.abs().max(0.05)
}

/// What `transform` does to x and y. It is all that it does to a shape that is not in perspective.
pub fn flat_part(transform: Mat4) -> Affine2 {
    let distance = transform.w_axis.w;
    Affine2::from_cols(
        transform.x_axis.xy() / distance,
        transform.y_axis.xy() / distance,
        transform.w_axis.xy() / distance,
    )
}

/// The same transform for three dimensions.
pub fn in_space(flat: Affine2) -> Mat4 {
    Mat4::from_cols(
        flat.x_axis.extend(0.0).extend(0.0),
        flat.y_axis.extend(0.0).extend(0.0),
        Vec4::Z,
        flat.translation.extend(0.0).extend(1.0),
    )
}

/// The flat part of `transform`, if it keeps circles round and is in front of the eye.
pub fn similarity(transform: Mat4) -> Option<Affine2> {
    let flat = flat_part(transform);
    let across = flat.x_axis.length_squared();
    let slack = 1e-4 * across;
    let keeps_lengths = (across - flat.y_axis.length_squared()).abs() <= slack;
    let keeps_angles = flat.x_axis.dot(flat.y_axis).abs() <= slack;
    (keeps_lengths && keeps_angles && transform.w_axis.w > 0.0).then_some(flat)
}
