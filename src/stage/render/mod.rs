//! From nannou's `Draw` to pixels.

mod gpu;
mod painter;
mod photograph;
mod quiet;
mod renderer;

pub(super) use gpu::Gpu;
pub(super) use painter::Painter;
pub(super) use quiet::is_verbose;
