//! The one import that a sketch needs: `use sketchbook::prelude::*;`.

pub use std::process::ExitCode;

pub use rand::RngExt;

pub use crate::chance::random::random_stream;
pub use crate::chance::{Chance, Seed};
pub use crate::data::{Json, Table, open_lines};
pub use crate::nannou::prelude::*;
pub use crate::shader;
// Named one by one, these win where nannou has something of the same name.
pub use crate::stage::{
    BLEND_DIFFERENCE, BLEND_MULTIPLY, BLEND_SCREEN, Binding, Block, Camera, Canvas, Controls, Cut,
    Effects, Error, Event, Font, Gradient, Key, Keys, Label, Layer, Lights, Noise, Outline, Param,
    Picture, Result, Rounded, Shader, ShaderPaint, Sketch, Solid, Specks, Stage, Svg, Theme, lerp,
    noise, perspective,
};

/// The [`Shader`] in the file of this name, beside the sketch's source. It is compiled in, and under
/// `watch` it follows the file.
#[macro_export]
macro_rules! shader {
    ($name:literal) => {
        $crate::stage::Shader::beside(file!(), $name, include_str!($name))
    };
}

/// Hides nannou's trait of this name, whose `from` makes `f64::from(x)` ambiguous.
#[expect(hidden_glob_reexports, dead_code, reason = "it is only here to hide")]
struct NumCast;
