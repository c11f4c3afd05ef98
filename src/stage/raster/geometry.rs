//! Triangles in pixels, in batches that a device can paint with one call each.

use std::ops::Range;
use std::sync::Arc;

use lyon::tessellation::VertexBuffers;

use super::Texture;
use crate::nannou::glam::{Vec2, vec2};
use crate::stage::scene::{Blend, Bounds, Depth, NEAREST, Shading, WHITE};

/// Places that are no further apart than this, in pixels, are the same but for rounding.
pub const ROUNDING: f32 = 2e-3;

/// Its place in pixels, with z and w; its place inside its shape; and its colour.
pub type Vertex = [[f32; 4]; 3];

#[derive(Default)]
pub struct Geometry {
    pub buffers: VertexBuffers<Vertex, u32>,
    pub batches: Vec<Batch>,
    /// Whether it has edges that only multisampling smooths.
    pub has_edges: bool,
    pub has_depth: bool,
    /// A copy of the target as it was, for `Mixing::Backdrop` and `Mixing::Wash`.
    pub backdrop: Option<Texture>,
    /// For `Ink::Blur`.
    pub kernel: Kernel,
}

#[derive(Clone)]
pub struct Batch {
    pub style: Style,
    pub picture: Option<(Texture, Sampling)>,
    /// For `Ink::Shader`.
    pub shading: Option<Arc<Shading>>,
    pub indices: Range<u32>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Style {
    pub ink: Ink,
    pub mixing: Mixing,
    pub depth: Depth,
}

/// How a pixel gets its colour. The vertex's colour tints each.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Ink {
    Plain,
    /// Inside is the way from its middle, and then its half length and half width.
    RoundSpeck,
    SquareSpeck,
    /// Inside is the place in the picture.
    Textured,
    /// The same with smooth edges, for which the picture's size in pixels follows.
    SoftEdged,
    /// The picture, but only where it is opaque.
    CutOut,
    /// The picture, turned white.
    Silhouette,
    /// The picture's brightness as alpha.
    Luminance,
    /// Inside is the place in the gradient, and then its focus.
    Radial,
    /// Inside is the place in the picture, and then the step to the next pixel.
    /// It takes so many pairs of the kernel's samples.
    Blur {
        pairs: usize,
    },
    /// The batch's own shader. Inside is the place in its units.
    Shader,
}

/// How that colour meets the one that is there.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Mixing {
    /// A software driver is much quicker with this, as it need not read what it paints over.
    Replace,
    Over,
    Add,
    Subtract,
    Screen,
    /// Right only on what is opaque.
    Multiply,
    /// These two are right only if both are opaque.
    Least,
    Greatest,
    Erase,
    /// Keeps as much of what is there as the alpha says.
    Mask,
    /// Leaves the colour as it is.
    DepthOnly,
    /// These two bring a colour back within its range, where a device lets it go beyond.
    AtMostWhite,
    AtLeastBlack,
    /// As `Over`, but worked out from the backdrop, and rounded so that many small steps add up.
    Wash,
    /// Works the mode out from the backdrop, and lays that over. It is right for anything, and
    /// slow.
    Backdrop(Blend),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Sampling {
    Blocky,
    Smooth,
    Repeating,
    Mirrored,
}

/// The samples to either side of a pixel. The pixel itself has the weight that they leave.
#[derive(Clone, Copy, Default)]
pub struct Kernel {
    pub offsets: [f32; 3],
    pub weights: [f32; 3],
}

impl Style {
    pub fn flat(ink: Ink, mixing: Mixing) -> Self {
        Self {
            ink,
            mixing,
            depth: Depth::Ignored,
        }
    }
}

impl Geometry {
    /// Empties it, and keeps its memory.
    pub fn clear(&mut self) {
        self.buffers.clear();
        self.batches.clear();
        self.has_edges = false;
        self.has_depth = false;
        self.backdrop = None;
    }

    pub fn needs_samples(&self) -> bool {
        self.has_edges || self.has_depth
    }

    /// The corners go round it.
    pub fn add_quad(&mut self, corners: [Vertex; 4]) {
        let first = self.buffers.vertices.len() as u32;
        self.buffers.vertices.extend(corners);
        let indices = [0, 1, 2, 0, 2, 3].map(|corner| first + corner);
        self.buffers.indices.extend(indices);
    }

    /// A whole picture, stretched over an `area`, as a batch.
    pub fn add_picture(&mut self, picture: (Texture, Sampling), area: Bounds, style: Style) {
        self.add_quad(Self::corners_over(area, Vec2::ZERO));
        self.end_batch(style, Some(picture));
    }

    /// The corners of `area`, with those of a picture inside, and then `step`.
    pub fn corners_over(area: Bounds, step: Vec2) -> [Vertex; 4] {
        let inside = Bounds::new(Vec2::ZERO, Vec2::ONE).corners();
        let corners = area.corners();
        std::array::from_fn(|index| {
            [
                [corners[index].x, corners[index].y, 0.0, 1.0],
                [inside[index].x, inside[index].y, step.x, step.y],
                WHITE,
            ]
        })
    }

    /// Says how the triangles since the last batch are painted.
    pub fn end_batch(&mut self, style: Style, picture: Option<(Texture, Sampling)>) {
        self.end_shaded_batch(style, picture, None);
    }

    pub fn end_shaded_batch(
        &mut self,
        style: Style,
        picture: Option<(Texture, Sampling)>,
        shading: Option<Arc<Shading>>,
    ) {
        let end = self.buffers.indices.len() as u32;
        self.has_depth |= style.depth != Depth::Ignored;
        let mut start = 0;
        if let Some(last) = self.batches.last_mut() {
            let address = |shading: &Option<Arc<Shading>>| shading.as_ref().map(Arc::as_ptr);
            let has_same_shader = address(&last.shading) == address(&shading);
            if last.style == style && last.picture == picture && has_same_shader {
                last.indices.end = end;
                return;
            }
            start = last.indices.end;
        }
        self.batches.push(Batch {
            style,
            picture,
            shading,
            indices: start..end,
        });
    }

    /// Empties it of all but the depths of its solid shapes, which must still hide what follows.
    pub fn keep_only_depths(&mut self) {
        let end = self.buffers.indices.len() as u32;
        self.backdrop = None;
        self.batches
            .retain(|batch| batch.style.depth == Depth::Written);
        for batch in &mut self.batches {
            batch.style.mixing = Mixing::DepthOnly;
        }
        // The next batch starts where this empty one ends.
        self.batches.push(Batch {
            style: Style::flat(Ink::Plain, Mixing::DepthOnly),
            picture: None,
            shading: None,
            indices: end..end,
        });
    }

    /// The picture that it starts with, if that is one quad which is simply laid on.
    pub fn first_picture(&self) -> Option<&(Texture, Sampling)> {
        let first = self.batches.first()?;
        let [_, _, tint] = *self.buffers.vertices.first()?;
        let is_laid_on = first.style == Style::flat(Ink::Textured, Mixing::Over) && tint == WHITE;
        first
            .picture
            .as_ref()
            .filter(|_| is_laid_on && first.indices == (0..6))
    }

    /// Whether its first quad has a whole picture over just this `area`, the right way up.
    pub fn starts_by_covering(&self, area: Bounds) -> bool {
        let is_in_place = |&[[x, y, _, w], [across, down, ..], _]: &Vertex| {
            let is_a_corner = |at: &Vec2| at.distance(vec2(x, y)) < ROUNDING;
            let in_picture = area.min + vec2(across, down) * area.size();
            w == 1.0 && area.corners().iter().any(is_a_corner) && is_a_corner(&in_picture)
        };
        self.buffers.vertices.iter().take(4).all(is_in_place)
    }

    /// The pixels that it can touch.
    pub fn bounds(&self) -> Bounds {
        let mut bounds = Bounds::NOTHING;
        for &[[x, y, _, w], ..] in &self.buffers.vertices {
            if w < NEAREST {
                return Bounds::EVERYTHING;
            }
            let at = vec2(x, y) / w;
            bounds = bounds.union(Bounds::new(at, at));
        }
        bounds
    }

    /// From the least to the greatest z that is in front of the eye.
    pub fn depth_range(&self) -> Range<f32> {
        let mut range = -1.0_f32..1.0;
        if self.has_depth {
            for &[[_, _, z, w], ..] in &self.buffers.vertices {
                let depth = z / w.max(NEAREST);
                range.start = range.start.min(depth - 1.0);
                range.end = range.end.max(depth + 1.0);
            }
        }
        range
    }
}
