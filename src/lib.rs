//! Processing-style creative-coding sketches for the classroom.
//!
//! [`toads`], [`poem`] and [`hoppers`] hold the rules, in plain Rust with no window and no clock.
//! `stage` runs a sketch: its options, window, controls and export.

#![deny(missing_docs)]
// A browser has no terminal and no files to export, so the code for those is unused there.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

pub mod chance;
#[cfg(feature = "stage")]
pub mod classroom;
#[cfg(all(feature = "stage", not(target_family = "wasm")))]
#[doc(hidden)]
pub mod commands;
#[cfg(feature = "stage")]
pub mod data;
pub mod files;
pub mod hoppers;
#[cfg(feature = "stage")]
pub mod nannou;
pub mod poem;
#[cfg(feature = "stage")]
pub mod prelude;
#[cfg(feature = "stage")]
pub mod stage;
#[cfg(feature = "stage")]
mod theme;
pub mod toads;

/// Has `cargo test` compile the code in the manual, and the template of a new sketch.
#[cfg(all(doctest, feature = "stage"))]
mod manual {
    #[doc = include_str!("../docs/write-a-sketch.md")]
    struct WriteASketch;

    #[doc = include_str!("../docs/just-enough-rust.md")]
    struct JustEnoughRust;

    #[doc = include_str!("../docs/from-processing.md")]
    struct FromProcessing;

    #[doc = include_str!("../docs/from-nannou.md")]
    struct FromNannou;

    #[doc = include_str!("../docs/drawing.md")]
    struct Drawing;

    #[doc = include_str!("../docs/data.md")]
    struct Data;

    #[doc = include_str!("../docs/shaders.md")]
    struct Shaders;

    #[doc = concat!("```no_run\n", include_str!("../assets/new_sketch.rs"), "```")]
    struct Template;
}
