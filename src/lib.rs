//! Processing-style creative-coding sketches for the classroom.
//!
//! [`toads`], [`poem`] and [`hoppers`] hold the rules, in plain Rust with no window and no clock.
//! `stage` runs a sketch: its options, window, controls and export.

// A browser has no terminal and no files to export, so the code for those is unused there.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

pub mod chance;
#[cfg(all(feature = "stage", not(target_family = "wasm")))]
#[doc(hidden)]
pub mod commands;
#[cfg(all(feature = "stage", not(target_family = "wasm")))]
mod files;
pub mod history;
pub mod hoppers;
pub mod poem;
mod sheet;
#[cfg(feature = "stage")]
mod shell;
#[cfg(feature = "stage")]
pub mod stage;
pub mod text_file;
#[cfg(feature = "stage")]
mod theme;
pub mod toads;
mod user_files;

/// The nannou that sketches draw with, so that another crate need not pick its version and features.
#[cfg(all(feature = "stage", not(target_family = "wasm")))]
pub use nannou;

/// nannou itself does not compile for a browser. These parts of it do, and they are all that draws.
#[cfg(all(feature = "stage", target_family = "wasm"))]
pub mod nannou {
    pub use {
        lyon, nannou_core::geom, nannou_core::glam, nannou_core::math, nannou_core::rand, noise,
    };

    pub mod prelude {
        pub use bevy::color::palettes::css::*;
        pub use bevy::color::prelude::*;
        pub use bevy::prelude::{MouseButton, default};
        pub use bevy::render::render_resource::{
            BlendComponent, BlendFactor, BlendOperation, BlendState, PolygonMode,
        };
        pub use nannou_core::prelude::*;
        pub use nannou_draw::color::*;
        pub use nannou_draw::draw::*;
        pub use nannou_draw::render::blend::*;
        pub use nannou_draw::text::*;
        pub use nannou_draw::*;
    }
}

/// Has `cargo test` compile the code in the manual, and the template of a new sketch.
#[cfg(all(doctest, feature = "stage"))]
mod manual {
    #[doc = include_str!("../docs/write-a-sketch.md")]
    struct WriteASketch;

    #[doc = include_str!("../docs/from-processing.md")]
    struct FromProcessing;

    #[doc = include_str!("../docs/drawing.md")]
    struct Drawing;

    #[doc = concat!("```no_run\n", include_str!("../assets/new_sketch.rs"), "```")]
    struct Template;
}
