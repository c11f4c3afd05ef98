//! What surrounds the poem: a credit in the small window, and a title page on a large one.

use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Cut, Label, Medium, Rounded, Stage};

use crate::{HEIGHT, Model, WIDTH};

pub const LARGE_PAGE: Vec2 = vec2(960.0, 540.0);

pub struct Layout {
    pub poem: Rect,
    /// How much larger than the text size the poem may be set.
    pub enlargement: f32,
    /// How far in from the left of its box the poem starts, if it has the room.
    pub indent: f32,
    /// The sheet of paper that the poem is on.
    sheet: Rect,
    title: Option<Rect>,
    credit: Rect,
    /// Where a large window has its buttons. A picture has no use for them.
    pub buttons: Option<Rect>,
}

impl Layout {
    pub fn new(stage: &Stage, model: &Model) -> Self {
        if stage.is_large() { Self::large(stage) } else { Self::small(model) }
    }

    fn small(model: &Model) -> Self {
        let sheet = Rect::from_w_h(WIDTH, HEIGHT);
        let mut poem = sheet.pad(16.0);
        let credit = poem.cut_bottom(32.0).pad_left(18.0).pad_right(18.0);
        let title = model.hides_words.then(|| poem.cut_top(50.0).pad_left(18.0));
        Self {
            poem: poem.pad_bottom(8.0),
            enlargement: 1.0,
            indent: 18.0,
            sheet,
            title,
            credit,
            buttons: None,
        }
    }

    fn large(stage: &Stage) -> Self {
        let window = stage.window_rect();
        let mut page = Rect::from_w_h(LARGE_PAGE.x, window.h()).pad(22.0);
        let mut side = page.cut_left(350.0).pad_left(14.0).pad_right(34.0);
        let buttons = (stage.medium() == Medium::Window).then(|| side.cut_bottom(226.0));
        let mut heading = Rect::from_w_h(side.w(), 250.0).middle_of(side);
        let title = Some(heading.cut_top(150.0));
        Self {
            poem: page.pad(20.0),
            enlargement: 1.7,
            indent: 140.0,
            sheet: page,
            title,
            credit: heading,
            buttons,
        }
    }
}

pub fn draw_page(stage: &Stage, model: &Model, layout: &Layout, draw: &Draw) {
    let (theme, poem) = (stage.theme(), &model.history.now().poem);
    let (title, credit) = (poem.title().unwrap_or_default(), poem.credit().unwrap_or_default());
    if stage.is_large() {
        Rounded::new(stage, layout.sheet.shift(vec2(5.0, -5.0)), 6.0).fill(draw, theme.shade);
        Rounded::new(stage, layout.sheet, 6.0).fill(draw, theme.surface).border(
            draw,
            theme.shade,
            1.5,
        );
    }
    match layout.title {
        Some(room) if stage.is_large() => {
            let taken = Label::new(title, 52.0, theme.ink).serif().left().draw_wrapped(draw, room);
            let rule = Rect::from_w_h(64.0, 4.0).top_left_of(room).shift_y(-taken - 14.0);
            draw.rect().xy(rule.xy()).wh(rule.wh()).color(theme.accent);
            let under = layout.credit.align_top_of(rule).shift_y(-20.0);
            Label::new(credit, 19.0, theme.soft_ink).left().draw_wrapped(draw, under);
        }
        heading => {
            if let Some(mut room) = heading {
                // The blank view is a worksheet, so it has a heading and a line for a name.
                draw.background().color(theme.surface);
                Label::new(title, 19.0, theme.ink).serif().left().draw(draw, room.cut_top(24.0));
                Label::new(format!("Name {}", "_".repeat(34)), 11.0, theme.soft_ink)
                    .left()
                    .draw(draw, room);
            }
            Label::new(credit, 12.0, theme.soft_ink).left().draw_wrapped(draw, layout.credit);
        }
    }
    if let Some(buttons) = layout.buttons {
        let caption = Rect::from_w_h(buttons.w(), 22.0).top_left_of(buttons);
        Label::new("Click a word to", 17.0, theme.soft_ink).left().draw(draw, caption);
    }
}
