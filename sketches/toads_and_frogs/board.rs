//! Draws the squares and the pieces on them.

use nannou::prelude::*;
use sketchbook::stage::{Label, Mark, Rounded, Stage};
use sketchbook::toads::{Hint, Move, Side, Verdict};

use crate::Model;
use crate::actions::View;
use crate::creatures::{self, Creature, Pose};
use crate::layout::{Layout, SQUARE};
use crate::thinking::{self, Advice};

/// How far above the bottom of its square a piece sits. The square's number goes under it.
const GROUND: f32 = 19.0;

/// The moves that a click could make now.
fn open_moves(model: &Model) -> Vec<Move> {
    let is_open = model.view != View::SetUp && !thinking::is_computers_turn(model);
    if is_open { model.history.now().legal_moves() } else { Vec::new() }
}

fn square_color(stage: &Stage, index: usize) -> Color {
    if index.is_multiple_of(2) { stage.theme().surface } else { stage.theme().shade }
}

pub fn draw_squares(stage: &Stage, model: &Model, layout: &Layout, draw: &Draw) {
    let theme = stage.theme();
    let count = model.history.now().board().square_count();
    let movers: Vec<_> = open_moves(model).iter().map(|open| open.from).collect();
    for index in 0..count {
        let square = layout.square(index as f32);
        draw.rect().xy(square.xy()).wh(square.wh()).color(square_color(stage, index));
        if movers.contains(&index) {
            let light = Rounded::new(stage, square.pad(3.0 * layout.scale), 9.0 * layout.scale);
            light.fill(draw, theme.highlight).border(draw, theme.ink, 2.5 * layout.scale);
        }
    }
    for square in (1..count).map(|index| layout.square(index as f32)) {
        draw.line()
            .points(square.top_left(), square.bottom_left())
            .weight(2.0 * layout.scale)
            .color(theme.line);
    }
    if layout.board.wh() != stage.window_rect().wh() {
        Rounded::new(stage, layout.board.pad(-2.5), 4.0).border(draw, theme.line, 3.0);
    }
    // Numbers too small to read from the back are left out.
    let size = if stage.is_large() { (16.0 * layout.scale).max(16.0) } else { 15.0 };
    for index in (0..count).filter(|_| layout.scale >= 0.4) {
        let square = layout.square(index as f32);
        let corner =
            Rect::from_w_h(square.w(), size).bottom_left_of(square.pad_bottom(4.0 * layout.scale));
        let corner = if layout.scale < 0.95 {
            corner.top_left_of(square.pad(7.0 * layout.scale))
        } else {
            corner
        };
        let label = Label::new(index + 1, size, theme.soft_ink).bold();
        if layout.scale < 0.95 { label.left() } else { label }.draw(draw, corner);
    }
}

pub fn draw_pieces(
    stage: &Stage,
    model: &Model,
    layout: &Layout,
    hovered: Option<usize>,
    draw: &Draw,
) {
    let ground = if layout.scale < 0.95 { 8.0 } else { GROUND + 3.0 };
    let creature = |side: Side, index: f32, pose: Pose| {
        let feet = layout.square(index).mid_bottom() + vec2(0.0, ground * layout.scale);
        Creature { side, feet, scale: layout.scale, pose }
    };
    let hinted = match (model.mind.advice, model.mind.findings.hint) {
        (Some(Advice::Hint), Some(Hint::Play(hinted))) => Some(hinted),
        _ => None,
    };
    let pointed_at = |open: &Move| Some(open.from) == hovered.or(stage.focus());
    for shown in open_moves(model).into_iter().filter(pointed_at).chain(hinted) {
        creature(shown.side(), shown.to as f32, Pose::SITTING).draw_ghost(
            stage,
            draw,
            square_color(stage, shown.to),
        );
    }

    for (index, piece) in model.history.now().board().squares().enumerate() {
        if let Some(side) =
            piece.filter(|_| model.flights.iter().all(|flight| flight.made.to != index))
        {
            let ducking = model.flights.iter().find_map(|flight| flight.ducking(stage, index));
            creature(side, index as f32, ducking.unwrap_or(Pose::SITTING)).draw(stage, draw);
        }
    }
    for flight in &model.flights {
        let headroom = if stage.is_large() { 65.0 } else { SQUARE - ground - creatures::HEIGHT };
        let (index, pose) = flight.place(stage, headroom);
        creature(flight.made.side(), index, pose).draw(stage, draw);
    }

    let verdicts = model.mind.findings.verdicts.iter().copied();
    for (judged, verdict) in verdicts.chain(hinted.map(|hinted| (hinted, Verdict::Wins))) {
        draw_verdict(stage, layout.square(judged.from as f32), verdict, draw);
    }
}

/// A tick on a piece whose move wins, and a cross on one whose move loses.
fn draw_verdict(stage: &Stage, square: Rect, verdict: Verdict, draw: &Draw) {
    let radius = (square.w() * 0.17).max(10.0);
    let centre = square.top_right() - radius * 1.1;
    let theme = stage.theme();
    let badge = Rounded::circle(stage, centre, radius);
    badge.fill(draw, theme.surface).border(draw, theme.ink, 1.5);
    match verdict {
        Verdict::Wins => Mark::Tick.draw(stage, draw, centre, radius * 1.2),
        Verdict::Loses => Mark::Cross.draw(stage, draw, centre, radius * 1.2),
        Verdict::Unknown => Label::new("?", radius * 1.6, theme.ink)
            .bold()
            .draw(draw, Rect::from_xy_wh(centre, square.wh())),
    }
}
