//! A grid of toads by frogs. A cell gets the number of the hop that took the two past each other.

use sketchbook::prelude::*;
use sketchbook::toads::{Game, Pair, Side, pairs_met, pairs_to_meet};

use crate::view::board::creatures::draw_within;

const LARGEST_CELL: f32 = 64.0;
/// A smaller cell has no room for a number or a letter.
const SMALLEST_CELL_WITH_TEXT: f32 = 24.0;
/// In cells: the room for the pieces' names at the left and on top.
const NAMES: Vec2 = vec2(1.5, 0.8);

/// What a piece is called: A, B, C for toads and a, b, c for frogs, from the front. A team that is
/// larger than the alphabet goes without.
pub fn letter(game: &Game, side: Side, place_in_team: usize) -> Option<char> {
    let mut alphabet = match side {
        Side::Toads => 'A'..='Z',
        Side::Frogs => 'a'..='z',
    };
    if game.start().count(Some(side)) > alphabet.clone().count() {
        return None;
    }
    alphabet.nth(place_in_team)
}

/// Toads go down the side, and frogs along the top.
pub fn draw_grid(stage: &Stage, game: &Game, room: Rect, draw: &Draw) {
    let theme = stage.theme();
    let toads = game.start().count(Some(Side::Toads));
    let frogs = game.start().count(Some(Side::Frogs));
    let cells = vec2(frogs as f32, toads as f32) + NAMES;
    let cell = (room.wh() / cells).min_element().min(LARGEST_CELL);
    let mut grid = Rect::from_xy_wh(room.xy(), cells * cell);
    let toad_names = grid.cut_left(NAMES.x * cell).pad_top(NAMES.y * cell);
    let frog_names = grid.cut_top(NAMES.y * cell);
    draw_names(
        stage,
        game,
        Side::Toads,
        toad_names.rows(toads, 0.0),
        cell,
        draw,
    );
    draw_names(
        stage,
        game,
        Side::Frogs,
        frog_names.columns(frogs, 0.0),
        cell,
        draw,
    );

    let weight = (cell * 0.06).min(1.5);
    for pair in pairs_to_meet(game.start()) {
        let place = place_of(pair, grid, cell);
        Rounded::new(place, cell * 0.1).border(draw, theme.line, weight);
    }
    let met = pairs_met(game);
    for (index, &pair) in met.iter().enumerate() {
        let place = place_of(pair, grid, cell);
        let is_latest = index + 1 == met.len() && !game.solved();
        let fill = if is_latest {
            theme.accent
        } else {
            theme.highlight
        };
        let ink = if is_latest {
            theme.background
        } else {
            theme.ink
        };
        Rounded::new(place, cell * 0.1)
            .fill(draw, fill)
            .border(draw, theme.ink, weight);
        if cell >= SMALLEST_CELL_WITH_TEXT {
            Label::new(index + 1, cell * 0.62, ink)
                .bold()
                .draw(draw, place.pad(2.0));
        }
    }
}

fn place_of(pair: Pair, grid: Rect, cell: f32) -> Rect {
    let offset = vec2(pair.frog as f32, -(pair.toad as f32)) * cell;
    let place = Rect::from_w_h(cell, cell).top_left_of(grid).shift(offset);
    place.pad(cell * 0.04)
}

/// A picture of each piece of `side`, with its letter if there is room.
fn draw_names(stage: &Stage, game: &Game, side: Side, places: Vec<Rect>, cell: f32, draw: &Draw) {
    for (number, place) in places.into_iter().enumerate() {
        let mut place = Rect::from_xy_wh(place.xy(), vec2(place.w() * 0.94, place.h()));
        if cell >= SMALLEST_CELL_WITH_TEXT
            && let Some(letter) = letter(game, side, number)
        {
            let room = place.cut_right(place.w() * 0.42);
            Label::new(letter, cell * 0.62, stage.theme().ink)
                .bold()
                .draw(draw, room);
        }
        draw_within(stage, side, place, draw);
    }
}
