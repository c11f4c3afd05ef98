//! How far each piece has gone: a line of squares for each, covered by its steps and its hops.

use sketchbook::prelude::*;
use sketchbook::toads::{Game, Move, Side, journeys};

use super::meetings::letter;
use super::pattern::draw_made;
use crate::view::board::creatures::draw_within;
use crate::view::page::parts::SMALLEST_TEXT;

const LARGEST_TILE: f32 = 64.0;
/// These are in tiles.
const NAME_WIDTH: f32 = 1.5;
const BETWEEN_TEAMS: f32 = 0.4;
const LETTER_SIZE: f32 = 0.55;

/// The toads start from the left, and the frogs from the right.
pub fn draw_journeys(stage: &Stage, game: &Game, room: Rect, draw: &Draw) {
    let teams = Side::BOTH.map(|side| journeys(game, side));
    let lengths = teams
        .iter()
        .flatten()
        .map(|moves| moves.iter().map(length).sum());
    let longest = lengths.fold(1.0, f32::max);
    let pieces = teams[0].len().max(teams[1].len());
    let tiles = vec2(2.0 * (NAME_WIDTH + longest) + BETWEEN_TEAMS, pieces as f32);
    let tile = (room.wh() / tiles).min_element().min(LARGEST_TILE);
    let lines = Rect::from_xy_wh(room.xy(), tiles * tile).rows(pieces, 0.0);

    for (side, team) in Side::BOTH.into_iter().zip(teams) {
        for (number, (moves, mut line)) in team.into_iter().zip(lines.clone()).enumerate() {
            let mut cut = |tiles: f32| match side {
                Side::Toads => line.cut_left(tiles * tile),
                Side::Frogs => line.cut_right(tiles * tile),
            };
            draw_name(
                stage,
                side,
                letter(game, side, number),
                cut(NAME_WIDTH),
                draw,
            );
            for made in moves {
                let place = cut(length(&made));
                for square in place.columns(length(&made) as usize, 0.0) {
                    Rounded::new(square, 0.0).border(draw, stage.theme().line, tile * 0.03);
                }
                draw_made(stage, made, place.pad(tile * 0.18), draw);
            }
        }
    }
}

/// How many squares a move covers.
fn length(made: &Move) -> f32 {
    made.from.abs_diff(made.to) as f32
}

fn draw_name(stage: &Stage, side: Side, letter: Option<char>, mut room: Rect, draw: &Draw) {
    let size = LETTER_SIZE * room.h();
    if let Some(letter) = letter
        && size >= SMALLEST_TEXT
    {
        let place = match side {
            Side::Toads => room.cut_right(size * 1.1),
            Side::Frogs => room.cut_left(size * 1.1),
        };
        Label::new(letter, size, stage.theme().ink)
            .bold()
            .draw(draw, place);
    }
    draw_within(stage, side, room, draw);
}
