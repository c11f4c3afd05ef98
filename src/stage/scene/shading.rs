//! A sketch's own fragment shader, as a paint.

use std::sync::Arc;

use super::{Bounds, Shape};

/// WGSL that has been checked. It has the function `stage_shade`, from a place to a colour.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct ShaderCode(pub String);

/// A shader with all that it is given for one frame. Places are in the shader's own units.
#[derive(Clone)]
pub struct Shading {
    pub code: Arc<ShaderCode>,
    /// What the code reads as `stage_values`.
    pub values: Vec<[f32; 4]>,
    /// What it can sample, and the area in which it does.
    pub picture: Vec<Shape>,
    pub picture_area: Bounds,
}
