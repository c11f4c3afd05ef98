//! The panel of a plain game: its name, the question and the score.

use sketchbook::classroom::ClassroomStage;
use sketchbook::hoppers::Game;
use sketchbook::prelude::*;

use super::layout::small_text;

const COUNTERS_HEIGHT: f32 = 68.0;
const QUESTION_HEIGHT: f32 = 46.0;
const HINT_HEIGHT: f32 = 28.0;
const NAME_HEIGHT: f32 = 72.0;
const LEVEL_HEIGHT: f32 = 30.0;

/// What has no room, as on a phone, is left out. A lesson has a title and a question of its own.
pub fn draw_score(stage: &Stage, game: &Game, mut room: Rect, draw: &Draw) {
    if stage.is_in_lesson() {
        let middle = Rect::from_w_h(room.w(), COUNTERS_HEIGHT).middle_of(room);
        draw_counters(stage, game, middle, draw);
        return;
    }
    let theme = stage.theme();
    draw_counters(stage, game, room.cut_bottom(COUNTERS_HEIGHT), draw);
    if room.h() > NAME_HEIGHT + LEVEL_HEIGHT + QUESTION_HEIGHT {
        let name = Label::new("Hoppers", 56.0, theme.ink).serif();
        name.draw(draw, room.cut_top(NAME_HEIGHT));
        let level = Label::new(game.description(), 23.0, theme.soft_ink);
        level.draw(draw, room.cut_top(LEVEL_HEIGHT));
    }
    if stage.is_new() && room.h() > QUESTION_HEIGHT + HINT_HEIGHT {
        let hint = stage.for_device("Click your guess. F1: help");
        let line = room.cut_bottom(HINT_HEIGHT + 8.0).cut_top(HINT_HEIGHT);
        Label::new(hint, 23.0, theme.ink).draw(draw, line);
    }
    if room.h() > QUESTION_HEIGHT {
        let question = Label::new("Where will it hop next?", 36.0, theme.accent);
        question.bold().draw(draw, room);
    }
}

fn draw_counters(stage: &Stage, game: &Game, room: Rect, draw: &Draw) {
    let columns = room.columns(3, 12.0);
    let counters = game.counters();
    draw_counter(stage, "Guesses", counters.total, columns[0], draw);
    draw_counter(
        stage,
        "Wrong in a row",
        counters.incorrect,
        columns[1],
        draw,
    );
    draw_counter(stage, "Right in a row", counters.streak, columns[2], draw);
}

fn draw_counter(stage: &Stage, name: &str, count: u64, mut room: Rect, draw: &Draw) {
    let theme = stage.theme();
    Label::new(name, small_text(stage) + 1.0, theme.soft_ink).draw(draw, room.cut_bottom(28.0));
    Label::new(count, 36.0, theme.ink).bold().draw(draw, room);
}
