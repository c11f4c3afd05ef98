//! What SVG and PDF can hold: flat figures in painting order, some of them in groups.

use std::sync::Arc;

use lyon::math::Transform;
use lyon::path::{FillRule, Path};

use crate::nannou::prelude::{Affine2, Vec2};
use crate::stage::scene::{
    Bounds, GlyphRun, Gradient, MaskKind, Pen, PenLayer, Rgba, WHITE, in_space, rectangle_path,
};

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
        png: Vec<u8>,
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
    Add,
    Multiply,
    Screen,
    Darken,
    Lighten,
    Difference,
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
