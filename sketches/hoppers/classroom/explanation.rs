//! The ordering as a ring of 25, with each hop running round it and its sum written out.

use sketchbook::hoppers::{Game, Hop, Location};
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
        || format!("It starts at place 1, which is location {}", game.location()),
        |hop| hop.sentence(),
    );
    Label::new(sum, 27.0, theme.accent).bold().draw_wrapped(draw, panel.cut_bottom(68.0));
    let ring = panel.cut_left(panel.h().min(panel.w() - 140.0));
    draw_ring(stage, model, ring.xy(), ring.w() / 2.0, draw);
    draw_jumps(stage, game, panel.pad_left(14.0), draw);
}

fn draw_ring(stage: &Stage, model: &Model, centre: Point2, size: f32, draw: &Draw) {
    let (theme, game) = (stage.theme(), model.history.now());
    let (radius, bead) = (size * 0.82, size * 0.1);
    let at = |place: f32, radius: f32| {
        let angle = TAU * place / Location::COUNT as f32;
        centre + vec2(angle.sin(), angle.cos()) * radius
    };
    let here = passing(model).unwrap_or(game.location());
    let places = || (0..).map(|place| place as f32).zip(game.pattern().order().locations());
    for (place, &location) in places() {
        let (fill, border, weight) = if location == here {
            (theme.highlight, theme.ink, 3.0)
        } else {
            (theme.surface, theme.line, 1.2)
        };
        Rounded::circle(stage, at(place, radius), bead)
            .fill(draw, fill)
            .border(draw, border, weight);
    }
    if let Some(hop) = game.last_hop() {
        let (from, to) = (place_now(&hop, 0.0), place_now(&hop, model.progress));
        let outside = radius + bead + 7.0;
        let arc = (0..=120).map(|step| at(from + (to - from) * step as f32 / 120.0, outside));
        Rounded::circle(stage, at(from, outside), 4.5).fill(draw, theme.accent);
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
        Label::new(format!("+{}", hop.distance), 60.0, theme.accent).bold().draw(draw, middle);
    }
    for (place, location) in places() {
        let spot = |radius| Rect::from_xy_wh(at(place, radius), Vec2::splat(bead * 1.8));
        Label::new(location, (bead * 1.2).round(), theme.ink).bold().draw(draw, spot(radius));
        Label::new(place + 1.0, 16.0, theme.soft_ink).draw(draw, spot(radius - bead - 14.0));
    }
}

/// The pattern's jumps, with the one that was just made lit.
fn draw_jumps(stage: &Stage, game: &Game, mut room: Rect, draw: &Draw) {
    let theme = stage.theme();
    let distances = game.pattern().jumps().distances();
    let current = game.last_hop().map(|hop| hop.jump_index);
    Label::new("The jumps", 22.0, theme.ink).bold().left().draw(draw, room.cut_top(36.0));
    let per_row = 3;
    for (row, distances) in distances.chunks(per_row).enumerate() {
        let chips = room.cut_top(48.0).pad_bottom(6.0).columns(per_row, 5.0);
        for (column, (chip, distance)) in chips.into_iter().zip(distances).enumerate() {
            let is_current = current == Some(row * per_row + column);
            let (fill, ink) = if is_current {
                (theme.accent, theme.background)
            } else {
                (theme.shade, theme.ink)
            };
            Rounded::new(stage, chip, 8.0).fill(draw, fill);
            Label::new(distance, 28.0, ink).bold().draw(draw, chip.pad(2.0));
        }
    }
    let key = "The beads are locations. Inside them are their places in the ordering.";
    Label::new(key, 17.0, theme.soft_ink).left().draw_wrapped(draw, room.pad_top(6.0));
}
