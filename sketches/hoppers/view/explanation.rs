//! The ordering as a ring of 25 beads, with each hop running round it and its sum written out.

use sketchbook::hoppers::{Game, Hop, Location, RegularOrder, Working};
use sketchbook::prelude::*;

use crate::model::Model;

/// The curved arrow is made of so many straight pieces.
const ARC_PIECES: usize = 120;
/// The jumps' boxes are as wide as if there were at least so many.
const FEWEST_BOXES: usize = 6;

struct Ring {
    centre: Point2,
    /// Half the side of the square that it has to itself.
    size: f32,
    /// From the centre to the middle of each bead.
    radius: f32,
    bead_radius: f32,
}

impl Ring {
    fn within(room: Rect) -> Self {
        let size = room.wh().min_element() / 2.0;
        Self {
            centre: room.xy(),
            size,
            radius: size * 0.9 - 14.0,
            bead_radius: size * 0.102,
        }
    }

    /// The point at `radius` from the centre, so many `places` clockwise from the top.
    fn point(&self, places: f32, radius: f32) -> Point2 {
        let angle = TAU * places / Location::COUNT as f32;
        self.centre + vec2(angle.sin(), angle.cos()) * radius
    }

    /// Room for a number at that point.
    fn spot(&self, places: f32, radius: f32) -> Rect {
        Rect::from_xy_wh(
            self.point(places, radius),
            Vec2::splat(self.bead_radius * 1.8),
        )
    }
}

pub fn draw_explanation(stage: &Stage, model: &Model, mut panel: Rect, draw: &Draw) {
    let game = &model.game;
    let foot = panel.cut_bottom((panel.h() * 0.17).max(50.0));
    draw_working(stage, game, foot, draw);
    draw_jumps(stage, game, panel.cut_top(40.0), draw);
    let ring = Ring::within(panel);
    draw_beads(stage, model, &ring, draw);
    if let Some(hop) = game.last_hop() {
        draw_hop(stage, &hop, model.progress, &ring, draw);
    }
    draw_numbers(stage, game, &ring, draw);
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

/// The sum, and under it what it means. Each is one line, so that no sum is ever broken.
fn draw_working(stage: &Stage, game: &Game, mut room: Rect, draw: &Draw) {
    let theme = stage.theme();
    let working = Working::of(game);
    let upper = room.cut_top(room.h() * 0.56);
    Label::new(working.sum, (upper.h() * 0.82).floor(), theme.accent)
        .bold()
        .draw(draw, upper);
    Label::new(working.meaning, (room.h() * 0.82).floor(), theme.ink).draw(draw, room);
}

/// The pattern's jumps, with the one that was just made lit.
fn draw_jumps(stage: &Stage, game: &Game, mut room: Rect, draw: &Draw) {
    let theme = stage.theme();
    Label::new("Jumps", 22.0, theme.ink)
        .bold()
        .left()
        .draw(draw, room.cut_left(78.0));
    let distances = game.pattern().jumps().distances();
    let boxes = room
        .pad(2.0)
        .columns(distances.len().max(FEWEST_BOXES), 4.0);
    let just_made = game.last_hop().map(|hop| hop.jump_index);
    for (index, distance) in distances.iter().enumerate() {
        let is_lit = just_made == Some(index);
        let fill = if is_lit { theme.accent } else { theme.shade };
        let ink = if is_lit { theme.background } else { theme.ink };
        Rounded::new(boxes[index], 8.0).fill(draw, fill);
        Label::new(distance, 28.0, ink)
            .bold()
            .draw(draw, boxes[index].pad(2.0));
    }
}

fn draw_beads(stage: &Stage, model: &Model, ring: &Ring, draw: &Draw) {
    let theme = stage.theme();
    let game = &model.game;
    let lit = location_being_passed(model).unwrap_or(game.location());
    for (index, &location) in game.pattern().order().locations().iter().enumerate() {
        let bead = Outline::circle(ring.point(index as f32, ring.radius), ring.bead_radius);
        if location == lit {
            bead.fill(draw, theme.highlight)
                .stroke(draw, theme.ink, 3.0);
        } else {
            bead.fill(draw, theme.surface).stroke(draw, theme.line, 1.2);
        }
    }
}

/// An arrow round the outside of the ring, and the jump's distance in the middle.
fn draw_hop(stage: &Stage, hop: &Hop, progress: f32, ring: &Ring, draw: &Draw) {
    let accent = stage.theme().accent;
    let from = places_round(hop, 0.0);
    let to = places_round(hop, progress);
    let outside = ring.radius + ring.bead_radius + 7.0;
    Outline::circle(ring.point(from, outside), 4.5).fill(draw, accent);

    let has_room_for_head = to - from > 0.3;
    if has_room_for_head {
        let mut arc = Vec::new();
        for piece in 0..=ARC_PIECES {
            let places = from + (to - from) * piece as f32 / ARC_PIECES as f32;
            arc.push(ring.point(places, outside));
        }
        Outline::polyline(arc).stroke(draw, accent, 4.0);
        let tip = ring.point(to + 0.15, outside);
        let outer_corner = ring.point(to - 0.2, outside + 7.0);
        let inner_corner = ring.point(to - 0.2, outside - 7.0);
        draw.tri()
            .points(tip, outer_corner, inner_corner)
            .color(accent);
    }
    let middle = Rect::from_xy_wh(ring.centre, Vec2::splat(ring.size * 0.8));
    Label::new(format!("+{}", hop.distance), 60.0, accent)
        .bold()
        .draw(draw, middle);
}

/// Each bead's location, and inside the ring its place in the ordering.
fn draw_numbers(stage: &Stage, game: &Game, ring: &Ring, draw: &Draw) {
    let theme = stage.theme();
    let order = game.pattern().order();
    // In the increasing order, each location is its own place.
    let shows_places = order.regular() != Some(RegularOrder::Increasing);
    for (index, location) in order.locations().iter().enumerate() {
        let on_bead = ring.spot(index as f32, ring.radius);
        let size = (ring.bead_radius * 1.2).round();
        Label::new(location, size, theme.ink)
            .bold()
            .draw(draw, on_bead);
        if shows_places {
            let inside = ring.spot(index as f32, ring.radius - 1.75 * ring.bead_radius);
            Label::new(index + 1, ring.bead_radius * 0.85, theme.soft_ink).draw(draw, inside);
        }
    }
}
