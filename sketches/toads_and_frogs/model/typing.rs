//! The number of a square, while it is being typed.

use sketchbook::prelude::*;

/// Seconds that a first digit waits for a second.
const PATIENCE: f32 = 1.5;

/// A digit that may be the first of two, as 1 is on a board of ten squares.
#[derive(Clone, Copy)]
pub struct Typed {
    pub digit: usize,
    at: f32,
}

impl Typed {
    pub fn now(stage: &Stage, digit: usize) -> Self {
        Self {
            digit,
            at: stage.time(),
        }
    }

    /// Whether it has waited long enough. Frames keep coming until it has.
    pub fn is_due(self, stage: &Stage) -> bool {
        stage.request_frame();
        stage.time() > self.at + PATIENCE
    }
}
