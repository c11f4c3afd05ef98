//! String art: the locations as 25 numbered pins, and the hops so far as a thread between them.

use std::collections::HashSet;

use sketchbook::hoppers::{Game, Location};
use sketchbook::prelude::*;

use super::ring::Ring;
use crate::model::Model;

/// After so many hops, every pattern's thread has come back to its start.
const LONGEST_THREAD: usize = 300;

pub fn draw_string_art(stage: &Stage, model: &Model, room: Rect, draw: &Draw) {
    let ring = Ring::within(room);
    draw_thread(stage, model, &ring, draw);
    draw_pins(stage, &model.game, &ring, draw);
}

/// A location's pin stands just inside the bead that has its number.
fn pin(ring: &Ring, location: Location) -> Point2 {
    let places = f32::from(location.number() - 1);
    ring.point(places, ring.radius - 1.5 * ring.bead_radius)
}

fn draw_thread(stage: &Stage, model: &Model, ring: &Ring, draw: &Draw) {
    for hop in model.game.latest_hops(LONGEST_THREAD) {
        let start = pin(ring, hop.from);
        let end = start.lerp(pin(ring, hop.to), model.progress_of(&hop));
        draw.line()
            .points(start, end)
            .weight(3.5)
            .caps_round()
            .color(stage.theme().hopper);
    }
}

fn draw_pins(stage: &Stage, game: &Game, ring: &Ring, draw: &Draw) {
    let theme = stage.theme();
    let visited = visited(game);
    for (index, location) in Location::all().into_iter().enumerate() {
        Outline::circle(pin(ring, location), 5.0).fill(draw, theme.ink);
        let circle = ring.bead_outline(index);
        if visited.contains(&location) {
            circle
                .fill(draw, theme.highlight)
                .stroke(draw, theme.ink, 3.0);
        } else {
            circle
                .fill(draw, theme.surface)
                .stroke(draw, theme.ink, 1.0);
        }
        ring.draw_number(stage, index, location, draw);
    }
}

pub fn draw_pins_visited(stage: &Stage, game: &Game, panel: Rect, draw: &Draw) {
    let count = Label::new(pins_visited(game), 44.0, stage.theme().accent);
    count.bold().draw(draw, panel);
}

pub fn pins_visited(game: &Game) -> String {
    let count = visited(game).len();
    format!("{count} of {} pins visited", Location::COUNT)
}

fn visited(game: &Game) -> HashSet<Location> {
    game.visited().into_iter().collect()
}
