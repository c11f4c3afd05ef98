//! From a frame to pixels with a graphics driver, for a window and an export alike.

mod device;
mod fineness;
mod gpu;
mod painter;
mod passes;
mod pipelines;
mod read_out;
mod shaders;
mod storage;
#[cfg(test)]
mod tests;

pub use device::GpuDevice;
pub use gpu::Gpu;
pub use painter::Painter;
