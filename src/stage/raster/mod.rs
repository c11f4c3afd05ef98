//! From a scene to triangles and textures, for any device that can paint those. One device is the
//! computer's own memory, which is here. The other is a graphics driver, in `render`.

mod blur;
mod cache;
mod device;
mod forms;
mod frame;
mod geometry;
mod glyphs;
mod layers;
mod memory;
mod parallel;
mod pass;
mod pictures;
mod placing;
mod pool;
mod reading;
mod rectangles;
mod sampled;
mod specks;
mod surface;
#[cfg(test)]
mod tests;
mod textures;
mod tree;

pub use cache::Cache;
pub use device::{Device, Start, View};
pub use frame::{Fineness, Rasterizer};
pub use geometry::{Batch, Geometry, Ink, Mixing, Sampling, Style, Vertex};
pub use memory::{MemoryImage, crowd_of_specks, suits_the_processor, unmultiplied};
pub use parallel::for_each_in_parallel;
pub use reading::{Driver, MemoryPainter, find_driver_with};
pub use textures::{Precision, Texture, TextureMap};
