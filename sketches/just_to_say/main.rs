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
mod command_line;
mod controls;
mod page;
mod typeset;

use std::process::ExitCode;

use nannou::prelude::*;
use sketchbook::history::History;
use sketchbook::poem::{Poem, Poet};
use sketchbook::stage::{Key, Param, Result, Sketch, Stage};

use crate::actions::{Action, KEYS, Open, Tool, act};
use crate::command_line::Options;
use crate::page::Layout;
use crate::typeset::Typeset;

const WIDTH: f32 = 300.0;
const HEIGHT: f32 = 500.0;
const TEXT_SIZE: Param =
    Param::new("text-size", 22.0, 10.0..=40.0, "Size of the poem, where it fits");
const LEADING: Param = Param::new("leading", 1.4, 1.0..=2.0, "From line to line, in text sizes");

fn main() -> ExitCode {
    Sketch::with_options("just_to_say", model)
        .about(
            "A random variation of \"This Is Just To Say\" by William Carlos Williams (1934), after Mark \
             Sample's @JustToSayBot. Click a word to draw it again, or right-click it for more.",
        )
        .examples(command_line::EXAMPLES)
        .size(WIDTH, HEIGHT)
        .large_page(page::LARGE_PAGE)
        .param(TEXT_SIZE)
        .param(LEADING)
        .keys(KEYS)
        .update(update)
        .view(view)
        .mouse_pressed(mouse_pressed)
        .key_pressed(key_pressed)
        .controls(controls::controls, act)
        .travel(|stage, model, travel| act(stage, model, Action::Travel(travel)))
        .reseed(|stage, model| act(stage, model, Action::FirstPoem))
        .title(actions::title)
        .resume(command_line::resume)
        .replay(command_line::replay)
        .print(command_line::print)
        .only_prints_when(|model| model.options.poems.list.is_some())
        .run()
}

struct Model {
    options: Options,
    history: History<Draft>,
    /// How many poems, and how many single words, this seed has drawn.
    poems_drawn: u64,
    words_drawn: u64,
    shows_grammar: bool,
    hides_words: bool,
    /// What a click on a word does.
    tool: Tool,
    open: Option<Open>,
}

/// A poem with the poet who made it, so that going back brings its template back too.
#[derive(Clone)]
struct Draft {
    poet: Poet,
    poem: Poem,
    /// Which of the seed's poems it is, from 1.
    number: u64,
}

/// Reads the template and draws the first poem. This is Processing's `setup`.
fn model(stage: &Stage, options: Options) -> Result<Model> {
    let poet = command_line::poet(stage, &options)?;
    Ok(Model {
        history: History::new(Draft { poem: poet.first(stage.seed()), poet, number: 1 }),
        poems_drawn: 1,
        words_drawn: 0,
        shows_grammar: options.grammar,
        hides_words: options.worksheet,
        tool: Tool::Redraw,
        open: None,
        options,
    })
}

/// Does nothing, and asks for no more frames. This is Processing's `noLoop()`.
fn update(_stage: &Stage, _model: &mut Model) {}

/// Draws the poem that the model holds, and never a new one. This is Processing's `draw`.
fn view(stage: &Stage, model: &Model, draw: &Draw) {
    let layout = Layout::new(stage, model);
    page::draw_page(stage, model, &layout, draw);
    Typeset::new(stage, model, &layout).draw(stage, draw);
}

/// Acts on the word that was clicked. This is Processing's `mousePressed`.
fn mouse_pressed(stage: &Stage, model: &mut Model, mouse: Point2, button: MouseButton) {
    let typeset = Typeset::new(stage, model, &Layout::new(stage, model));
    let Some(blank) = typeset.blank_at(mouse) else { return };
    match button {
        MouseButton::Left => act(stage, model, Action::Use(model.tool, blank)),
        _ => act(stage, model, Action::Open(Some(Open::WordMenu(blank)))),
    }
}

/// Makes a new poem, unless the table of keys says otherwise. This is Processing's `keyPressed`.
fn key_pressed(stage: &Stage, model: &mut Model, key: Key) {
    if let Some(action) = KEYS.action(key) {
        act(stage, model, action);
    }
}
