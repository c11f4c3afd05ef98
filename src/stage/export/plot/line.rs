//! One stroke of a pen, from where it goes down to where it lifts.

use std::rc::Rc;
use std::sync::Arc;

use kurbo::{BezPath, Point};

use crate::stage::export::figures::{BlendMode, Figure, FigureKind};
use crate::stage::geometry::is_closed;
use crate::stage::scene::{Gradient, Pen, PenLayer, Rgba, from_kurbo};

/// In pixels.
#[derive(Clone)]
pub struct Line {
    pub path: BezPath,
    pub ink: Rc<Ink>,
}

#[derive(Clone)]
pub struct Ink {
    pub color: Rgba,
    pub gradient: Option<Gradient>,
    pub mode: BlendMode,
    pub pen: Pen,
    pub layer: Option<Arc<PenLayer>>,
    /// The lines of such an ink lie edge to edge, so the pen can go on from one to the next.
    pub fills_solidly: bool,
}

impl Ink {
    /// That of a `figure`, with this `pen`.
    pub fn of(figure: &Figure, pen: Pen) -> Self {
        Self {
            color: figure.color,
            gradient: figure.gradient_in_pixels(),
            mode: figure.mode,
            pen,
            layer: figure.pen_layer.clone(),
            fills_solidly: false,
        }
    }

    /// Whether it makes no difference which of the two goes over the other.
    pub fn has_color_of(&self, other: &Self) -> bool {
        let are_plain = self.gradient.is_none() && other.gradient.is_none();
        let are_alike = self.color[..3] == other.color[..3] && self.mode == other.mode;
        std::ptr::eq(self, other) || are_plain && are_alike
    }

    /// Whether one stroke could draw the lines of both.
    pub fn is_like(&self, other: &Self) -> bool {
        let nib = |pen: Pen| (pen.width, pen.start_cap, pen.join);
        let is_same_nib = nib(self.pen) == nib(other.pen);
        self.has_color_of(other) && self.color[3] == other.color[3] && is_same_nib
    }
}

impl Line {
    pub fn ends(&self) -> [Point; 2] {
        let end_of = |element: Option<&kurbo::PathEl>| element.and_then(|own| own.end_point());
        let start = end_of(self.path.elements().first()).unwrap_or_default();
        [start, end_of(self.path.elements().last()).unwrap_or(start)]
    }

    pub fn is_closed(&self) -> bool {
        is_closed(&self.path)
    }

    pub fn reversed(self) -> Self {
        Self {
            path: self.path.reverse_subpaths(),
            ink: self.ink,
        }
    }

    /// Goes on along the `next`, which starts where it ends.
    pub fn extend(&mut self, next: &Self) {
        self.path.extend(next.path.iter().skip(1));
    }

    pub fn into_figure(self) -> Figure {
        let kind = FigureKind::Stroke(Arc::new(from_kurbo(self.path)), self.ink.pen);
        Figure {
            gradient: self.ink.gradient.clone(),
            mode: self.ink.mode,
            pen_layer: self.ink.layer.clone(),
            ..Figure::new(kind, self.ink.color)
        }
    }
}
