//! What surrounds the poem: a credit in the small window, and a heading on a large one.

use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Cut, Label, Medium, Rounded, Stage, Worksheet};

use super::Typeset;
use super::lines::Style;
use crate::{HEIGHT, LEADING, Model, WIDTH};

pub const LARGE_PAGE: Vec2 = vec2(960.0, 540.0);
pub const GAP: f32 = 6.0;
pub const GOES_ON: &str =
    "The text goes on to another page. Export a .pdf for all of it, or pick a page with --page.";
const CAPTION: f32 = 22.0;

pub struct Layout {
    pub poem: Rect,
    pub style: Style,
    /// How much larger than the text size the poem may be set, and how small at the least.
    pub enlargement: f32,
    pub least_size: f32,
    pub most_columns: usize,
    /// How far in from the left of its box the poem starts. With none, it is centred.
    pub indent: Option<f32>,
    pub starts_at_top: bool,
    title: Option<Rect>,
    pub credit: Rect,
    /// Where a window has its buttons. A picture has no use for them.
    pub button_rows: Vec<Rect>,
    /// The corner for the number of the page.
    pub pager: Rect,
}

impl Layout {
    pub fn new(stage: &Stage, model: &Model) -> Self {
        let (shows_grammar, hides_words) = (model.shows_grammar, model.hides_words);
        let style = Style {
            shows_grammar,
            hides_words,
            shows_locks: true,
            empty_width: 5.5,
            leading: stage.get(LEADING),
        };
        let has_buttons = stage.medium() == Medium::Window && stage.has_buttons();
        // A phone is taller than the page, and has no keyboard.
        let extra = stage.window_rect().h() - HEIGHT;
        let mut rest = Rect::from_w_h(WIDTH, HEIGHT);
        let mut button_rows = Vec::new();
        if has_buttons && !stage.is_large() && (extra > 20.0 || cfg!(target_family = "wasm")) {
            rest = Rect::from_w_h(WIDTH, HEIGHT + extra.min(160.0));
            button_rows = rest
                .cut_bottom(3.0 * (34.0 + GAP))
                .pad_bottom(GAP)
                .pad_left(GAP)
                .pad_right(GAP)
                .rows(3, GAP);
        }
        let mut poem = rest.pad(16.0);
        let credit = poem.cut_bottom(32.0).pad_left(18.0).pad_right(18.0);
        let pager = Rect::from_w_h(100.0, 24.0).top_right_of(rest.pad(3.0));
        let (enlargement, least_size, most_columns, indent) = (1.0, 13.0, 1, Some(18.0));
        let small = Self {
            poem: poem.pad_bottom(8.0).pad_top(8.0),
            style,
            enlargement,
            least_size,
            most_columns,
            indent,
            starts_at_top: false,
            title: None,
            credit,
            button_rows,
            pager,
        };
        match stage.is_large() {
            _ if model.paper.is_some() => small.on_paper(stage, model),
            true => small.enlarged(stage, has_buttons),
            false => small,
        }
    }

    fn enlarged(self, stage: &Stage, has_buttons: bool) -> Self {
        let mut rest = Rect::from_wh(stage.window_rect().wh().min(LARGE_PAGE * 1.4)).pad(16.0);
        let button_rows = Vec::from_iter(has_buttons.then(|| {
            rest.cut_bottom(stage.finger() + CAPTION + GAP)
                .cut_bottom(stage.finger())
        }));
        let mut head = rest.cut_top(58.0).pad_bottom(GAP).pad_left(8.0);
        let (credit, pager) = (
            head.cut_right(330.0),
            Rect::from_w_h(120.0, 30.0).bottom_right_of(rest.pad(4.0)),
        );
        let poem = rest.pad(14.0).pad_bottom(18.0);
        Self {
            poem,
            enlargement: 2.4,
            least_size: 22.0,
            most_columns: 3,
            indent: None,
            title: Some(head.pad_right(20.0)),
            credit,
            button_rows,
            pager,
            ..self
        }
    }

    /// With room to write in, and no padlocks.
    fn on_paper(self, stage: &Stage, model: &Model) -> Self {
        let mut poem = Worksheet::room(stage);
        let has_word_bank = model.hides_words && model.options.poems.count.is_some();
        let credit = poem.cut_bottom(if has_word_bank { 80.0 } else { 24.0 });
        let room_to_write = Style {
            empty_width: 9.0,
            leading: self.style.leading + 0.35,
            ..self.style
        };
        let style = Style {
            shows_locks: false,
            ..if model.hides_words {
                room_to_write
            } else {
                self.style
            }
        };
        let indent = model.hides_words.then_some(40.0);
        Self {
            poem,
            style,
            enlargement: if model.hides_words { 0.9 } else { 1.2 },
            least_size: 14.0,
            indent,
            starts_at_top: model.hides_words,
            credit,
            ..self
        }
    }
}

pub fn draw_page(stage: &Stage, model: &Model, layout: &Layout, typeset: &Typeset, draw: &Draw) {
    let (theme, poem) = (stage.theme(), &model.history.now().poem);
    let (title, credit) = (
        poem.title().unwrap_or_default(),
        poem.credit().unwrap_or_default(),
    );
    let welcome = |size| {
        Label::new(
            "Press any key for a new poem.\nClick a word to change it. F1: help",
            size,
            theme.accent,
        )
        .bold()
    };
    if let Some(room) = layout.title {
        Rounded::new(layout.poem.pad(-14.0).pad_bottom(-18.0), 8.0)
            .fill(draw, theme.surface)
            .border(draw, theme.shade, 2.0);
        Label::new(title, 40.0, theme.ink)
            .serif()
            .left()
            .draw(draw, room);
        let beside = if stage.is_new() {
            welcome(18.0)
        } else {
            Label::new(credit, 17.0, theme.soft_ink)
        };
        beside
            .right()
            .draw_wrapped(draw, layout.credit.pad_top(4.0));
        for row in &layout.button_rows {
            let caption = Rect::from_w_h(row.w(), CAPTION).above(*row).shift_x(4.0);
            Label::new("Click a word to", 16.0, theme.soft_ink)
                .bold()
                .left()
                .draw(draw, caption);
        }
    } else if stage.is_new() {
        welcome(14.0)
            .left()
            .draw_wrapped(draw, layout.credit.pad_top(-4.0));
    } else {
        Label::new(credit, 12.0, theme.soft_ink)
            .left()
            .draw_wrapped(draw, layout.credit);
    }
    if typeset.pages > 1 && stage.medium() != Medium::Window {
        if stage.pdf_page().is_none() {
            stage.warn(GOES_ON);
        }
        Label::new(
            format!("{}/{}", typeset.page + 1, typeset.pages),
            14.0,
            theme.soft_ink,
        )
        .right()
        .draw(draw, layout.pager.pad_right(8.0));
    }
}
