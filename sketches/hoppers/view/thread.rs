//! String art: the locations as 25 numbered pins, and the hops so far as a thread between them.

use std::collections::HashSet;

use sketchbook::hoppers::{Game, Location};
use sketchbook::prelude::*;

use super::layout::{disc, pin};
use crate::model::Model;

/// After so many hops, every pattern's thread has come back to its start.
const LONGEST_THREAD: usize = 300;

pub fn draw_string_art(stage: &Stage, model: &Model, room: Rect, draw: &Draw) {
    draw_thread(stage, model, room, draw);
    draw_pins(stage, &model.game, room, draw);
}

fn draw_thread(stage: &Stage, model: &Model, room: Rect, draw: &Draw) {
    for hop in model.game.latest_hops(LONGEST_THREAD) {
        let start = pin(room, hop.from);
        let end = start.lerp(pin(room, hop.to), model.progress_of(&hop));
        draw.line()
            .points(start, end)
            .weight(3.5)
            .caps_round()
            .color(stage.theme().hopper);
    }
}

fn draw_pins(stage: &Stage, game: &Game, room: Rect, draw: &Draw) {
    let theme = stage.theme();
    let visited = visited(game);
    for location in Location::all() {
        Outline::circle(pin(room, location), 5.0).fill(draw, theme.ink);
        let disc = disc(room, location);
        let circle = Outline::circle(disc.xy(), disc.w() / 2.0);
        if visited.contains(&location) {
            circle
                .fill(draw, theme.highlight)
                .stroke(draw, theme.ink, 3.0);
        } else {
            circle
                .fill(draw, theme.surface)
                .stroke(draw, theme.ink, 1.0);
        }
        Label::new(location, disc.w() * 0.58, theme.ink)
            .bold()
            .draw(draw, disc);
    }
}

pub fn draw_pins_visited(stage: &Stage, game: &Game, panel: Rect, draw: &Draw) {
    let theme = stage.theme();
    let count = format!("{} of {}", visited(game).len(), Location::COUNT);
    let mut room = Rect::from_w_h(panel.w(), 130.0).middle_of(panel);
    Label::new(count, 68.0, theme.accent)
        .bold()
        .draw(draw, room.cut_top(86.0));
    Label::new("pins visited", 30.0, theme.ink).draw(draw, room);
}

fn visited(game: &Game) -> HashSet<Location> {
    game.visited().into_iter().collect()
}
