//! Every position that can follow from the board, with the values filled in from the leaves.

mod layout;

use sketchbook::prelude::*;
use sketchbook::toads::{Move, Node, ValueTree};

use super::board::creatures::skin_color;
use super::page::notation::{MathLine, Shown, draw_stroke};
use super::page::parts::{SMALLEST_TEXT, draw_paragraph, draw_small_board};
use super::page::plan::is_narrow;
use super::page::words::{self, counted};
use super::speech::piece_name;
use super::why_value::reason;
use crate::model::Model;
use layout::Place;

const KEY_SIZE: f32 = 22.0;
const SENTENCE_SIZE: f32 = 25.0;
/// These are in cells of a small board.
const EQUATION_SIZE: f32 = 0.68;
const MOVE_SIZE: f32 = 0.42;
const ARROW_WEIGHT: f32 = 0.07;
const BARB: f32 = 0.15;
/// How far down an arrow turns sideways, as a share of its fall.
const ELBOW: f32 = 0.3;

pub fn draw_value_tree(stage: &Stage, model: &Model, mut room: Rect, draw: &Draw) {
    let theme = stage.theme();
    let sentence = Label::new(sentence(model), SENTENCE_SIZE, theme.ink);
    let Some(tree) = &model.mind.findings.value_tree else {
        draw_paragraph(sentence, room, draw);
        return;
    };
    let lines = if is_narrow(stage) { 3.0 } else { 2.1 };
    let foot = room.cut_bottom(lines * sentence.line_height());
    draw_paragraph(sentence, foot, draw);
    let key = Label::new(reason::KEY, KEY_SIZE, theme.soft_ink);
    let key_room = room.cut_top(key.line_height());
    let places = layout::places(tree, room.pad_top(10.0).pad_bottom(8.0));
    let filled = model.values_filled();
    match tree.nodes()[..filled].last() {
        // A crowded tree has only values, so the latest equation goes above it.
        Some(latest) if !places[0].has_working => {
            let text = equation(latest, Shown::Known(&latest.explanation.value));
            MathLine::new(text, KEY_SIZE, theme.accent).draw(draw, key_room);
        }
        _ => key.draw(draw, key_room),
    }
    for (index, (node, place)) in tree.nodes().iter().zip(&places).enumerate() {
        for &(made, option) in &node.options {
            draw_arrow(stage, made, place.foot, places[option].board, draw);
        }
        draw_small_board(stage, node.board, landed_on(tree, index), place.board, draw);
        if index + 1 == filled {
            Rounded::new(place.board.pad(-3.0), 4.0).border(draw, theme.accent, 4.0);
            draw_equation(
                node,
                Shown::Known(&node.explanation.value),
                theme.accent,
                place,
                draw,
            );
        } else if index < filled {
            draw_equation(
                node,
                Shown::Known(&node.explanation.value),
                theme.ink,
                place,
                draw,
            );
        } else if index == filled {
            draw_equation(node, Shown::Hidden, theme.soft_ink, place, draw);
        }
    }
}

/// The square where a piece landed, in the move that led to the node at `index`.
fn landed_on(tree: &ValueTree, index: usize) -> Option<usize> {
    let mut options = tree.nodes().iter().flat_map(|node| &node.options);
    let (made, _) = options.find(|(_, option)| *option == index)?;
    Some(made.to)
}

/// Such as `{ 0 | 1 } = 1/2`.
fn equation(node: &Node, value: Shown) -> String {
    format!("{} = {}", reason::braces(&node.explanation), value.text())
}

/// Draws the equation, or the value alone where that would be too small to read.
fn draw_equation(node: &Node, value: Shown, color: Color, place: &Place, draw: &Draw) {
    let size = SMALLEST_TEXT.max(EQUATION_SIZE * place.board.h());
    let mut line = MathLine::new(equation(node, value), size, color);
    if !place.has_working || !line.is_legible_in(place.equation.w()) {
        line = MathLine::new(value.text(), size, color);
    }
    let mut room = place.equation;
    if room.left() > place.board.right() {
        // Beside its board it keeps close, so that it is not read with the next.
        room = room.cut_left(line.width());
    }
    line.draw(draw, room);
}

/// An arrow from a position down to one of its options, with the mover's name beside it.
fn draw_arrow(stage: &Stage, made: Move, from: Point2, option: Rect, draw: &Draw) {
    let cell = option.h();
    let color = skin_color(stage, made.side());
    let tip = option.mid_top() + vec2(0.0, BARB * cell);
    let elbow = from.y + (option.top() - from.y) * ELBOW;
    let shaft = [from, pt2(from.x, elbow), pt2(tip.x, elbow), tip];
    let barbs = [vec2(-BARB, BARB), Vec2::ZERO, vec2(BARB, BARB)].map(|barb| tip + barb * cell);
    draw_stroke(draw, &shaft, ARROW_WEIGHT * cell, color);
    draw_stroke(draw, &barbs, ARROW_WEIGHT * cell, color);

    let size = SMALLEST_TEXT.max(MOVE_SIZE * cell);
    let room = Rect::from_corners(pt2(tip.x + 2.0 * BARB * cell, elbow), option.top_right());
    let name = Label::new(piece_name(Some(made.side())), size, stage.theme().ink).left();
    if room.h() >= size {
        name.draw(draw, room.pad_right(-cell));
    }
}

/// Why the latest value is what it is.
fn sentence(model: &Model) -> String {
    let Some(tree) = &model.mind.findings.value_tree else {
        let most = ValueTree::MAX_POSITIONS;
        return format!("This tree has more than {most} positions. Set up a shorter row.");
    };
    let Some(latest) = tree.nodes()[..model.values_filled()].last() else {
        return "Each arrow is one move. Begin where nobody can move: what is that worth?"
            .to_owned();
    };
    let explanation = &latest.explanation;
    let mut sentences = Vec::from_iter(reason::what_simplest_means(explanation));
    sentences.push(reason::reason(explanation));
    if latest.depth == 0 {
        let meaning = words::meaning(explanation.value.outcome(), &model.game().restarted());
        sentences.push(format!("The value {meaning}"));
    }
    sentences.join(" ")
}

/// The page in words: the latest step first, and then each position from the leaves up.
pub fn describe(model: &Model) -> Vec<String> {
    let mut lines = vec![sentence(model)];
    let Some(tree) = &model.mind.findings.value_tree else {
        return lines;
    };
    let positions = counted(tree.nodes().len(), "position");
    lines.push(format!("The tree has {positions}. The last is the start."));
    for (index, node) in tree.nodes().iter().enumerate() {
        let squares = Vec::from_iter(node.board.squares().map(piece_name)).join(", ");
        let mut line = format!("Position {}: {squares}.", index + 1);
        for (made, option) in &node.options {
            let piece = piece_name(Some(made.side()));
            line += &format!(" A {piece} can move to position {}.", option + 1);
        }
        if index < model.values_filled() {
            line += &format!(" Value: {}.", node.explanation.value.spoken());
        }
        lines.push(line);
    }
    lines
}
