//! The panel of a plain game: its name, the question and the score.

use sketchbook::hoppers::Game;
use sketchbook::prelude::*;

const TALLEST: f32 = 330.0;
/// With less room than this above the score, as on a phone, the heading is left out.
const ROOM_FOR_HEADING: f32 = 200.0;

pub fn draw_score(stage: &Stage, game: &Game, panel: Rect, draw: &Draw) {
    let theme = stage.theme();
    let mut room = Rect::from_w_h(panel.w(), panel.h().min(TALLEST)).middle_of(panel);
    let columns = room.cut_bottom(74.0).columns(3, 12.0);
    if room.h() > ROOM_FOR_HEADING {
        Label::new("Hoppers", 56.0, theme.ink)
            .serif()
            .draw(draw, room.cut_top(80.0));
        Label::new(game.description(), 23.0, theme.soft_ink).draw(draw, room.cut_top(34.0));
    }
    if stage.is_new() {
        let line = room.cut_bottom(room.h() * 0.4).cut_top(30.0);
        let hint = stage.for_device("Click your guess. F1: help");
        Label::new(hint, 23.0, theme.ink).draw(draw, line);
    }
    Label::new("Where will it hop next?", 36.0, theme.accent)
        .bold()
        .draw(draw, room);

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
    Label::new(name, 18.0, theme.soft_ink).draw(draw, room.cut_bottom(28.0));
    Label::new(count, 36.0, theme.ink).bold().draw(draw, room);
}
