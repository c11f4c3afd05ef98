//! The buttons.

use sketchbook::prelude::*;
use sketchbook::toads::{Board, Side};

use super::arrangement::GAP;
use super::layout::Layout;
use super::menus;
use crate::model::set_up::Edit;
use crate::model::{Action, Advice, Menu, Model, Screen};

/// The buttons that can stand under the board.
#[derive(Clone, Copy)]
enum Tool {
    Restart,
    Undo,
    Redo,
    Hint,
    Diagram,
    DeadEnd,
    Solve,
    Players,
    SetUp,
    Puzzle,
    Analysis,
}

impl Tool {
    /// How wide it is, beside the others in its row.
    fn share(self) -> f32 {
        match self {
            Self::Hint | Self::Solve => 0.8,
            Self::Undo | Self::Redo => 0.85,
            Self::Restart | Self::SetUp | Self::Puzzle => 1.0,
            Self::Diagram | Self::Analysis => 1.1,
            Self::DeadEnd => 1.2,
            Self::Players => 1.8,
        }
    }
}

pub fn controls(stage: &Stage, model: &Model) -> Controls<Action> {
    let mut controls = Controls::default();
    menus::add_settings(&mut controls, model);
    if model.screen != Screen::Play {
        controls.on_escape(Action::Toggle(model.screen));
    }
    if let Some(menu) = model.menu {
        controls.dialog(menus::dialog(model, menu));
    }
    if model.screen == Screen::Worksheet {
        return controls;
    }

    let layout = Layout::new(stage, model);
    let game = model.game();
    // The squares come first, so that the focus counts as they do.
    for index in 0..game.board().square_count() {
        controls.target(layout.board.square(index), Action::Pick(index));
    }
    if game.is_over() && matches!(model.screen, Screen::Play | Screen::Table) {
        let place = layout.banner_button(stage);
        controls
            .button(place, "Play again (R)", Action::Restart)
            .strong();
    }
    if !stage.is_large() {
        return controls;
    }
    if model.screen == Screen::SetUp {
        add_set_up_buttons(&mut controls, model, &layout.button_rows);
    } else {
        add_tools(&mut controls, model, &layout.button_rows);
    }
    controls
}

fn tools(model: &Model) -> Vec<Tool> {
    let mut tools = vec![Tool::Restart, Tool::Undo, Tool::Redo];
    if model.game().is_puzzle() {
        tools.extend([Tool::Hint, Tool::DeadEnd, Tool::Solve]);
    } else if model.screen.is_analysis() {
        tools.extend([Tool::Diagram, Tool::Players]);
    } else {
        tools.extend([Tool::Hint, Tool::Players]);
    }
    tools.extend([Tool::SetUp, Tool::Puzzle, Tool::Analysis]);
    tools
}

fn add_tools(controls: &mut Controls<Action>, model: &Model, rows: &[Rect]) {
    let tools = tools(model);
    let in_a_row = tools.len().div_ceil(rows.len());
    for (row, tools) in rows.iter().zip(tools.chunks(in_a_row)) {
        let shares: Vec<f32> = tools.iter().map(|tool| tool.share()).collect();
        for (&tool, place) in tools.iter().zip(row.shares(&shares, GAP)) {
            add_tool(controls, model, tool, place);
        }
    }
}

fn add_tool(controls: &mut Controls<Action>, model: &Model, tool: Tool, place: Rect) {
    let game = model.game();
    match tool {
        Tool::Restart => controls.button(place, "Restart", Action::Restart),
        Tool::Undo => controls
            .travel(place, "Undo", Travel::Back)
            .enabled(model.history.can_undo()),
        Tool::Redo => controls
            .travel(place, "Redo", Travel::Redo)
            .enabled(model.history.can_redo()),
        Tool::Hint => controls
            .button(place, "Hint", Action::Ask(Advice::Hint))
            .enabled(!game.is_over()),
        Tool::Diagram => controls.button(place, "Diagram", Action::NextDiagram),
        Tool::DeadEnd => controls
            .button(place, "Dead end?", Action::Ask(Advice::DeadEnd))
            .enabled(!game.solved()),
        Tool::Solve => controls
            .button(place, "Solve", Action::PlayOut)
            .on(model.mind.plays_out)
            .enabled(!game.solved()),
        Tool::Players => controls
            .button(
                place,
                menus::players_name(model),
                Action::OpenMenu(Menu::Players),
            )
            .selection(),
        Tool::SetUp => controls.button(place, "Set up", Action::Toggle(Screen::SetUp)),
        Tool::Puzzle => controls
            .button(place, "Puzzle", Action::SwitchMode)
            .on(game.is_puzzle()),
        Tool::Analysis => controls
            .button(place, "Analysis", Action::Toggle(Screen::ANALYSIS))
            .on(model.screen.is_analysis()),
    };
}

fn add_set_up_buttons(controls: &mut Controls<Action>, model: &Model, rows: &[Rect]) {
    let game = model.game();
    let (upper_rows, last_row) = rows.split_at(rows.len() - 1);
    add_square_buttons(controls, game.board(), upper_rows);

    let places = last_row[0].columns(3, GAP);
    let who_begins = format!("{} begin", game.first().title());
    controls
        .button(places[0], "Positions", Action::OpenMenu(Menu::Positions))
        .selection();
    controls
        .button(places[1], who_begins, Action::Edit(Edit::OtherSideFirst))
        .enabled(!game.is_puzzle());
    controls
        .button(places[2], "Done", Action::Toggle(Screen::SetUp))
        .strong();
}

/// A − and a + for each kind of square: side by side in one row, or one above the other in two.
fn add_square_buttons(controls: &mut Controls<Action>, board: Board, rows: &[Rect]) {
    let kinds = [
        ("Toad", Some(Side::Toads)),
        ("Empty", None),
        ("Frog", Some(Side::Frogs)),
    ];
    let room = Rect::from_corners(rows[0].top_left(), rows[rows.len() - 1].bottom_right());
    for (column, (name, piece)) in room.columns(kinds.len(), GAP).into_iter().zip(kinds) {
        let pair = if rows.len() > 1 {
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
            .enabled(board.count(piece) > 0 && board.square_count() > 1);
        controls
            .button(pair[1], format!("+ {name}"), Action::Edit(Edit::Add(piece)))
            .enabled(board.square_count() < Board::MAX_SQUARES);
    }
}
