//! Real windows on a private X display, driven by real clicks and keys.

mod endings;
mod gallery;
mod hoppers;
mod keyboards;
mod lessons;
mod platforms;
mod poem;
mod projector;
mod recording;
pub mod rig;
mod settings;
mod soak;
mod toads;
mod watch;
mod work;
