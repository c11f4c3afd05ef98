//! How the sketch looks: the poem, the review of the words, or a page for the printer.

mod controls;
mod layout;
pub mod paper;
pub mod poem;
pub mod review;

use sketchbook::classroom::{ClassroomStage, PageSize};
use sketchbook::prelude::*;

use crate::model::{Action, Model};
use layout::LARGE_PAGE;
use poem::Typeset;

pub use controls::controls;
pub use layout::{Layout, SMALL_PAGE};

/// Some keys mean different things by what is on show. This gives the action that one means now.
pub fn aim(stage: &Stage, model: &Model, action: Action) -> Action {
    match (&action, model.review) {
        (Action::PlayOn, _) => match next_task(stage, model) {
            Some(task) => task,
            None => aim(stage, model, Action::Onward),
        },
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

/// What a scene asks of the class on this page: to fill a hidden blank, or in the grammar view to
/// mend a word.
fn next_task(stage: &Stage, model: &Model) -> Option<Action> {
    if !stage.is_in_lesson() || model.review.is_some() {
        return None;
    }
    let words = model.poem.blanks();
    for (blank, _) in Typeset::shown(stage, model).blanks() {
        let word = &words[blank];
        if word.is_open {
            continue;
        }
        if model.is_empty(word) {
            return Some(Action::Reveal(blank));
        }
        if model.shows_grammar && model.poet.is_misfit(&model.poem, blank) {
            return Some(Action::Mend(blank));
        }
    }
    None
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

/// For a screen reader. It never has a word that the blank view hides.
pub fn status(model: &Model) -> String {
    if let Some(review) = model.review {
        return review::read_aloud(model, review);
    }
    let poem = model.text_read_aloud();
    match model.series.count() {
        1 => poem,
        number => format!("Poem {number}.\n{poem}"),
    }
}
