//! Everything that can be done, as plain values. Clicks, keys and buttons all end up in `act`.

use sketchbook::chance::Chance;
use sketchbook::poem::{self, Blank, Poem, Poet};
use sketchbook::stage::{self, Answer, Binding, Key, Keys, Sketch, Stage};

use crate::command_line::resume;
use crate::view::{Layout, Typeset, controls};
use crate::{Draft, Model, TEMPLATE, new_poem};

#[derive(Clone)]
pub enum Action {
    NewPoem,
    /// To the next page, or the next poem.
    Onward,
    TurnTo(usize),
    /// Uses a tool on a blank, counted from 0.
    Use(Tool, usize),
    /// The same on the word with the focus. With none it is just another key.
    UseOnFocus(Tool),
    Put(usize, String),
    Ban(usize),
    SaveSet(Answer),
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
    Typing {
        blank: usize,
        problem: Option<String>,
    },
    Templates,
    ClassSet,
}

const KEYS: Keys<Action> = Keys(&[
    Binding::letter('l', Action::UseOnFocus(Tool::Lock), "Lock the focused word"),
    Binding::letter(
        't',
        Action::UseOnFocus(Tool::Type),
        "Type over the focused word",
    ),
    Binding::key(Key::Command('g'), Action::ToggleGrammar, "Grammar view"),
    Binding::key(Key::Command('b'), Action::ToggleBlanks, "Blank view"),
    Binding::key(Key::Command('c'), Action::Copy, "Copy the poem"),
    Binding::other_keys(Action::NewPoem, "A new poem"),
]);

pub fn attach(sketch: Sketch<Model>) -> Sketch<Model> {
    let play_on = |stage: &Stage, model: &mut Model| act(stage, model, Action::Onward);
    sketch
        .shortcuts(KEYS, act)
        .controls(controls::controls, act)
        .undo(|model| &mut model.history)
        .after_undo(|_, model, _| model.page = 0)
        .play_on(play_on)
        .reseed(first_poem)
}

pub fn act(stage: &Stage, model: &mut Model, action: Action) {
    respect_bans(stage, model);
    let Draft { poet, poem, .. } = model.history.now().clone();
    model.open = None;
    match action {
        Action::NewPoem => new_poem(stage, model, poet),
        Action::Onward if Typeset::shown(stage, model).pages > model.page + 1 => model.page += 1,
        Action::Onward if model.history.redo() => model.page = 0,
        Action::Onward => new_poem(stage, model, poet),
        Action::TurnTo(page) => model.page = page,
        Action::Use(Tool::Redraw, blank) if is_empty(model, &poem.blanks()[blank]) => {
            act(stage, model, Action::Use(Tool::Type, blank))
        }
        Action::Use(Tool::Redraw, blank) if is_locked(&poem, blank) => {
            stage.notify("That word is locked.")
        }
        Action::Use(Tool::Redraw, blank) => {
            let redrawn = poet.redraw(&poem, blank, &mut word_chance(stage, model));
            revise(model, redrawn);
        }
        Action::Use(Tool::Lock, blank) => model.history.now_mut().poem.toggle_lock(blank),
        Action::Use(Tool::Type, blank) => {
            model.open = Some(Open::Typing {
                blank,
                problem: None,
            })
        }
        Action::UseOnFocus(tool) => {
            let focused = stage
                .focus()
                .and_then(|index| Typeset::shown(stage, model).blanks().nth(index));
            act(
                stage,
                model,
                focused.map_or(Action::NewPoem, |(blank, _)| Action::Use(tool, blank)),
            );
        }
        Action::Put(blank, word) => {
            match if word.trim().is_empty() {
                Ok(())
            } else {
                put(stage, model, blank, &word)
            } {
                Ok(()) => type_on_from(stage, model, blank),
                Err(problem) => {
                    model.open = Some(Open::Typing {
                        blank,
                        problem: Some(problem),
                    })
                }
            }
        }
        Action::Ban(blank) => {
            stage.notify(ban(stage, model, blank).unwrap_or_else(|error| error.to_string()))
        }
        Action::SaveSet(answer) => {
            stage.save_pdf(resume(model).into_iter().chain(answer.class_set()))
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
    poem.blanks()
        .get(blank)
        .is_some_and(|blank| blank.is_locked)
}

/// Whether a blank shows a line and no word.
pub fn is_empty(model: &Model, blank: &Blank) -> bool {
    blank.is_open || model.hides_words && !blank.is_locked
}

/// Enter goes on to the next empty blank, on whichever page that is.
fn type_on_from(stage: &Stage, model: &mut Model, done: usize) {
    let (poem, layout) = (&model.history.now().poem, Layout::new(stage, model));
    let Some((blank, _)) = poem
        .blanks()
        .iter()
        .enumerate()
        .skip(done + 1)
        .find(|(_, blank)| is_empty(model, blank))
    else {
        return;
    };
    let has_it = |&page: &usize| {
        Typeset::new(stage, poem, &layout, page)
            .blanks()
            .any(|(shown, _)| shown == blank)
    };
    model.page = (model.page..Typeset::shown(stage, model).pages)
        .find(has_it)
        .unwrap_or(model.page);
    model.open = Some(Open::Typing {
        blank,
        problem: None,
    });
    stage.set_focus(None);
}

/// Keeps the word out of every later poem on this computer, and takes it out of this one for good.
fn ban(stage: &Stage, model: &mut Model, blank: usize) -> stage::Result<String> {
    let (Draft { poet, poem, .. }, mut chance) =
        (model.history.now().clone(), word_chance(stage, model));
    let (mut options, base) = (poet.options(), poem.blanks()[blank].base.clone());
    options.banned = stage.banned_words()?;
    options.banned.extend((!base.is_empty()).then_some(base));
    let poet = Poet::with_template(TEMPLATE, &options)?;
    stage.store_banned_words(&options.banned)?;
    let draft = model.history.now_mut();
    (draft.poem, draft.poet) = (poet.redraw(&poem, blank, &mut chance), poet);
    Ok("That word will not be drawn again.".to_owned())
}

/// A poem that was gone back to, or another scene's, has a poet from before the latest bans.
fn respect_bans(stage: &Stage, model: &mut Model) {
    let (draft, Ok(banned)) = (model.history.now_mut(), &stage.banned_words()) else {
        return;
    };
    let mut options = draft.poet.options();
    if std::mem::replace(&mut options.banned, banned.clone()) != *banned
        && let Ok(poet) = Poet::with_template(TEMPLATE, &options)
    {
        draft.poet = poet;
    }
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
            "No font has the letter U+{:04X}; spell it another way.",
            character as u32
        ));
    }
    let mut chance = word_chance(stage, model);
    let Draft { poet, poem, .. } = model.history.now();
    let mut poem = poet
        .put(poem, blank, word, &mut chance)
        .map_err(|error| error.to_string())?;
    // The blank view shows only locked words, and a word that was called out should be seen.
    if model.hides_words && !is_locked(&poem, blank) {
        poem.toggle_lock(blank);
    }
    revise(model, poem);
    Ok(())
}
