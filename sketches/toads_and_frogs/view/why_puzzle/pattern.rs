//! A solution as a pattern: from left to right, each run of hops is a pile above a line, and each
//! run of steps a pile below it.

use sketchbook::prelude::*;
use sketchbook::toads::{Game, Move};

use crate::view::board::creatures::{facing, skin_color};
use crate::view::page::notation::draw_stroke;
use crate::view::page::words::counted;

const LARGEST_TILE: f32 = 56.0;
/// A smaller tile has no room for an arrow.
const SMALLEST_TILE_WITH_ARROW: f32 = 14.0;
const MOST_RUNS_IN_HEADING: usize = 11;
const LABEL_WIDTH: f32 = 0.15;

/// The hops so far, run by run: "Hops: 1 + 2 + 1 = 4".
pub fn heading(game: &Game) -> String {
    let mut lengths = Vec::new();
    for run in runs(game.moves()) {
        if run[0].is_hop {
            lengths.push(run.len().to_string());
        }
    }
    if lengths.len() < 2 || lengths.len() > MOST_RUNS_IN_HEADING {
        return "The moves, from left to right".to_owned();
    }
    format!("{} = {}", lengths.join(" + "), counted(game.hops(), "hop"))
}

/// Cuts `moves` wherever they change from steps to hops, or back.
fn runs(moves: &[Move]) -> Vec<&[Move]> {
    moves
        .chunk_by(|one, next| one.is_hop == next.is_hop)
        .collect()
}

/// The moves that have been made are arrows, and those still `to_come` are empty tiles.
pub fn draw_pattern(stage: &Stage, game: &Game, to_come: &[Move], mut room: Rect, draw: &Draw) {
    let moves = [game.moves(), to_come].concat();
    let runs = runs(&moves);
    let mut most_hops = 1;
    let mut most_steps = 1;
    for run in &runs {
        if run[0].is_hop {
            most_hops = most_hops.max(run.len());
        } else {
            most_steps = most_steps.max(run.len());
        }
    }
    let labels = room.cut_left(room.w() * LABEL_WIDTH);
    let tiles = vec2(runs.len().max(1) as f32, (most_hops + most_steps) as f32);
    let tile = (room.wh() / tiles).min_element().min(LARGEST_TILE);
    let block = Rect::from_xy_wh(room.xy(), tiles * tile);
    let line_y = block.bottom() + most_steps as f32 * tile;
    draw_labels(stage, labels, line_y, block.right(), draw);

    let mut drawn = 0;
    for (column, run) in runs.into_iter().enumerate() {
        for (height, &next) in run.iter().enumerate() {
            let way = if next.is_hop { 1.0 } else { -1.0 };
            let x = block.left() + (column as f32 + 0.5) * tile;
            let y = line_y + way * (height as f32 + 0.5) * tile;
            let place = Rect::from_xy_wh(pt2(x, y), Vec2::splat(tile * 0.86));
            if drawn < game.moves().len() {
                draw_made(stage, next, place, draw);
            } else {
                let weight = (tile * 0.1).min(1.5);
                Rounded::new(place, tile * 0.14).border(draw, stage.theme().line, weight);
            }
            drawn += 1;
        }
    }
}

/// The line between hops and steps, with a word on either side of it.
fn draw_labels(stage: &Stage, room: Rect, line_y: f32, line_end: f32, draw: &Draw) {
    let theme = stage.theme();
    draw.line()
        .points(pt2(room.left(), line_y), pt2(line_end, line_y))
        .weight(1.5)
        .color(theme.ink);
    let size = room.w() * 0.32;
    for (word, way) in [("hops", 1.0), ("steps", -1.0)] {
        let middle = pt2(room.x(), line_y + way * size * 0.7);
        let place = Rect::from_xy_wh(middle, vec2(room.w(), size));
        Label::new(word, size, theme.ink).left().draw(draw, place);
    }
}

/// A tile in its side's colour, with an arrow that goes its way: bent for a hop.
pub fn draw_made(stage: &Stage, made: Move, place: Rect, draw: &Draw) {
    let size = place.h();
    Rounded::new(place, size * 0.16).fill(draw, skin_color(stage, made.side()));
    if size < SMALLEST_TILE_WITH_ARROW {
        return;
    }
    let shaft = if made.is_hop {
        arc(place.w() / size)
    } else {
        vec![pt2(-0.3, 0.0), pt2(0.3, 0.0)]
    };
    let tip = shaft[shaft.len() - 1];
    let back = (shaft[shaft.len() - 2] - tip).normalize() * 0.17;
    let head = [
        tip + back + back.perp() * 0.8,
        tip,
        tip + back - back.perp() * 0.8,
    ];
    let draw = draw.xy(place.xy()).scale_x(facing(made.side()));
    for points in [&shaft[..], &head[..]] {
        let scaled: Vec<Point2> = points.iter().map(|&point| point * size).collect();
        draw_stroke(&draw, &scaled, size * 0.09, stage.theme().surface);
    }
}

/// The path of a hop, within a tile of height 1 and this `width`.
fn arc(width: f32) -> Vec<Point2> {
    const SEGMENTS: usize = 12;
    let mut points = Vec::new();
    for step in 0..=SEGMENTS {
        let along = step as f32 / SEGMENTS as f32;
        let rise = 4.0 * along * (1.0 - along);
        points.push(pt2(
            (width - 0.44) * (along - 0.5) - 0.03,
            0.44 * rise - 0.22,
        ));
    }
    points
}
