//! Where everything goes: in the strip of 100 points a square, and on the large page.

use sketchbook::prelude::*;

use super::arrangement::{Arrangement, GAP, LEAST_SCALE, SQUARE};
use crate::model::{Model, Screen};

const LARGE_PAGE: Vec2 = vec2(960.0, 540.0);
const UPRIGHT_PAGE: Vec2 = vec2(440.0, 720.0);
/// The height that the large page has above its buttons. A taller window has some to spare.
const USUAL_HEIGHT: f32 = 446.0;
/// The strip's caption keeps above the heads of the pieces.
const CAPTION_HEIGHT: f32 = 21.0;
/// A longer strip would be a sliver of a window.
const LONGEST_STRIP: usize = 16;
const LARGEST_BANNER: Vec2 = vec2(620.0, 72.0);
const WIDEST_BANNER_BUTTON: f32 = 160.0;

/// The strip has room for the board alone, so the window grows for anything more.
pub fn page_size(model: &Model) -> PageSize {
    if model.screen == Screen::Worksheet {
        return PageSize::PAPER;
    }
    let count = model.game().board().square_count();
    let fits_strip = count <= LONGEST_STRIP || !model.is_in_window;
    let size = if model.screen == Screen::Play && fits_strip {
        vec2(SQUARE * count as f32, SQUARE)
    } else {
        LARGE_PAGE
    };
    PageSize::new(size).large(LARGE_PAGE).upright(UPRIGHT_PAGE)
}

pub struct Layout {
    pub board: Arrangement,
    /// In the strip, this is its caption.
    pub headline: Rect,
    /// The rest is for the large page only.
    pub title: Rect,
    /// Under the board: the rule, the table or the diagrams.
    pub below: Rect,
    pub button_rows: Vec<Rect>,
}

/// The heights of the large page's first three parts, from the top down.
struct Heights {
    title: f32,
    headline: f32,
    board: f32,
}

impl Layout {
    pub fn new(stage: &Stage, model: &Model) -> Self {
        if stage.is_large() {
            Self::large_page(stage, model)
        } else {
            Self::strip(model)
        }
    }

    fn strip(model: &Model) -> Self {
        let board = Arrangement::strip(model.game().board().square_count());
        let strip = board.lines[0].rect;
        Self {
            board,
            headline: strip.pad_left(8.0).pad_right(8.0).cut_top(CAPTION_HEIGHT),
            title: strip,
            below: strip,
            button_rows: Vec::new(),
        }
    }

    fn large_page(stage: &Stage, model: &Model) -> Self {
        let margin = if stage.is_upright() { 8.0 } else { 20.0 };
        let mut rest = stage.window_rect().pad(margin);
        let button_rows = cut_button_rows(stage, model, &mut rest);
        let heights = heights(stage, model, rest);
        let title = rest.cut_top(heights.title);
        let headline = rest.cut_top(heights.headline);
        let room_for_board = rest.cut_top(heights.board);
        let count = model.game().board().square_count();
        Self {
            board: Arrangement::one_row(count, room_for_board),
            title,
            headline,
            below: rest,
            button_rows,
        }
    }

    /// The winner's banner.
    pub fn banner(&self, stage: &Stage) -> Rect {
        if !stage.is_large() {
            return self.headline;
        }
        Rect::from_xy_wh(self.headline.xy(), self.headline.wh().min(LARGEST_BANNER))
    }

    /// The button at the end of the winner's banner. It has no width if buttons are left out.
    pub fn banner_button(&self, stage: &Stage) -> Rect {
        let banner = self.banner(stage);
        let margin = (banner.h() - stage.finger()) / 2.0;
        let mut inside = banner.pad(margin.max(0.0));
        if !stage.has_buttons() {
            return inside.cut_right(0.0);
        }
        inside.cut_right((banner.w() * 0.36).min(WIDEST_BANNER_BUTTON))
    }
}

fn cut_button_rows(stage: &Stage, model: &Model, page: &mut Rect) -> Vec<Rect> {
    let count = if stage.is_upright() {
        3
    } else if model.screen == Screen::SetUp {
        2
    } else {
        1
    };
    let mut height = 0.0;
    if stage.has_buttons() {
        height = count as f32 * (stage.finger() + GAP);
    }
    page.cut_bottom(height).pad_top(GAP).rows(count, GAP)
}

fn heights(stage: &Stage, model: &Model, room: Rect) -> Heights {
    let spare = room.h() - USUAL_HEIGHT;
    // On a narrow page a sentence goes on in a second line.
    let wrapping = if stage.is_upright() { 1.5 } else { 1.0 };
    let count = model.game().board().square_count();
    let needs_lines = count as f32 * SQUARE * LEAST_SCALE > room.w();

    if model.screen.is_analysis() {
        Heights {
            title: 38.0 * wrapping,
            headline: 36.0 * wrapping,
            board: 84.0 + spare / 6.0,
        }
    } else if model.shows_table() {
        Heights {
            title: 48.0,
            headline: 56.0,
            board: 112.0 + spare / 4.0,
        }
    } else if needs_lines {
        let title = 44.0;
        let headline = 56.0;
        let rule_and_remark = 76.0 * wrapping;
        Heights {
            title,
            headline,
            board: room.h() - title - headline - rule_and_remark,
        }
    } else {
        Heights {
            title: 76.0 + spare / 5.0,
            headline: 90.0 + spare / 5.0,
            board: 170.0 + spare / 5.0,
        }
    }
}
