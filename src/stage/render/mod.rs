//! From a frame to pixels, for a window and an export alike.

mod canvas;
mod depth;
mod geometry;
mod glyphs;
mod gpu;
mod painter;
mod passes;
mod photograph;
mod pictures;
mod pipelines;
mod plate;
mod specks;

pub use depth::painting_order;
pub use gpu::Gpu;
pub use painter::Painter;
pub use specks::outline_of;
