//! Why the puzzle takes the moves that it does: the hops, then the steps, then any number a side.

mod counting;
mod journeys;
pub mod meetings;
mod pattern;

use sketchbook::prelude::*;
use sketchbook::toads::{Counts, Game, pairs_met, pairs_to_meet};

use super::board::arrangement::GAP;
use super::page::layout::Layout;
use super::page::parts::{draw_card, draw_paragraph};
use super::page::words::{self, counted};
use super::play;
use crate::model::{Argument, Model, has_equal_teams_lined_up};
use crate::view::page::plan::is_narrow;

pub fn draw_why(stage: &Stage, model: &Model, layout: &Layout, draw: &Draw) {
    let theme = stage.theme();
    let game = model.game();
    play::draw_headline(stage, model, layout, draw);

    let mut room = layout.below.pad_top(GAP / 2.0);
    let size = (room.h() / 11.0).clamp(21.0, if is_narrow(stage) { 21.0 } else { 29.0 });
    let lines = if is_narrow(stage) { 2.8 } else { 1.8 };
    let sentence = match words::remark(model) {
        Some(remark) if !game.solved() => Label::new(remark, size + 3.0, theme.accent).bold(),
        _ => Label::new(sentence(model), size + 3.0, theme.ink),
    };
    draw_paragraph(sentence, room.cut_bottom(size * lines).pad_top(6.0), draw);

    let argument = model.argument();
    if let Argument::AnyNumber | Argument::AHundred = argument {
        let inside = draw_card(stage, room, "The same count, for any number", size, draw);
        counting::draw_counts(stage, Counts::of(game.start()), argument, inside, draw);
        return;
    }
    let card = if is_narrow(stage) {
        room.cut_top(room.h() * 0.46).pad_bottom(GAP / 2.0)
    } else {
        room.cut_left(room.w() * 0.6).pad_right(GAP)
    };
    if argument == Argument::Steps {
        let inside = draw_card(stage, card, &journeys_heading(&game), size, draw);
        journeys::draw_journeys(stage, &game, inside, draw);
    } else {
        let inside = draw_card(stage, card, &pattern::heading(&game), size, draw);
        pattern::draw_pattern(stage, &game, &model.mind.findings.solution, inside, draw);
    }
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

fn journeys_heading(game: &Game) -> String {
    let counts = Counts::of(game.start());
    let distance = counted(2 * counts.hops + counts.steps, "square");
    if !has_equal_teams_lined_up(game.start()) {
        return format!("The pieces go {distance} in all");
    }
    let each = counted(counts.toads + counts.gap, "square");
    format!("{} pieces × {each} = {distance}", 2 * counts.toads)
}

/// What the pictures show.
fn sentence(model: &Model) -> String {
    let counts = Counts::of(model.game().start());
    match model.argument() {
        Argument::Hops => "Every hop takes one toad past one frog.".to_owned(),
        Argument::Steps => {
            let steps = counted(counts.steps, "step");
            let (hops, by_hops) = (counts.hops, 2 * counts.hops);
            format!("Hops cover {hops} × 2 = {by_hops} of them, which leaves {steps}.")
        }
        argument => counting::conclusion(counts, argument),
    }
}

/// The page in words.
pub fn describe(model: &Model) -> Vec<String> {
    let game = model.game();
    let mut lines = match model.argument() {
        Argument::Hops => vec![pattern::heading(&game), grid_heading(&game)],
        Argument::Steps => vec![grid_heading(&game), journeys_heading(&game)],
        argument => counting::describe(Counts::of(game.start()), argument),
    };
    lines.push(sentence(model));
    lines
}
