//! What opens over the page: the menus, and the sketch's part of the F2 panel.

use sketchbook::classroom::{ClassroomStage, Dialog};
use sketchbook::prelude::*;
use sketchbook::toads::{Computer, NamedPosition, Strength};

use crate::model::set_up::Edit;
use crate::model::{Action, Menu, Model, Screen, Sheet};

/// What the computer can play, and how well.
const PLAYERS: [(&str, Option<Computer>, Strength); 7] = [
    ("Two players", None, Strength::Perfect),
    ("Easy frogs", Some(Computer::Frogs), Strength::Easy),
    ("Perfect frogs", Some(Computer::Frogs), Strength::Perfect),
    ("Easy toads", Some(Computer::Toads), Strength::Easy),
    ("Perfect toads", Some(Computer::Toads), Strength::Perfect),
    ("Both easy", Some(Computer::Both), Strength::Easy),
    ("Both perfect", Some(Computer::Both), Strength::Perfect),
];

pub fn add_settings(controls: &mut Controls<Action>, stage: &Stage, model: &Model) {
    controls.setting_heading("Game");
    controls.setting("Puzzle", model.game().is_puzzle(), Action::SwitchMode);
    controls.setting_action("Computer…", Action::OpenMenu(Menu::Players));
    controls.setting_action("Compare…", Action::OpenMenu(Menu::Compare));
    controls.setting_action("Formula…", Action::OpenMenu(Menu::Formula));
    controls.setting_action("Restart", Action::Restart);

    controls.setting_heading("Show");
    for (label, screen) in [
        ("Board", Screen::Play),
        ("Set up", Screen::SetUp),
        ("Analysis", Screen::ANALYSIS),
        ("Why?", Screen::Why),
        ("Tree", Screen::ValueTree),
        ("Table", Screen::Table),
    ] {
        controls.setting_choice(label, model.screen.is_like(screen), Action::Toggle(screen));
    }
    controls.setting(
        "Hide values",
        model.hidden.hides_total(),
        Action::ShowOrHide,
    );

    controls.setting_heading("Print");
    controls.setting_action("Save a worksheet", Action::SaveWorksheet(Sheet::Blank));
    if !stage.is_for_pupils() {
        let save_key = Action::SaveWorksheet(Sheet::AnswerKey);
        controls.setting_action("Save its answer key", save_key);
    }
}

pub fn dialog(model: &Model, menu: Menu) -> Dialog<Action> {
    match menu {
        Menu::Players => players_menu(model),
        Menu::Positions => positions_menu(),
        Menu::Compare => compare_form(),
        Menu::Formula => formula_form(model),
    }
}

/// Who is playing, as the menu calls it.
pub fn players_name(model: &Model) -> &'static str {
    if model.computer.is_none() {
        return "Computer";
    }
    let (name, _, _) = PLAYERS[chosen_players(model)];
    name
}

fn chosen_players(model: &Model) -> usize {
    for (index, (_, computer, strength)) in PLAYERS.into_iter().enumerate() {
        if computer == model.computer && strength == model.strength {
            return index;
        }
    }
    0
}

fn players_menu(model: &Model) -> Dialog<Action> {
    let title = "What does the computer play?";
    let mut menu = Dialog::menu(title, chosen_players(model), Action::CloseMenu);
    for (name, computer, strength) in PLAYERS {
        menu = menu.item(name, Action::SetPlayers(computer, strength));
    }
    menu
}

fn positions_menu() -> Dialog<Action> {
    let mut menu = Dialog::menu("Named positions", 0, Action::CloseMenu);
    for named in NamedPosition::ALL {
        let label = format!("{}: {}", named.name, named.board());
        menu = menu.item(label, Action::Edit(Edit::Replace(named.board())));
    }
    menu
}

fn compare_form() -> Dialog<Action> {
    let title = "Compare with which position or number?";
    Dialog::form(
        title,
        |answer| Action::Compare(answer.text),
        Action::CloseMenu,
    )
    .paragraphs([
        "Type T for a toad, F for a frog and _ for an empty square, such as T_TF.",
        "Or type a number, such as 2 or -1/4.",
    ])
}

fn formula_form(model: &Model) -> Dialog<Action> {
    let title = "What is your formula for the total?";
    let so_far = match &model.formula {
        Some(formula) => formula.to_string(),
        None => String::new(),
    };
    Dialog::form(
        title,
        |answer| Action::TryFormula(answer.text),
        Action::CloseMenu,
    )
    .paragraphs([
        "Write n for the pieces a side, as in 3n + 1 or n × n. A * or an x also means times.",
        "For any board there are t toads, f frogs and a gap of g.",
    ])
    .filled(so_far)
}
