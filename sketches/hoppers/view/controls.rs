//! The buttons in their three groups, and the sketch's part of the F2 panel.

use sketchbook::classroom::{ClassroomStage, Toolbar};
use sketchbook::hoppers::{Analysis, Candidates, Hint, Location};
use sketchbook::prelude::*;

use super::dialogs::dialog;
use super::grid::written_chance;
use super::layout::{FORECAST_HEIGHT, GAP, Layout};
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
        add_hints_and_help(&mut controls, stage, model, &layout);
        let forecast = model.forecast();
        for location in Location::all() {
            let rect = layout.rect_of(model, location);
            let name = name_of_square(model, forecast.as_deref(), location);
            controls.square(rect, name, Action::Guess(location));
        }
    }
    if has_hidden_forecast(model) {
        add_forecast_button(&mut controls, stage, layout.panel);
    }
    add_settings(&mut controls, stage, model);
    if model.screen != Screen::Score {
        controls.on_escape(Action::Toggle(model.screen));
    }
    let describe = |popup| dialog(model, popup, &layout);
    model.popup.add_to(&mut controls, describe);
    controls
}

fn name_of_square(model: &Model, forecast: Option<&Candidates>, location: Location) -> String {
    let mut name = format!("Square {location}");
    if location == model.game.location() {
        name += ", with the hopper";
    }
    if let Some(chance) = forecast.and_then(|it| written_chance(it.chance(location))) {
        name += &format!(", {chance} likely");
    }
    name
}

fn add_game_buttons(controls: &mut Controls<Action>, model: &Model, room: Rect) {
    let mut bar = Toolbar::new(controls);
    let level = format!("Level {}", model.chosen_level);
    bar.button(level, Action::Open(Popup::Levels)).selection();
    let new_pattern = bar.button("New\nPattern", Action::NewPattern);
    if model.chosen_level != model.game.level() {
        new_pattern.strong();
    }
    bar.button("Reset Number\nof Guesses", Action::ResetCounters);
    bar.button("Set a\nPuzzle", Action::Open(Popup::SetPuzzle));
    bar.lay_out(&[room], GAP);
}

/// A phone's row is too short for all five hints, so there the last two go with the help.
fn add_hints_and_help(
    controls: &mut Controls<Action>,
    stage: &Stage,
    model: &Model,
    layout: &Layout,
) {
    let mut bar = Toolbar::new(controls);
    for hint in Hint::ALL {
        let label = hint.title().replace(' ', "\n");
        bar.button(label, Action::Open(Popup::Hint(hint)));
    }
    if !stage.is_upright() {
        add_screen_buttons(&mut bar, model);
    }
    bar.lay_out(&[layout.hint_buttons], GAP);

    let mut bar = Toolbar::new(controls);
    if stage.is_upright() {
        add_screen_buttons(&mut bar, model);
    }
    bar.button("Rules", Action::Open(Popup::Rules));
    bar.button("About", Action::Open(Popup::About));
    bar.lay_out(&[layout.help_buttons], GAP);
}

fn add_screen_buttons(bar: &mut Toolbar<Action>, model: &Model) {
    bar.button("Explanation", Action::Toggle(Screen::Explanation))
        .on(model.screen == Screen::Explanation);
    bar.button("Detective", Action::Toggle(Screen::Detective))
        .on(model.screen == Screen::Detective);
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
