//! The ordering as a ring of 25, with each hop running round it and its sum written out.

use sketchbook::hoppers::{Game, Hop, Location, RegularOrder};
use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Cut, Label, Rounded, Stage};

use crate::Model;

/// Where the hop has got to on the ring, in places from 0. It may be past the end.
fn place_now(hop: &Hop, progress: f32) -> f32 {
    hop.place_before.index() as f32 + progress * hop.distance as f32
}

/// The location that a hop is passing on the ring, for the grid to light at the same moment.
pub fn passing(model: &Model) -> Option<Location> {
    let game = model.history.now();
    let hop = game.last_hop().filter(|_| model.took_off.is_some())?;
    Some(
        game.pattern().order().locations()
            [place_now(&hop, model.progress).round() as usize % Location::COUNT],
    )
}

pub fn draw_explanation(stage: &Stage, model: &Model, mut panel: Rect, draw: &Draw) {
    let (theme, game) = (stage.theme(), model.history.now());
    let sum = game.last_hop().map_or_else(
        || {
            format!(
                "It starts at place 1, which is location {}",
                game.location()
            )
        },
        |hop| hop.sentence(),
    );
    Label::new(sum, 25.0, theme.accent)
        .bold()
        .draw_wrapped(draw, panel.cut_bottom((panel.h() * 0.14).max(44.0)));
    draw_jumps(stage, game, panel.cut_top(40.0), draw);
    draw_ring(
        stage,
        model,
        panel.xy(),
        panel.wh().min_element() / 2.0,
        draw,
    );
}

fn draw_ring(stage: &Stage, model: &Model, centre: Point2, size: f32, draw: &Draw) {
    let (theme, game) = (stage.theme(), model.history.now());
    let (radius, bead) = (size * 0.9 - 14.0, size * 0.102);
    let at = |place: f32, radius: f32| {
        let angle = TAU * place / Location::COUNT as f32;
        centre + vec2(angle.sin(), angle.cos()) * radius
    };
    let here = passing(model).unwrap_or(game.location());
    let places = || {
        (0..)
            .map(|place| place as f32)
            .zip(game.pattern().order().locations())
    };
    for (place, &location) in places() {
        let (fill, border, weight) = if location == here {
            (theme.highlight, theme.ink, 3.0)
        } else {
            (theme.surface, theme.line, 1.2)
        };
        Rounded::circle(at(place, radius), bead)
            .fill(draw, fill)
            .border(draw, border, weight);
    }
    if let Some(hop) = game.last_hop() {
        let (from, to) = (place_now(&hop, 0.0), place_now(&hop, model.progress));
        let outside = radius + bead + 7.0;
        let arc = (0..=120).map(|step| at(from + (to - from) * step as f32 / 120.0, outside));
        Rounded::circle(at(from, outside), 4.5).fill(draw, theme.accent);
        if to - from > 0.3 {
            draw.polyline().weight(4.0).points(arc).color(theme.accent);
            draw.tri()
                .points(
                    at(to + 0.15, outside),
                    at(to - 0.2, outside + 7.0),
                    at(to - 0.2, outside - 7.0),
                )
                .color(theme.accent);
        }
        let middle = Rect::from_xy_wh(centre, Vec2::splat(size * 0.8));
        Label::new(format!("+{}", hop.distance), 60.0, theme.accent)
            .bold()
            .draw(draw, middle);
    }
    for (place, location) in places() {
        let spot = |radius| Rect::from_xy_wh(at(place, radius), Vec2::splat(bead * 1.8));
        Label::new(location, (bead * 1.2).round(), theme.ink)
            .bold()
            .draw(draw, spot(radius));
        // In the increasing order, each location is its own place.
        if *game.pattern().order() != RegularOrder::Increasing.order() {
            Label::new(place + 1.0, bead * 0.85, theme.soft_ink)
                .draw(draw, spot(radius - 1.75 * bead));
        }
    }
}

/// The pattern's jumps, with the one that was just made lit.
fn draw_jumps(stage: &Stage, game: &Game, mut room: Rect, draw: &Draw) {
    let theme = stage.theme();
    let distances = game.pattern().jumps().distances();
    let current = game.last_hop().map(|hop| hop.jump_index);
    Label::new("Jumps", 22.0, theme.ink)
        .bold()
        .left()
        .draw(draw, room.cut_left(78.0));
    for (index, (chip, distance)) in room
        .pad(2.0)
        .columns(distances.len().max(6), 4.0)
        .into_iter()
        .zip(distances)
        .enumerate()
    {
        let (fill, ink) = if current == Some(index) {
            (theme.accent, theme.background)
        } else {
            (theme.shade, theme.ink)
        };
        Rounded::new(chip, 8.0).fill(draw, fill);
        Label::new(distance, 28.0, ink)
            .bold()
            .draw(draw, chip.pad(2.0));
    }
}
