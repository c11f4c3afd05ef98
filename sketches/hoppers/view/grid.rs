//! The 25 buttons, the trail across them, and the hopper.

use sketchbook::hoppers::{Game, Hop, Location};
use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Cut, Label, Mark, Rounded, Stage};

use super::arrow::draw_arrow;
use super::hopper::{self, draw_hopper};
use crate::classroom::{Screen, explanation};
use crate::{HOP_HEIGHT, Model, TRAIL};

const CORNER: f32 = 11.0;
/// The share of its height that the detective takes from each button, to write its chance in.
const FOOT: f32 = 0.24;
/// How far a certain location goes towards the hopper's colour. Its number must stay legible.
const DEEPEST_SHADE: f32 = 0.5;

/// The gap between two buttons, which the arrows run along.
pub fn lane_width(grid: Rect) -> f32 {
    grid.w() / 36.0
}

pub fn cell(grid: Rect, location: Location) -> Rect {
    let gap = lane_width(grid);
    grid.rows(Location::SIDE, gap)[location.row()].columns(Location::SIDE, gap)[location.column()]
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
        Some(chance) => theme
            .surface
            .mix(&theme.hopper, DEEPEST_SHADE * chance.sqrt() as f32),
        None if location == model.history.now().location() => theme.highlight,
        None => theme.surface,
    };
    let (border, weight) = if is_pointed_at {
        (theme.accent, 4.0)
    } else {
        (theme.line, 1.5)
    };
    Rounded::new(rect, CORNER)
        .fill(draw, fill)
        .border(draw, border, weight);
}

/// The arrow of the hop that was made `age` hops ago. It fades as it gets older.
pub fn draw_trail(stage: &Stage, model: &Model, grid: Rect, hop: &Hop, age: usize, draw: &Draw) {
    let freshness = 1.0 - age as f32 / stage.get(TRAIL) as f32;
    let color = stage
        .theme()
        .background
        .mix(&stage.theme().hopper, freshness.powi(2).max(0.22));
    draw_arrow(
        stage,
        grid,
        hop,
        if age == 0 { model.progress } else { 1.0 },
        color,
        draw,
    );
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
        let mark = if hop.guessed_right() {
            Mark::Tick
        } else {
            Mark::Cross
        };
        mark.draw(
            stage,
            draw,
            rect.bottom_left() + rect.wh() * 0.14,
            rect.h() * 0.16,
        );
    }
    // The faint chances are most of them, and only their shade shows.
    let (chance, size) = (chance.filter(|&chance| chance >= 0.05), rect.h() * 0.42);
    if location == game.location() {
        Label::new(location, size * 0.68, ink)
            .bold()
            .left()
            .draw(draw, rect.pad_left(6.0).cut_top(size * 0.85));
    } else {
        Label::new(location, size, ink).bold().draw(
            draw,
            rect.pad_bottom(chance.map_or(0.0, |_| rect.h() * FOOT * 0.7)),
        );
    }
    if let Some(chance) = chance {
        Label::new(percent(chance), size / 2.0, ink)
            .draw(draw, rect.pad(3.0).cut_bottom(rect.h() * FOOT));
    }
}

/// Never rounds a doubt away to 100%.
fn percent(chance: f64) -> String {
    match (chance * 100.0).round() {
        100.0 if chance < 1.0 => ">99%".to_owned(),
        rounded => format!("{rounded}%"),
    }
}

pub fn draw_hopping(stage: &Stage, model: &Model, grid: Rect, has_chances: bool, draw: &Draw) {
    let game = model.history.now();
    let to = cell(grid, game.location());
    let from = game.last_hop().map_or(to, |hop| cell(grid, hop.from));
    let foot = if has_chances { FOOT * to.h() } else { 0.0 };
    let scale = (to.h() - foot) / 95.0;
    let seat = |cell: Rect| cell.mid_bottom() + vec2(10.0, 6.0) * scale + vec2(0.4, 1.0) * foot;

    let time = model.progress;
    let arc = 4.0 * time * (1.0 - time);
    let ground = seat(from).lerp(seat(to), time * time * (3.0 - 2.0 * time));
    // In the top row there is less room to rise, so it comes towards the viewer as well.
    let scale = scale * (1.0 + 0.15 * arc);
    let headroom = stage.window_rect().top() - ground.y - hopper::HEIGHT * scale * 1.1;
    let feet = ground + vec2(0.0, arc * stage.get(HOP_HEIGHT).min(headroom));
    let facing = if time < 1.0 && to.x() < from.x() {
        -1.0
    } else {
        1.0
    };
    draw_hopper(
        stage,
        feet,
        scale,
        facing,
        1.0 - 0.1 * (time * TAU).sin(),
        draw,
    );
}
