//! The analysis page: who wins in plain words, then the theory, then the diagrams.

use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Cut, Label, Mark, Rounded, Stage};
use sketchbook::toads::{Game, Mode, Prospect, Review, Side, Verdict};

use super::diagrams::{self, Diagram};
use super::solving::Findings;
use crate::Model;
use crate::view::page::draw_fitted;
use crate::view::{Layout, words};

/// A value longer than this would be too small to read.
const LONGEST_VALUE: usize = 90;

pub fn draw_analysis(stage: &Stage, model: &Model, layout: &Layout, diagram: Diagram, draw: &Draw) {
    let (theme, game, findings) = (
        stage.theme(),
        model.history.now(),
        &model.class.mind.findings,
    );
    draw_fitted(
        stage,
        Label::new(verdict(model), 32.0, theme.ink).bold(),
        layout.title,
        draw,
    );
    let second_line = words::remark(model).unwrap_or_else(|| theory(game, findings));
    draw_fitted(
        stage,
        Label::new(second_line, 26.0, theme.accent).serif(),
        layout.headline,
        draw,
    );

    let card = |rect: Rect, heading: &str| {
        Rounded::new(rect, 12.0)
            .fill(draw, theme.surface)
            .border(draw, theme.line, 1.0);
        let mut inside = rect.pad(8.0).pad_left(6.0).pad_right(6.0);
        Label::new(heading, 18.0, theme.soft_ink)
            .bold()
            .left()
            .draw(draw, inside.cut_top(22.0));
        inside.pad_top(4.0)
    };
    let stack = |rect| {
        diagrams::draw_stack(
            stage,
            game,
            &findings.review,
            card(
                rect,
                if findings.review.contains(&Review::ThrewAwayWin) {
                    "So far. × threw away a win"
                } else {
                    "The game so far"
                },
            ),
            draw,
        )
    };
    let tree = |rect| {
        let inside = card(rect, "The next moves. T or F says who then wins");
        findings
            .tree
            .as_ref()
            .inspect(|tree| diagrams::draw_tree(stage, tree, inside, draw));
    };
    let mut room = layout.below.pad_top(4.0);
    match diagram {
        _ if game.mode() == Mode::Puzzle => stack(room),
        Diagram::Stack => stack(room),
        Diagram::Tree => tree(room),
        Diagram::Both if stage.is_upright() => {
            stack(room.cut_top(room.h() * 0.4));
            tree(room.pad_top(8.0));
        }
        Diagram::Both => {
            stack(room.cut_left(room.w() * 0.36));
            tree(room.pad_left(12.0));
        }
    }
}

fn verdict(model: &Model) -> String {
    let (game, findings) = (model.history.now(), &model.class.mind.findings);
    let finding = match (findings.winner, findings.prospect) {
        _ if words::is_over(game) => return words::headline(model),
        (Some(winner), _) => format!("{} win with perfect play.", winner.title()),
        (_, Some(Prospect::Solvable { moves_left, .. })) => {
            format!("{} to go.", words::counted(moves_left, "move"))
        }
        (_, Some(Prospect::DeadEnd)) => "A dead end.".to_owned(),
        _ if findings.is_complete => "The position is too large to solve.".to_owned(),
        _ => "Thinking…".to_owned(),
    };
    format!("{}. {finding}", words::headline(model))
}

fn theory(game: &Game, findings: &Findings) -> String {
    if game.mode() == Mode::Puzzle {
        return "A tick keeps the puzzle solvable, and a cross leads to a dead end.".to_owned();
    }
    let unknown = if findings.is_complete {
        "too large to work out"
    } else {
        "not known yet"
    };
    let outcome = findings
        .outcome
        .map_or(format!("Outcome: {unknown}"), |outcome| {
            format!("{} (outcome {outcome})", outcome.in_words())
        });
    // The fonts have the typewriter's star, not the mathematician's.
    let value = match findings
        .value
        .as_ref()
        .map(|value| value.on_screen().replace('∗', "*"))
    {
        Some(value) if value.chars().count() > LONGEST_VALUE => {
            "too long to show; --print has it".to_owned()
        }
        Some(value) => value,
        None => unknown.to_owned(),
    };
    format!("{outcome}.  Value: {value}")
}

pub fn draw_verdicts(stage: &Stage, model: &Model, layout: &Layout, draw: &Draw) {
    let mind = &model.class.mind;
    let hinted = mind.hinted().map(|hinted| (hinted, Verdict::Wins));
    for (judged, verdict) in mind.findings.verdicts.iter().copied().chain(hinted) {
        draw_verdict(
            stage,
            layout.square(judged.from as f32),
            judged.side(),
            verdict,
            draw,
        );
    }
}

/// A tick on a piece whose move wins, and a cross on one whose move loses.
fn draw_verdict(stage: &Stage, square: Rect, side: Side, verdict: Verdict, draw: &Draw) {
    let radius = (square.w() * 0.17).max(10.0);
    // Over its back, clear of its face.
    let behind = if side == Side::Toads { -1.0 } else { 1.0 };
    let centre = square.xy() + vec2(behind, 1.0) * (square.w() / 2.0 - radius * 1.1);
    let theme = stage.theme();
    let badge = Rounded::circle(centre, radius);
    badge.fill(draw, theme.surface).border(draw, theme.ink, 1.5);
    match verdict {
        Verdict::Wins => Mark::Tick.draw(stage, draw, centre, radius * 1.2),
        Verdict::Loses => Mark::Cross.draw(stage, draw, centre, radius * 1.2),
        Verdict::Unknown => Label::new("?", radius * 1.6, theme.ink)
            .bold()
            .draw(draw, Rect::from_xy_wh(centre, square.wh())),
    }
}
