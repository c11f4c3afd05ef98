//! What SVG and PDF can hold: flat figures in painting order, some of them in groups.

use std::sync::Arc;

use kurbo::{Affine, BezPath};
use lyon::math::Transform;
use lyon::path::{FillRule, Path};

use crate::nannou::prelude::{Affine2, Vec2};
use crate::stage::scene::{
    Blend, Bounds, GlyphRun, Gradient, MaskKind, Pen, PenLayer, Pixels, Rgba, WHITE, in_space,
    rectangle_path, scale_of, to_kurbo,
};

/// How far straight lines may stray from a curve, in pixels.
pub const TOLERANCE: f64 = 0.02;

#[derive(Clone)]
pub struct Figure {
    pub kind: FigureKind,
    /// A gradient and a group take only its alpha, and a picture nothing.
    pub color: Rgba,
    pub gradient: Option<Gradient>,
    /// From its own units to pixels, with y down. A group's figures have their own.
    pub transform: Affine2,
    pub mode: BlendMode,
    /// A group has none: its figures have their own.
    pub pen_layer: Option<Arc<PenLayer>>,
}

#[derive(Clone)]
pub enum FigureKind {
    Fill(Arc<Path>, FillRule),
    Stroke(Arc<Path>, Pen),
    Text(Arc<GlyphRun>),
    /// On the square from 0 to 1, with its first row at y = 0.
    Picture {
        pixels: Pixels,
        is_smooth: bool,
    },
    Group(FigureGroup),
}

/// Its figures blend only with one another.
#[derive(Clone, Default)]
pub struct FigureGroup {
    pub figures: Vec<Figure>,
    /// In pixels.
    pub clip: Option<(Path, FillRule)>,
    pub mask: Option<(Vec<Figure>, MaskKind)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum BlendMode {
    Normal,
    Multiply,
    Screen,
    Darken,
    Lighten,
    Difference,
}

impl BlendMode {
    /// It is `None` for the normal one, and for those that vectors lack.
    pub fn of(blend: Blend) -> Option<Self> {
        match blend {
            Blend::Multiply => Some(Self::Multiply),
            Blend::Screen => Some(Self::Screen),
            Blend::Darkest => Some(Self::Darken),
            Blend::Lightest => Some(Self::Lighten),
            Blend::Difference => Some(Self::Difference),
            Blend::Normal | Blend::Erase => None,
            Blend::Add | Blend::Subtract | Blend::SubtractFromShape => None,
        }
    }
}

impl Figure {
    /// One whose units are pixels.
    pub fn new(kind: FigureKind, color: Rgba) -> Self {
        Self {
            kind,
            color: color.map(|channel| channel.clamp(0.0, 1.0)),
            gradient: None,
            transform: Affine2::IDENTITY,
            mode: BlendMode::Normal,
            pen_layer: None,
        }
    }

    pub fn fill(path: Path, color: Rgba) -> Self {
        Self::new(FigureKind::Fill(Arc::new(path), FillRule::NonZero), color)
    }

    pub fn rectangle(area: Bounds, color: Rgba) -> Self {
        Self::fill(rectangle_path(area), color)
    }

    pub fn group(group: FigureGroup, opacity: f32) -> Self {
        let [red, green, blue, _] = WHITE;
        Self::new(FigureKind::Group(group), [red, green, blue, opacity])
    }

    /// In pixels.
    pub fn bounds(&self) -> Bounds {
        let own = match &self.kind {
            FigureKind::Fill(path, _) => Bounds::of_path(path),
            FigureKind::Stroke(path, pen) => Bounds::of_path(path).grown(pen.reach()),
            FigureKind::Text(run) => run.bounds(),
            FigureKind::Picture { .. } => Bounds::new(Vec2::ZERO, Vec2::ONE),
            FigureKind::Group(group) => {
                let each = group.figures.iter().map(Figure::bounds);
                each.reduce(Bounds::union)
                    .unwrap_or(Bounds::centred(Vec2::ZERO))
            }
        };
        own.moved(in_space(self.transform))
    }

    pub fn shift(&mut self, pixels: Vec2) {
        let FigureKind::Group(group) = &mut self.kind else {
            self.transform.translation += pixels;
            return;
        };
        if let Some((path, _)) = &mut group.clip {
            *path = path
                .clone()
                .transformed(&Transform::translation(pixels.x, pixels.y));
        }
        let masking = group.mask.iter_mut().flat_map(|(figures, _)| figures);
        for figure in group.figures.iter_mut().chain(masking) {
            figure.shift(pixels);
        }
    }

    /// Gives all of it that has no pen yet to this one.
    pub fn give_to(&mut self, layer: &Arc<PenLayer>) {
        match &mut self.kind {
            FigureKind::Group(group) => {
                for figure in &mut group.figures {
                    figure.give_to(layer);
                }
            }
            _ if self.pen_layer.is_none() => self.pen_layer = Some(layer.clone()),
            _ => {}
        }
    }

    /// Itself, or if it is a group, all within it that are not.
    pub fn leaves(&self) -> Box<dyn Iterator<Item = &Self> + '_> {
        match &self.kind {
            FigureKind::Group(group) => Box::new(group.figures.iter().flat_map(Self::leaves)),
            _ => Box::new(std::iter::once(self)),
        }
    }

    pub fn to_pixels(&self) -> Affine {
        Affine::new(self.transform.to_cols_array().map(f64::from))
    }

    /// The edge of the mark that a fill, a stroke or a text leaves, in pixels.
    pub fn edge(&self) -> Option<(BezPath, FillRule)> {
        let (edge, rule) = match &self.kind {
            FigureKind::Fill(path, rule) => (to_kurbo(path), *rule),
            FigureKind::Stroke(path, pen) => {
                let tolerance = TOLERANCE as f32 / scale_of(in_space(self.transform));
                (
                    to_kurbo(&pen.outline_of(path, tolerance)),
                    FillRule::NonZero,
                )
            }
            FigureKind::Text(run) => (to_kurbo(&run.outline()), FillRule::NonZero),
            FigureKind::Picture { .. } | FigureKind::Group(_) => return None,
        };
        Some((self.to_pixels() * edge, rule))
    }

    /// In pixels, if it is a stroke. For a squashed pen it is the mean.
    pub fn stroke_width(&self) -> Option<f32> {
        let FigureKind::Stroke(_, pen) = &self.kind else {
            return None;
        };
        Some(pen.width.abs() * self.transform.matrix2.determinant().abs().sqrt())
    }

    pub fn gradient_in_pixels(&self) -> Option<Gradient> {
        let mut gradient = self.gradient.clone()?;
        gradient.transform = self.transform * gradient.transform;
        Some(gradient)
    }

    /// Whether its own colour and mode let nothing show through it.
    pub fn is_opaque(&self) -> bool {
        let has_opaque_paint = self.gradient.as_ref().is_none_or(Gradient::is_opaque);
        has_opaque_paint && self.color[3] >= 1.0 && self.mode == BlendMode::Normal
    }

    /// Whether its `color` is the only one that it has.
    pub fn is_of_one_color(&self) -> bool {
        let has_more = matches!(self.kind, FigureKind::Picture { .. } | FigureKind::Group(_));
        !has_more && self.gradient.is_none()
    }
}

impl FigureGroup {
    pub fn of(figures: Vec<Figure>) -> Self {
        Self {
            figures,
            ..Self::default()
        }
    }
}

/// Red, green and blue, from 0 to 255.
pub fn bytes_of([red, green, blue, _]: Rgba) -> [u8; 3] {
    [red, green, blue].map(|channel| (channel * 255.0).round() as u8)
}
