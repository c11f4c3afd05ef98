//! Where everything goes: in the strip of 100 points a square, and on the large page.

use sketchbook::classroom::{ClassroomStage, PageSize};
use sketchbook::prelude::*;

use super::plan::{self, Plan, is_low, is_narrow};
use crate::model::{Model, Screen};
use crate::view::board::arrangement::{Arrangement, GAP, SQUARE};
use crate::view::board::sum_arrangement::arrange_sum;
use crate::view::why_value::layout::WhyLayout;

const LARGE_PAGE: Vec2 = vec2(960.0, 540.0);
const UPRIGHT_PAGE: Vec2 = vec2(440.0, 720.0);
/// A lesson's bar takes the top of a phone, but its buttons are put away.
const UPRIGHT_PAGE_IN_LESSON: Vec2 = vec2(440.0, 560.0);
const SMALL_PAGE: Vec2 = vec2(440.0, 330.0);
/// The strip's caption keeps above the heads of the pieces.
const CAPTION_HEIGHT: f32 = 21.0;
/// A longer strip would be a sliver of a window.
const LONGEST_STRIP: usize = 16;
const LARGEST_BANNER: Vec2 = vec2(620.0, 72.0);
const FORMULA_BUTTON_WIDTH: f32 = 104.0;
const WIDEST_BANNER_BUTTON: f32 = 160.0;

/// The strip has room for the board alone, so the window grows for anything more.
pub fn page_size(model: &Model) -> PageSize {
    if model.screen.is_worksheet() {
        return PageSize::PAPER;
    }
    let board = model.game().board();
    let count = board.square_count();
    let fits_strip = !board.is_sum() && (count <= LONGEST_STRIP || !model.is_in_window);
    let is_plain_row = model.screen == Screen::Play && fits_strip;
    let size = if is_plain_row {
        vec2(SQUARE * count as f32, SQUARE)
    } else {
        LARGE_PAGE
    };
    let upright = if model.is_in_lesson {
        UPRIGHT_PAGE_IN_LESSON
    } else {
        UPRIGHT_PAGE
    };
    let sizes = PageSize::new(size).large(LARGE_PAGE).upright(upright);
    if is_plain_row {
        sizes.small(SMALL_PAGE)
    } else {
        sizes
    }
}

pub struct Layout {
    pub is_strip: bool,
    pub board: Arrangement,
    /// In the strip, this is its caption.
    pub headline: Rect,
    /// The rest is for the large page only.
    pub title: Rect,
    /// Under the board: the rule, the table or the diagrams.
    pub below: Rect,
    pub button_rows: Vec<Rect>,
    /// The Why page of a game has a plan of its own.
    pub why: Option<WhyLayout>,
}

impl Layout {
    pub fn new(stage: &Stage, model: &Model) -> Self {
        if stage.is_large() || model.game().board().is_sum() {
            Self::large_page(stage, model)
        } else {
            Self::strip(model)
        }
    }

    fn strip(model: &Model) -> Self {
        let board = Arrangement::strip(model.game().board().square_count());
        let strip = board.lines[0].rect;
        Self {
            is_strip: true,
            board,
            headline: strip.pad_left(8.0).pad_right(8.0).cut_top(CAPTION_HEIGHT),
            title: strip,
            below: strip,
            button_rows: Vec::new(),
            why: None,
        }
    }

    fn large_page(stage: &Stage, model: &Model) -> Self {
        let board = model.game().board();
        let margin = if is_narrow(stage) { 8.0 } else { 20.0 };
        let mut rest = stage.window_rect().pad(margin);
        let button_rows = cut_button_rows(stage, model, &mut rest);

        let why = model
            .explains_value()
            .then(|| WhyLayout::new(stage, model, rest));
        let plan = match &why {
            Some(why) => Plan::board_alone(why.board.h()),
            None => Plan::of_screen(stage, model, rest.w()),
        };
        let [title, headline, _sky, room, below] = plan.divide(rest);
        let arrangement = if model.screen == Screen::ValueTree {
            Arrangement::default()
        } else if board.is_sum() {
            arrange_sum(board, model.shows_row_values(), room)
        } else {
            Arrangement::one_row(board.square_count(), room)
        };
        Self {
            is_strip: false,
            board: arrangement,
            title,
            headline,
            below,
            button_rows,
            why,
        }
    }

    /// How far a piece may rise above the top of its `square` without reaching anything.
    pub fn sky_above(&self, square: Rect) -> f32 {
        let is_in_top_line = square.y() > self.board.lines[0].rect.bottom();
        if self.is_strip || !is_in_top_line {
            return 0.0;
        }
        (self.banner().bottom() - square.top()).max(0.0)
    }

    /// The line above the table. It has the rule or a remark, and the formula's button at its end.
    pub fn table_line(&self, stage: &Stage) -> Rect {
        let mut below = self.below;
        below.cut_top(plan::table_line_height(stage))
    }

    /// It has no width if buttons are left out.
    pub fn formula_button(&self, stage: &Stage) -> Rect {
        let width = if stage.has_buttons() {
            FORMULA_BUTTON_WIDTH
        } else {
            0.0
        };
        let end = self.table_line(stage).cut_right(width);
        Rect::from_xy_wh(end.xy(), vec2(width, stage.finger()))
    }

    /// The winner's banner.
    pub fn banner(&self) -> Rect {
        if self.is_strip {
            return self.headline;
        }
        Rect::from_xy_wh(self.headline.xy(), self.headline.wh().min(LARGEST_BANNER))
    }

    /// The button at the end of the winner's banner. It has no width if buttons are left out.
    pub fn banner_button(&self, stage: &Stage) -> Rect {
        let banner = self.banner();
        let margin = (banner.h() - stage.finger()) / 2.0;
        let mut inside = banner.pad(margin.max(0.0));
        if !stage.has_buttons() {
            return inside.cut_right(0.0);
        }
        inside.cut_right((banner.w() * 0.36).min(WIDEST_BANNER_BUTTON))
    }
}

fn cut_button_rows(stage: &Stage, model: &Model, page: &mut Rect) -> Vec<Rect> {
    let count = match model.screen {
        Screen::SetUp if is_narrow(stage) => 4,
        Screen::SetUp => 3,
        Screen::Why | Screen::ValueTree if is_narrow(stage) => 2,
        _ if is_low(stage) => 2,
        _ if is_narrow(stage) => 3,
        _ => 1,
    };
    let mut height = 0.0;
    if stage.has_buttons() {
        height = count as f32 * (stage.finger() + GAP);
    }
    page.cut_bottom(height).pad_top(GAP).rows(count, GAP)
}
