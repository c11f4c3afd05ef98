//! Where everything goes: in the strip of 100 points a square, and on the large page.

use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Cut, Stage};
use sketchbook::toads::Mode;

use crate::Model;
use crate::classroom::Screen;
use crate::classroom::diagrams::Diagram;

pub const SQUARE: f32 = 100.0;
pub const LARGE_PAGE: Vec2 = vec2(960.0, 540.0);
const MARGIN: f32 = 20.0;
pub const BUTTON_HEIGHT: f32 = 44.0;

/// The strip has no room for a lesson, so the window grows while one is open.
pub fn window_size(model: &Model) -> Vec2 {
    match model.class.screen {
        Screen::Play => vec2(SQUARE * model.history.now().board().square_count() as f32, SQUARE),
        _ => LARGE_PAGE,
    }
}

pub struct Layout {
    pub board: Rect,
    /// How large a square is drawn, as a share of `SQUARE`.
    pub scale: f32,
    /// The rest is for the large page only.
    pub title: Rect,
    pub headline: Rect,
    /// Under the board: the rule, the table or the diagrams.
    pub below: Rect,
    pub buttons: Rect,
}

impl Layout {
    pub fn new(stage: &Stage, model: &Model) -> Self {
        let width = SQUARE * model.history.now().board().square_count() as f32;
        let mut rest = stage.window_rect().pad(MARGIN);
        if !stage.is_large() {
            let board = Rect::from_w_h(width, SQUARE);
            return Self {
                board,
                scale: 1.0,
                title: board,
                headline: board,
                below: board,
                buttons: board,
            };
        }
        let buttons = rest.cut_bottom(BUTTON_HEIGHT);
        rest.cut_bottom(12.0);
        let spare = rest.h() - 444.0;
        // The heights of the title, the headline, and the band that the board is centred in.
        let (title, headline, band) = match model.class.screen {
            Screen::Analysis(Diagram::Both) => (38.0, 36.0, 92.0 + spare / 6.0),
            Screen::Analysis(_) => (38.0, 36.0, 80.0 + spare / 6.0),
            _ if shows_table(model) => (52.0, 50.0, 112.0 + spare / 4.0),
            _ => (76.0 + spare / 5.0, 90.0 + spare / 5.0, 170.0 + spare / 5.0),
        };
        let (title, headline, band) =
            (rest.cut_top(title), rest.cut_top(headline), rest.cut_top(band));
        let scale = (band.w() / width).min((band.h() - 12.0) / SQUARE);
        let board = Rect::from_xy_wh(band.xy(), vec2(width, SQUARE) * scale);
        Self { board, scale, title, headline, below: rest, buttons }
    }

    /// The square at `index`, which may lie between two whole ones.
    pub fn square(&self, index: f32) -> Rect {
        let side = SQUARE * self.scale;
        Rect::from_w_h(side, side).top_left_of(self.board).shift_x(index * side)
    }

    /// The winner's banner in the strip. It keeps above the pieces, so the last position shows.
    pub fn banner(&self) -> Rect {
        Rect::from_w_h((self.board.w() - 6.0).min(440.0), 38.0).mid_top_of(self.board.pad_top(2.0))
    }
}

pub fn shows_table(model: &Model) -> bool {
    let has_solved_some =
        model.history.now().mode() == Mode::Puzzle && !model.class.record.is_empty();
    model.class.screen == Screen::Table || model.class.screen == Screen::Play && has_solved_some
}
