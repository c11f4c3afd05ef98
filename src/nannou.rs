//! The nannou that sketches draw with. It is nannou's own, except that the `random` functions follow
//! the seed.

#[cfg(not(target_family = "wasm"))]
pub use ::nannou::*;
// nannou itself does not compile for a browser. These parts of it do, and they are all that draws.
#[cfg(target_family = "wasm")]
pub use {lyon, nannou_core::geom, nannou_core::glam, nannou_core::math, noise};

/// Random numbers.
pub mod rand {
    pub use nannou_core::rand::*;

    pub use crate::chance::random::{
        random, random_ascii, random_bool, random_f32, random_f64, random_range,
    };
}

/// What a drawing needs of nannou.
pub mod prelude {
    #[cfg(target_family = "wasm")]
    pub use super::browser_prelude::*;
    #[cfg(not(target_family = "wasm"))]
    pub use ::nannou::prelude::*;

    pub use crate::chance::random::{
        random, random_ascii, random_bool, random_f32, random_f64, random_range,
    };
}

#[cfg(target_family = "wasm")]
mod browser_prelude {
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
