//! Shapes that are painted together, and then treated as one.

use std::sync::Arc;

use lyon::path::{FillRule, Path};

use super::{Blend, Bounds, Shape, scale_of};
use crate::nannou::glam::Mat4;

/// Its shapes blend only with one another. Then come the filter, the mask and the clip. The shape
/// that holds the group gives it its opacity and its blend mode.
#[derive(Clone, Default)]
pub struct Group {
    pub shapes: Vec<Shape>,
    pub filter: Option<Filter>,
    pub mask: Option<Mask>,
    pub clip: Option<Clip>,
}

#[derive(Clone, Copy)]
pub enum Filter {
    /// A Gaussian blur, whose standard deviation is the radius.
    Blur { radius: f32 },
    /// The same blur of the shapes, all turned white for a tint to colour.
    Shadow { radius: f32 },
}

/// A group shows only inside this path.
#[derive(Clone)]
pub struct Clip {
    pub path: Arc<Path>,
    pub rule: FillRule,
    /// From the path's units to the group's.
    pub transform: Mat4,
}

/// A group shows as strongly as these shapes do.
#[derive(Clone)]
pub struct Mask {
    pub shapes: Vec<Shape>,
    pub kind: MaskKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MaskKind {
    Alpha,
    Luminance,
}

impl Filter {
    /// So many radii away, a blur leaves less than one step of colour.
    pub const REACH: f32 = 3.0;

    pub fn radius(self) -> f32 {
        match self {
            Filter::Blur { radius } | Filter::Shadow { radius } => radius,
        }
    }
}

impl Clip {
    pub fn inside(path: Path) -> Self {
        Self {
            path: Arc::new(path),
            rule: FillRule::NonZero,
            transform: Mat4::IDENTITY,
        }
    }
}

impl Group {
    pub fn of(shapes: Vec<Shape>) -> Self {
        Self {
            shapes,
            ..Self::default()
        }
    }

    /// Its own shapes, and those of its mask.
    pub fn all_shapes(&self) -> impl Iterator<Item = &Shape> {
        let masking = self.mask.iter().flat_map(|mask| &mask.shapes);
        self.shapes.iter().chain(masking)
    }

    /// Whether its shapes come out the same when they are painted straight onto what is under it.
    pub fn is_only_a_list(&self) -> bool {
        let has_effect = self.filter.is_some() || self.mask.is_some() || self.clip.is_some();
        !has_effect && self.shapes.iter().all(|shape| shape.blend == Blend::Normal)
    }

    /// Where it can leave a mark, after a `transform`.
    pub fn bounds(&self, transform: Mat4) -> Bounds {
        let mut bounds = Shape::bounds_of_all(&self.shapes, transform);
        if let Some(filter) = self.filter {
            bounds = bounds.grown(Filter::REACH * filter.radius() * scale_of(transform));
        }
        if let Some(mask) = &self.mask {
            bounds = bounds.intersection(Shape::bounds_of_all(&mask.shapes, transform));
        }
        if let Some(clip) = &self.clip {
            let inside = Bounds::of_path(&clip.path).moved(transform * clip.transform);
            bounds = bounds.intersection(inside);
        }
        if bounds.is_empty() {
            return Bounds::NOTHING;
        }
        bounds
    }
}
