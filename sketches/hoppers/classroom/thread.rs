//! String art: the locations as 25 numbered pins, and the hops so far as a thread between them.

use std::collections::HashSet;

use sketchbook::hoppers::{Game, Location};
use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Cut, Label, Rounded, Stage};

use crate::Model;

/// By then every pattern's thread has come back to its start.
const LONGEST_THREAD: usize = 300;

/// The disc of a location's number, outside its pin.
pub fn disc(room: Rect, location: Location) -> Rect {
    Rect::from_xy_wh(
        room.xy() + direction(location) * room.w() * 0.445,
        room.wh() * 0.1,
    )
}

fn direction(location: Location) -> Vec2 {
    Vec2::from_angle(PI / 2.0 - TAU * (location.number() - 1) as f32 / Location::COUNT as f32)
}

pub fn draw_thread(stage: &Stage, model: &Model, room: Rect, draw: &Draw) {
    let (theme, game) = (stage.theme(), model.history.now());
    let pin = |location| room.xy() + direction(location) * room.w() * 0.375;
    for (age, hop) in game.hops().rev().take(LONGEST_THREAD).enumerate().rev() {
        let end = pin(hop.from).lerp(pin(hop.to), if age == 0 { model.progress } else { 1.0 });
        draw.line()
            .points(pin(hop.from), end)
            .weight(3.5)
            .caps_round()
            .color(theme.hopper);
    }
    let path = game.path();
    for location in Location::all() {
        let (disc, is_visited) = (disc(room, location), path.contains(&location));
        let (fill, weight) = if is_visited {
            (theme.highlight, 3.0)
        } else {
            (theme.surface, 1.0)
        };
        Rounded::circle(pin(location), 5.0).fill(draw, theme.ink);
        Rounded::circle(disc.xy(), disc.w() / 2.0)
            .fill(draw, fill)
            .border(draw, theme.ink, weight);
        Label::new(location, disc.w() * 0.58, theme.ink)
            .bold()
            .draw(draw, disc);
    }
}

pub fn draw_count(stage: &Stage, game: &Game, panel: Rect, draw: &Draw) {
    let (theme, visited) = (
        stage.theme(),
        game.path().into_iter().collect::<HashSet<_>>().len(),
    );
    let mut panel = Rect::from_w_h(panel.w(), 130.0).middle_of(panel);
    Label::new(format!("{visited} of 25"), 68.0, theme.accent)
        .bold()
        .draw(draw, panel.cut_top(86.0));
    Label::new("pins visited", 30.0, theme.ink).draw(draw, panel);
}
