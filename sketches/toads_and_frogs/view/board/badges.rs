//! The small round marks that go on top of the pieces.

use sketchbook::classroom::Mark;
use sketchbook::prelude::*;
use sketchbook::toads::{Move, Side, Verdict, place_in_team};

use super::creatures::facing;
use crate::model::{Model, Screen};
use crate::view::page::layout::Layout;
use crate::view::why_puzzle::meetings;

/// On a smaller piece a letter would hide most of it.
const LEAST_SCALE_FOR_LETTERS: f32 = 0.44;

pub fn draw_badges(stage: &Stage, model: &Model, layout: &Layout, draw: &Draw) {
    if model.screen == Screen::Why && model.game().is_puzzle() {
        draw_letters(stage, model, layout, draw);
    }
    for &(judged, verdict) in &model.mind.findings.verdicts {
        draw_verdict(stage, layout, judged, verdict, draw);
    }
    if let Some(hinted) = model.mind.hinted() {
        draw_verdict(stage, layout, hinted, Verdict::Wins, draw);
    }
}

/// Each piece that is sitting gets the letter that it has in the grid of pairs.
fn draw_letters(stage: &Stage, model: &Model, layout: &Layout, draw: &Draw) {
    if layout.board.scale < LEAST_SCALE_FOR_LETTERS {
        return;
    }
    let game = model.game();
    for (index, piece) in game.board().squares().enumerate() {
        if let Some(side) = piece
            && !model.is_flying_to(index)
            && let Some(letter) = meetings::letter(&game, side, place_in_team(game.board(), index))
        {
            let badge = draw_badge(stage, layout.board.square(index), side, draw);
            Label::new(letter, badge.w() * 0.72, stage.theme().ink)
                .bold()
                .draw(draw, badge);
        }
    }
}

/// A tick on a piece whose move wins, and a cross on one whose move loses.
fn draw_verdict(stage: &Stage, layout: &Layout, judged: Move, verdict: Verdict, draw: &Draw) {
    let badge = draw_badge(stage, layout.board.square(judged.from), judged.side(), draw);
    match verdict {
        Verdict::Wins => Mark::Tick.draw(stage, draw, badge.xy(), badge.w() * 0.6),
        Verdict::Loses => Mark::Cross.draw(stage, draw, badge.xy(), badge.w() * 0.6),
        Verdict::Unknown => Label::new("?", badge.w() * 0.8, stage.theme().ink)
            .bold()
            .draw(draw, badge),
    }
}

/// Draws an empty badge over a piece's back, clear of its face, and gives its place.
fn draw_badge(stage: &Stage, square: Rect, side: Side, draw: &Draw) -> Rect {
    let radius = (square.w() * 0.17).max(10.5);
    let to_corner = vec2(-facing(side), 1.0);
    let centre = square.xy() + to_corner * (square.w() / 2.0 - radius * 1.1);
    Outline::circle(centre, radius)
        .fill(draw, stage.theme().surface)
        .stroke(draw, stage.theme().ink, 1.5);
    Rect::from_xy_wh(centre, Vec2::splat(2.0 * radius))
}
