//! All that the overlay is told about the sketch under it.

use crate::nannou::prelude::{UVec2, Vec2, vec2};
use crate::stage::context::{About, Command, ControlList, Key, Page, PenTool, Stage};

/// A window larger than this, in points, has the overlay enlarged with it.
const FULL_SIZE: Vec2 = vec2(800.0, 700.0);

pub struct SketchInfo<'a> {
    pub stage: &'a Stage,
    pub about: &'a About,
    /// The name and the text of each lesson that comes with the sketch.
    pub lessons: &'a [(&'static str, &'static str)],
    pub controls: &'a ControlList,
    pub title: String,
    /// The size of its page.
    pub own_size: Vec2,
    pub is_paused: bool,
    /// `None` while the pen is down.
    pub tool: Option<PenTool>,
    pub has_ink: bool,
    /// How far a replay has come, from 0 to 1.
    pub catching_up: Option<f64>,
    /// Whether that replay is an undo or a redo.
    pub is_travelling: bool,
    pub scene: Option<Caption<'a>>,
    /// The whole window, in the overlay's own units.
    pub window: Page,
}

/// What there is to show of a lesson's scene.
pub struct Caption<'a> {
    pub title: &'a str,
    pub question: Option<&'a str>,
    pub answer: Option<&'a str>,
    pub rules: Option<&'a str>,
    /// Shown in place of the sketch.
    pub text: Option<&'a str>,
    /// From 0.
    pub index: usize,
    pub count: usize,
    pub steps: usize,
    pub steps_taken: usize,
}

impl SketchInfo<'_> {
    /// What the stage does for `key`.
    pub fn command(&self, key: Key) -> Option<Command> {
        self.about.command(key, self.scene.is_some())
    }
}

/// The overlay's units on a window: points, or larger ones on a projector.
pub fn units(pixels: UVec2, scale_factor: f32) -> Page {
    let enlargement = (pixels.as_vec2() / FULL_SIZE).min_element();
    Page {
        pixels,
        corner: UVec2::ZERO,
        zoom: enlargement.max(scale_factor),
        is_large: false,
        own: FULL_SIZE,
    }
}
