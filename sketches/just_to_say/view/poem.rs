//! The poem on a screen, with a credit in a small window and a heading in a large one.

use sketchbook::classroom::Medium;
use sketchbook::prelude::*;

use super::layout::{CAPTION, Layout};
use super::typeset::{GOES_ON, Typeset};
use crate::model::Model;

const WELCOME: &str = "Press any key for a new poem.\nClick a word to change it. F1: help";
const TOUCH_WELCOME: &str = "Tap Next for a new poem.\nTap a word to change it.";

pub fn draw(stage: &Stage, model: &Model, draw: &Draw) {
    let layout = Layout::new(stage, model);
    let typeset = Typeset::shown(stage, model);
    match layout.title {
        Some(title) => draw_large_frame(stage, model, &layout, title, draw),
        None => draw_small_frame(stage, model, &layout, draw),
    }
    // A window has a button there.
    if typeset.pages() > 1 && stage.medium() != Medium::Window {
        if stage.pdf_page().is_none() {
            stage.warn(GOES_ON);
        }
        let number = format!("{}/{}", typeset.page + 1, typeset.pages());
        let label = Label::new(number, 14.0, stage.theme().soft_ink);
        label.right().draw(draw, layout.pager.pad_right(8.0));
    }
    typeset.draw(stage, draw);
}

fn welcome(stage: &Stage) -> &'static str {
    if stage.is_touch_screen() {
        TOUCH_WELCOME
    } else {
        WELCOME
    }
}

fn draw_small_frame(stage: &Stage, model: &Model, layout: &Layout, draw: &Draw) {
    let theme = stage.theme();
    if stage.is_new() {
        let welcome = Label::new(welcome(stage), 14.0, theme.accent).bold().left();
        welcome.draw_wrapped(draw, layout.credit.pad_top(-4.0));
    } else {
        let credit = model.poem.credit().unwrap_or_default();
        let credit = Label::new(credit, 12.0, theme.soft_ink).left();
        credit.draw_wrapped(draw, layout.credit);
    }
}

fn draw_large_frame(stage: &Stage, model: &Model, layout: &Layout, title: Rect, draw: &Draw) {
    let theme = stage.theme();
    let poem = &model.poem;
    Rounded::new(layout.card(), 8.0)
        .fill(draw, theme.surface)
        .border(draw, theme.shade, 2.0);
    let heading = Label::new(poem.title().unwrap_or_default(), 40.0, theme.ink);
    heading.serif().left().draw(draw, title);

    let aside = if stage.is_new() {
        Label::new(welcome(stage), 18.0, theme.accent).bold()
    } else {
        Label::new(poem.credit().unwrap_or_default(), 17.0, theme.soft_ink)
    };
    aside.right().draw_wrapped(draw, layout.credit.pad_top(4.0));

    if let Some(&buttons) = layout.button_rows.first() {
        let above = Rect::from_w_h(buttons.w(), CAPTION).above(buttons);
        let caption = Label::new(stage.for_device("Click a word to"), 16.0, theme.soft_ink);
        caption.bold().left().draw(draw, above.shift_x(4.0));
    }
}
