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
mod view;

use std::process::ExitCode;

use sketchbook::history::History;
use sketchbook::nannou::prelude::*;
use sketchbook::poem::{Poem, Poet};
use sketchbook::stage::{Param, Result, Sketch, Stage};

use crate::actions::{Action, Open, Tool, act};
use crate::command_line::Options;
use crate::view::{Layout, Typeset, paper};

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

const WIDTH: f32 = 300.0;
const HEIGHT: f32 = 500.0;
const TEXT_SIZE: Param = Param::new(
    "text-size",
    22.0,
    10.0..=40.0,
    "Size of the poem, where it fits",
);
const LEADING: Param = Param::new(
    "leading",
    1.4,
    1.0..=2.0,
    "From line to line, in text sizes",
);

// There is no `update`, as nothing moves. That is Processing's `noLoop()`.
fn main() -> ExitCode {
    Sketch::with_options("just_to_say", model)
        .size(WIDTH, HEIGHT)
        .param(TEXT_SIZE)
        .param(LEADING)
        .view(view)
        .mouse_pressed(mouse_pressed)
        .with(view::attach)
        .with(actions::attach)
        .with(command_line::attach)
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
    /// Which page of a long text is shown, from 0.
    page: usize,
    /// Every page, if the poem is being exported for a printer.
    paper: Option<Vec<paper::Page>>,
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
fn model(stage: &Stage, mut options: Options) -> Result<Model> {
    options.poems.banned = stage.banned_words()?;
    let poet = Poet::with_template(TEMPLATE, &options.poems)?;
    command_line::check(stage, &options, &poet)?;
    let poem = command_line::first_poem(stage, &options, &poet);
    let model = Model {
        history: History::new(Draft {
            poem,
            poet,
            number: options.number,
        }),
        poems_drawn: options.number,
        words_drawn: 0,
        shows_grammar: options.grammar,
        hides_words: options.worksheet,
        tool: Tool::Redraw,
        open: None,
        page: options.page as usize - 1,
        paper: None,
        options,
    };
    command_line::put_on_paper(stage, model)
}

/// Draws the poem that the model holds, and never a new one. This is Processing's `draw`.
fn view(stage: &Stage, model: &Model, draw: &Draw) {
    if let Some(pages) = &model.paper {
        return paper::draw_page(stage, model, pages, draw);
    }
    let typeset = Typeset::shown(stage, model);
    view::draw_page(stage, model, &Layout::new(stage, model), &typeset, draw);
    typeset.draw(stage, draw);
}

/// Acts on the word that was clicked. This is Processing's `mousePressed`.
fn mouse_pressed(stage: &Stage, model: &mut Model, mouse: Point2, button: MouseButton) {
    let Some(blank) = Typeset::shown(stage, model).blank_at(mouse) else {
        return;
    };
    match button {
        MouseButton::Left => act(stage, model, Action::Use(model.tool, blank)),
        _ => act(stage, model, Action::Open(Some(Open::WordMenu(blank)))),
    }
}

/// What any key does: draws the seed's next poem, and keeps the earlier ones to go back to.
fn new_poem(stage: &Stage, model: &mut Model, poet: Poet) {
    let mut chance = stage.seed().chance(model.poems_drawn);
    let poem = poet.after(&model.history.now().poem, &mut chance);
    (model.poems_drawn, model.page) = (model.poems_drawn + 1, 0);
    while model.history.redo() {}
    model.history.push(Draft {
        poet,
        poem,
        number: model.poems_drawn,
    });
}
