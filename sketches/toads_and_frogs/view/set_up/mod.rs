//! The buttons of the screen that sets up a position.

use sketchbook::prelude::*;
use sketchbook::toads::Side;

use super::board::arrangement::GAP;
use crate::model::set_up::{self, Edit};
use crate::model::{Action, Menu, Model, Screen};

pub fn add_buttons(controls: &mut Controls<Action>, model: &Model, rows: &[Rect]) {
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
        let remove = format!("− {name}");
        add_edit(controls, model, pair[0], &remove, Edit::Remove(piece));
        let add = format!("+ {name}");
        add_edit(controls, model, pair[1], &add, Edit::Add(piece));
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
