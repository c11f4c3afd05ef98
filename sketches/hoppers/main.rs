//! Hoppers, a game of finding the pattern.
//!
//! The hopper goes round the grid by a few jumps that repeat. Click where you think it lands next,
//! or type the number and press Enter. N draws a new pattern, and F1 lists the keys.
//!
//! Look for the trail of arrows and the record beside the grid. E explains each hop on a ring of
//! 25, and D brings in a detective who counts the patterns that still fit.
//!
//! `model/` holds the state, `actions.rs` changes it, `view/` draws it, and `options.rs` turns it
//! into a command line and back. The rule itself is `Hop::new`, in `src/hoppers/hop.rs`.

mod actions;
mod model;
mod options;
mod view;

use sketchbook::prelude::*;

use model::{Action, DURATION, HOP_HEIGHT, Model, Screen, TRAIL};

const ABOUT: &str = "\
    The hopper goes round the grid by a few jumps that repeat. Guess where it lands next.\n\
    Each jump moves it so many places along an ordering of the 25 locations, and round to the \
    start after the last. It hops whether you are right or wrong.\n\
    Get as many right in a row as there are jumps, and you know the whole pattern.";

/// A hop takes this many times as long while it is explained, so that the class can follow it.
const EXPLAINED_SLOWNESS: f32 = 2.0;

fn main() -> ExitCode {
    Sketch::with_options("hoppers", options::model)
        .about(ABOUT)
        .examples(options::EXAMPLES)
        .lesson("intro", include_str!("intro.lesson"))
        .param(HOP_HEIGHT)
        .param(DURATION)
        .param(TRAIL)
        .update(update)
        .resting()
        .view(view::view)
        .page_size(view::page_size)
        .pdf_pages(view::pdf_pages)
        .title(view::title)
        .status(view::status)
        .mouse_pressed(mouse_pressed)
        .shortcuts(actions::KEYS, actions::act)
        .controls(view::controls, actions::act)
        .moves("--guesses", actions::make_move)
        .play_on(actions::play_on)
        .reseed(actions::deal_from_new_seed)
        .replay(actions::rewind_for_clip)
        .print(options::print)
        .resume_for(options::resume)
        .task(options::TASK)
        .run()
}

/// Moves the hopper along its hop. Once it has landed, the sketch rests.
fn update(stage: &Stage, model: &mut Model) {
    let Some(took_off) = model.took_off else {
        model.progress = 1.0;
        return;
    };
    let mut seconds = stage.get(DURATION);
    if model.screen == Screen::Explanation {
        seconds *= EXPLAINED_SLOWNESS;
    }
    model.progress = stage.progress(took_off, seconds);
    if model.progress == 1.0 {
        model.took_off = None;
    }
}

/// Guesses the location that was clicked. This is Processing's `mousePressed`.
fn mouse_pressed(stage: &Stage, model: &mut Model, mouse: Point2, button: MouseButton) {
    if button != MouseButton::Left {
        return;
    }
    if let Some(location) = view::location_at(stage, model, mouse) {
        actions::act(stage, model, Action::Tap(location));
    }
}
