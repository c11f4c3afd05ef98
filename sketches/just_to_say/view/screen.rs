//! Picks what is on show: the poem, the review of the words, or a page for the printer.

use sketchbook::classroom::PageSize;
use sketchbook::prelude::*;

use super::layout::{LARGE_PAGE, LEADING, SMALL_PAGE, TEXT_SIZE};
use super::typeset::Typeset;
use super::{paper, poem, review};
use crate::model::{Action, Model, Popup};

const ABOUT: &str = "A random variation of \"This Is Just To Say\" by William Carlos Williams \
    (1934), after Mark Sample's @JustToSayBot.\n\
    Any key makes a new poem. Each coloured word is picked at random, from the words of its kind.\n\
    Click a word to draw it again, or right-click it for more.\n\
    To use a paragraph or a word list of your own, open its file or drop it here.";

pub fn attach(sketch: Sketch<Model>) -> Sketch<Model> {
    sketch
        .about(ABOUT)
        .param(TEXT_SIZE)
        .param(LEADING)
        .size(SMALL_PAGE.x, SMALL_PAGE.y)
        .page_size(page_size)
        .pdf_pages(pdf_pages)
        .title(title)
        .status(status)
}

/// Draws the poem that the model holds, and never a new one. This is Processing's `draw`.
pub fn draw(stage: &Stage, model: &Model, draw: &Draw) {
    if let Some(printout) = &model.printout {
        paper::draw(stage, model, printout, draw);
    } else if let Some(review) = model.review {
        review::draw(stage, model, review, draw);
    } else {
        poem::draw(stage, model, draw);
    }
}

/// What a click at this point stands for.
pub fn action_at(stage: &Stage, model: &Model, at: Point2, button: MouseButton) -> Option<Action> {
    if let Some(review) = model.review {
        return review::action_at(stage, model, review, at, button);
    }
    let (blank, _) = Typeset::shown(stage, model).blank_at(at)?;
    match button {
        MouseButton::Left => Some(Action::Use(model.tool, blank)),
        _ => Some(Action::Open(Popup::WordMenu(blank))),
    }
}

/// Some keys mean different things by what is on show. This gives the action that one means now.
pub fn aim(stage: &Stage, model: &Model, action: Action) -> Action {
    match (&action, model.review) {
        (Action::Onward, Some(review)) => review::onward(stage, model, review),
        (Action::Onward, None) if model.page + 1 < Typeset::shown(stage, model).pages() => {
            Action::TurnTo(model.page + 1)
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

pub fn page_being_typed_on(stage: &Stage, model: &Model) -> Option<usize> {
    match model.popup {
        Some(Popup::Typing { blank, .. }) => Typeset::shown(stage, model).page_of(blank),
        _ => None,
    }
}

fn page_size(model: &Model) -> PageSize {
    if model.printout.is_some() {
        PageSize::PAPER
    } else {
        PageSize::new(SMALL_PAGE).large(LARGE_PAGE)
    }
}

fn pdf_pages(stage: &Stage, model: &Model) -> usize {
    match &model.printout {
        Some(printout) => printout.sides(),
        None if model.review.is_some() => 1,
        None => Typeset::shown(stage, model).pages(),
    }
}

fn title(model: &Model) -> String {
    let title = model.poem.title().unwrap_or("Just To Say");
    if model.review.is_some() {
        format!("{title}: check the words")
    } else {
        format!("{title}: poem {}", model.series.count())
    }
}

/// For a screen reader.
fn status(model: &Model) -> String {
    match model.review {
        Some(review) => review::read_aloud(model, review),
        None => model.shown_text(),
    }
}
