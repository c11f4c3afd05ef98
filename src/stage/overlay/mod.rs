//! What the stage shows over the picture: help, settings, dialogs and notices. None is exported.
//!
//! It also has the one tree of all the window's controls, the sketch's own included.

// Each uses only those above it.
mod info;

mod field;
mod footer;

mod qr_code;

mod seed_grid;

mod sliders;

mod widgets;

mod layout;

mod look;

mod bar;

mod lesson_bars;

mod tool_bar;

mod tree;

mod panels;

mod notices;

mod ink;

mod state;

mod arranging;

mod showing;

mod nodes;

mod replies;

mod input;

pub use info::{Caption, SketchInfo, units};
pub use ink::draw_ink;
pub use look::draw_pointer;
#[cfg(not(target_family = "wasm"))]
pub use nodes::{Node, Role};
pub use nodes::{Nodes, POINTER_NAME, Use};
pub use notices::draw_report;
pub use panels::{OwnLesson, Reach, SharedLink, StagePanel};
pub use qr_code::QrCode;
pub use replies::Reply;
pub use seed_grid::SeedGrid;
pub use state::Overlay;
pub use tree::{Area, ControlId};
pub use widgets::Subject;
