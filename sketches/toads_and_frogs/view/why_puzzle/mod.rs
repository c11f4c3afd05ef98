//! Why the puzzle takes the moves that it does: their pattern, and the pairs that have met.

pub mod meetings;
mod pattern;

use sketchbook::prelude::*;
use sketchbook::toads::{Board, Counts, Game, Side, pairs_met, pairs_to_meet};

use super::board::arrangement::GAP;
use super::page::layout::Layout;
use super::page::parts::{draw_card, draw_paragraph};
use super::page::words::{self, counted};
use super::play;
use crate::model::Model;

pub fn draw_why(stage: &Stage, model: &Model, layout: &Layout, draw: &Draw) {
    let theme = stage.theme();
    let game = model.game();
    play::draw_headline(stage, model, layout, draw);

    let mut room = layout.below.pad_top(GAP / 2.0);
    let size = (room.h() / 11.0).clamp(21.0, if stage.is_upright() { 21.0 } else { 29.0 });
    let lines = if stage.is_upright() { 2.8 } else { 1.8 };
    let between = if stage.is_upright() { "\n" } else { " " };
    let sentence = match words::remark(model) {
        Some(remark) if !game.solved() => Label::new(remark, size + 3.0, theme.accent).bold(),
        _ => Label::new(sentences(&game).join(between), size + 3.0, theme.ink),
    };
    draw_paragraph(sentence, room.cut_bottom(size * lines).pad_top(6.0), draw);

    let pattern_card = if stage.is_upright() {
        room.cut_top(room.h() * 0.46).pad_bottom(GAP / 2.0)
    } else {
        room.cut_left(room.w() * 0.6).pad_right(GAP)
    };
    let inside = draw_card(stage, pattern_card, &pattern::heading(&game), size, draw);
    pattern::draw_pattern(stage, &game, &model.mind.findings.solution, inside, draw);
    let inside = draw_card(stage, room, &grid_heading(&game), size, draw);
    meetings::draw_grid(stage, &game, inside, draw);
}

fn grid_heading(game: &Game) -> String {
    let counts = Counts::of(game.start());
    let pairs = pairs_to_meet(game.start()).len();
    if game.solved() && pairs == counts.toads * counts.frogs {
        let toads = counted(counts.toads, "toad");
        let frogs = counted(counts.frogs, "frog");
        return format!("{toads} × {frogs} = {}", counted(pairs, "hop"));
    }
    format!("Pairs that have met: {}", pairs_met(game).len())
}

/// Once the puzzle is solved, this accounts for the steps.
fn sentences(game: &Game) -> Vec<String> {
    if !game.solved() {
        return vec!["Every hop takes one toad past one frog.".to_owned()];
    }
    let counts = Counts::of(game.start());
    let by_hops = 2 * counts.hops;
    let distance = by_hops + counts.steps;
    let pieces = counts.toads + counts.frogs;
    let journey = if has_equal_teams_lined_up(game.start()) {
        let each = counted(counts.toads + counts.gap, "square");
        format!("{pieces} pieces × {each} = {distance}.")
    } else {
        format!("The pieces go {} in all.", counted(distance, "square"))
    };
    let steps = counted(counts.steps, "step");
    let rest = format!(
        "Hops cover {} × 2 = {by_hops}, which leaves {steps}.",
        counts.hops
    );
    vec![journey, rest]
}

/// On such a board every piece has equally far to go.
fn has_equal_teams_lined_up(board: Board) -> bool {
    let a_side = board.count(Some(Side::Toads));
    Board::lined_up(a_side, board.count(None), a_side) == Ok(board)
}

/// The page in words, for a screen reader.
pub fn describe(game: &Game) -> String {
    format!(
        "{}. {}. {}",
        pattern::heading(game),
        grid_heading(game),
        sentences(game).join(" ")
    )
}
