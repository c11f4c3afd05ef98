//! The buttons, the settings and the menus.

use sketchbook::nannou::prelude::*;
use sketchbook::poem::{self, Options, Vocabulary};
use sketchbook::stage::{Controls, Cut, Dialog, Stage, Travel};

use super::{Layout, Typeset};
use crate::Model;
use crate::actions::{Action, Open, Tool};

const GAP: f32 = 7.0;

pub fn controls(stage: &Stage, model: &Model) -> Controls<Action> {
    let layout = Layout::new(stage, model);
    let mut controls = Controls::default();
    // The words come first, so that the focus counts as the blanks do.
    for (blank, rect) in Typeset::new(stage, model, &layout).blanks() {
        controls.target(rect, Action::Use(model.tool, blank));
    }
    if let Some(room) = layout.buttons {
        buttons(&mut controls, model, room);
    }
    settings(&mut controls, model);
    if let Some(open) = &model.open {
        controls.dialog(dialog(model, open));
    }
    controls
}

fn buttons(controls: &mut Controls<Action>, model: &Model, room: Rect) {
    let rows = room.pad_top(26.0).rows(4, GAP);
    let tools = [("Redraw", Tool::Redraw), ("Lock", Tool::Lock), ("Type", Tool::Type)];
    for (rect, (label, tool)) in rows[0].columns(3, GAP).into_iter().zip(tools) {
        controls.button(rect, label, Action::PickTool(tool)).on(model.tool == tool);
    }
    let views = rows[1].columns(3, GAP);
    controls.button(views[0], "Grammar", Action::ToggleGrammar).on(model.shows_grammar);
    controls.button(views[1], "Blanks", Action::ToggleBlanks).on(model.hides_words);
    controls.button(views[2], "Copy", Action::Copy);
    let template = model.history.now().poem.title().unwrap_or("Your template");
    controls.button(rows[2], template, Action::Open(Some(Open::Templates))).selection();
    let mut last = rows[3];
    let back = last.cut_left(views[0].w());
    controls.travel(back, "Back", Travel::Back).enabled(model.history.can_undo());
    controls.travel(last.pad_left(GAP), "Next poem", Travel::Forward);
}

fn settings(controls: &mut Controls<Action>, model: &Model) {
    let poet = &model.history.now().poet;
    let now = poet.options();
    controls.setting("Grammar", model.shows_grammar, Action::ToggleGrammar);
    controls.setting("Blanks", model.hides_words, Action::ToggleBlanks);
    controls.setting("Copy", false, Action::Copy);
    controls.setting("Template…", false, Action::Open(Some(Open::Templates)));
    let vocabularies = [
        ("Easy words", Vocabulary::Easy),
        ("Standard", Vocabulary::Standard),
        ("Wide", Vocabulary::Wide),
    ];
    for (label, vocabulary) in vocabularies {
        controls.setting(
            label,
            now.vocabulary == vocabulary,
            changed(&now, |to| to.vocabulary = vocabulary),
        );
    }
    if poet.can_keep_syllables() {
        controls.setting(
            "Keep syllables",
            now.keep_syllables,
            changed(&now, |to| to.keep_syllables ^= true),
        );
    }
    if poet.can_keep_sense() {
        controls.setting("Keep sense", now.keep_sense, changed(&now, |to| to.keep_sense ^= true));
    }
}

fn changed(options: &Options, change: impl FnOnce(&mut Options)) -> Action {
    let mut options = options.clone();
    change(&mut options);
    Action::Configure(options)
}

fn dialog(model: &Model, open: &Open) -> Dialog<Action> {
    let draft = model.history.now();
    let (blanks, close) = (draft.poem.blanks(), Action::Open(None));
    match *open {
        Open::WordMenu(blank) => Dialog::menu(format!("This {}", blanks[blank].label), 0, close)
            .item("Draw it again", Action::Use(Tool::Redraw, blank))
            .item(
                if blanks[blank].is_locked { "Unlock it" } else { "Lock it" },
                Action::Use(Tool::Lock, blank),
            )
            .item("Type another", Action::Use(Tool::Type, blank)),
        Open::Typing { blank, ref problem } => Dialog::form(
            format!("Your {}", blanks[blank].label),
            move |answer| Action::Put(blank, answer.text),
            close,
        )
        .problem(problem.clone()),
        Open::Templates => {
            let now = draft.poet.options();
            let mut templates: Vec<_> =
                poem::shipped_templates().map(std::path::PathBuf::from).collect();
            templates.extend(
                model.options.poems.template.clone().filter(|own| !templates.contains(own)),
            );
            let chosen =
                templates.iter().position(|template| Some(template) == now.template.as_ref());
            templates.into_iter().fold(
                Dialog::menu("Template", chosen.unwrap_or(0), close),
                |menu, template| {
                    let name = template.file_name().unwrap_or_default().display().to_string();
                    menu.item(name, changed(&now, |to| to.template = Some(template)))
                },
            )
        }
    }
}
