//! From a scene to pixels, for a window and an export alike.

mod atlases;
mod gpu;
mod painter;
mod photograph;
mod pipelines;

pub use gpu::Gpu;
pub use painter::Painter;
