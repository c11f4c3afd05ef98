//! The key to a class set of worksheets.

use sketchbook::classroom::{Paging, Worksheet};
use sketchbook::hoppers::{Exercise, Game, RegularOrder, joined};
use sketchbook::prelude::*;

pub const KEY_ROWS_ON_A_PAGE: usize = 32;
/// A line is ruled under every so many rows of the key, to guide the eye.
const KEY_ROWS_IN_A_GROUP: usize = 4;
const KEY_HEADINGS: [&str; 4] = ["Sheet", "The next six hops", "Jumps", "Ordering"];
const KEY_COLUMN_SHARES: [f32; 4] = [1.0, 3.4, 2.2, 2.6];

/// One page of a class set's key: a table with a row for each worksheet.
pub fn draw_key(stage: &Stage, games: &[Game], page: usize, draw: &Draw) {
    let level = games[0].level();
    let seed = stage.seed().0;
    let worksheet = Worksheet {
        title: "Hoppers",
        instead_of_name: Some("Answer key"),
        label: &format!("Level {level}, seed {seed}, {} sheets", games.len()),
    };
    worksheet.draw(stage, draw);

    let rows = Worksheet::room(stage).rows(1 + KEY_ROWS_ON_A_PAGE, 0.0);
    let headings = KEY_HEADINGS.map(String::from);
    draw_key_row(stage, headings, Font::BOLD, rows[0], draw);
    Worksheet::line(stage, draw, rows[0]);
    let paging = Paging::new(games.len(), KEY_ROWS_ON_A_PAGE, page);
    for (index, &row) in paging.shown().zip(&rows[1..]) {
        let number = index + 1;
        let texts = key_texts(number, &games[index]);
        draw_key_row(stage, texts, Font::SANS, row, draw);
        if number.is_multiple_of(KEY_ROWS_IN_A_GROUP) {
            Worksheet::line(stage, draw, row);
        }
    }
}

fn key_texts(number: usize, game: &Game) -> [String; 4] {
    let exercise = Exercise::new(game);
    let ordering = exercise.hidden_ordering.map_or("given", RegularOrder::name);
    [
        number.to_string(),
        joined(&exercise.answers, ", "),
        game.pattern().jumps().to_string(),
        ordering.to_owned(),
    ]
}

fn draw_key_row(stage: &Stage, texts: [String; 4], font: Font, row: Rect, draw: &Draw) {
    let cells = row.shares(&KEY_COLUMN_SHARES, 8.0);
    for (text, cell) in texts.into_iter().zip(cells) {
        Label::new(text, 12.0, stage.theme().ink)
            .font(font)
            .left()
            .draw(draw, cell);
    }
}
