//! How the sketch looks: the poem, the review of the words, or a page for the printer.

mod controls;
mod layout;
pub mod paper;
pub mod poem;
pub mod review;

use sketchbook::classroom::PageSize;
use sketchbook::prelude::*;

use crate::model::{Action, Model};
use layout::LARGE_PAGE;
use poem::Typeset;

pub use controls::controls;
pub use layout::{Layout, SMALL_PAGE};

/// Some keys mean different things by what is on show. This gives the action that one means now.
pub fn aim(stage: &Stage, model: &Model, action: Action) -> Action {
    match (&action, model.review) {
        (Action::Onward, Some(review)) => review::onward(stage, model, review),
        (Action::Onward, None) => {
            let next = Typeset::shown(stage, model).paging.next_page();
            next.map_or(action, Action::TurnTo)
        }
        (&Action::UseOnFocus(tool), None) => match focused_blank(stage, model) {
            Some(blank) => Action::Use(tool, blank),
            None => action,
        },
        _ => action,
    }
}

fn focused_blank(stage: &Stage, model: &Model) -> Option<usize> {
    let blanks = Typeset::shown(stage, model).blanks();
    let &(blank, _) = blanks.get(stage.focus()?)?;
    Some(blank)
}

pub fn page_size(model: &Model) -> PageSize {
    if model.printout.is_some() {
        PageSize::PAPER
    } else {
        PageSize::new(SMALL_PAGE).large(LARGE_PAGE)
    }
}

pub fn pdf_pages(stage: &Stage, model: &Model) -> usize {
    match &model.printout {
        Some(printout) => printout.sides(),
        None if model.review.is_some() => 1,
        None => Typeset::shown(stage, model).paging.pages(),
    }
}

pub fn title(model: &Model) -> String {
    let title = model.poem.title().unwrap_or("Just To Say");
    if model.review.is_some() {
        format!("{title}: check the words")
    } else {
        format!("{title}: poem {}", model.series.count())
    }
}

/// For a screen reader.
pub fn status(model: &Model) -> String {
    match model.review {
        Some(review) => review::read_aloud(model, review),
        None => model.shown_text(),
    }
}
