//! The selection box and the buttons, in their three groups.

use sketchbook::hoppers::{Analysis, Hint, Location};
use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Controls, Cut, Label, Stage};

use super::layout::{CAPTION, GAP, Layout};
use crate::actions::Action;
use crate::classroom::detective::FORECAST_HEIGHT;
use crate::classroom::worksheet::Sheet;
use crate::classroom::{self, Open, Screen, dialogs};
use crate::{Model, place_of};

pub fn controls(stage: &Stage, model: &Model) -> Controls<Action> {
    let (layout, screen) = (Layout::new(stage, model), model.class.screen);
    let mut controls = Controls::default();
    if !matches!(screen, Screen::Worksheet(_)) {
        buttons(&mut controls, model, &layout);
        for location in Location::all() {
            controls.target(
                place_of(model, layout.grid, location),
                Action::Guess(location),
            );
        }
    }
    if screen == Screen::Detective
        && !classroom::shows_forecast(model)
        && matches!(Analysis::of(model.history.now()), Analysis::Counted(_))
    {
        let room = { layout.panel }.cut_bottom(FORECAST_HEIGHT);
        controls.button(
            Rect::from_xy_wh(room.xy(), vec2(280.0, stage.finger())),
            "Show its forecast (F)",
            Action::Forecast,
        );
    }
    controls.setting_heading("Show");
    let screens = [
        ("Game", Screen::Score),
        ("String art", Screen::Thread),
        ("Worksheet", Screen::Worksheet(Sheet::Questions)),
        ("Answer key", Screen::Worksheet(Sheet::Answers)),
    ];
    for (label, shown) in screens {
        controls.setting_choice(label, screen == shown, Action::Toggle(shown));
    }
    controls.setting_heading("Print");
    controls.setting_action("Save a class set…", Action::Open(Open::ClassSet));
    if screen != Screen::Score {
        controls.on_escape(Action::Toggle(screen));
    }
    if let Some(open) = &model.class.open {
        controls.dialog(dialogs::dialog(model, open, &layout));
    }
    controls
}

fn buttons(controls: &mut Controls<Action>, model: &Model, layout: &Layout) {
    let (game, level) = (
        layout.groups[0].shares(&[1.2, 0.9, 1.35, 0.8], GAP),
        model.class.chosen_level,
    );
    controls
        .button(
            game[0],
            format!("Level {level}"),
            Action::Open(Open::Levels),
        )
        .selection();
    let new_pattern = controls.button(game[1], "New\nPattern", Action::NewPattern);
    if level != model.history.now().level() {
        new_pattern.strong();
    }
    controls.button(game[2], "Reset Number\nof Guesses", Action::Reset);
    controls.button(
        game[3],
        "Set a\nPuzzle",
        Action::Open(Open::Puzzle { problem: None }),
    );

    let hints = layout.groups[1].shares(&[0.8, 0.9, 0.9, 1.25, 1.05], GAP);
    for (&rect, hint) in hints.iter().zip(Hint::ALL) {
        controls.button(
            rect,
            hint.title().replace(' ', "\n"),
            Action::Open(Open::Hint(hint)),
        );
    }
    for (&rect, (label, screen)) in hints[3..].iter().zip([
        ("Explanation", Screen::Explanation),
        ("Detective", Screen::Detective),
    ]) {
        controls
            .button(rect, label, Action::Toggle(screen))
            .on(model.class.screen == screen);
    }
    for (rect, (label, open)) in layout.groups[2]
        .columns(2, GAP)
        .into_iter()
        .zip([("Rules", Open::Rules), ("About", Open::About)])
    {
        controls.button(rect, label, Action::Open(open));
    }
}

/// The name over each group.
pub fn draw_captions(stage: &Stage, layout: &Layout, draw: &Draw) {
    for (group, name) in layout
        .groups
        .iter()
        .zip(["Game", "Hints", "Help"])
        .filter(|_| stage.has_buttons() && !stage.is_upright())
    {
        let room = Rect::from_w_h(group.w() - 8.0, CAPTION)
            .above(*group)
            .align_middle_x_of(*group);
        Label::new(name, 16.0, stage.theme().soft_ink)
            .bold()
            .left()
            .draw(draw, room);
    }
}
