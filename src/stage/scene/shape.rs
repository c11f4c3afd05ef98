//! What a picture is made of, whether it is to become pixels or vectors.

use std::sync::Arc;

use crate::nannou::glam::{Mat4, Vec2, Vec3, Vec4Swizzles};
use crate::nannou::prelude::Point2;
use lyon::math::point;
use lyon::path::Path;
use lyon::tessellation::{FillRule, LineCap, StrokeOptions};

use super::{GlyphRun, Painting, Pixels};
use crate::nannou::prelude::{BlendComponent, Color, ColorToComponents};
use crate::stage::context::Page;

/// Red, green and blue in sRGB, and alpha, each from 0 to 1.
pub type Rgba = [f32; 4];

/// A whole picture, from the back to the front.
pub struct Frame<'a> {
    /// Where the sketch's page is on the pixels.
    pub page: Page,
    pub background: Rgba,
    pub canvas: Option<&'a Painting>,
    /// What `view` drew, and then what the stage draws over it.
    pub scenes: Vec<Scene>,
}

pub struct Scene {
    /// Whose units the shapes are in.
    pub page: Page,
    pub background: Option<Rgba>,
    pub shapes: Vec<Shape>,
}

#[derive(Clone)]
pub struct Shape {
    pub form: Form,
    /// It tints a form that has colours of its own.
    pub color: Rgba,
    /// From the form's own units to the page's.
    pub transform: Mat4,
    pub blend: Blend,
}

#[derive(Clone)]
pub enum Form {
    Fill(Arc<Path>, FillRule),
    Stroke(Arc<Path>, StrokeOptions),
    /// Straight lines and dots, which need no triangles to be smooth.
    Specks(Vec<Speck>, LineCap),
    Mesh(Arc<Mesh>),
    Text(Arc<GlyphRun>),
    /// A picture on the square from -0.5 to 0.5.
    Picture {
        pixels: Pixels,
        is_smooth: bool,
    },
    Everywhere,
}

/// With round caps and no length, it is a dot.
#[derive(Clone, Copy)]
pub struct Speck {
    pub from: Point2,
    pub to: Point2,
    pub weight: f32,
    pub color: Rgba,
}

/// Triangles with a colour at each corner.
#[derive(Default)]
pub struct Mesh {
    pub corners: Vec<(Vec3, Rgba)>,
    pub indices: Vec<u32>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Blend {
    Over,
    /// Takes away as much of what is there as the shape's alpha says.
    Erase,
    Custom(BlendComponent),
}

#[inline]
pub fn rgba(color: Color) -> Rgba {
    match color {
        // Most colours are, and this spares each a call into code that is not optimised.
        Color::Srgba(color) => [color.red, color.green, color.blue, color.alpha],
        other => other.to_srgba().to_f32_array(),
    }
}

pub fn polyline(points: impl IntoIterator<Item = Point2>, is_closed: bool) -> Path {
    let points: Vec<_> = points.into_iter().map(|at| point(at.x, at.y)).collect();
    let mut path = Path::builder();
    path.add_polygon(lyon::path::Polygon {
        points: &points,
        closed: is_closed,
    });
    path.build()
}

impl Shape {
    pub fn new(form: Form, color: Color) -> Self {
        Self {
            form,
            color: rgba(color),
            transform: Mat4::IDENTITY,
            blend: Blend::Over,
        }
    }

    pub fn moved(self, transform: Mat4) -> Self {
        Self {
            transform: transform * self.transform,
            ..self
        }
    }

    /// Whether it faces the viewer squarely, all at one depth.
    pub fn is_flat(&self) -> bool {
        let is_level = |mesh: &Mesh| {
            mesh.corners
                .windows(2)
                .all(|pair| pair[0].0.z == pair[1].0.z)
        };
        let Mat4 { x_axis, y_axis, .. } = self.transform;
        // Half a turn leaves a little rounding behind.
        let is_square = |axis: crate::nannou::glam::Vec4| {
            axis.z.abs() <= 1e-6 * axis.xy().length() && axis.w.abs() < 1e-9
        };
        is_square(x_axis)
            && is_square(y_axis)
            && !matches!(&self.form, Form::Mesh(mesh) if !is_level(mesh))
    }

    /// How near to the viewer its middle is.
    pub fn nearness(&self) -> f32 {
        let mean = |sum: Vec3, count: usize| sum / count.max(1) as f32;
        let middle = match &self.form {
            Form::Mesh(mesh) => mean(
                mesh.corners.iter().map(|corner| corner.0).sum(),
                mesh.corners.len(),
            ),
            _ if self.is_flat() => Vec3::ZERO,
            Form::Fill(path, _) | Form::Stroke(path, _) => Vec2::from(
                lyon::algorithms::aabb::fast_bounding_box(path.iter())
                    .center()
                    .to_array(),
            )
            .extend(0.0),
            Form::Specks(specks, _) => mean(
                specks
                    .iter()
                    .map(|speck| speck.from.midpoint(speck.to).extend(0.0))
                    .sum(),
                specks.len(),
            ),
            _ => Vec3::ZERO,
        };
        // Adding zero turns -0 into 0, which `total_cmp` would keep apart.
        self.transform.project_point3(middle).z + 0.0
    }

    /// The most page units that one of its own covers, near its origin.
    pub fn scale(&self) -> f32 {
        let Mat4 {
            x_axis,
            y_axis,
            w_axis,
            ..
        } = self.transform;
        x_axis.xy().length().max(y_axis.xy().length()) / w_axis.w.abs().max(0.05)
    }

    pub fn is_finite(&self) -> bool {
        let has_numbers = |color: &Rgba| color.iter().all(|channel| channel.is_finite());
        let is_traceable = |path: &Path| {
            path.iter()
                .all(|event| event.to().is_finite() && event.from().is_finite())
        };
        let has_form = match &self.form {
            Form::Fill(path, _) => is_traceable(path),
            Form::Stroke(path, pen) => is_traceable(path) && pen.line_width.is_finite(),
            Form::Specks(specks, _) => specks.iter().all(Speck::is_finite),
            Form::Mesh(mesh) => mesh
                .corners
                .iter()
                .all(|(at, color)| at.is_finite() && has_numbers(color)),
            _ => true,
        };
        has_form && has_numbers(&self.color) && self.transform.is_finite()
    }
}

impl Speck {
    pub fn is_finite(&self) -> bool {
        (self.from + self.to + self.weight + self.color.iter().sum::<f32>()).is_finite()
    }
}
