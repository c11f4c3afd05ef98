//! Fitting rows into a height.

use crate::prelude::*;

/// In rows. It keeps one that only just fits from being lost to rounding.
const SLACK: f32 = 0.01;

/// A strip across a page: the height that it needs, and its share of whatever is left over.
#[derive(Clone, Copy, Debug)]
pub struct Band {
    height: f32,
    share: f32,
}

impl Band {
    /// A part that this page goes without.
    pub const NONE: Self = Self::fixed(0.0);

    /// A band that has this height on any page.
    pub const fn fixed(height: f32) -> Self {
        Self { height, share: 0.0 }
    }

    /// A band that has only its `share` of what the others leave.
    pub const fn share(share: f32) -> Self {
        Self::NONE.growing(share)
    }

    /// Adds a `share` of what is left over. On a page that is too short, it shrinks by that share.
    pub const fn growing(self, share: f32) -> Self {
        Self { share, ..self }
    }
}

/// Divides `room` among the `bands`, from the top down.
pub fn bands<const N: usize>(mut room: Rect, bands: [Band; N]) -> [Rect; N] {
    let needed: f32 = bands.iter().map(|band| band.height).sum();
    let shares: f32 = bands.iter().map(|band| band.share).sum();
    let mut one_share = 0.0;
    if shares > 0.0 {
        one_share = (room.h() - needed) / shares;
    }
    bands.map(|band| room.cut_top((band.height + band.share * one_share).max(0.0)))
}

/// How many things of length `each` fit in `length`, and at least one.
pub fn how_many_fit(length: f32, each: f32) -> usize {
    ((length / each + SLACK) as usize).max(1)
}

/// The cells of a table, `gap` apart, down each column in turn.
pub fn down_columns(room: Rect, columns: usize, rows: usize, gap: Vec2) -> Vec<Rect> {
    let mut cells = Vec::new();
    for column in room.columns(columns, gap.x) {
        cells.extend(column.rows(rows, gap.y));
    }
    cells
}

#[cfg(test)]
mod tests {
    use super::*;

    fn heights(page: f32) -> [f32; 3] {
        let plan = [
            Band::fixed(40.0),
            Band::fixed(60.0).growing(1.0),
            Band::share(3.0),
        ];
        bands(Rect::from_w_h(10.0, page), plan).map(|band| band.h())
    }

    #[test]
    fn bands_share_what_is_left_over_and_never_leave_the_room() {
        assert_eq!(heights(300.0), [40.0, 110.0, 150.0]);
        assert_eq!(heights(100.0), [40.0, 60.0, 0.0]);
        assert_eq!(heights(30.0), [30.0, 0.0, 0.0]);
    }

    #[test]
    fn rows_that_fill_a_height_exactly_all_fit() {
        for rows in 1..200 {
            assert_eq!(how_many_fit(446.0, 446.0 / rows as f32), rows);
        }
        assert_eq!(how_many_fit(59.0, 30.0), 1);
        assert_eq!(how_many_fit(0.0, 30.0), 1);
    }
}
