//! Where the poem and the things around it go: in a small window, in a large one and on paper.

use sketchbook::classroom::{CAPTION_HEIGHT, ClassroomStage, Medium, Worksheet};
use sketchbook::prelude::*;

use super::poem::Style;
use crate::LEADING;
use crate::model::{Model, Printout, Publication};

pub const SMALL_PAGE: Vec2 = vec2(300.0, 500.0);
pub const LARGE_PAGE: Vec2 = vec2(960.0, 540.0);
pub const GAP: f32 = 6.0;
pub const MARGIN: f32 = 16.0;
pub const SMALL_BUTTON: f32 = 34.0;
/// From the edge of the card in a large window to the poem, with more below for the page's number.
const CARD_MARGIN: f32 = 14.0;
const CARD_FOOT: f32 = 18.0;

pub struct Layout {
    pub poem: Rect,
    pub style: Style,
    /// How much larger than the text size the poem may be set.
    pub enlargement: f32,
    /// The smallest type that can be read here.
    pub least_size: f32,
    pub most_columns: usize,
    /// How far in from the left of its box the poem starts. With none, it is centred.
    pub indent: Option<f32>,
    pub starts_at_top: bool,
    /// Only a large window has one, outside a lesson.
    pub title: Option<Rect>,
    pub credit: Rect,
    /// Where a window has its buttons. A picture has no use for them.
    pub button_rows: Vec<Rect>,
    /// The corner for the number of the page.
    pub pager: Rect,
}

/// A large window lets its page grow a little beyond the shape that it was laid out for.
pub fn large_room(stage: &Stage) -> Rect {
    Rect::from_wh(stage.window_rect().wh().min(LARGE_PAGE * 1.4)).pad(MARGIN)
}

/// The small page, made taller where a phone has the room.
pub fn tall_room(stage: &Stage) -> Rect {
    const MOST_EXTRA: f32 = 160.0;
    let height = stage.window_rect().h().min(SMALL_PAGE.y + MOST_EXTRA);
    Rect::from_w_h(SMALL_PAGE.x, height)
}

impl Layout {
    pub fn new(stage: &Stage, model: &Model) -> Self {
        let style = Style {
            shows_grammar: model.shows_grammar,
            hides_words: model.hides_words,
            shows_locks: true,
            empty_width: 5.5,
            leading: stage.get(LEADING),
        };
        let has_buttons = stage.medium() == Medium::Window && stage.has_buttons();
        if let Some(printout) = &model.printout {
            Self::on_paper(stage, printout, style)
        } else if stage.is_large() {
            Self::large(stage, style, has_buttons)
        } else {
            Self::small(stage, style, has_buttons)
        }
    }

    fn small(stage: &Stage, style: Style, has_buttons: bool) -> Self {
        const INDENT: f32 = 18.0;
        // A phone is taller than the page, and has no keyboard.
        let is_tall = stage.window_rect().h() > SMALL_PAGE.y + 20.0;
        let mut room = Rect::from_wh(SMALL_PAGE);
        if stage.is_in_lesson() {
            room = tall_room(stage);
        }
        let mut button_rows = Vec::new();
        if has_buttons && (is_tall || cfg!(target_family = "wasm")) {
            room = tall_room(stage);
            let buttons = room.cut_bottom(3.0 * (SMALL_BUTTON + GAP));
            let buttons = buttons.pad_bottom(GAP).pad_left(GAP).pad_right(GAP);
            button_rows = buttons.rows(3, GAP);
        }
        let mut poem = room.pad(MARGIN);
        let credit = poem.cut_bottom(32.0).pad_left(INDENT).pad_right(INDENT);
        Self {
            poem: poem.pad_bottom(8.0).pad_top(8.0),
            style,
            enlargement: 1.0,
            least_size: 13.0,
            most_columns: 1,
            indent: Some(INDENT),
            starts_at_top: false,
            title: None,
            credit,
            button_rows,
            pager: Rect::from_w_h(100.0, 24.0).top_right_of(room.pad(3.0)),
        }
    }

    fn large(stage: &Stage, style: Style, has_buttons: bool) -> Self {
        let mut room = large_room(stage);
        let mut button_rows = Vec::new();
        if has_buttons {
            let mut foot = room.cut_bottom(stage.finger() + CAPTION_HEIGHT + GAP);
            button_rows.push(foot.cut_bottom(stage.finger()));
        }
        let pager = Rect::from_w_h(120.0, 30.0).bottom_right_of(room.pad(4.0));
        // A scene has a title of its own, so the poem takes the room and the credit goes to its foot.
        let mut title = None;
        let mut credit = Rect::from_w_h(room.w() - pager.w() - 2.0 * CARD_MARGIN, pager.h())
            .left_of(pager)
            .align_middle_y_of(pager);
        if !stage.is_in_lesson() {
            let mut head = room.cut_top(58.0).pad_bottom(GAP).pad_left(8.0);
            credit = head.cut_right(330.0);
            title = Some(head.pad_right(20.0));
        }
        Self {
            poem: room.pad(CARD_MARGIN).pad_bottom(CARD_FOOT),
            style,
            enlargement: 2.4,
            least_size: 22.0,
            most_columns: 3,
            indent: None,
            starts_at_top: false,
            title,
            credit,
            button_rows,
            pager,
        }
    }

    /// With no padlocks, and on a worksheet with room to write in.
    fn on_paper(stage: &Stage, printout: &Printout, mut style: Style) -> Self {
        const FOOT: f32 = 24.0;
        const FOOT_WITH_WORD_BANK: f32 = 80.0;
        let mut poem = Worksheet::room(stage);
        let credit = match printout.publication {
            Publication::ClassSet => poem.cut_bottom(FOOT_WITH_WORD_BANK),
            _ => poem.cut_bottom(FOOT),
        };
        style.shows_locks = false;
        let mut layout = Self {
            poem,
            style,
            enlargement: 1.2,
            least_size: 14.0,
            most_columns: 1,
            indent: None,
            starts_at_top: false,
            title: None,
            credit,
            button_rows: Vec::new(),
            pager: credit,
        };
        if style.hides_words {
            layout.style.empty_width = 9.0;
            layout.style.leading += 0.35;
            layout.enlargement = 0.9;
            layout.indent = Some(40.0);
            layout.starts_at_top = true;
        }
        layout
    }

    /// What the poem stands on in a large window.
    pub fn card(&self) -> Rect {
        self.poem.pad(-CARD_MARGIN).pad_bottom(-CARD_FOOT)
    }
}
