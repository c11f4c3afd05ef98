//! The buttons, the settings and the menus.

use sketchbook::nannou::prelude::*;
use sketchbook::poem::{self, Options, Vocabulary};
use sketchbook::stage::{Controls, Cut, Dialog, Medium, Stage, Travel};

use super::page::GAP;
use super::{Layout, Typeset};
use crate::Model;
use crate::actions::{Action, Open, Tool, is_empty};

pub fn controls(stage: &Stage, model: &Model) -> Controls<Action> {
    let (layout, typeset, mut controls) = (
        Layout::new(stage, model),
        Typeset::shown(stage, model),
        Controls::default(),
    );
    if model.paper.is_some() {
        return controls;
    }
    // The words come first, so that the focus counts as they do.
    for (blank, rect) in typeset.blanks() {
        controls.target(rect, Action::Use(model.tool, blank));
    }
    if typeset.pages > 1 && stage.medium() == Medium::Window {
        let label = format!("More ({}/{})", typeset.page + 1, typeset.pages);
        controls.button(
            layout.pager,
            label,
            Action::TurnTo((typeset.page + 1) % typeset.pages),
        );
    }
    if !layout.button_rows.is_empty() {
        buttons(&mut controls, model, &layout.button_rows);
    }
    settings(&mut controls, model);
    if let Some(open) = &model.open {
        controls.dialog(dialog(model, &typeset, open));
    }
    controls
}

/// Three groups of three: in a row each, or side by side.
fn buttons(controls: &mut Controls<Action>, model: &Model, rows: &[Rect]) {
    let groups = if let [row] = rows {
        row.shares(&[1.0, 1.1, 1.4], 22.0)
    } else {
        rows.to_vec()
    };
    let tools = [
        ("Redraw", Tool::Redraw),
        ("Lock", Tool::Lock),
        ("Type", Tool::Type),
    ];
    for (rect, (label, tool)) in groups[0]
        .shares(&[1.25, 1.0, 1.0], GAP)
        .into_iter()
        .zip(tools)
    {
        controls
            .button(rect, label, Action::PickTool(tool))
            .on(model.tool == tool);
    }
    let views = groups[1].shares(&[1.4, 1.1, 0.9], GAP);
    controls
        .button(views[0], "Grammar", Action::ToggleGrammar)
        .on(model.shows_grammar);
    controls
        .button(views[1], "Blanks", Action::ToggleBlanks)
        .on(model.hides_words);
    controls.button(views[2], "Copy", Action::Copy);
    let poems = groups[2].shares(&[1.9, 1.0, 1.7], GAP);
    controls
        .button(poems[0], "Template", Action::Open(Some(Open::Templates)))
        .selection();
    controls
        .travel(poems[1], "Back", Travel::Back)
        .enabled(model.history.can_undo());
    controls
        .button(poems[2], "Next poem", Action::Onward)
        .strong();
}

fn settings(controls: &mut Controls<Action>, model: &Model) {
    let poet = &model.history.now().poet;
    let now = poet.options();
    controls.setting_heading("Poem");
    controls.setting("Grammar", model.shows_grammar, Action::ToggleGrammar);
    controls.setting("Blanks", model.hides_words, Action::ToggleBlanks);
    controls.setting_action("Template…", Action::Open(Some(Open::Templates)));
    controls.setting_action("Copy", Action::Copy);
    controls.setting_action(
        if model.hides_words {
            "Class set…"
        } else {
            "Anthology…"
        },
        Action::Open(Some(Open::ClassSet)),
    );
    controls.setting_heading("Words");
    for (label, vocabulary) in [
        ("Easy", Vocabulary::Easy),
        ("Standard", Vocabulary::Standard),
        ("Wide", Vocabulary::Wide),
    ] {
        controls.setting_choice(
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
        controls.setting(
            "Keep sense",
            now.keep_sense,
            changed(&now, |to| to.keep_sense ^= true),
        );
    }
}

fn changed(options: &Options, change: impl FnOnce(&mut Options)) -> Action {
    let mut options = options.clone();
    change(&mut options);
    Action::Configure(options)
}

fn dialog(model: &Model, typeset: &Typeset, open: &Open) -> Dialog<Action> {
    let draft = model.history.now();
    let (blanks, close) = (draft.poem.blanks(), Action::Open(None));
    match *open {
        Open::WordMenu(blank) => Dialog::menu(format!("This {}", blanks[blank].label), 0, close)
            .item("Draw it again", Action::Use(Tool::Redraw, blank))
            .item(
                if blanks[blank].is_locked {
                    "Unlock it"
                } else {
                    "Lock it"
                },
                Action::Use(Tool::Lock, blank),
            )
            .item("Type another", Action::Use(Tool::Type, blank))
            .item("Never draw it again", Action::Ban(blank)),
        Open::Typing { blank, ref problem } => {
            let word = &blanks[blank];
            let form = Dialog::form(
                format!("Your {}", word.hint),
                move |answer| Action::Put(blank, answer.text),
                close,
            );
            let form = if is_empty(model, word) {
                form
            } else {
                form.filled(&word.word)
            }
            .problem(problem.clone());
            match typeset.blanks().find(|&(shown, _)| shown == blank) {
                Some((_, rect)) => {
                    form.in_place(rect.pad_right((rect.w() - 4.2 * rect.h()).min(0.0)))
                }
                None => form,
            }
        }
        Open::ClassSet => Dialog::class_set(
            if model.hides_words {
                "Worksheets"
            } else {
                "An anthology"
            },
            Action::SaveSet,
            close,
        ),
        Open::Templates => {
            let now = draft.poet.options();
            let mut templates: Vec<_> = poem::shipped_templates()
                .map(std::path::PathBuf::from)
                .collect();
            templates.extend(
                model
                    .options
                    .poems
                    .template
                    .clone()
                    .filter(|own| !templates.contains(own)),
            );
            let chosen = templates
                .iter()
                .position(|template| Some(template) == now.template.as_ref());
            templates.into_iter().fold(
                Dialog::menu("Template", chosen.unwrap_or(0), close),
                |menu, template| {
                    let name = template
                        .file_name()
                        .unwrap_or_default()
                        .display()
                        .to_string();
                    menu.item(name, changed(&now, |to| to.template = Some(template)))
                },
            )
        }
    }
}
