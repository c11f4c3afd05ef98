//! What the player has seen and done: the score, the prompt and the record of hops.

use sketchbook::hoppers::Game;
use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Cut, Label, Mark, Rounded, Stage};

use crate::Model;

pub fn title(model: &Model) -> String {
    let game = model.history.now();
    let (level, total) = (game.level(), game.counters().total);
    format!(
        "Hoppers: level {level}, at {}, {total} guess{}",
        game.location(),
        if total == 1 { "" } else { "es" }
    )
}

/// For a screen reader. It holds nothing that the player has not seen.
pub fn status(model: &Model) -> String {
    let game = model.history.now();
    let latest: Vec<_> = game
        .hops()
        .rev()
        .take(12)
        .rev()
        .map(|hop| hop.from.to_string())
        .collect();
    let before = if latest.is_empty() {
        String::new()
    } else {
        format!(" Before that it was at {}.", latest.join(", "))
    };
    format!("{}.{before}", title(model))
}

pub fn draw_score(stage: &Stage, game: &Game, panel: Rect, draw: &Draw) {
    let (theme, counters) = (stage.theme(), game.counters());
    let mut panel = Rect::from_w_h(panel.w(), panel.h().min(330.0)).middle_of(panel);
    let score = panel.cut_bottom(74.0);
    if panel.h() > 200.0 {
        Label::new("Hoppers", 56.0, theme.ink)
            .serif()
            .draw(draw, panel.cut_top(80.0));
        let level = format!("Level {}: {}", game.level(), game.level().description());
        Label::new(level, 23.0, theme.soft_ink).draw(draw, panel.cut_top(34.0));
    }
    if stage.is_new() {
        let welcome = Label::new("Click your guess. F1: help", 23.0, theme.ink);
        welcome.draw(draw, panel.cut_bottom(panel.h() * 0.4).cut_top(30.0));
    }
    Label::new("Where will it hop next?", 36.0, theme.accent)
        .bold()
        .draw(draw, panel);
    let counts = [
        ("Guesses", counters.total),
        ("Wrong in a row", counters.incorrect),
        ("Right in a row", counters.streak),
    ];
    for (mut column, (name, count)) in score.columns(3, 12.0).into_iter().zip(counts) {
        Label::new(name, 18.0, theme.soft_ink).draw(draw, column.cut_bottom(28.0));
        Label::new(count, 36.0, theme.ink).bold().draw(draw, column);
    }
}

/// The guess being typed, or a level that is waiting for New Pattern, or else the latest hops.
pub fn draw_record(stage: &Stage, model: &Model, room: Rect, draw: &Draw) {
    let (theme, game, level) = (stage.theme(), model.history.now(), model.class.chosen_level);
    let text = match model.typed {
        Some(number) => format!("Press Enter to guess {number}"),
        None if level != game.level() => format!("New Pattern starts level {level}"),
        None => return draw_hops(stage, game, room, draw),
    };
    Rounded::new(room, 10.0).fill(draw, theme.highlight);
    Label::new(text, 28.0, theme.ink)
        .bold()
        .draw(draw, room.pad(8.0));
}

/// Each hop over its guess.
fn draw_hops(stage: &Stage, game: &Game, room: Rect, draw: &Draw) {
    const COLUMN: f32 = 46.0;
    let theme = stage.theme();
    Rounded::new(room, 10.0).fill(draw, theme.shade);
    let mut room = room.pad(3.0).pad_left(10.0);
    let names = room.cut_left(62.0).rows(2, 0.0);
    Label::new("Hopper", 17.0, theme.soft_ink)
        .left()
        .draw(draw, names[0]);
    Label::new("Guess", 17.0, theme.soft_ink)
        .left()
        .draw(draw, names[1]);

    let columns = (room.w() / COLUMN) as usize;
    let mut latest: Vec<_> = game.hops().rev().take(columns - 1).collect();
    latest.reverse();
    let start = latest.first().map_or(game.location(), |hop| hop.from);
    Label::new(start, 26.0, theme.ink)
        .bold()
        .draw(draw, room.cut_left(COLUMN).rows(2, 0.0)[0]);
    for hop in latest {
        let column = room.cut_left(COLUMN).rows(2, 0.0);
        Label::new(hop.to, 26.0, theme.ink)
            .bold()
            .draw(draw, column[0]);
        let Some(guess) = hop.guess else { continue };
        let (mark, color) = if hop.guessed_right() {
            (Mark::Tick, theme.good)
        } else {
            (Mark::Cross, theme.bad)
        };
        let number = Label::new(guess, 22.0, color);
        number.draw(draw, column[1].shift_x(-4.0));
        mark.draw(
            stage,
            draw,
            column[1].xy() + vec2(number.width() / 2.0 + 3.0, 0.0),
            11.0,
        );
    }
}
