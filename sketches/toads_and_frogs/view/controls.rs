//! The buttons.

use sketchbook::classroom::Travel;
use sketchbook::prelude::*;
use sketchbook::toads::Side;

use super::arrangement::GAP;
use super::layout::Layout;
use super::menus;
use crate::model::set_up::{self, Edit};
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
    OtherSideFirst,
    Values,
    Compare,
    Why,
}

impl Tool {
    /// How wide it is, beside the others in its row.
    fn share(self) -> f32 {
        match self {
            Self::Hint | Self::Solve | Self::Undo | Self::Redo | Self::Values | Self::Why => 0.85,
            Self::Restart | Self::SetUp | Self::Puzzle => 1.0,
            Self::Diagram | Self::Analysis | Self::Compare => 1.15,
            Self::DeadEnd | Self::OtherSideFirst => 1.35,
            Self::Players => 1.9,
        }
    }
}

pub fn controls(stage: &Stage, model: &Model) -> Controls<Action> {
    let mut controls = Controls::default();
    menus::add_settings(&mut controls, stage, model);
    if model.screen != Screen::Play {
        controls.on_escape(Action::Toggle(model.screen));
    }
    if let Some(menu) = model.menu {
        controls.dialog(menus::dialog(model, menu));
    }
    if model.screen.is_worksheet() {
        return controls;
    }

    let layout = Layout::new(stage, model);
    let game = model.game();
    // The squares come first, so that the focus counts as they do.
    for index in 0..game.board().square_count() {
        controls.target(layout.board.square(index), Action::Pick(index));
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
    if model.shows_table() {
        let place = layout.formula_button(stage);
        controls.button(place, "Formula", Action::OpenMenu(Menu::Formula));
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
    let game = model.game();
    if model.explains_value() {
        tools.extend([Tool::Values, Tool::Compare, Tool::SetUp, Tool::Analysis]);
    } else if model.screen == Screen::Why {
        tools.extend([Tool::Hint, Tool::DeadEnd, Tool::Solve, Tool::SetUp]);
    } else if game.is_puzzle() {
        tools.extend([Tool::Hint, Tool::DeadEnd, Tool::Solve]);
        tools.extend([Tool::SetUp, Tool::Puzzle, Tool::Analysis]);
    } else {
        tools.push(if model.screen.is_analysis() {
            Tool::Diagram
        } else {
            Tool::Hint
        });
        tools.push(Tool::Players);
        if game.board().is_sum() {
            tools.extend([Tool::OtherSideFirst, Tool::Values, Tool::SetUp]);
        } else if model.shows_values() && model.hidden().hides_total() {
            tools.extend([Tool::SetUp, Tool::Values]);
        } else {
            tools.extend([Tool::SetUp, Tool::Puzzle]);
        }
        tools.push(Tool::Analysis);
    }
    tools.push(Tool::Why);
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
        Tool::Undo => controls.travel(place, "Undo", Travel::Back),
        Tool::Redo => controls.travel(place, "Redo", Travel::Redo),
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
        Tool::OtherSideFirst => {
            let label = format!("{} first", game.first().other().title());
            controls.button(place, label, Action::RestartWithOtherSide)
        }
        Tool::Values if model.hidden().hides_total() => controls
            .button(place, "Show", Action::ShowOrHideValues)
            .strong(),
        Tool::Values => controls.button(place, "Hide", Action::ShowOrHideValues),
        Tool::Compare => controls.button(place, "Compare", Action::OpenMenu(Menu::Compare)),
        Tool::Why => controls
            .button(place, "Why?", Action::Toggle(Screen::Why))
            .on(model.screen == Screen::Why),
    };
}

fn add_set_up_buttons(controls: &mut Controls<Action>, model: &Model, rows: &[Rect]) {
    let game = model.game();
    let (upper_rows, last_two) = rows.split_at(rows.len() - 2);
    add_square_buttons(controls, model, upper_rows);

    let places = last_two[0].columns(4, GAP);
    add_edit(controls, model, places[0], "− Row", Edit::RemoveRow);
    add_edit(controls, model, places[1], "+ Row", Edit::CopyRow);
    add_edit(controls, model, places[2], "Negative", Edit::NegateRow);
    controls.button(places[3], "Compare", Action::OpenMenu(Menu::Compare));

    let places = last_two[1].columns(3, GAP);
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
fn add_square_buttons(controls: &mut Controls<Action>, model: &Model, rows: &[Rect]) {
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
        add_edit(
            controls,
            model,
            pair[0],
            &format!("− {name}"),
            Edit::Remove(piece),
        );
        add_edit(
            controls,
            model,
            pair[1],
            &format!("+ {name}"),
            Edit::Add(piece),
        );
    }
}

/// A button that is greyed out when its edit would change nothing.
fn add_edit(controls: &mut Controls<Action>, model: &Model, place: Rect, label: &str, edit: Edit) {
    let game = model.game();
    let edited = set_up::edited(&game, edit, model.edited_row());
    controls
        .button(place, label, Action::Edit(edit))
        .enabled(edited != game);
}
