//! Everything that can be done, as plain values. Clicks, keys and buttons all end up in `act`.

use sketchbook::chance::Chance;
use sketchbook::poem::{self, Poem, Poet};
use sketchbook::stage::{self, Binding, Key, Keys, Stage, Travel};

use crate::{Draft, Model};

#[derive(Clone)]
pub enum Action {
    NewPoem,
    FirstPoem,
    Travel(Travel),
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

pub const KEYS: Keys<Action> = Keys(&[
    Binding::letter('l', Action::UseOnFocus(Tool::Lock), "Lock the focused word"),
    Binding::letter('t', Action::UseOnFocus(Tool::Type), "Type over the focused word"),
    Binding::key(Key::Command('g'), Action::ToggleGrammar, "Grammar view"),
    Binding::key(Key::Command('b'), Action::ToggleBlanks, "Blank view"),
    Binding::key(Key::Command('c'), Action::Copy, "Copy the poem"),
    Binding::other_keys(Action::NewPoem, "A new poem"),
]);

pub fn title(model: &Model) -> String {
    let Draft { poem, number, .. } = model.history.now();
    format!("{}: poem {number}", poem.title().unwrap_or("Just To Say"))
}

pub fn act(stage: &Stage, model: &mut Model, action: Action) {
    let Draft { poet, mut poem, .. } = model.history.now().clone();
    model.open = None;
    match action {
        Action::NewPoem => new_poem(stage, model, poet),
        Action::FirstPoem => {
            (model.poems_drawn, model.words_drawn) = (0, 0);
            new_poem(stage, model, poet);
        }
        Action::Travel(Travel::Back) => drop(model.history.undo()),
        Action::Travel(travel) => {
            if !model.history.redo() && travel == Travel::Forward {
                new_poem(stage, model, poet);
            }
        }
        Action::Use(Tool::Redraw, blank) if is_locked(&poem, blank) => {
            stage.notify("That word is locked.")
        }
        Action::Use(Tool::Redraw, blank) => {
            let redrawn = poet.redraw(&poem, blank, &mut word_chance(stage, model));
            revise(model, redrawn);
        }
        Action::Use(Tool::Lock, blank) => {
            poem.toggle_lock(blank);
            model.history.amend(Draft { poem, ..model.history.now().clone() });
        }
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
        Action::Configure(options) => match Poet::new(&options) {
            Ok(poet) => new_poem(stage, model, poet),
            Err(error) => stage.notify(error.to_string()),
        },
        Action::Open(open) => model.open = open,
    }
}

fn is_locked(poem: &Poem, blank: usize) -> bool {
    poem.blanks().get(blank).is_some_and(|blank| blank.is_locked)
}

/// Adds the seed's next poem after all the others, so that no earlier one is lost.
fn new_poem(stage: &Stage, model: &mut Model, poet: Poet) {
    let poem = poet.after(&model.history.now().poem, &mut stage.seed().chance(model.poems_drawn));
    model.poems_drawn += 1;
    while model.history.redo() {}
    model.history.push(Draft { poet, poem, number: model.poems_drawn });
}

/// Single words count down from the far end, so they never disturb the seed's run of poems.
fn word_chance(stage: &Stage, model: &mut Model) -> Chance {
    model.words_drawn += 1;
    stage.seed().chance(u64::MAX - model.words_drawn)
}

fn revise(model: &mut Model, poem: Poem) {
    model.history.push(Draft { poem, ..model.history.now().clone() });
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
