//! The 25 buttons, the trail across them, and the hopper.

use nannou::prelude::*;
use sketchbook::hoppers::{Candidates, Hop, Location};
use sketchbook::stage::{Cut, Label, Mark, Rounded, Stage};

use crate::actions::View;
use crate::hopper::{self, draw_hopper};
use crate::{HOP_HEIGHT, Model, TRAIL, explanation};

const GAP: f32 = 6.0;
const CORNER: f32 = 11.0;
/// The height that the detective takes from each button, to write its chance in.
const FOOT: f32 = 22.0;
/// How far a certain location goes towards the hopper's colour. Its number must stay legible.
const DEEPEST_SHADE: f32 = 0.5;

pub fn cell(grid: Rect, location: Location) -> Rect {
    grid.rows(Location::SIDE, GAP)[location.row()].columns(Location::SIDE, GAP)[location.column()]
}

pub fn draw_grid(
    stage: &Stage,
    model: &Model,
    grid: Rect,
    chances: Option<&Candidates>,
    draw: &Draw,
) {
    let (theme, game) = (stage.theme(), model.history.now());
    let passing = explanation::passing(model).filter(|_| model.view == View::Explanation);
    for location in Location::all() {
        let rect = cell(grid, location);
        let is_pointed_at = stage.mouse().is_some_and(|mouse| rect.contains(mouse))
            || model.typed == Some(location.number().into())
            || passing == Some(location);
        let fill = match chances.map(|chances| chances.chance(location) as f32) {
            // The root spreads out the small chances, which are most of them.
            Some(chance) => theme.surface.mix(&theme.hopper, DEEPEST_SHADE * chance.sqrt()),
            None if location == game.location() => theme.highlight,
            None => theme.surface,
        };
        let (border, weight) = if is_pointed_at { (theme.accent, 4.0) } else { (theme.line, 1.5) };
        Rounded::new(stage, rect, CORNER).fill(draw, fill).border(draw, border, weight);
    }

    let length = stage.get(TRAIL);
    let trail: Vec<_> = game.hops().rev().take(length).enumerate().collect();
    for (age, hop) in trail.into_iter().rev() {
        let color =
            theme.hopper.with_alpha(0.85 * (1.0 - age as f32 / length as f32).powi(2).max(0.12));
        draw_arrow(stage, grid, &hop, if age == 0 { model.progress } else { 1.0 }, color, draw);
    }

    for location in Location::all() {
        let chance = chances.map(|chances| chances.chance(location)).filter(|&chance| chance > 0.0);
        draw_number(
            stage,
            cell(grid, location),
            location,
            location == game.location(),
            chance,
            draw,
        );
    }
    let foot = if chances.is_some() { FOOT } else { 0.0 };
    if let Some(hop) = game.last_hop()
        && let Some(guess) = hop.guess
    {
        let mark = if hop.guessed_right() { Mark::Tick } else { Mark::Cross };
        mark.draw(
            stage,
            draw,
            cell(grid, guess).bottom_left() + vec2(12.0, 14.0 + foot * 0.7),
            15.0,
        );
    }
    draw_hopping(stage, model, grid, foot, draw);
}

/// The hopper's button keeps its number, in the corner.
fn draw_number(
    stage: &Stage,
    rect: Rect,
    location: Location,
    has_hopper: bool,
    chance: Option<f64>,
    draw: &Draw,
) {
    let ink = stage.theme().ink;
    if has_hopper {
        Label::new(location, 26.0, ink).bold().left().draw(draw, rect.pad_left(7.0).cut_top(34.0));
    } else {
        Label::new(location, 34.0, ink)
            .bold()
            .draw(draw, rect.pad_bottom(if chance.is_some() { 14.0 } else { 0.0 }));
    }
    if let Some(chance) = chance {
        Label::new(percent(chance), 18.0, ink).draw(draw, rect.pad(3.0).cut_bottom(FOOT));
    }
}

/// Never rounds a doubt away to 0% or 100%.
fn percent(chance: f64) -> String {
    match (chance * 100.0).round() {
        0.0 => "<1%".to_owned(),
        100.0 if chance < 1.0 => ">99%".to_owned(),
        rounded => format!("{rounded}%"),
    }
}

/// A curved arrow along a hop, drawn as far as `progress`. A jump of 0 is a ring.
pub fn draw_arrow(stage: &Stage, grid: Rect, hop: &Hop, progress: f32, color: Color, draw: &Draw) {
    const STEPS: usize = 40;
    let (from, to) = (cell(grid, hop.from), cell(grid, hop.to));
    let (clearance, weight) = (from.w() * 0.33, from.w() / 20.0);
    if hop.from == hop.to {
        Rounded::circle(stage, to.xy(), from.w() * 0.44).border(draw, color, weight);
        return;
    }
    let bend = (to.xy() - from.xy()).perp().normalize() * from.w() * 0.42;
    let along = |share: f32| from.xy().lerp(to.xy(), share) + bend * 4.0 * share * (1.0 - share);
    let points: Vec<Point2> = (0..=STEPS)
        .map(|step| along(progress * step as f32 / STEPS as f32))
        .filter(|point| {
            point.distance(from.xy()) > clearance
                && point.distance(to.xy()) > clearance + 3.0 * weight
        })
        .collect();
    if let [.., before, end] = points[..] {
        let ahead = (end - before).normalize_or_zero() * weight;
        draw.polyline().weight(weight).points(points).color(color);
        draw.tri()
            .points(end + ahead * 3.5, end + ahead.perp() * 1.9, end - ahead.perp() * 1.9)
            .color(color);
    }
}

fn draw_hopping(stage: &Stage, model: &Model, grid: Rect, foot: f32, draw: &Draw) {
    let game = model.history.now();
    let to = cell(grid, game.location());
    let from = game.last_hop().map_or(to, |hop| cell(grid, hop.from));
    let scale = (to.h() - foot) / 95.0;
    let seat = |cell: Rect| cell.mid_bottom() + vec2(10.0, 6.0) * scale + vec2(0.4, 1.0) * foot;

    let time = model.progress;
    let arc = 4.0 * time * (1.0 - time);
    let ground = seat(from).lerp(seat(to), time * time * (3.0 - 2.0 * time));
    // In the top row there is less room to rise, so it comes towards the viewer as well.
    let scale = scale * (1.0 + 0.15 * arc);
    let headroom = stage.window_rect().top() - ground.y - hopper::HEIGHT * scale * 1.1;
    let feet = ground + vec2(0.0, arc * stage.get(HOP_HEIGHT).min(headroom));
    let facing = if time < 1.0 && to.x() < from.x() { -1.0 } else { 1.0 };
    draw_hopper(stage, feet, scale, facing, 1.0 - 0.1 * (time * TAU).sin(), draw);
}
