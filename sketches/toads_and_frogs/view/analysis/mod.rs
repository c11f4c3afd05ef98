//! The analysis page: who wins in plain words, then the theory, then the diagrams.

mod stack;
mod tree;

use sketchbook::prelude::*;
use sketchbook::toads::{Prospect, Review, Verdict};

use super::board::values;
use super::page::layout::Layout;
use super::page::notation::{MathLine, Shown, name_of};
use super::page::parts::{draw_card, draw_sentence};
use super::page::words;
use crate::model::{Diagram, Findings, Model};
use crate::view::page::plan::is_narrow;

/// A value of more characters than this would be too small to read.
const LONGEST_VALUE: usize = 90;
const HEADING_SIZE: f32 = 18.0;
const THEORY_SIZE: f32 = 26.0;

pub fn draw_analysis(stage: &Stage, model: &Model, layout: &Layout, diagram: Diagram, draw: &Draw) {
    let theme = stage.theme();
    let first_line = Label::new(verdict(model), 32.0, theme.ink).bold();
    draw_sentence(stage, first_line, layout.title, draw);
    draw_second_line(stage, model, layout.headline, draw);

    let mut room = layout.below.pad_top(4.0);
    if diagram == Diagram::Stack || model.game().is_puzzle() {
        draw_stack_card(stage, model, room, draw);
    } else if diagram == Diagram::Tree {
        draw_tree_card(stage, model, room, draw);
    } else if is_narrow(stage) {
        draw_stack_card(stage, model, room.cut_top(room.h() * 0.4), draw);
        draw_tree_card(stage, model, room.pad_top(8.0), draw);
    } else {
        draw_stack_card(stage, model, room.cut_left(room.w() * 0.36), draw);
        draw_tree_card(stage, model, room.pad_left(12.0), draw);
    }
}

fn draw_stack_card(stage: &Stage, model: &Model, card: Rect, draw: &Draw) {
    let review = &model.mind.findings.review;
    let heading = if review.contains(&Review::ThrewAwayWin) {
        "So far. × threw away a win"
    } else {
        "The game so far"
    };
    let room = draw_card(stage, card, heading, HEADING_SIZE, draw);
    stack::draw_stack(stage, &model.game(), review, room, draw);
}

fn draw_tree_card(stage: &Stage, model: &Model, card: Rect, draw: &Draw) {
    let heading = "The next moves. T or F says who then wins";
    let room = draw_card(stage, card, heading, HEADING_SIZE, draw);
    if let Some(tree) = &model.mind.findings.tree {
        tree::draw_tree(stage, tree, room, draw);
    }
}

fn verdict(model: &Model) -> String {
    let headline = words::headline(model);
    if model.game().is_over() {
        return headline;
    }
    format!("{headline}. {}", forecast(&model.mind.findings))
}

fn forecast(findings: &Findings) -> String {
    if let Some(winner) = findings.winner {
        return format!("{} win with perfect play.", winner.title());
    }
    match findings.prospect {
        Some(Prospect::Solvable { moves_left, .. }) => {
            format!("{} to go.", words::counted(moves_left, "move"))
        }
        Some(Prospect::DeadEnd) => "A dead end.".to_owned(),
        _ if findings.is_complete => "The position is too large to solve.".to_owned(),
        _ => words::THINKING.to_owned(),
    }
}

/// A remark if there is one, or else the outcome and the value.
fn draw_second_line(stage: &Stage, model: &Model, room: Rect, draw: &Draw) {
    let color = stage.theme().accent;
    let mut remark = words::remark(model);
    if remark.is_none() && model.game().is_puzzle() {
        let key = "A tick keeps the puzzle solvable, and a cross leads to a dead end.";
        remark = Some(key.to_owned());
    }
    if let Some(remark) = remark {
        draw_sentence(
            stage,
            Label::new(remark, THEORY_SIZE, color).serif(),
            room,
            draw,
        );
        return;
    }
    let outcome = outcome(&model.mind.findings);
    let value = format!("Value: {}", value(model));
    let lines = if is_narrow(stage) {
        vec![outcome, value]
    } else {
        vec![format!("{outcome}.  {value}")]
    };
    for (place, text) in room.rows(lines.len(), 0.0).into_iter().zip(lines) {
        let size = THEORY_SIZE.min(place.h() * 0.8);
        MathLine::new(text, size, color)
            .font(Font::BOOK)
            .draw(draw, place);
    }
}

fn outcome(findings: &Findings) -> String {
    match findings.outcome {
        Some(outcome) => format!("{} (outcome {outcome})", outcome.in_words()),
        None => format!("Outcome: {}", why_unknown(findings)),
    }
}

fn value(model: &Model) -> String {
    let value = match values::total(model) {
        Shown::Known(value) => value,
        Shown::Hidden => return "?".to_owned(),
        Shown::NotYet | Shown::TooLarge => return why_unknown(&model.mind.findings).to_owned(),
    };
    let text = value.on_screen();
    if text.chars().count() > LONGEST_VALUE {
        return "too long to show".to_owned();
    }
    match name_of(value) {
        Some(words) => format!("{text} ({words})"),
        None => text,
    }
}

fn why_unknown(findings: &Findings) -> &'static str {
    if findings.is_complete {
        "too large to work out"
    } else {
        "not known yet"
    }
}

/// The page in words.
pub fn describe(model: &Model) -> Vec<String> {
    let findings = &model.mind.findings;
    let game = model.game();
    let mut lines = Vec::new();
    if !game.is_over() {
        lines.push(forecast(findings));
    }
    if !game.is_puzzle() {
        lines.push(format!("{}.", outcome(findings)));
        lines.push(format!("Value: {}.", values::total(model).spoken()));
    }
    for (legal, verdict) in &findings.verdicts {
        let result = match (verdict, game.is_puzzle()) {
            (Verdict::Wins, false) => "wins",
            (Verdict::Loses, false) => "loses",
            (Verdict::Wins, true) => "keeps the puzzle solvable",
            (Verdict::Loses, true) => "leads to a dead end",
            (Verdict::Unknown, _) => "is too hard to judge",
        };
        lines.push(format!("The move from square {} {result}.", legal.from + 1));
    }
    for (number, review) in (1..).zip(&findings.review) {
        if *review == Review::ThrewAwayWin {
            lines.push(format!("Move {number} threw away a win."));
        }
    }
    lines
}
