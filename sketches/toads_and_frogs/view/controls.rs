//! The buttons and the menus.

use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Controls, Cut, Dialog, Stage, Travel};
use sketchbook::toads::{Board, Computer, Lesson, Mode, Side, Strength};

use super::layout::{BUTTON_HEIGHT, Layout};
use super::{page, words};
use crate::Model;
use crate::actions::Action;
use crate::classroom::diagrams::Diagram;
use crate::classroom::set_up::Edit;
use crate::classroom::thinking::Advice;
use crate::classroom::{Menu, Screen};

const GAP: f32 = 10.0;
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
    // The squares come first, so that the focus counts as they do.
    for index in 0..game.board().square_count() {
        controls.target(layout.square(index as f32), Action::Pick(index));
    }
    if words::is_over(game) && matches!(model.class.screen, Screen::Play | Screen::Table) {
        let (mut banner, share) = if stage.is_large() {
            (page::page_banner(layout.headline), 0.3)
        } else {
            (layout.banner(), 0.4)
        };
        let margin = (banner.h() - BUTTON_HEIGHT).max(8.0) / 2.0;
        controls
            .button(
                banner.cut_right(banner.w() * share).pad(margin),
                "Play again (R)",
                Action::Restart,
            )
            .strong();
    }
    match model.class.screen {
        Screen::SetUp => set_up_buttons(&mut controls, model, layout.buttons),
        _ if stage.is_large() => play_buttons(&mut controls, model, layout.buttons),
        _ => {}
    }

    controls.setting("Computer", model.class.computer.is_some(), Action::Menu(Some(Menu::Players)));
    controls.setting("Set up", model.class.screen == Screen::SetUp, Action::Toggle(Screen::SetUp));
    controls.setting("Puzzle", game.mode() == Mode::Puzzle, Action::SwitchMode);
    controls.setting("Analysis", matches!(model.class.screen, Screen::Analysis(_)), ANALYSIS);
    if model.class.screen != Screen::Play {
        controls.on_escape(Action::Toggle(model.class.screen));
    }
    if let Some(menu) = model.class.menu {
        controls.dialog(dialog(model, menu));
    }
    controls
}

fn play_buttons(controls: &mut Controls<Action>, model: &Model, mut row: Rect) {
    let game = model.history.now();
    let is_analysing = matches!(model.class.screen, Screen::Analysis(_));
    let mut next = |width: f32| row.cut_left(width + GAP).pad_right(GAP);
    let unit = 92.0;
    controls.button(next(unit), "Restart", Action::Restart);
    controls.travel(next(unit - 14.0), "Undo", Travel::Back).enabled(model.history.can_undo());
    controls.travel(next(unit - 14.0), "Redo", Travel::Redo).enabled(model.history.can_redo());
    if is_analysing && game.mode() == Mode::TwoPlayer {
        controls.button(next(unit + 10.0), "Diagram", Action::NextDiagram);
    } else {
        controls
            .button(next(unit - 14.0), "Hint", Action::Ask(Advice::Hint))
            .enabled(!words::is_over(game));
    }
    if game.mode() == Mode::Puzzle {
        controls
            .button(next(unit + 24.0), "Dead end?", Action::Ask(Advice::DeadEnd))
            .enabled(!game.solved());
        controls
            .button(next(unit - 10.0), "Solve", Action::PlayOut)
            .on(model.class.mind.plays_out)
            .enabled(!game.solved());
    } else {
        controls
            .button(next(176.0), PLAYERS[players(model)].0, Action::Menu(Some(Menu::Players)))
            .selection();
    }
    let views = row.cut_right(3.0 * unit + 2.0 * GAP + 12.0).columns(3, GAP);
    controls.button(views[0], "Set up", Action::Toggle(Screen::SetUp));
    controls.button(views[1], "Puzzle", Action::SwitchMode).on(game.mode() == Mode::Puzzle);
    controls.button(views[2], "Analysis", ANALYSIS).on(is_analysing);
}

fn set_up_buttons(controls: &mut Controls<Action>, model: &Model, row: Rect) {
    let game = model.history.now();
    let (board, squares) = (game.board(), game.board().square_count());
    let kinds = [("Toad", Some(Side::Toads)), ("Empty", None), ("Frog", Some(Side::Frogs))];
    for (pair, (name, piece)) in
        row.shift_y(BUTTON_HEIGHT + GAP).columns(3, 3.0 * GAP).into_iter().zip(kinds)
    {
        let pair = pair.columns(2, GAP);
        controls
            .button(pair[0], format!("− {name}"), Action::Edit(Edit::Remove(piece)))
            .enabled(board.count(piece) > 0 && squares > 1);
        controls
            .button(pair[1], format!("+ {name}"), Action::Edit(Edit::Add(piece)))
            .enabled(squares < Board::MAX_SQUARES);
    }
    let row = row.columns(3, 3.0 * GAP);
    let first = format!("{} begin", game.first().title());
    controls.button(row[0], "Named positions", Action::Menu(Some(Menu::Positions))).selection();
    controls
        .button(row[1], first, Action::Edit(Edit::OtherSideFirst))
        .enabled(game.mode() == Mode::TwoPlayer);
    controls.button(row[2], "Done", Action::Toggle(Screen::SetUp)).strong();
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
