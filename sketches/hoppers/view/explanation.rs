//! The ordering as a ring of 25 beads, with each hop running round it and its sum written out.

use sketchbook::classroom::{Band, bands};
use sketchbook::hoppers::{Game, Hop, Location, RegularOrder, Working};
use sketchbook::prelude::*;

use super::layout::small_text;
use super::ring::Ring;
use crate::model::Model;

/// The curved arrow is made of so many straight pieces.
const ARC_PIECES: usize = 120;
const JUMPS_IN_A_ROW: usize = 6;
/// The side of the square inside the ring, and inside its places, as a share of the ring's radius.
const INSIDE: f32 = 1.15;
const INSIDE_PLACES: f32 = 1.0;

pub fn draw_ring(stage: &Stage, model: &Model, room: Rect, draw: &Draw) {
    let ring = Ring::within(room);
    draw_beads(stage, model, &ring, draw);
    if let Some(hop) = model.game.last_hop() {
        draw_hop(stage, &hop, model.progress, &ring, draw);
    }
    draw_numbers(stage, &model.game, &ring, draw);
    let share = if shows_places(&model.game) {
        INSIDE_PLACES
    } else {
        INSIDE
    };
    let inside = Rect::from_xy_wh(ring.centre, Vec2::splat(share * ring.radius));
    draw_question(stage, model, inside, draw);
}

/// The location that a hop is passing on the ring. The grid lights it at the same moment.
pub fn location_being_passed(model: &Model) -> Option<Location> {
    model.took_off?;
    let hop = model.game.last_hop()?;
    let index = places_round(&hop, model.progress).round() as usize % Location::COUNT;
    Some(model.game.pattern().order().locations()[index])
}

/// How far round the ring a hop has got, in places from the top. It may be past the end.
fn places_round(hop: &Hop, progress: f32) -> f32 {
    hop.place_before.index() as f32 + progress * hop.distance as f32
}

/// The last sum, and under it what it means. Each is one line, so that no sum is ever broken.
pub fn draw_working(stage: &Stage, game: &Game, mut room: Rect, draw: &Draw) {
    let ink = stage.theme().ink;
    let working = Working::of(game);
    let upper = room.cut_top(room.h() * 0.56);
    Label::new(working.sum, (upper.h() * 0.82).floor(), ink)
        .bold()
        .draw(draw, upper);
    Label::new(working.meaning, (room.h() * 0.76).floor(), ink).draw(draw, room);
}

/// The pattern's jumps, and the sum that the lit one makes. That is the hop that is under way, or
/// else the next.
fn draw_question(stage: &Stage, model: &Model, room: Rect, draw: &Draw) {
    let theme = stage.theme();
    let hop_in_the_air = model.game.last_hop().filter(|_| model.progress < 1.0);
    let (when, hop) = match hop_in_the_air {
        Some(hop) => ("Now", hop),
        None => ("Next", model.game.next_hop()),
    };
    let unit = room.h() / 10.0;
    let plan = [1.4, 3.6, 0.6, 1.4, 3.0].map(Band::share);
    let [heading, jumps, _, caption, sum] = bands(room, plan);
    let caption_size = unit.max(small_text(stage));
    Label::new("Jumps", caption_size, theme.soft_ink).draw(draw, heading);
    draw_jumps(stage, &model.game, hop.jump_index, jumps, draw);
    Label::new(when, caption_size, theme.soft_ink).draw(draw, caption);
    Label::new(Working::question(&hop), 2.2 * unit, theme.accent)
        .bold()
        .draw(draw, sum);
}

fn draw_jumps(stage: &Stage, game: &Game, lit: usize, room: Rect, draw: &Draw) {
    let theme = stage.theme();
    let distances = game.pattern().jumps().distances();
    let rows = distances.len().div_ceil(JUMPS_IN_A_ROW);
    let columns = distances.len().div_ceil(rows);
    let side = (room.w() / columns as f32).min(0.8 * room.h());
    let table = Rect::from_w_h(side * columns as f32, side * rows as f32).middle_of(room);
    let rows = table.rows(rows, 0.0).into_iter();
    let boxes = rows.flat_map(|row| row.columns(columns, 0.0));
    for (index, (distance, place)) in distances.iter().zip(boxes).enumerate() {
        let is_lit = index == lit;
        let fill = if is_lit { theme.accent } else { theme.shade };
        let ink = if is_lit { theme.background } else { theme.ink };
        Rounded::new(place.pad(0.04 * side), 0.2 * side).fill(draw, fill);
        Label::new(distance, 0.62 * side, ink)
            .bold()
            .draw(draw, place);
    }
}

fn draw_beads(stage: &Stage, model: &Model, ring: &Ring, draw: &Draw) {
    let theme = stage.theme();
    let game = &model.game;
    let lit = location_being_passed(model).unwrap_or(game.location());
    for (index, &location) in game.pattern().order().locations().iter().enumerate() {
        let bead = ring.bead_outline(index);
        if location == lit {
            bead.fill(draw, theme.highlight)
                .stroke(draw, theme.ink, 3.0);
        } else {
            bead.fill(draw, theme.surface).stroke(draw, theme.line, 1.2);
        }
    }
}

/// An arrow round the outside of the ring, like the hop's own on the grid.
fn draw_hop(stage: &Stage, hop: &Hop, progress: f32, ring: &Ring, draw: &Draw) {
    let color = stage.theme().hopper;
    let from = places_round(hop, 0.0);
    let to = places_round(hop, progress);
    let outside = ring.radius + ring.bead_radius + 7.0;
    Outline::circle(ring.point(from, outside), 4.5).fill(draw, color);

    let has_room_for_head = to - from > 0.3;
    if has_room_for_head {
        let mut arc = Vec::new();
        for piece in 0..=ARC_PIECES {
            let places = from + (to - from) * piece as f32 / ARC_PIECES as f32;
            arc.push(ring.point(places, outside));
        }
        Outline::polyline(arc).stroke(draw, color, 4.0);
        let tip = ring.point(to + 0.15, outside);
        let outer_corner = ring.point(to - 0.2, outside + 7.0);
        let inner_corner = ring.point(to - 0.2, outside - 7.0);
        draw.tri()
            .points(tip, outer_corner, inner_corner)
            .color(color);
    }
}

/// Each bead's location, and inside the ring its place in the ordering.
fn draw_numbers(stage: &Stage, game: &Game, ring: &Ring, draw: &Draw) {
    let theme = stage.theme();
    let order = game.pattern().order();
    for (index, &location) in order.locations().iter().enumerate() {
        ring.draw_number(stage, index, location, draw);
        if shows_places(game) {
            let inside = ring.spot(index as f32, ring.radius - 1.75 * ring.bead_radius);
            let size = (0.8 * ring.bead_radius).max(small_text(stage));
            Label::new(index + 1, size, theme.soft_ink).draw(draw, inside);
        }
    }
}

/// In the increasing order, each location is its own place.
pub fn shows_places(game: &Game) -> bool {
    game.pattern().order().regular() != Some(RegularOrder::Increasing)
}
