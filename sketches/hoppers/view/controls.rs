//! The selection box and the buttons.

use sketchbook::hoppers::{Hint, Location};
use sketchbook::stage::{Controls, Cut, Stage};

use super::grid;
use super::layout::{GAP, Layout};
use crate::Model;
use crate::actions::Action;
use crate::classroom::worksheet::Sheet;
use crate::classroom::{Open, Screen, dialogs};

pub fn controls(stage: &Stage, model: &Model) -> Controls<Action> {
    let layout = Layout::new(stage);
    let mut controls = Controls::default();
    if !matches!(model.class.screen, Screen::Worksheet(_)) {
        buttons(&mut controls, model, &layout);
        for location in Location::all() {
            controls.target(grid::cell(layout.grid, location), Action::Guess(location));
        }
    }
    for (label, sheet) in [("Worksheet", Sheet::Questions), ("Answer key", Sheet::Answers)] {
        controls.setting(
            label,
            model.class.screen == Screen::Worksheet(sheet),
            Action::Toggle(Screen::Worksheet(sheet)),
        );
    }
    if model.typed.is_some() {
        controls.on_escape(Action::Close);
    } else if model.class.screen != Screen::Score {
        controls.on_escape(Action::Toggle(model.class.screen));
    }
    if let Some(open) = &model.class.open {
        controls.dialog(dialogs::dialog(model, open, &layout));
    }
    controls
}

fn buttons(controls: &mut Controls<Action>, model: &Model, layout: &Layout) {
    let [mut upper, lower] = layout.button_rows;
    let lower = lower.columns(6, GAP);
    let mut next = |columns: f32| upper.cut_left(columns * (lower[0].w() + GAP)).pad_right(GAP);

    let level = model.class.chosen_level;
    controls.button(next(2.0), dialogs::level_name(level), Action::Open(Open::Levels)).selection();
    let new_pattern = controls.button(next(1.0), "New Pattern", Action::NewPattern);
    if level != model.history.now().level() {
        new_pattern.strong();
    }
    controls.button(next(1.7), "Reset Number of Guesses", Action::Reset);
    for (rect, (label, open)) in
        upper.columns(2, GAP).into_iter().zip([("Rules", Open::Rules), ("About", Open::About)])
    {
        controls.button(rect, label, Action::Open(open));
    }

    for (&rect, hint) in lower.iter().zip(Hint::ALL) {
        controls.button(rect, hint.title(), Action::Open(Open::Hint(hint)));
    }
    for (&rect, (label, screen)) in lower[3..]
        .iter()
        .zip([("Explanation", Screen::Explanation), ("Detective", Screen::Detective)])
    {
        controls.button(rect, label, Action::Toggle(screen)).on(model.class.screen == screen);
    }
    controls.button(lower[5], "Set a Puzzle", Action::Open(Open::Puzzle { problem: None }));
}
