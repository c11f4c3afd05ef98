//! The buttons and the menus.

use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Controls, Cut, Dialog, Stage, Travel};
use sketchbook::toads::{Board, Computer, Lesson, Mode, Side, Strength};

use super::layout::{GAP, Layout};
use super::words;
use crate::Model;
use crate::actions::Action;
use crate::classroom::diagrams::Diagram;
use crate::classroom::set_up::Edit;
use crate::classroom::thinking::Advice;
use crate::classroom::{Menu, Screen};

const ANALYSIS: Action = Action::Toggle(Screen::Analysis(Diagram::Both));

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

pub fn controls(stage: &Stage, model: &Model) -> Controls<Action> {
    let (layout, game) = (Layout::new(stage, model), model.history.now());
    let mut controls = Controls::default();
    settings(&mut controls, model);
    if model.class.screen == Screen::Worksheet {
        return controls;
    }
    // The squares come first, so that the focus counts as they do.
    for index in 0..game.board().square_count() {
        controls.target(layout.square(index as f32), Action::Pick(index));
    }
    if words::is_over(game) && matches!(model.class.screen, Screen::Play | Screen::Table) {
        controls
            .button(layout.banner(stage).1, "Play again (R)", Action::Restart)
            .strong();
    }
    match model.class.screen {
        _ if !stage.is_large() => {}
        Screen::SetUp => set_up_buttons(&mut controls, model, &layout.button_rows),
        _ => play_buttons(&mut controls, model, &layout.button_rows),
    }
    controls
}

/// What F2, Esc and the menus offer.
fn settings(controls: &mut Controls<Action>, model: &Model) {
    let (screen, is_puzzle) = (
        model.class.screen,
        model.history.now().mode() == Mode::Puzzle,
    );
    controls.setting_heading("Game");
    controls.setting("Puzzle", is_puzzle, Action::SwitchMode);
    controls.setting_action("Computer…", Action::Menu(Some(Menu::Players)));
    controls.setting_action("Restart", Action::Restart);
    controls.setting_heading("Show");
    let analysis = if let Screen::Analysis(_) = screen {
        screen
    } else {
        Screen::Analysis(Diagram::Both)
    };
    for (label, shown) in [
        ("Board", Screen::Play),
        ("Set up", Screen::SetUp),
        ("Analysis", analysis),
        ("Table", Screen::Table),
    ] {
        controls.setting_choice(label, screen == shown, Action::Toggle(shown));
    }
    controls.setting_heading("Print");
    controls.setting_action("Save a worksheet", Action::SaveWorksheet);
    if screen != Screen::Play {
        controls.on_escape(Action::Toggle(screen));
    }
    if let Some(menu) = model.class.menu {
        controls.dialog(dialog(model, menu));
    }
}

/// Places for buttons whose widths are as their `shares`, spread over the rows.
fn places(rows: &[Rect], shares: &[f32]) -> Vec<Rect> {
    rows.iter()
        .zip(shares.chunks(shares.len().div_ceil(rows.len())))
        .flat_map(|(row, shares)| row.shares(shares, GAP))
        .collect()
}

fn play_buttons(controls: &mut Controls<Action>, model: &Model, rows: &[Rect]) {
    let (game, mind) = (model.history.now(), &model.class.mind);
    let (is_puzzle, is_analysing) = (
        game.mode() == Mode::Puzzle,
        matches!(model.class.screen, Screen::Analysis(_)),
    );
    let middle: &[f32] = if is_puzzle {
        &[0.8, 1.2, 0.8]
    } else {
        &[1.1, 1.8]
    };
    let places = places(
        rows,
        &[&[1.0, 0.85, 0.85], middle, &[1.0, 1.0, 1.1]].concat(),
    );
    controls.button(places[0], "Restart", Action::Restart);
    controls
        .travel(places[1], "Undo", Travel::Back)
        .enabled(model.history.can_undo());
    controls
        .travel(places[2], "Redo", Travel::Redo)
        .enabled(model.history.can_redo());
    if is_analysing && !is_puzzle {
        controls.button(places[3], "Diagram", Action::NextDiagram);
    } else {
        controls
            .button(places[3], "Hint", Action::Ask(Advice::Hint))
            .enabled(!words::is_over(game));
    }
    if is_puzzle {
        controls
            .button(places[4], "Dead end?", Action::Ask(Advice::DeadEnd))
            .enabled(!game.solved());
        controls
            .button(places[5], "Solve", Action::PlayOut)
            .on(mind.plays_out)
            .enabled(!game.solved());
    } else {
        controls
            .button(
                places[4],
                PLAYERS[players(model)].0,
                Action::Menu(Some(Menu::Players)),
            )
            .selection();
    }
    let views = &places[places.len() - 3..];
    controls.button(views[0], "Set up", Action::Toggle(Screen::SetUp));
    controls
        .button(views[1], "Puzzle", Action::SwitchMode)
        .on(is_puzzle);
    controls
        .button(views[2], "Analysis", ANALYSIS)
        .on(is_analysing);
}

fn set_up_buttons(controls: &mut Controls<Action>, model: &Model, rows: &[Rect]) {
    let game = model.history.now();
    let (board, squares) = (game.board(), game.board().square_count());
    let (upper, last) = rows.split_at(rows.len() - 1);
    let kinds = [
        ("Toad", Some(Side::Toads)),
        ("Empty", None),
        ("Frog", Some(Side::Frogs)),
    ];
    let columns = upper[0]
        .stretch_to_point(upper[upper.len() - 1].bottom_left().into())
        .columns(3, GAP);
    for (column, (name, piece)) in columns.into_iter().zip(kinds) {
        let pair = if upper.len() > 1 {
            column.rows(2, GAP)
        } else {
            column.columns(2, GAP / 2.0)
        };
        controls
            .button(
                pair[0],
                format!("− {name}"),
                Action::Edit(Edit::Remove(piece)),
            )
            .enabled(board.count(piece) > 0 && squares > 1);
        controls
            .button(pair[1], format!("+ {name}"), Action::Edit(Edit::Add(piece)))
            .enabled(squares < Board::MAX_SQUARES);
    }
    let (row, first) = (
        last[0].columns(3, GAP),
        format!("{} begin", game.first().title()),
    );
    controls
        .button(row[0], "Positions", Action::Menu(Some(Menu::Positions)))
        .selection();
    controls
        .button(row[1], first, Action::Edit(Edit::OtherSideFirst))
        .enabled(game.mode() == Mode::TwoPlayer);
    controls
        .button(row[2], "Done", Action::Toggle(Screen::SetUp))
        .strong();
}

fn players(model: &Model) -> usize {
    let chosen = PLAYERS.iter().position(|&(_, computer, strength)| {
        (computer, strength) == (model.class.computer, model.class.strength)
    });
    chosen.unwrap_or(0)
}

fn dialog(model: &Model, menu: Menu) -> Dialog<Action> {
    let close = Action::Menu(None);
    match menu {
        Menu::Players => PLAYERS.into_iter().fold(
            Dialog::menu("What does the computer play?", players(model), close),
            |menu, (label, computer, strength)| {
                menu.item(label, Action::Players(computer, strength))
            },
        ),
        Menu::Positions => {
            Lesson::all().fold(Dialog::menu("Named positions", 0, close), |menu, lesson| {
                menu.item(
                    format!("{}: {}", lesson.name, lesson.idea),
                    Action::Edit(Edit::Replace(lesson.board)),
                )
            })
        }
    }
}
