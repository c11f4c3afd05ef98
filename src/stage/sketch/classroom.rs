//! The part of the builder that only a sketch for a classroom needs.

use super::{Sketch, own, own_mut};
use crate::stage::context::{PageSize, Purpose, Stage};
use crate::stage::runtime::Replay;

/// Gives a [`Sketch`] lessons, moves, pages and links for pupils.
pub trait ClassroomSketch<M>: Sized {
    /// Lets another function add to the sketch, so that `main` can attach a whole part in one line.
    fn with(self, attach: fn(Self) -> Self) -> Self;

    /// A lesson that comes with the sketch, for `--lesson NAME`.
    fn lesson(self, name: &'static str, text: &'static str) -> Self;

    /// In place of [`size`](Self::size): a page that depends on the model, or on the window's shape.
    fn page_size(self, page_size: fn(&M) -> PageSize) -> Self;

    /// Names the option in which [`resume`](Sketch::resume) lists a game's moves, with commas between
    /// them, and the function that makes one. Each is then a step of the timeline and of a clip.
    fn moves(self, option: &'static str, make_move: fn(&Stage, &mut M, &str)) -> Self;

    /// Runs for PageDown when there is nothing to redo. Without it, that steps the seed.
    fn play_on(self, play_on: fn(&Stage, &mut M)) -> Self;

    /// Takes the model back to where a GIF starts, and says how the GIF goes on.
    fn replay(self, replay: fn(&Stage, &mut M) -> Replay) -> Self;

    /// How many pages a PDF has. `view` draws the one that
    /// [`pdf_page`](crate::classroom::ClassroomStage::pdf_page) names.
    fn pdf_pages(self, pages: fn(&Stage, &M) -> usize) -> Self;

    /// Like [`resume`](Sketch::resume), where the options depend on their [`Purpose`], as when a link must hide an answer.
    fn resume_for(self, resume: fn(&M, Purpose) -> Vec<String>) -> Self;

    /// Names those of its own options that set the task, with their dashes. Pupils get no others,
    /// unless the teacher asks for that. Without it they get all but the [moves](Self::moves).
    fn task(self, options: &'static [&'static str]) -> Self;

    /// Says when one of the sketch's own options asks for printed output in place of a window.
    fn only_prints_when(self, only_prints: fn(&M) -> bool) -> Self;
}

impl<M: 'static> ClassroomSketch<M> for Sketch<M> {
    fn with(self, attach: fn(Self) -> Self) -> Self {
        attach(self)
    }

    fn lesson(mut self, name: &'static str, text: &'static str) -> Self {
        self.program.lessons.push((name, text));
        self
    }

    fn page_size(mut self, page_size: fn(&M) -> PageSize) -> Self {
        self.program.functions.page_size = Some(Box::new(move |_, model| page_size(own(model))));
        self
    }

    fn moves(mut self, option: &'static str, make_move: fn(&Stage, &mut M, &str)) -> Self {
        self.program.moves_option = Some(option);
        self.program.functions.make_move = Some(Box::new(move |stage, model, spelled: String| {
            make_move(stage, own_mut(model), &spelled)
        }));
        self
    }

    fn play_on(mut self, play_on: fn(&Stage, &mut M)) -> Self {
        self.program.functions.play_on = Some(Box::new(move |stage, model, ()| {
            play_on(stage, own_mut(model))
        }));
        self
    }

    fn replay(mut self, replay: fn(&Stage, &mut M) -> Replay) -> Self {
        self.program.functions.replay = Some(Box::new(move |stage, model, ()| {
            replay(stage, own_mut(model))
        }));
        self
    }

    fn pdf_pages(mut self, pages: fn(&Stage, &M) -> usize) -> Self {
        self.program.functions.pdf_pages =
            Some(Box::new(move |stage, model| pages(stage, own(model))));
        self
    }

    fn resume_for(mut self, resume: fn(&M, Purpose) -> Vec<String>) -> Self {
        self.program.functions.resume =
            Some(Box::new(move |model, purpose| resume(own(model), purpose)));
        self
    }

    fn task(mut self, options: &'static [&'static str]) -> Self {
        self.program.task_options = Some(options);
        self
    }

    fn only_prints_when(mut self, only_prints: fn(&M) -> bool) -> Self {
        self.program.functions.only_prints =
            Some(Box::new(move |_, model| only_prints(own(model))));
        self
    }
}
