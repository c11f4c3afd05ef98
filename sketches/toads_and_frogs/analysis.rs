//! The analysis page: who wins in plain words, then the theory, then the diagrams.

use nannou::prelude::*;
use sketchbook::stage::{Cut, Label, Rounded, Stage};
use sketchbook::toads::{Game, Mode, Prospect};

use crate::diagrams::{self, Diagram};
use crate::layout::Layout;
use crate::thinking::Findings;
use crate::{Model, words};

/// A value longer than this would be too small to read.
const LONGEST_VALUE: usize = 90;

pub fn draw_analysis(stage: &Stage, model: &Model, layout: &Layout, diagram: Diagram, draw: &Draw) {
    let (theme, game, findings) = (stage.theme(), model.history.now(), &model.mind.findings);
    Label::new(verdict(model), 32.0, theme.ink).bold().draw(draw, layout.title);
    let second_line = words::remark(model).unwrap_or_else(|| theory(game, findings));
    Label::new(second_line, 26.0, theme.accent).serif().draw(draw, layout.headline);

    let card = |rect: Rect, heading: &str| {
        Rounded::new(stage, rect, 12.0).fill(draw, theme.surface).border(draw, theme.line, 1.0);
        let mut inside = rect.pad(8.0).pad_left(6.0).pad_right(6.0);
        Label::new(heading, 18.0, theme.soft_ink).bold().left().draw(draw, inside.cut_top(22.0));
        inside.pad_top(4.0)
    };
    let stack = |rect| {
        diagrams::draw_stack(
            stage,
            game,
            &findings.review,
            card(rect, "The game so far. × threw away a win"),
            draw,
        )
    };
    let tree = |rect| {
        let inside = card(rect, "The next moves. T or F says who then wins");
        findings.tree.as_ref().inspect(|tree| diagrams::draw_tree(stage, tree, inside, draw));
    };
    let mut room = layout.below.pad_top(4.0);
    match diagram {
        _ if game.mode() == Mode::Puzzle => stack(room),
        Diagram::Stack => stack(room),
        Diagram::Tree => tree(room),
        Diagram::Both => {
            stack(room.cut_left(room.w() * 0.42));
            tree(room.pad_left(12.0));
        }
    }
}

fn verdict(model: &Model) -> String {
    let (game, findings) = (model.history.now(), &model.mind.findings);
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
    let unknown = if findings.is_complete { "too large to work out" } else { "not known yet" };
    let outcome = findings.outcome.map_or(format!("Outcome: {unknown}"), |outcome| {
        format!("{} (outcome {outcome})", outcome.in_words())
    });
    // The fonts have the typewriter's star, not the mathematician's.
    let value = match findings.value.as_ref().map(|value| value.on_screen().replace('∗', "*")) {
        Some(value) if value.chars().count() > LONGEST_VALUE => {
            "too long to show; --print has it".to_owned()
        }
        Some(value) => value,
        None => unknown.to_owned(),
    };
    format!("{outcome}.  Value: {value}")
}
