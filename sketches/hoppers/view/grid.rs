//! The 25 cells, the trail between them, and the hopper.

use sketchbook::classroom::Mark;
use sketchbook::hoppers::{Candidates, Game, Location};
use sketchbook::prelude::*;

use super::arrow::{Pen, draw_arrow};
use super::explanation::location_being_passed;
use super::layout::cell;
use super::rabbit::{RABBIT_HEIGHT, draw_rabbit};
use crate::model::{HOP_HEIGHT, Model, Screen, TRAIL};

const CORNER: f32 = 11.0;
/// The share of its height that the detective takes from each cell, to write its chance in.
const FOOT: f32 = 0.24;
/// How far a certain location goes towards the hopper's colour. Its number must stay legible.
const DEEPEST_SHADE: f32 = 0.5;
/// The faint chances are most of them. Below this one, only their shade shows.
const LEAST_CHANCE_WRITTEN: f64 = 0.05;
/// The shares of a lane that the newest arrow and the oldest take.
const THICKEST_ARROW: f32 = 0.42;
const THINNEST_ARROW: f32 = 0.2;
/// A hop often leaves by the lane that the one before came in by, so they keep to opposite sides.
const SWERVE: f32 = 0.22;
/// How far the newest arrow goes from the hopper's colour towards the ink.
const DARKEST_ARROW: f32 = 0.7;
/// The height of the cell that the rabbit is drawn to fit.
const RABBITS_CELL: f32 = 95.0;

/// With the detective's `forecast`, each cell shows its chance of being next.
pub fn draw_grid(
    stage: &Stage,
    model: &Model,
    forecast: Option<&Candidates>,
    grid: Rect,
    draw: &Draw,
) {
    for location in Location::all() {
        let chance = forecast.map(|forecast| forecast.chance(location));
        draw_cell(stage, model, location, chance, cell(grid, location), draw);
    }
    draw_trail(stage, model, grid, draw);
    draw_verdict(stage, &model.game, grid, draw);
    for location in Location::all() {
        let chance = forecast.map_or(0.0, |forecast| forecast.chance(location));
        draw_number(
            stage,
            &model.game,
            location,
            chance,
            cell(grid, location),
            draw,
        );
    }
    draw_hopper(stage, model, forecast.is_some(), grid, draw);
}

fn draw_cell(
    stage: &Stage,
    model: &Model,
    location: Location,
    chance: Option<f64>,
    rect: Rect,
    draw: &Draw,
) {
    let theme = stage.theme();
    let fill = if let Some(chance) = chance {
        // The root spreads out the small chances, which are most of them.
        let depth = DEEPEST_SHADE * chance.sqrt() as f32;
        theme.surface.mix(&theme.hopper, depth)
    } else if location == model.game.location() {
        theme.highlight
    } else {
        theme.surface
    };
    let shape = Rounded::new(rect, CORNER).fill(draw, fill);

    let is_under_mouse = stage.hover().is_some_and(|mouse| rect.contains(mouse));
    let is_typed = model.typed == Some(location.number().into());
    let is_passed =
        model.screen == Screen::Explanation && location_being_passed(model) == Some(location);
    if is_under_mouse || is_typed || is_passed {
        shape.border(draw, theme.accent, 4.0);
    } else {
        shape.border(draw, theme.line, 1.5);
    }
}

/// An arrow for each of the latest hops. An older one is thinner, and never paler than the hopper,
/// since a projector loses pale lines.
fn draw_trail(stage: &Stage, model: &Model, grid: Rect, draw: &Draw) {
    let theme = stage.theme();
    let length = stage.get(TRAIL);
    for hop in model.game.latest_hops(length) {
        let age = model.game.hop_count() - hop.number;
        let freshness = (1.0 - age as f32 / length as f32).powi(2);
        let pen = Pen {
            color: theme
                .hopper
                .mix(&theme.ink, DARKEST_ARROW * freshness.powi(2)),
            thickness: map_range(freshness, 0.0, 1.0, THINNEST_ARROW, THICKEST_ARROW),
            swerve: if hop.number % 2 == 0 { SWERVE } else { -SWERVE },
        };
        let progress = if age == 0 { model.progress } else { 1.0 };
        draw_arrow(grid, &hop, progress, pen, draw);
    }
}

/// A tick or a cross in the cell of the last guess.
fn draw_verdict(stage: &Stage, game: &Game, grid: Rect, draw: &Draw) {
    let Some(hop) = game.last_hop() else {
        return;
    };
    let Some(guess) = hop.guess else {
        return;
    };
    let mark = if hop.guessed_right() {
        Mark::Tick
    } else {
        Mark::Cross
    };
    let rect = cell(grid, guess);
    let corner = rect.bottom_left() + rect.wh() * 0.14;
    mark.draw(stage, draw, corner, rect.h() * 0.16);
}

fn draw_number(
    stage: &Stage,
    game: &Game,
    location: Location,
    chance: f64,
    rect: Rect,
    draw: &Draw,
) {
    let ink = stage.theme().ink;
    let size = rect.h() * 0.42;
    let mut room = rect;
    if chance >= LEAST_CHANCE_WRITTEN {
        let foot = rect.pad(3.0).cut_bottom(rect.h() * FOOT);
        Label::new(percent(chance), size / 2.0, ink).draw(draw, foot);
        room = rect.pad_bottom(rect.h() * FOOT * 0.7);
    }
    if location == game.location() {
        // The hopper's own cell keeps its number, in the corner.
        let corner = rect.pad_left(6.0).cut_top(size * 0.85);
        Label::new(location, size * 0.68, ink)
            .bold()
            .left()
            .draw(draw, corner);
    } else {
        Label::new(location, size, ink).bold().draw(draw, room);
    }
}

/// Never rounds a doubt away to 100%.
fn percent(chance: f64) -> String {
    let rounded = (chance * 100.0).round();
    if rounded == 100.0 && chance < 1.0 {
        return ">99%".to_owned();
    }
    format!("{rounded}%")
}

/// The rabbit, sitting in its cell or on its way there.
fn draw_hopper(stage: &Stage, model: &Model, has_forecast: bool, grid: Rect, draw: &Draw) {
    let to = cell(grid, model.game.location());
    let from = match model.game.last_hop() {
        Some(hop) => cell(grid, hop.from),
        None => to,
    };
    let foot = if has_forecast { FOOT * to.h() } else { 0.0 };
    let sitting_scale = (to.h() - foot) / RABBITS_CELL;

    let time = model.progress;
    // `along` starts and ends gently, and `rise` goes from 0 up to 1 and back.
    let along = time * time * (3.0 - 2.0 * time);
    let rise = 4.0 * time * (1.0 - time);
    let ground = seat(from, sitting_scale, foot).lerp(seat(to, sitting_scale, foot), along);

    // In the top row there is less room to rise, so it comes towards the viewer as well.
    let scale = sitting_scale * (1.0 + 0.15 * rise);
    let headroom = stage.window_rect().top() - ground.y - RABBIT_HEIGHT * scale * 1.1;
    let feet = ground + vec2(0.0, rise * stage.get(HOP_HEIGHT).min(headroom));

    let is_going_left = time < 1.0 && to.x() < from.x();
    let facing = if is_going_left { -1.0 } else { 1.0 };
    let squash = 1.0 - 0.1 * (time * TAU).sin();
    let draw = draw
        .xy(feet)
        .scale(scale)
        .scale_x(facing * squash)
        .scale_y(1.0 / squash);
    draw_rabbit(stage.theme().hopper, &draw);
}

/// Where the rabbit's feet rest in a cell, clear of its number and of a chance written at its foot.
fn seat(cell: Rect, scale: f32, foot: f32) -> Point2 {
    cell.mid_bottom() + vec2(10.0, 6.0) * scale + vec2(0.4, 1.0) * foot
}
