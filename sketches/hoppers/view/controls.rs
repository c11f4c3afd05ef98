//! The buttons in their three groups, and the sketch's part of the F2 panel.

use sketchbook::hoppers::{Analysis, Hint, Location};
use sketchbook::prelude::*;

use super::dialogs::dialog;
use super::layout::{CAPTION, FORECAST_HEIGHT, GAP, Layout};
use crate::model::{Action, Model, Popup, Screen};

const SCREENS_IN_SETTINGS: [(&str, Screen); 3] = [
    ("Game", Screen::Score),
    ("String art", Screen::Thread),
    ("Worksheet", Screen::Worksheet),
];

pub fn controls(stage: &Stage, model: &Model) -> Controls<Action> {
    let layout = Layout::new(stage, model);
    let mut controls = Controls::default();
    if !model.screen.is_on_paper() {
        add_game_buttons(&mut controls, model, layout.game_buttons);
        add_hint_buttons(&mut controls, model, layout.hint_buttons);
        add_help_buttons(&mut controls, layout.help_buttons);
        for location in Location::all() {
            let rect = layout.rect_of(model.screen, location);
            controls.target(rect, Action::Guess(location));
        }
    }
    if has_hidden_forecast(model) {
        add_forecast_button(&mut controls, stage, layout.panel);
    }
    add_settings(&mut controls, stage, model);
    if model.screen != Screen::Score {
        controls.on_escape(Action::Toggle(model.screen));
    }
    if let Some(popup) = &model.popup {
        controls.dialog(dialog(model, popup, layout.beside_grid));
    }
    controls
}

fn add_game_buttons(controls: &mut Controls<Action>, model: &Model, room: Rect) {
    let rects = room.shares(&[1.2, 0.9, 1.35, 0.8], GAP);
    let level = format!("Level {}", model.chosen_level);
    controls
        .button(rects[0], level, Action::Open(Popup::Levels))
        .selection();
    let new_pattern = controls.button(rects[1], "New\nPattern", Action::NewPattern);
    if model.chosen_level != model.game.level() {
        new_pattern.strong();
    }
    controls.button(rects[2], "Reset Number\nof Guesses", Action::ResetCounters);
    let form = Popup::SetPuzzle { problem: None };
    controls.button(rects[3], "Set a\nPuzzle", Action::Open(form));
}

fn add_hint_buttons(controls: &mut Controls<Action>, model: &Model, room: Rect) {
    let rects = room.shares(&[0.8, 0.9, 0.9, 1.25, 1.05], GAP);
    for (index, hint) in Hint::ALL.into_iter().enumerate() {
        let label = hint.title().replace(' ', "\n");
        controls.button(rects[index], label, Action::Open(Popup::Hint(hint)));
    }
    controls
        .button(rects[3], "Explanation", Action::Toggle(Screen::Explanation))
        .on(model.screen == Screen::Explanation);
    controls
        .button(rects[4], "Detective", Action::Toggle(Screen::Detective))
        .on(model.screen == Screen::Detective);
}

fn add_help_buttons(controls: &mut Controls<Action>, room: Rect) {
    let rects = room.columns(2, GAP);
    controls.button(rects[0], "Rules", Action::Open(Popup::Rules));
    controls.button(rects[1], "About", Action::Open(Popup::About));
}

fn has_hidden_forecast(model: &Model) -> bool {
    if model.screen != Screen::Detective || model.shows_forecast() {
        return false;
    }
    Analysis::of(&model.game).count().is_some()
}

fn add_forecast_button(controls: &mut Controls<Action>, stage: &Stage, mut panel: Rect) {
    let centre = panel.cut_bottom(FORECAST_HEIGHT).xy();
    let rect = Rect::from_xy_wh(centre, vec2(280.0, stage.finger()));
    controls.button(rect, "Show its forecast (F)", Action::ShowForecast);
}

fn add_settings(controls: &mut Controls<Action>, stage: &Stage, model: &Model) {
    controls.setting_heading("Show");
    for (label, screen) in SCREENS_IN_SETTINGS {
        controls.setting_choice(label, screen == model.screen, Action::Toggle(screen));
    }
    if stage.is_for_pupils() {
        return;
    }
    let key = Screen::AnswerKey;
    controls.setting_choice("Answer key", key == model.screen, Action::Toggle(key));
    controls.setting_heading("Print");
    controls.setting_action("Save a class set…", Action::Open(Popup::ClassSet));
}

/// The name over each group of buttons. A phone has no room for them.
pub fn draw_captions(stage: &Stage, layout: &Layout, draw: &Draw) {
    if stage.has_buttons() && !stage.is_upright() {
        draw_caption(stage, "Game", layout.game_buttons, draw);
        draw_caption(stage, "Hints", layout.hint_buttons, draw);
        draw_caption(stage, "Help", layout.help_buttons, draw);
    }
}

fn draw_caption(stage: &Stage, name: &str, buttons: Rect, draw: &Draw) {
    let room = Rect::from_w_h(buttons.w() - 8.0, CAPTION)
        .above(buttons)
        .align_middle_x_of(buttons);
    Label::new(name, 16.0, stage.theme().soft_ink)
        .bold()
        .left()
        .draw(draw, room);
}
