//! What the stage shows over the picture: help, settings, dialogs and notices. None is exported.
//!
//! A panel is laid out afresh from the state whenever it is needed, as a sketch's controls are.

// Each uses only those above it.
mod info;

mod field;

mod qr_code;

mod seed_grid;

mod sliders;

mod widgets;

mod layout;

mod bar;

mod key_bar;

mod panels;

mod look;

mod notices;

mod state;

mod input;

pub use info::{Caption, SketchInfo, units};
pub use input::Reply;
pub use look::draw_pointer;
pub use notices::draw_report;
pub use panels::{OwnLesson, Reach, SharedLink, StagePanel};
pub use qr_code::QrCode;
pub use seed_grid::SeedGrid;
pub use state::Overlay;
pub use widgets::Subject;
