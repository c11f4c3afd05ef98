//! A `Draw` that keeps what is drawn on it.

use std::ops::Deref;
use std::rc::Rc;

use super::Picture;
use super::layer_state::{LayerState, Layers};
use crate::nannou::prelude::*;
use crate::stage::capture::attach;
use crate::stage::context::Stage;
use crate::stage::scene::Shape;

/// nannou's `Draw`, but what is drawn on it stays. The stage has one, and so has each
/// [`Layer`](super::Layer).
pub struct Canvas {
    draw: Draw,
    layer: Rc<LayerState>,
}

impl Stage {
    /// The canvas between the background and `view`. Paint on it from `model`, a step or an input.
    pub fn canvas(&self) -> Canvas {
        let canvas = Layers::of(self).canvas();
        canvas.size.set(self.page.own);
        Canvas::of(canvas)
    }
}

impl Canvas {
    pub(super) fn of(layer: Rc<LayerState>) -> Self {
        Self {
            draw: layer.lend_draw(),
            layer,
        }
    }

    /// Lets a `share` of the background through, from 0 to 1. Repeated, it reaches the background.
    pub fn fade(&self, share: f32) {
        attach(&self.draw, [Shape::fade(share.clamp(0.0, 1.0))]);
    }

    /// Wipes it clean.
    pub fn clear(&self) {
        self.fade(1.0);
    }

    /// All that is on it so far, as a picture of this many pixels, whatever the size of the window.
    /// The stage's canvas is read as far as the sketch's own size, without the background.
    pub fn read(&self, width: u32, height: u32) -> Picture {
        self.layer.read(UVec2::new(width, height))
    }
}

impl Deref for Canvas {
    type Target = Draw;

    fn deref(&self) -> &Draw {
        &self.draw
    }
}
