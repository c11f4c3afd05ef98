//! The poem on a screen: how it is set, and what is round it.

mod lines;
mod piece;
mod typeset;

use sketchbook::classroom::{ClassroomStage, Medium, Paging, draw_caption};
use sketchbook::prelude::*;

use super::layout::Layout;
use crate::model::Model;

pub use lines::Style;
pub use piece::draw_piece;
pub use typeset::{GOES_ON, Typeset};

const WELCOME: &str = "Press any key for a new poem.\nClick a word to change it. F1: help";
const TOUCH_WELCOME: &str = "Tap Next for a new poem.\nTap a word to change it.";

/// The credit, the number of the page, and in a large window the card that the poem stands on.
pub fn draw_surroundings(
    stage: &Stage,
    model: &Model,
    layout: &Layout,
    paging: Paging,
    draw: &Draw,
) {
    if stage.is_large() {
        draw_large_frame(stage, model, layout, draw);
    } else {
        draw_small_frame(stage, model, layout, draw);
    }
    // A window has a button there.
    if paging.pages() > 1 && stage.medium() != Medium::Window {
        if stage.pdf_page().is_none() {
            stage.warn(GOES_ON);
        }
        let label = Label::new(paging, 14.0, stage.theme().soft_ink);
        label.right().draw(draw, layout.pager.pad_right(8.0));
    }
}

/// In a lesson no key makes a poem, and the scene says what to do.
fn is_welcoming(stage: &Stage) -> bool {
    stage.is_new() && !stage.is_in_lesson()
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
    if is_welcoming(stage) {
        let welcome = Label::new(welcome(stage), 14.0, theme.accent).bold().left();
        welcome.draw_wrapped(draw, layout.credit.pad_top(-4.0));
    } else {
        let credit = model.poem.credit().unwrap_or_default();
        let credit = Label::new(credit, stage.smallest_text().max(12.0), theme.soft_ink).left();
        credit.draw_wrapped(draw, layout.credit);
    }
}

fn draw_large_frame(stage: &Stage, model: &Model, layout: &Layout, draw: &Draw) {
    let theme = stage.theme();
    let poem = &model.poem;
    Rounded::new(layout.card(), 8.0)
        .fill(draw, theme.surface)
        .border(draw, theme.shade, 2.0);

    let aside = if is_welcoming(stage) {
        Label::new(welcome(stage), 18.0, theme.accent).bold()
    } else {
        Label::new(poem.credit().unwrap_or_default(), 17.0, theme.soft_ink)
    };
    if layout.title.is_some() {
        aside.right().draw_wrapped(draw, layout.credit.pad_top(4.0));
    } else {
        aside.left().draw(draw, layout.credit);
    }

    if let Some(&buttons) = layout.button_rows.first() {
        draw_caption(stage, &stage.for_device("Click a word to"), buttons, draw);
    }
}
