//! Carries out an action.

use sketchbook::classroom::{Answer, ClassroomStage};
use sketchbook::poem::{self, Choice, Series};
use sketchbook::prelude::*;
use sketchbook::stage::missing_character;

use crate::model::{Action, Model, Popup, Publication, Review, Tab, Tool};

const LINES_ON_ANY_PAGE: usize = 8;
const LINES_ABOVE_ADDED: usize = 3;
const LOCK_KEY: Action = Action::UseOnFocus(Tool::Lock);
const TYPE_KEY: Action = Action::UseOnFocus(Tool::Type);

pub const KEYS: Keys<Action> = Keys(&[
    Binding::letter('l', LOCK_KEY, "Lock the focused word"),
    Binding::letter('t', TYPE_KEY, "Type over the focused word"),
    Binding::key(Key::Command('g'), Action::ToggleGrammar, "Grammar view"),
    Binding::key(Key::Command('b'), Action::ToggleBlanks, "Blank view"),
    Binding::key(Key::Command('c'), Action::Copy, "Copy the poem"),
    Binding::other_keys(Action::NewPoem, "A new poem"),
]);

pub fn carry_out(stage: &Stage, model: &mut Model, action: Action) {
    respect_bans(stage, model);
    model.popup.close();
    match action {
        // A stray key must not replace the poem that a scene is about.
        Action::NewPoem | Action::UseOnFocus(_) if stage.is_in_lesson() => {}
        Action::NewPoem | Action::UseOnFocus(_) | Action::Onward | Action::PlayOn => {
            new_poem(model)
        }
        Action::TurnTo(page) => model.page = page,
        Action::Use(Tool::Redraw, blank) => redraw(stage, model, blank),
        Action::Use(Tool::Lock, blank) => toggle_lock(stage, model, blank),
        Action::Use(Tool::Type, blank) => model.popup.open(Popup::Typing(blank)),
        Action::Put(blank, word) => finish_typing(stage, model, blank, &word),
        Action::Reveal(blank) => model.poem.toggle_lock(blank),
        Action::Mend(blank) => {
            let mut chance = model.chance_for_word(stage.seed());
            model.poem = model.poet.mend(&model.poem, blank, &mut chance);
        }
        Action::Ban(blank) => match ban(stage, model, blank) {
            Ok(()) => stage.notify("That word will not be drawn again."),
            Err(error) => stage.notify(error.to_string()),
        },
        Action::AllowAgain(word) => match allow_again(stage, model, &word) {
            Ok(()) => stage.notify(format!("\"{word}\" may be drawn again.")),
            Err(error) => stage.notify(error.to_string()),
        },
        Action::Save(publication, answer) => save(stage, model, publication, &answer),
        Action::PickTool(tool) => model.tool = tool,
        Action::ToggleGrammar => model.shows_grammar = !model.shows_grammar,
        Action::ToggleBlanks => model.hides_words = !model.hides_words,
        Action::Copy => {
            stage.copy(model.shown_text());
            stage.notify("The poem is copied.");
        }
        Action::Configure(options) => {
            if let Err(error) = configure(model, *options) {
                stage.notify(error.to_string());
            }
        }
        Action::Choose(choice) => choose(stage, model, &choice),
        Action::AddWords(text) => {
            if let Err(problem) = add_words(model, &text) {
                model.popup.ask_again(Popup::Adding, problem);
            }
        }
        Action::Respell(word, text) => {
            if let Err(problem) = respell(model, word, &text) {
                model.popup.ask_again(Popup::Respelling(word), problem);
            }
        }
        Action::ShowReview(review) => model.review = Some(review),
        Action::CloseReview => {
            // What the teacher was asked about and did not take is left.
            choose(stage, model, &Choice::leaving_unsure(model.poet.page()));
            model.review = None;
            stage.set_focus(None);
        }
        Action::Open(popup) => model.popup.open(popup),
        Action::ClosePopup => {}
    }
}

pub fn start_new_series(stage: &Stage, model: &mut Model) {
    model.series = Series::new(stage.seed());
    model.words_drawn = 0;
    respect_bans(stage, model);
    model.draw_next_poem();
}

/// A stray key must not change a poem that nobody can see.
fn new_poem(model: &mut Model) {
    if model.review.is_none() {
        model.draw_next_poem();
    }
}

fn redraw(stage: &Stage, model: &mut Model, blank: usize) {
    let word = &model.poem.blanks()[blank];
    if model.is_empty(word) {
        model.popup.open(Popup::Typing(blank));
    } else if word.is_locked {
        stage.notify("That word is locked.");
    } else {
        let mut chance = model.chance_for_word(stage.seed());
        model.poem = model.poet.redraw(&model.poem, blank, &mut chance);
    }
}

/// A locked word is shown, so locking an empty blank would give its hidden word away.
fn toggle_lock(stage: &Stage, model: &mut Model, blank: usize) {
    if model.is_empty(&model.poem.blanks()[blank]) {
        stage.notify("That blank has no word to lock yet.");
    } else {
        model.poem.toggle_lock(blank);
    }
}

/// Puts the word in, if one was typed, and goes on to the next empty blank.
fn finish_typing(stage: &Stage, model: &mut Model, blank: usize, word: &str) {
    if !word.trim().is_empty()
        && let Err(problem) = put(stage, model, blank, word)
    {
        model.popup.ask_again(Popup::Typing(blank), problem);
        return;
    }
    let blanks = model.poem.blanks();
    let mut later = blank + 1..blanks.len();
    if let Some(next) = later.find(|&it| model.is_empty(&blanks[it])) {
        model.popup.open(Popup::Typing(next));
        stage.set_focus(None);
    }
}

fn put(stage: &Stage, model: &mut Model, blank: usize, word: &str) -> Result<(), String> {
    check_letters(word)?;
    let mut chance = model.chance_for_word(stage.seed());
    let typed = model.poet.put(&model.poem, blank, word, &mut chance);
    let mut poem = typed.map_err(|error| error.to_string())?;
    // The blank view shows only locked words, and a word that was called out should be seen.
    if model.hides_words && !poem.blanks()[blank].is_locked {
        poem.toggle_lock(blank);
    }
    model.poem = poem;
    Ok(())
}

fn check_letters(word: &str) -> Result<(), String> {
    match missing_character(word) {
        Some(letter) => Err(format!("No font has \"{letter}\"; spell it another way.")),
        None => Ok(()),
    }
}

fn configure(model: &mut Model, mut options: poem::Options) -> Result<(), poem::Error> {
    options.banned = model.poet.options().banned;
    model.poet = model.poet_with(&options)?;
    model.draw_next_poem();
    Ok(())
}

fn choose(stage: &Stage, model: &mut Model, choice: &Choice) {
    if choice.is_empty() {
        return;
    }
    let mut options = model.poet.options();
    choice.make(model.poet.page(), &mut options);
    if let Err(error) = configure(model, options) {
        stage.notify(error.to_string());
    }
}

/// Turns to what was added, so that the teacher sees how it is read.
fn add_words(model: &mut Model, text: &str) -> Result<(), String> {
    let line = model.poet.page().len();
    let options = model.poet.options_adding(text);
    configure(model, options).map_err(|error| error.to_string())?;
    let mut review = Review::of(Tab::Document);
    if line > LINES_ON_ANY_PAGE {
        review.top.line = line - LINES_ABOVE_ADDED;
    }
    model.review = Some(review);
    Ok(())
}

fn respell(model: &mut Model, word: usize, text: &str) -> Result<(), String> {
    check_letters(text)?;
    let mut options = model.poet.options();
    if let Some(listed) = model.poet.listed_words().get(word) {
        let corrected = listed.respell(text, &mut options);
        corrected.map_err(|error| error.to_string())?;
    }
    configure(model, options).map_err(|error| error.to_string())
}

fn save(stage: &Stage, model: &Model, publication: Publication, answer: &Answer) {
    let mut arguments = model.arguments();
    arguments.extend(answer.class_set());
    if publication == Publication::ClassSet {
        arguments.push("--worksheet".to_owned());
    }
    if publication == Publication::Booklet {
        arguments.push("--booklet".to_owned());
    }
    stage.save_pdf(arguments);
}

/// Keeps the word out of every later poem on this computer, and takes it out of this one for good.
fn ban(stage: &Stage, model: &mut Model, blank: usize) -> Result {
    let mut banned = stage.kept_list()?;
    let base = model.poem.blanks().remove(blank).base;
    if !base.is_empty() {
        banned.push(base);
    }
    set_bans(model, &banned)?;
    stage.keep_list(&banned)?;
    model.replace_banned_words(stage.seed());
    Ok(())
}

fn allow_again(stage: &Stage, model: &mut Model, word: &str) -> Result {
    let mut banned = stage.kept_list()?;
    banned.retain(|other| other != word);
    stage.keep_list(&banned)?;
    set_bans(model, &banned)
}

fn set_bans(model: &mut Model, banned: &[String]) -> Result {
    let mut options = model.poet.options();
    if options.banned != banned {
        options.banned = banned.to_vec();
        model.poet = model.poet_with(&options)?;
    }
    Ok(())
}

/// Another window may have banned a word since this poet was made.
fn respect_bans(stage: &Stage, model: &mut Model) {
    let result = stage.kept_list().and_then(|it| set_bans(model, &it));
    if let Err(error) = result {
        stage.warn(error.to_string());
    }
}
