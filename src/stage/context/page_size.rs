//! The sizes that a sketch can lay itself out for.

use crate::nannou::prelude::Vec2;

/// The size of a sketch's page, with any others that it has for windows of another shape.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PageSize {
    /// `None` on paper, where `--paper` gives the size.
    pub(crate) usual: Option<Vec2>,
    pub(crate) large: Option<Vec2>,
    pub(crate) upright: Option<Vec2>,
    pub(crate) small: Option<Vec2>,
}

impl PageSize {
    /// A worksheet. The page is `--paper` in points, and the colours are black and white.
    pub const PAPER: Self = Self {
        usual: None,
        large: None,
        upright: None,
        small: None,
    };

    /// The window follows this size until the user picks another.
    pub const fn new(size: Vec2) -> Self {
        Self {
            usual: Some(size),
            ..Self::PAPER
        }
    }

    /// Adds a page for a window that is nearer to this shape. See
    /// [`is_large`](super::ClassroomStage::is_large).
    pub const fn large(self, size: Vec2) -> Self {
        Self {
            large: Some(size),
            ..self
        }
    }

    /// Adds a page for a window that is taller than it is wide, as on a phone. It counts as large.
    pub const fn upright(self, size: Vec2) -> Self {
        Self {
            upright: Some(size),
            ..self
        }
    }

    /// Adds a page for a window so small that the others would be hard to read, such as what a
    /// phone's keyboard leaves. It counts as large.
    pub const fn small(self, size: Vec2) -> Self {
        Self {
            small: Some(size),
            ..self
        }
    }
}
