//! The buttons.

use sketchbook::classroom::{Toolbar, Travel};
use sketchbook::prelude::*;

use super::layout::Layout;
use super::menus;
use super::plan::has_table;
use crate::model::{Action, Advice, Menu, Model, Screen};
use crate::view::board::arrangement::GAP;
use crate::view::board::values;
use crate::view::{set_up, speech};

pub fn controls(stage: &Stage, model: &Model) -> Controls<Action> {
    let mut controls = Controls::default();
    menus::add_settings(&mut controls, stage, model);
    if model.screen != Screen::Play {
        controls.on_escape(Action::Toggle(model.screen));
    }
    let describe = |menu| menus::dialog(model, menu);
    model.menu.add_to(&mut controls, describe);
    if model.screen.is_worksheet() {
        return controls;
    }

    let layout = Layout::new(stage, model);
    let game = model.game();
    // The squares come first, so that the focus counts as they do.
    if model.screen != Screen::ValueTree {
        for index in 0..game.board().square_count() {
            let name = speech::square_name(model, index);
            controls.square(layout.board.square(index), name, Action::Pick(index));
        }
    }
    for (place, row) in values::explainable(model, &layout) {
        controls.square(place, speech::value_name(row), Action::Explain(row));
    }
    let has_banner = match model.screen {
        Screen::Play | Screen::Table => game.is_over(),
        Screen::Why => game.solved(),
        _ => false,
    };
    if has_banner {
        let place = layout.banner_button(stage);
        controls
            .button(place, "Play again (R)", Action::Restart)
            .strong();
    }
    if layout.is_strip {
        return controls;
    }
    if has_table(stage, model) {
        let place = layout.formula_button(stage);
        controls.button(place, "Formula", Action::OpenMenu(Menu::Formula));
    }
    if model.screen == Screen::SetUp {
        set_up::add_buttons(&mut controls, model, &layout.button_rows);
    } else {
        let mut bar = Toolbar::new(&mut controls);
        add_tools(&mut bar, model);
        bar.lay_out(&layout.button_rows, GAP);
    }
    controls
}

/// The buttons under the board.
fn add_tools(bar: &mut Toolbar<Action>, model: &Model) {
    bar.button("Restart", Action::Restart);
    bar.travel("Undo", Travel::Back);
    bar.travel("Redo", Travel::Redo);
    if model.screen == Screen::ValueTree {
        add_values(bar, model);
        bar.button("Set up", Action::Toggle(Screen::SetUp));
        add_switch(bar, model, "Tree", Screen::ValueTree);
    } else if model.explains_value() {
        add_values(bar, model);
        add_switch(bar, model, "Tree", Screen::ValueTree);
        bar.button("Compare", Action::OpenMenu(Menu::Compare));
        bar.button("Set up", Action::Toggle(Screen::SetUp));
    } else if model.game().is_puzzle() {
        add_puzzle_tools(bar, model);
    } else {
        add_game_tools(bar, model);
    }
    let explains_puzzle = model.screen == Screen::Why && model.game().is_puzzle();
    if !explains_puzzle && model.screen != Screen::ValueTree {
        add_switch(bar, model, "Analysis", Screen::ANALYSIS);
    }
    add_switch(bar, model, "Why?", Screen::Why);
}

fn add_puzzle_tools(bar: &mut Toolbar<Action>, model: &Model) {
    let is_solved = model.game().solved();
    add_hint(bar, model);
    bar.button("Dead end?", Action::Ask(Advice::DeadEnd))
        .enabled(!is_solved);
    bar.button("Solve", Action::PlayOut)
        .on(model.mind.plays_out)
        .enabled(!is_solved);
    bar.button("Set up", Action::Toggle(Screen::SetUp));
    if model.screen != Screen::Why {
        bar.button("Puzzle", Action::SwitchMode).on(true);
    } else if model.has_more_to_show() {
        bar.button("Go on", Action::ShowOrHide).strong();
    }
}

fn add_game_tools(bar: &mut Toolbar<Action>, model: &Model) {
    let game = model.game();
    if model.screen.is_analysis() {
        bar.button("Diagram", Action::NextDiagram);
    } else {
        add_hint(bar, model);
    }
    bar.button(menus::players_name(model), Action::OpenMenu(Menu::Players))
        .selection();
    if game.board().is_sum() {
        let other_first = format!("{} first", game.first().other().title());
        bar.button(other_first, Action::RestartWithOtherSide);
        add_values(bar, model);
        bar.button("Set up", Action::Toggle(Screen::SetUp));
        return;
    }
    bar.button("Set up", Action::Toggle(Screen::SetUp));
    if model.shows_values() && model.hidden.hides_total() {
        add_values(bar, model);
    } else {
        bar.button("Puzzle", Action::SwitchMode).on(false);
    }
}

fn add_hint(bar: &mut Toolbar<Action>, model: &Model) {
    bar.button("Hint", Action::Ask(Advice::Hint))
        .enabled(!model.game().is_over());
}

fn add_values(bar: &mut Toolbar<Action>, model: &Model) {
    if model.hidden.hides_total() {
        bar.button("Show", Action::ShowOrHide).strong();
    } else {
        bar.button("Hide", Action::ShowOrHide);
    }
}

/// A button that opens a screen, and is lit while that is open.
fn add_switch(bar: &mut Toolbar<Action>, model: &Model, label: &str, screen: Screen) {
    bar.button(label, Action::Toggle(screen))
        .on(model.screen.is_like(screen));
}
