//! What every sketch shares: options, a window, input, themes, controls and export.
//!
//! A sketch hands its functions to a [`Sketch`] and runs it. Each function gets a [`Stage`], which
//! does the job of nannou's `App`. Drawing is nannou's own `Draw`, in page units: the origin is in
//! the middle, y points up, and the stage scales the page to any window or export.

mod command_line;
mod context;
mod controls;
mod dialog;
mod drawing;
mod error;
mod export;
mod job;
mod keys;
mod launch;
mod output;
mod overlay;
mod page;
mod param;
mod performer;
mod playhead;
mod render;
mod show;
mod sketch;
mod theme;
mod window;

pub use context::{Medium, Stage};
pub use controls::{Button, Controls};
pub use dialog::{Answer, Dialog};
pub use drawing::{Artwork, Cut, Label, Layer, Mark, Rounded, missing_character};
pub use error::{Error, Result};
pub use job::{Job, Worker};
pub use keys::{Binding, Key, Keys};
pub use output::Output;
pub use param::{Number, Param};
pub use sketch::{Replay, Sketch, Travel};
pub use theme::Theme;
