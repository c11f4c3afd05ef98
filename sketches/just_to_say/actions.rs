//! Everything that can be done, as plain values. Clicks, keys and buttons all end up in `act`.

use sketchbook::chance::Chance;
use sketchbook::poem::{self, Poem, Poet};
use sketchbook::stage::{self, Binding, Key, Keys, Sketch, Stage};

use crate::view::controls;
use crate::{Draft, Model, TEMPLATE, new_poem};

#[derive(Clone)]
pub enum Action {
    NewPoem,
    /// Uses a tool on a blank, counted from 0.
    Use(Tool, usize),
    /// The same on the word with the focus. With none it is just another key.
    UseOnFocus(Tool),
    Put(usize, String),
    PickTool(Tool),
    ToggleGrammar,
    ToggleBlanks,
    Copy,
    Configure(poem::Options),
    Open(Option<Open>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Redraw,
    Lock,
    Type,
}

#[derive(Clone)]
pub enum Open {
    WordMenu(usize),
    Typing { blank: usize, problem: Option<String> },
    Templates,
}

const KEYS: Keys<Action> = Keys(&[
    Binding::letter('l', Action::UseOnFocus(Tool::Lock), "Lock the focused word"),
    Binding::letter('t', Action::UseOnFocus(Tool::Type), "Type over the focused word"),
    Binding::key(Key::Command('g'), Action::ToggleGrammar, "Grammar view"),
    Binding::key(Key::Command('b'), Action::ToggleBlanks, "Blank view"),
    Binding::key(Key::Command('c'), Action::Copy, "Copy the poem"),
    Binding::other_keys(Action::NewPoem, "A new poem"),
]);

pub fn attach(sketch: Sketch<Model>) -> Sketch<Model> {
    let play_on = |stage: &Stage, model: &mut Model| act(stage, model, Action::NewPoem);
    sketch
        .shortcuts(KEYS, act)
        .controls(controls::controls, act)
        .undo(|model| &mut model.history, |_, _, _, _| {}, play_on)
        .reseed(first_poem)
}

pub fn act(stage: &Stage, model: &mut Model, action: Action) {
    let Draft { poet, poem, .. } = model.history.now().clone();
    model.open = None;
    match action {
        Action::NewPoem => new_poem(stage, model, poet),
        Action::Use(Tool::Redraw, blank) if is_locked(&poem, blank) => {
            stage.notify("That word is locked.")
        }
        Action::Use(Tool::Redraw, blank) => {
            let redrawn = poet.redraw(&poem, blank, &mut word_chance(stage, model));
            revise(model, redrawn);
        }
        Action::Use(Tool::Lock, blank) => model.history.now_mut().poem.toggle_lock(blank),
        Action::Use(Tool::Type, blank) => model.open = Some(Open::Typing { blank, problem: None }),
        Action::UseOnFocus(tool) => {
            let focused = stage.focus().filter(|&index| index < poem.blanks().len());
            act(stage, model, focused.map_or(Action::NewPoem, |blank| Action::Use(tool, blank)));
        }
        Action::Put(blank, word) => {
            if let Err(problem) = put(stage, model, blank, &word) {
                model.open = Some(Open::Typing { blank, problem: Some(problem) });
            }
        }
        Action::PickTool(tool) => model.tool = tool,
        Action::ToggleGrammar => model.shows_grammar ^= true,
        Action::ToggleBlanks => model.hides_words ^= true,
        Action::Copy => {
            stage.copy(poem.text());
            stage.notify("The poem is copied.");
        }
        Action::Configure(options) => match Poet::with_template(TEMPLATE, &options) {
            Ok(poet) => new_poem(stage, model, poet),
            Err(error) => stage.notify(error.to_string()),
        },
        Action::Open(open) => model.open = open,
    }
}

fn is_locked(poem: &Poem, blank: usize) -> bool {
    poem.blanks().get(blank).is_some_and(|blank| blank.is_locked)
}

fn first_poem(stage: &Stage, model: &mut Model) {
    (model.poems_drawn, model.words_drawn) = (0, 0);
    act(stage, model, Action::NewPoem);
}

/// Single words count down from the far end, so they never disturb the seed's run of poems.
fn word_chance(stage: &Stage, model: &mut Model) -> Chance {
    model.words_drawn += 1;
    stage.seed().chance(u64::MAX - model.words_drawn)
}

fn revise(model: &mut Model, poem: Poem) {
    model.history.change(|draft| draft.poem = poem);
}

fn put(stage: &Stage, model: &mut Model, blank: usize, word: &str) -> Result<(), String> {
    if let Some(character) = stage::missing_character(word) {
        return Err(format!(
            "The font has no letter U+{:04X}; spell it another way.",
            character as u32
        ));
    }
    let mut chance = word_chance(stage, model);
    let Draft { poet, poem, .. } = model.history.now();
    let mut poem = poet.put(poem, blank, word, &mut chance).map_err(|error| error.to_string())?;
    // The blank view shows only locked words, and a word that was called out should be seen.
    if model.hides_words && !is_locked(&poem, blank) {
        poem.toggle_lock(blank);
    }
    revise(model, poem);
    Ok(())
}
