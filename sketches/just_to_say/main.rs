//! Just To Say, a generated poem.
//!
//! It is a random variation of "This Is Just To Say" (William Carlos Williams, 1934), after Mark
//! Sample's @JustToSayBot.
//!
//! One poem is drawn, and then the sketch stops. Any key makes the next, and PageUp goes back.
//!
//! Look for the coloured words: click one to draw it again, or right-click to lock it or type your
//! own. Ctrl+G names the parts of speech, and Ctrl+B hides the words. F1 lists the keys.
//!
//! `Model` is in `model/state.rs`. `actions.rs` changes it, `view/` has the parts of the picture,
//! and `options/` is the command line. The words are picked by `Poet`, in `src/poem/poet/`.

mod actions;
mod extras;
mod model;
mod options;
mod view;

use sketchbook::classroom::{ClassroomSketch, ClassroomStage, DialogState, Medium};
use sketchbook::poem::Series;
use sketchbook::prelude::*;

use actions::KEYS;
use model::{Action, Model, Popup};
use options::Options;
use view::poem::{self, Typeset};
use view::{Layout, paper, review};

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
const TITLE_SIZE: f32 = 40.0;

fn main() -> ExitCode {
    Sketch::with_options("just_to_say", model)
        .update(update)
        // This is Processing's `noLoop()`. Input wakes the sketch for one `update`.
        .resting()
        .view(view)
        .mouse_pressed(mouse_pressed)
        .shortcuts(KEYS, act)
        .with(extras::attach)
        .run()
}

/// Reads the template and draws the first poem. This is Processing's `setup`.
fn model(stage: &Stage, mut options: Options) -> Result<Model> {
    let poet = options.poet(stage, TEMPLATE)?;
    let (series, poem) = Series::up_to(options.number, &poet, stage.seed());
    let mut model = Model {
        review: options.first_review(stage, &poet),
        poet,
        poem,
        series,
        words_drawn: options.words_drawn,
        first_options: options.poems.clone(),
        shows_grammar: options.grammar,
        hides_words: options.worksheet,
        tool: options.tool.unwrap_or(options::first_tool(stage)),
        first_tool: options::first_tool(stage),
        popup: DialogState::CLOSED,
        page: options.page as usize - 1,
        printout: None,
    };
    if stage.medium() == Medium::Window {
        model.replace_banned_words(stage.seed());
    }
    model.printout = options.printout(stage, &model)?;
    paper::share_out_pages(stage, &mut model);
    Ok(model)
}

/// Turns to the page of a long text that has the word which is being typed.
fn update(stage: &Stage, model: &mut Model) {
    if let Some(Popup::Typing(blank)) = model.popup.current()
        && let Some(page) = Typeset::shown(stage, model).page_of(blank)
    {
        model.page = page;
    }
}

/// Draws the poem that the model holds, and never a new one. This is Processing's `draw`.
fn view(stage: &Stage, model: &Model, draw: &Draw) {
    if let Some(printout) = &model.printout {
        paper::draw(stage, model, printout, draw);
        return;
    }
    if let Some(review) = model.review {
        review::draw(stage, model, review, draw);
        return;
    }
    let theme = stage.theme();
    let layout = Layout::new(stage, model);
    let typeset = Typeset::shown(stage, model);
    poem::draw_surroundings(stage, model, &layout, typeset.paging, draw);

    if let Some(place) = layout.title
        && let Some(title) = model.poem.title()
    {
        let heading = Label::new(title, TITLE_SIZE, theme.ink);
        heading.serif().left().draw(draw, place);
    }
    if !stage.is_in_lesson()
        && let Some(mouse) = stage.hover()
        && let Some((_, place)) = typeset.blank_at(mouse)
    {
        Rounded::new(place, 8.0).fill(draw, theme.highlight);
    }
    // Each line is in pieces: the template's own text, and the words that fill its blanks.
    for (piece, place) in &typeset.pieces {
        let is_blank = piece.filling.is_some();
        let color = if is_blank { theme.accent } else { theme.ink };
        poem::draw_piece(stage, piece, *place, typeset.size, color, draw);
    }
}

/// Acts on the word that was clicked. This is Processing's `mousePressed`.
fn mouse_pressed(stage: &Stage, model: &mut Model, mouse: Point2, button: MouseButton) {
    if let Some(review) = model.review {
        if let Some(action) = review::action_at(stage, model, review, mouse, button) {
            act(stage, model, action);
        }
    } else if let Some((blank, _)) = Typeset::shown(stage, model).blank_at(mouse) {
        let action = match button {
            MouseButton::Left => Action::Use(model.tool, blank),
            _ => Action::Open(Popup::WordMenu(blank)),
        };
        act(stage, model, action);
    }
}

/// Every click, key and button ends up here.
fn act(stage: &Stage, model: &mut Model, action: Action) {
    let action = view::aim(stage, model, action);
    actions::carry_out(stage, model, action);
}
