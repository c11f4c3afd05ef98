//! Drawing off screen.

use std::rc::Rc;

use super::layer_state::{LayerState, Layers};
use super::picture::stretching;
use super::{Canvas, Picture};
use crate::nannou::prelude::*;
use crate::stage::capture::attach;
use crate::stage::context::{Stage, warn};
use crate::stage::scene::{Extent, Form, Rgba, Shape, WHITE, rgba};

/// Every graphics driver has textures of this size.
const LONGEST_FIXED_SIDE: u32 = 2048;

/// A clear sheet to draw on and then place, like Processing's `PGraphics`. Keep it in the model, or
/// make a fresh one in `view`. A clone is a copy of it as it stands, and costs next to nothing.
#[must_use]
pub struct Layer {
    state: Rc<LayerState>,
    tint: Rgba,
}

impl Stage {
    /// A clear layer of this `size`, with the origin in its middle.
    pub fn layer(&self, mut size: Vec2) -> Layer {
        if !size.is_finite() || size.min_element() <= 0.0 {
            warn("A layer's width and height must be more than 0, so it is 1 by 1 instead.");
            size = Vec2::ONE;
        }
        Layer {
            state: Layers::of(self).add(Extent::Size(size)),
            tint: WHITE,
        }
    }

    /// A clear layer that has just this many pixels, whatever the size of the window or the export.
    /// Each is one unit wide, and only showing it scales them. So a shader that feeds it back runs
    /// the same simulation everywhere.
    pub fn pixel_layer(&self, width: u32, height: u32) -> Layer {
        let wanted = UVec2::new(width, height);
        let pixels = wanted.clamp(UVec2::ONE, UVec2::splat(LONGEST_FIXED_SIDE));
        if pixels != wanted {
            warn(format!(
                "A pixel layer has 1 to {LONGEST_FIXED_SIDE} pixels a side, so it is {} by {}.",
                pixels.x, pixels.y
            ));
        }
        Layer {
            state: Layers::of(self).add(Extent::Pixels(pixels)),
            tint: WHITE,
        }
    }
}

impl Layer {
    /// What is drawn on this stays on the layer.
    pub fn canvas(&mut self) -> Canvas {
        Canvas::of(self.state.clone())
    }

    /// All of it, round the origin.
    pub fn rect(&self) -> Rect {
        Rect::from_wh(self.state.size.get())
    }

    /// Stretches it over `rect`, as it is now. To turn it, turn the `draw`.
    pub fn draw(&self, draw: &Draw, rect: Rect) {
        attach(draw, self.shape(rect));
    }

    /// A copy with each colour multiplied by `tint`, alpha and all.
    pub fn tinted(&self, tint: impl Into<Color>) -> Self {
        Self {
            tint: rgba(tint),
            ..self.clone()
        }
    }

    /// Wipes it clean, and gives back what was on it. Draw that onto it again for feedback.
    pub fn take(&mut self) -> Self {
        let before = self.clone();
        self.canvas().clear();
        before
    }

    /// All that is on it so far, as a picture of this many pixels, whatever the size of the window.
    /// It needs a graphics driver only if a shader has painted on it.
    pub fn read(&self, width: u32, height: u32) -> Picture {
        self.state.read(UVec2::new(width, height))
    }

    /// `None` while it is blank.
    pub(super) fn shape(&self, rect: Rect) -> Option<Shape> {
        let shape = Shape::new(Form::Layer(self.state.snapshot()?), self.tint);
        Some(shape.moved(stretching(self.state.size.get(), rect)))
    }
}

impl Clone for Layer {
    fn clone(&self) -> Self {
        Self {
            state: self.state.copy(),
            tint: self.tint,
        }
    }
}
