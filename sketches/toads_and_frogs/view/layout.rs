//! Where everything goes: in the strip of 100 points a square, and on the large page.

use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Cut, Stage};
use sketchbook::toads::Mode;

use crate::Model;
use crate::classroom::Screen;

pub const SQUARE: f32 = 100.0;
pub const LARGE_PAGE: Vec2 = vec2(960.0, 540.0);
pub const UPRIGHT_PAGE: Vec2 = vec2(440.0, 720.0);
pub const GAP: f32 = 10.0;
/// The strip's caption keeps above the heads of the pieces.
const CAPTION: f32 = 21.0;
/// A longer strip would be a sliver of a window.
const LONGEST_STRIP: usize = 16;
/// Rather than have smaller squares than this, a board goes on in another row.
const LEAST_SCALE: f32 = 0.46;

/// The strip has no room for a lesson, so the window grows while one is open.
pub fn window_size(model: &Model) -> Vec2 {
    let count = model.history.now().board().square_count();
    match model.class.screen {
        Screen::Play if count <= LONGEST_STRIP || !model.class.is_in_window => {
            vec2(SQUARE * count as f32, SQUARE)
        }
        _ => LARGE_PAGE,
    }
}

pub struct Layout {
    /// The board, from its first square on.
    pub rows: Vec<Rect>,
    pub in_a_row: usize,
    /// How large a square is drawn, as a share of `SQUARE`.
    pub scale: f32,
    /// In the strip, this is its caption.
    pub headline: Rect,
    /// The rest is for the large page only.
    pub title: Rect,
    /// Under the board: the rule, the table or the diagrams.
    pub below: Rect,
    pub button_rows: Vec<Rect>,
}

impl Layout {
    pub fn new(stage: &Stage, model: &Model) -> Self {
        let count = model.history.now().board().square_count();
        if !stage.is_large() {
            let strip = Rect::from_w_h(SQUARE * count as f32, SQUARE);
            let headline = strip.pad_left(8.0).pad_right(8.0).cut_top(CAPTION);
            return Self {
                rows: vec![strip],
                in_a_row: count,
                scale: 1.0,
                headline,
                title: strip,
                below: strip,
                button_rows: vec![],
            };
        }
        let mut rest = stage
            .window_rect()
            .pad(if stage.is_upright() { 8.0 } else { 20.0 });
        let rows = match model.class.screen {
            _ if stage.is_upright() => 3,
            Screen::SetUp => 2,
            _ => 1,
        };
        let height = if stage.has_buttons() {
            rows as f32 * (stage.finger() + GAP)
        } else {
            0.0
        };
        let button_rows = rest.cut_bottom(height).pad_top(GAP).rows(rows, GAP);
        let (spare, lines) = (rest.h() - 446.0, if stage.is_upright() { 1.5 } else { 1.0 });
        let is_long = count as f32 * SQUARE * LEAST_SCALE > rest.w();
        // The heights of the title, the headline, and the band that the board is centred in.
        let (title, headline, band) = match model.class.screen {
            Screen::Analysis(_) => (38.0 * lines, 36.0 * lines, 84.0 + spare / 6.0),
            _ if shows_table(model) => (48.0, 56.0, 112.0 + spare / 4.0),
            _ if is_long => (44.0, 56.0, rest.h() - 100.0 - 76.0 * lines),
            _ => (76.0 + spare / 5.0, 90.0 + spare / 5.0, 170.0 + spare / 5.0),
        };
        let (title, headline, band) = (
            rest.cut_top(title),
            rest.cut_top(headline),
            rest.cut_top(band),
        );

        let scale_with = |rows: usize| {
            (band.w() / count.div_ceil(rows) as f32).min(band.h() / rows as f32 - GAP - 2.0)
                / SQUARE
        };
        let best = (1..=8).rev().max_by(|&one, &other| {
            scale_with(one)
                .min(LEAST_SCALE)
                .total_cmp(&scale_with(other).min(LEAST_SCALE))
        });
        let (scale, in_a_row) = (
            scale_with(best.unwrap_or(1)),
            count.div_ceil(best.unwrap_or(1)),
        );
        let (side, row_count) = (SQUARE * scale, count.div_ceil(in_a_row));
        let board = Rect::from_xy_wh(
            band.xy(),
            vec2(
                side * in_a_row as f32,
                (side + GAP) * row_count as f32 - GAP,
            ),
        );
        let rows = board
            .rows(row_count, GAP)
            .into_iter()
            .zip((0..count).step_by(in_a_row));
        let rows = rows
            .map(|(mut row, first)| row.cut_left(side * (count - first) as f32))
            .collect();
        Self {
            rows,
            in_a_row,
            scale,
            title,
            headline,
            below: rest,
            button_rows,
        }
    }

    /// The square at `index`, which may lie between two whole ones.
    pub fn square(&self, index: f32) -> Rect {
        let side = SQUARE * self.scale;
        let middle = |index: usize| {
            let row = self.rows[(index / self.in_a_row).min(self.rows.len() - 1)];
            row.mid_left() + vec2(((index % self.in_a_row) as f32 + 0.5) * side, 0.0)
        };
        Rect::from_xy_wh(
            middle(index as usize).lerp(middle(index.ceil() as usize), index.fract()),
            Vec2::splat(side),
        )
    }

    /// The winner's banner, and the button at its end.
    pub fn banner(&self, stage: &Stage) -> (Rect, Rect) {
        let size = self
            .headline
            .wh()
            .min(vec2(if stage.is_large() { 620.0 } else { f32::MAX }, 72.0));
        let banner = Rect::from_xy_wh(self.headline.xy(), size);
        let mut inside = banner.pad(((banner.h() - stage.finger()) / 2.0).max(0.0));
        (
            banner,
            inside.cut_right(if stage.has_buttons() {
                (banner.w() * 0.36).min(160.0)
            } else {
                0.0
            }),
        )
    }
}

pub fn shows_table(model: &Model) -> bool {
    let has_solved_some =
        model.history.now().mode() == Mode::Puzzle && !model.class.record.is_empty();
    model.class.screen == Screen::Table || model.class.screen == Screen::Play && has_solved_some
}
