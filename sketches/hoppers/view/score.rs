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

pub fn draw_score(stage: &Stage, game: &Game, panel: Rect, draw: &Draw) {
    let theme = stage.theme();
    let mut panel = Rect::from_w_h(panel.w(), 350.0).middle_of(panel);
    Label::new("Hoppers", 64.0, theme.ink).serif().draw(draw, panel.cut_top(86.0));
    let level = format!("Playing level {}: {}", game.level(), game.level().description());
    Label::new(level, 23.0, theme.soft_ink).draw(draw, panel.cut_top(34.0));
    Label::new("Where will it hop next?", 36.0, theme.accent)
        .bold()
        .draw(draw, panel.cut_top(100.0));

    let counters = game.counters();
    let tiles = [
        ("Guesses", counters.total),
        ("Wrong in a row", counters.incorrect),
        ("Right in a row", counters.streak),
    ];
    for (tile, (name, count)) in panel.columns(3, 12.0).into_iter().zip(tiles) {
        Rounded::new(stage, tile, 14.0).fill(draw, theme.shade);
        let mut inside = tile.pad(10.0);
        Label::new(name, 20.0, theme.soft_ink).draw(draw, inside.cut_bottom(34.0));
        Label::new(count, 56.0, theme.ink).bold().draw(draw, inside);
    }
}

/// The line under the panel: the guess being typed, or a level that is waiting for New Pattern.
pub fn draw_prompt(stage: &Stage, model: &Model, room: Rect, draw: &Draw) {
    let theme = stage.theme();
    let text = match model.typed {
        Some(number) => format!("Press Enter to guess {number}"),
        None if model.class.chosen_level != model.history.now().level() => {
            format!("Level {} starts when you press New Pattern", model.class.chosen_level)
        }
        None => return,
    };
    Rounded::new(stage, room, 10.0).fill(draw, theme.highlight);
    Label::new(text, 24.0, theme.ink).bold().draw(draw, room.pad(4.0));
}

/// The latest hops, each over its guess. It holds nothing that the player has not seen.
pub fn draw_record(stage: &Stage, game: &Game, room: Rect, draw: &Draw) {
    const COLUMN: f32 = 64.0;
    let theme = stage.theme();
    Rounded::new(stage, room, 10.0).fill(draw, theme.shade);
    let mut room = room.pad(3.0).pad_left(10.0);
    let names = room.cut_left(88.0).rows(2, 0.0);
    Label::new("Hopper", 20.0, theme.soft_ink).left().draw(draw, names[0]);
    Label::new("Guess", 20.0, theme.soft_ink).left().draw(draw, names[1]);

    let columns = (room.w() / COLUMN) as usize;
    let mut latest: Vec<_> = game.hops().rev().take(columns - 1).collect();
    latest.reverse();
    let start = latest.first().map_or(game.location(), |hop| hop.from);
    Label::new(start, 26.0, theme.ink).bold().draw(draw, room.cut_left(COLUMN).rows(2, 0.0)[0]);
    for hop in latest {
        let column = room.cut_left(COLUMN).rows(2, 0.0);
        Label::new(hop.to, 26.0, theme.ink).bold().draw(draw, column[0]);
        let Some(guess) = hop.guess else { continue };
        let (mark, color) =
            if hop.guessed_right() { (Mark::Tick, theme.good) } else { (Mark::Cross, theme.bad) };
        let number = Label::new(guess, 26.0, color);
        number.draw(draw, column[1]);
        mark.draw(stage, draw, column[1].xy() + vec2(number.width() / 2.0 + 9.0, 0.0), 13.0);
    }
}
