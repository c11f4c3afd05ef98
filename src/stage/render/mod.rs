//! From nannou's `Draw` to pixels, for a window and an export alike.

mod atlases;
mod gpu;
mod painter;
mod photograph;
mod pipelines;
mod quiet;
mod tessellator;
mod triangles;

pub(super) use gpu::Gpu;
pub(super) use painter::Painter;
pub(super) use quiet::is_verbose;
