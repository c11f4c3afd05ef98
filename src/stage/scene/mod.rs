//! The picture as a tree of shapes, groups and paints. It is plain data: pixels, SVG and PDF only
//! read it.

mod bounds;
mod depth;
mod frame;
mod glyphs;
mod group;
mod mesh;
mod paint;
mod path;
mod pixels;
mod shading;
mod shape;
mod snapshot;
mod speck;

pub use bounds::Bounds;
pub use depth::{Depth, NEAREST, PlacedShape, painting_order};
pub use frame::{Frame, Inset, Scene};
pub use glyphs::{Glyph, GlyphRun};
pub use group::{Clip, Filter, Group, Mask, MaskKind};
pub use mesh::{Corner, Mesh};
pub use paint::{
    BLACK, Blend, CLEAR, Gradient, GradientKind, Paint, Rgba, Spread, Stop, WHITE, mixed,
    multiplied, rgba,
};
pub use path::{
    Pen, circle_path, dashed, from_kurbo, from_lyon, is_finite, polyline, rectangle_path, to_kurbo,
    to_lyon,
};
pub use pixels::Pixels;
pub use shading::{ShaderCode, Shading};
pub use shape::{Form, PenLayer, Shape, flat_part, in_space, scale_of, similarity};
pub use snapshot::{Content, Extent, Snapshot, SnapshotId};
pub use speck::{Speck, add_shape, add_speck};
