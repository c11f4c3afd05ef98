//! The 25 buttons, the trail across them, and the hopper.

use sketchbook::hoppers::{Game, Hop, Location};
use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Cut, Label, Mark, Rounded, Stage};

use super::hopper::{self, draw_hopper};
use crate::classroom::{Screen, explanation};
use crate::{HOP_HEIGHT, Model, TRAIL};

const GAP: f32 = 6.0;
const CORNER: f32 = 11.0;
/// The height that the detective takes from each button, to write its chance in.
const FOOT: f32 = 22.0;
/// How far a certain location goes towards the hopper's colour. Its number must stay legible.
const DEEPEST_SHADE: f32 = 0.5;

pub fn cell(grid: Rect, location: Location) -> Rect {
    grid.rows(Location::SIDE, GAP)[location.row()].columns(Location::SIDE, GAP)[location.column()]
}

/// A location's button, shaded by its `chance` of being next if the detective is there.
pub fn draw_cell(
    stage: &Stage,
    model: &Model,
    grid: Rect,
    location: Location,
    chance: Option<f64>,
    draw: &Draw,
) {
    let (theme, rect) = (stage.theme(), cell(grid, location));
    let passing = explanation::passing(model).filter(|_| model.class.screen == Screen::Explanation);
    let is_pointed_at = stage.mouse().is_some_and(|mouse| rect.contains(mouse))
        || model.typed == Some(location.number().into())
        || passing == Some(location);
    let fill = match chance {
        // The root spreads out the small chances, which are most of them.
        Some(chance) => theme.surface.mix(&theme.hopper, DEEPEST_SHADE * chance.sqrt() as f32),
        None if location == model.history.now().location() => theme.highlight,
        None => theme.surface,
    };
    let (border, weight) = if is_pointed_at { (theme.accent, 4.0) } else { (theme.line, 1.5) };
    Rounded::new(stage, rect, CORNER).fill(draw, fill).border(draw, border, weight);
}

/// The arrow of the hop that was made `age` hops ago. It fades as it gets older.
pub fn draw_trail(stage: &Stage, model: &Model, grid: Rect, hop: &Hop, age: usize, draw: &Draw) {
    let freshness = 1.0 - age as f32 / stage.get(TRAIL) as f32;
    let color = stage.theme().hopper.with_alpha(0.85 * freshness.powi(2).max(0.12));
    draw_arrow(stage, grid, hop, if age == 0 { model.progress } else { 1.0 }, color, draw);
}

/// The hopper's button keeps its number, in the corner. The last guess gets a tick or a cross.
pub fn draw_number(
    stage: &Stage,
    game: &Game,
    grid: Rect,
    location: Location,
    chance: Option<f64>,
    draw: &Draw,
) {
    let (ink, rect) = (stage.theme().ink, cell(grid, location));
    if let Some(hop) = game.last_hop().filter(|hop| hop.guess == Some(location)) {
        let mark = if hop.guessed_right() { Mark::Tick } else { Mark::Cross };
        let foot = chance.map_or(0.0, |_| FOOT * 0.7);
        mark.draw(stage, draw, rect.bottom_left() + vec2(12.0, 14.0 + foot), 15.0);
    }
    let chance = chance.filter(|&chance| chance > 0.0);
    if location == game.location() {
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

pub fn draw_hopping(stage: &Stage, model: &Model, grid: Rect, has_chances: bool, draw: &Draw) {
    let foot = if has_chances { FOOT } else { 0.0 };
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
