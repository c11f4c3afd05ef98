//! Where the pictures of a sheet of seeds go, in a window and in an export alike.

use crate::nannou::prelude::{Rect, UVec2, Vec2, vec2};

/// Shares of a picture's mean side.
const LABEL_HEIGHT: f32 = 0.13;
const GAP: f32 = 0.06;

pub struct SeedGrid {
    counts: UVec2,
    picture: Vec2,
    middle: Vec2,
}

impl SeedGrid {
    /// With as many columns as make pictures of this `shape` largest.
    pub fn fitting(count: u32, shape: Vec2, room: Rect) -> Self {
        let with_columns = |columns: u32| {
            let mut grid = Self {
                counts: UVec2::new(columns, count.div_ceil(columns)),
                picture: shape,
                middle: room.xy(),
            };
            grid.picture *= (room.wh() / grid.size()).min_element();
            grid
        };
        let mut best = with_columns(1);
        for grid in (2..=count).map(with_columns) {
            if grid.picture.x > best.picture.x {
                best = grid;
            }
        }
        best
    }

    fn mean_side(&self) -> f32 {
        self.picture.element_product().sqrt()
    }

    /// From one picture to the next.
    fn stride(&self) -> Vec2 {
        self.picture + vec2(GAP, GAP + LABEL_HEIGHT) * self.mean_side()
    }

    /// With a gap all round.
    pub fn size(&self) -> Vec2 {
        self.stride() * self.counts.as_vec2() + GAP * self.mean_side()
    }

    pub fn picture(&self, index: u32) -> Rect {
        let cell = UVec2::new(index % self.counts.x, index / self.counts.x).as_vec2();
        let from_top_left = cell * self.stride() + GAP * self.mean_side() + self.picture / 2.0;
        let middle = self.middle + (from_top_left - self.size() / 2.0) * vec2(1.0, -1.0);
        Rect::from_xy_wh(middle, self.picture)
    }

    /// The strip under that picture.
    pub fn label(&self, index: u32) -> Rect {
        let picture = self.picture(index);
        let strip = Rect::from_w_h(picture.w(), LABEL_HEIGHT * self.mean_side());
        strip.align_middle_x_of(picture).below(picture)
    }
}
