//! A whole picture.

use std::sync::Arc;

use super::{Rgba, Shape, Snapshot};
use crate::nannou::glam::Vec2;
use crate::stage::context::Page;

/// Everything in a window or an export, from the back to the front.
#[derive(Clone)]
pub struct Frame {
    /// Where the sketch's page is on the pixels.
    pub page: Page,
    pub background: Rgba,
    pub canvas: Option<Arc<Snapshot>>,
    /// What `view` drew, and then what the stage draws over it.
    pub scenes: Vec<Scene>,
    /// Each of the sketch's layers as it is now, shown or not. A painter holds on to their pixels.
    pub layers: Vec<Arc<Snapshot>>,
    /// These lie over all else.
    pub insets: Vec<Inset>,
}

/// Another whole picture within a frame, pixel for pixel, as on a sheet of seeds.
#[derive(Clone)]
pub struct Inset {
    pub frame: Arc<Frame>,
    /// Where its top left pixel is.
    pub corner: Vec2,
}

/// What was drawn on one `Draw`.
#[derive(Clone)]
pub struct Scene {
    /// Whose units the shapes are in.
    pub page: Page,
    pub background: Option<Rgba>,
    pub shapes: Vec<Shape>,
}

impl Frame {
    /// A frame with nothing on its background yet.
    pub fn blank(page: Page, background: Rgba) -> Self {
        Self {
            page,
            background,
            canvas: None,
            scenes: Vec::new(),
            layers: Vec::new(),
            insets: Vec::new(),
        }
    }

    /// The same with `shapes` on top, in the units of its page.
    pub fn with_shapes(mut self, shapes: Vec<Shape>) -> Self {
        self.scenes.push(Scene {
            page: self.page,
            background: None,
            shapes,
        });
        self
    }
}
