//! Just To Say, a generated poem.
//!
//! It is a random variation of "This Is Just To Say" (William Carlos Williams, 1934), after Mark
//! Sample's @JustToSayBot.
//!
//! One poem is drawn, and then the sketch stops. Any key makes the next, and PageUp goes back.
//!
//! Look for the coloured words: click one to draw it again, or right-click to lock it or type your
//! own. Ctrl+G names the parts of speech, and Ctrl+B hides the words. F1 lists the keys.

mod actions;
mod model;
mod options;
mod view;

use sketchbook::prelude::*;

use crate::model::{Action, Model};
use crate::options::Options;

/// Each blank gets a random word of its kind. `--template` reads another such text from a file.
const TEMPLATE: &str = "\
{title: This Is Just To Say}
{credit: after William Carlos Williams (1934) and Mark Sample's @JustToSayBot}
{keep syllables: 1, 2, 2, 2, 3, 1, 1}
{keep sense: food, container}

I have eaten
the {plural noun}
that were in
the {noun}

and which
you were probably
{-ing verb}
to {verb}

Forgive me
they were {adjective}
so {adjective}
and so {adjective}";

fn main() -> ExitCode {
    Sketch::with_options("just_to_say", model)
        .update(update)
        // This is Processing's `noLoop()`. Input wakes the sketch for one `update`.
        .resting()
        .view(view::draw)
        .mouse_pressed(mouse_pressed)
        .shortcuts(actions::KEYS, act)
        .controls(view::controls, act)
        .play_on(play_on)
        .with(view::attach)
        .with(actions::attach)
        .with(options::attach)
        .run()
}

/// Reads the template and draws the first poem. This is Processing's `setup`.
fn model(stage: &Stage, options: Options) -> Result<Model> {
    let mut model = options.first_model(stage, TEMPLATE)?;
    view::share_out_pages(stage, &mut model);
    Ok(model)
}

/// Turns to the page of a long text that has the word which is being typed.
fn update(stage: &Stage, model: &mut Model) {
    if let Some(page) = view::page_being_typed_on(stage, model) {
        model.page = page;
    }
}

/// Acts on the word that was clicked. This is Processing's `mousePressed`.
fn mouse_pressed(stage: &Stage, model: &mut Model, mouse: Point2, button: MouseButton) {
    if let Some(action) = view::action_at(stage, model, mouse, button) {
        act(stage, model, action);
    }
}

/// What PageDown and a presenter remote do.
fn play_on(stage: &Stage, model: &mut Model) {
    act(stage, model, Action::Onward);
}

/// Every click, key and button ends up here.
fn act(stage: &Stage, model: &mut Model, action: Action) {
    let action = view::aim(stage, model, action);
    actions::carry_out(stage, model, action);
}
