//! What every sketch shares: options, a window, input, themes, controls and export.
//!
//! A sketch hands its functions to a [`Sketch`] and runs it. Each function gets a [`Stage`], which
//! does the job of nannou's `App`. Drawing is nannou's own `Draw`, in page units: the origin is in
//! the middle, y points up, and the stage scales the page to any window or export.

// Each uses only those above it.
mod context;

mod scene;

mod geometry;

mod text;

mod capture;

mod raster;

mod drawing;

mod overlay;

mod runtime;

mod render;

mod export;

mod platform;

mod sketch;

pub use capture::{BLEND_DIFFERENCE, BLEND_MULTIPLY, BLEND_SCREEN, Lights};
pub(crate) use context::warn;
pub use context::{
    Answer, Binding, Button, ClassroomStage, Controls, Dialog, Error, Event, Job, Key, Keys,
    Medium, Noise, Number, Output, PageSize, Param, Purpose, Result, Stage, Travel, Worker, noise,
};
pub(crate) use drawing::natural_width;
#[cfg(not(target_family = "wasm"))]
pub(crate) use drawing::picture_file;
pub use drawing::{
    Block, Camera, Canvas, Cut, Effects, Filling, Font, Label, Layer, Outline, Picture, Rounded,
    Shader, ShaderPaint, Solid, Specks, Svg, lerp, perspective,
};
#[cfg(not(target_family = "wasm"))]
pub(crate) use platform::native;
pub use runtime::Replay;
pub(crate) use runtime::shell;
pub use scene::Gradient;
pub use sketch::{ClassroomSketch, Sketch};
pub use text::missing_character;

pub use crate::theme::Theme;
