//! A canvas that keeps what is drawn on it.

use std::ops::Deref;

use crate::nannou::prelude::*;
use crate::stage::context::Stage;
use crate::stage::scene::{Blend, Form, Shape, attach};

/// nannou's `Draw`, but what is drawn on it stays. It lies between the background and `view`.
pub struct Canvas<'a>(&'a Draw);

impl Stage {
    /// The canvas, to paint on from `model`, a step or an input. `view` only looks.
    pub fn canvas(&self) -> Canvas<'_> {
        self.requests.paint.set(true);
        Canvas(&self.canvas)
    }
}

impl Canvas<'_> {
    /// Lets a `share` of the background through, from 0 to 1. Repeated, it reaches the background.
    pub fn fade(&self, share: f32) {
        let wash = Shape::new(
            Form::Everywhere,
            Color::srgba(0.0, 0.0, 0.0, share.clamp(0.0, 1.0)),
        );
        attach(
            self.0,
            [Shape {
                blend: Blend::Erase,
                ..wash
            }],
        );
    }

    /// Wipes it clean.
    pub fn clear(&self) {
        self.fade(1.0);
    }
}

impl Deref for Canvas<'_> {
    type Target = Draw;

    fn deref(&self) -> &Draw {
        self.0
    }
}
