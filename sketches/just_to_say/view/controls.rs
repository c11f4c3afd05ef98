//! The buttons, the settings and the menus.

use sketchbook::classroom::{ClassroomStage, Dialog, Medium, Toolbar, Travel};
use sketchbook::poem::{Blank, Vocabulary};
use sketchbook::prelude::*;

use super::layout::{GAP, Layout};
use super::poem::Typeset;
use super::review::{self, cards};
use crate::model::{Action, Model, Popup, Publication, Review, Tab, Tool};

const TOOLS: [(&str, Tool); 3] = [
    ("Redraw", Tool::Redraw),
    ("Lock", Tool::Lock),
    ("Type", Tool::Type),
];
const VOCABULARIES: [(&str, Vocabulary); 3] = [
    ("Easy", Vocabulary::Easy),
    ("Standard", Vocabulary::Standard),
    ("Wide", Vocabulary::Wide),
];
/// What the tools, the views and the poem need for their buttons. The row is shared out by these.
const GROUP_WIDTHS: [f32; 3] = [250.0, 275.0, 350.0];
const BETWEEN_GROUPS: f32 = 22.0;
/// The least width of a field to type a word in, as a multiple of its height.
const FIELD_SHAPE: f32 = 4.2;

pub fn controls(stage: &Stage, model: &Model) -> Controls<Action> {
    let mut controls = Controls::default();
    if model.printout.is_some() {
        return controls;
    }
    match model.review {
        Some(review) => review::add_controls(stage, model, review, &mut controls),
        None => add_poem_controls(stage, model, &mut controls),
    }
    add_poem_settings(model, &mut controls);
    add_word_settings(model, &mut controls);
    let describe = |popup| dialog(stage, model, popup);
    model.popup.add_to(&mut controls, describe);
    controls
}

fn add_poem_controls(stage: &Stage, model: &Model, controls: &mut Controls<Action>) {
    let layout = Layout::new(stage, model);
    let typeset = Typeset::shown(stage, model);
    // The words come first, so that the focus counts as they do.
    let words = model.poem.blanks();
    for (blank, rect) in typeset.blanks() {
        let name = name_of_word(model, blank + 1, &words[blank]);
        controls.square(rect, name, Action::Use(model.tool, blank));
    }
    let paging = typeset.paging;
    if paging.pages() > 1 && stage.medium() == Medium::Window {
        let turn = Action::TurnTo(paging.next_page().unwrap_or(0));
        controls.button(layout.pager, format!("More ({paging})"), turn);
    }
    // There are three groups of three buttons: side by side, or in a row each.
    let groups = match layout.button_rows[..] {
        [] => return,
        [row] => row.shares(&GROUP_WIDTHS, BETWEEN_GROUPS),
        _ => layout.button_rows,
    };
    add_tool_buttons(model, groups[0], controls);
    add_view_buttons(model, groups[1], controls);
    add_poem_buttons(stage, groups[2], controls);
}

/// It says no more than the screen shows.
fn name_of_word(model: &Model, number: usize, word: &Blank) -> String {
    if model.is_empty(word) {
        return format!("Word {number}, blank, {}", word.hint);
    }
    let mut name = format!("Word {number}, {}", word.word);
    if model.shows_grammar {
        name += &format!(", {}", word.label);
    }
    if word.is_locked {
        name += ", locked";
    }
    name
}

fn add_tool_buttons(model: &Model, room: Rect, controls: &mut Controls<Action>) {
    let mut bar = Toolbar::new(controls);
    for (label, tool) in TOOLS {
        bar.button(label, Action::PickTool(tool))
            .on(model.tool == tool);
    }
    bar.lay_out(&[room], GAP);
}

fn add_view_buttons(model: &Model, room: Rect, controls: &mut Controls<Action>) {
    let mut bar = Toolbar::new(controls);
    bar.button("Grammar", Action::ToggleGrammar)
        .on(model.shows_grammar);
    bar.button("Blanks", Action::ToggleBlanks)
        .on(model.hides_words);
    bar.button("Copy", Action::Copy);
    bar.lay_out(&[room], GAP);
}

fn add_poem_buttons(stage: &Stage, room: Rect, controls: &mut Controls<Action>) {
    let mut bar = Toolbar::new(controls);
    bar.button("Template", Action::Open(Popup::Templates))
        .selection();
    // A lesson's bar has a Back and a Next of its own, which do something else.
    if stage.is_in_lesson() {
        bar.travel("Undo", Travel::Back);
        bar.button("New poem", Action::Onward);
    } else {
        bar.travel("Back", Travel::Back);
        bar.travel("Next poem", Travel::Forward).strong();
    }
    bar.lay_out(&[room], GAP);
}

fn add_poem_settings(model: &Model, controls: &mut Controls<Action>) {
    controls.setting_heading("Poem");
    controls.setting("Grammar", model.shows_grammar, Action::ToggleGrammar);
    controls.setting("Blanks", model.hides_words, Action::ToggleBlanks);
    controls.setting_action("Template…", Action::Open(Popup::Templates));
    controls.setting_action("Copy", Action::Copy);
    controls.setting_action("Class set…", ask_how_many(Publication::ClassSet));
    if !model.hides_words {
        controls.setting_action("Anthology…", ask_how_many(Publication::Anthology));
        controls.setting_action("Booklet…", ask_how_many(Publication::Booklet));
    }
}

fn ask_how_many(publication: Publication) -> Action {
    Action::Open(Popup::HowMany(publication))
}

fn add_word_settings(model: &Model, controls: &mut Controls<Action>) {
    let now = model.poet.options();
    controls.setting_heading("Words");
    for (label, vocabulary) in VOCABULARIES {
        let mut options = now.clone();
        options.vocabulary = vocabulary;
        let is_picked = now.vocabulary == vocabulary;
        controls.setting_choice(label, is_picked, Action::Configure(options.into()));
    }
    if model.poet.can_keep_syllables() {
        let mut options = now.clone();
        options.keep_syllables = !now.keep_syllables;
        controls.setting(
            "Keep syllables",
            now.keep_syllables,
            Action::Configure(options.into()),
        );
    }
    if model.poet.can_keep_sense() {
        let mut options = now.clone();
        options.keep_sense = !now.keep_sense;
        controls.setting(
            "Keep sense",
            now.keep_sense,
            Action::Configure(options.into()),
        );
    }
    controls.setting_action("Word list…", Action::ShowReview(Review::of(Tab::Document)));
    controls.setting_action("Banned…", Action::ShowReview(Review::of(Tab::Banned)));
}

fn dialog(stage: &Stage, model: &Model, popup: Popup) -> Dialog<Action> {
    match popup {
        Popup::WordMenu(blank) => word_menu(model, blank),
        Popup::Typing(blank) => typing_form(stage, model, blank),
        Popup::Templates => template_menu(model),
        Popup::HowMany(publication) => how_many_form(publication),
        Popup::ListedWordMenu(word) => cards::word_menu(model, word),
        Popup::Adding => review::adding_form(),
        Popup::Respelling(word) => cards::respelling_form(model, word),
    }
}

fn word_menu(model: &Model, blank: usize) -> Dialog<Action> {
    let word = &model.poem.blanks()[blank];
    let lock = if word.is_locked {
        "Unlock it"
    } else {
        "Lock it"
    };
    Dialog::menu(format!("This {}", word.label), 0, Action::ClosePopup)
        .item("Draw it again", Action::Use(Tool::Redraw, blank))
        .item(lock, Action::Use(Tool::Lock, blank))
        .item("Type another", Action::Use(Tool::Type, blank))
        .item("Never draw it again", Action::Ban(blank))
}

/// A field where the word is, so that it is typed in its place.
fn typing_form(stage: &Stage, model: &Model, blank: usize) -> Dialog<Action> {
    let word = &model.poem.blanks()[blank];
    let mut form = Dialog::form(
        format!("Word {}: your {}", blank + 1, word.hint),
        move |answer| Action::Put(blank, answer.text),
        Action::ClosePopup,
    );
    if !model.is_empty(word) {
        form = form.filled(&word.word);
    }
    for (shown, rect) in Typeset::shown(stage, model).blanks() {
        if shown == blank {
            let lacking = (FIELD_SHAPE * rect.h() - rect.w()).max(0.0);
            form = form.in_place(rect.pad_right(-lacking));
        }
    }
    form
}

fn template_menu(model: &Model) -> Dialog<Action> {
    let now = model.poet.options();
    let templates = model.templates();
    let chosen = templates
        .iter()
        .position(|it| Some(it) == now.template.as_ref());
    let mut menu = Dialog::menu("Template", chosen.unwrap_or(0), Action::ClosePopup);
    for path in templates {
        let name = path.file_name().unwrap_or_default().display().to_string();
        let mut options = now.clone();
        options.template = Some(path);
        menu = menu.item(name, Action::Configure(options.into()));
    }
    menu
}

fn how_many_form(publication: Publication) -> Dialog<Action> {
    let title = match publication {
        Publication::Worksheet | Publication::ClassSet => "Worksheets",
        Publication::Anthology => "An anthology",
        Publication::Booklet => "A folded booklet",
    };
    Dialog::class_set(
        title,
        move |answer| Action::Save(publication, answer),
        Action::ClosePopup,
    )
}
