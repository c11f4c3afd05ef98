//! The strip that shows each of the latest landings over its guess.

use sketchbook::classroom::{Mark, how_many_fit};
use sketchbook::hoppers::{Game, Hop};
use sketchbook::prelude::*;

use crate::model::Model;

const CORNER: f32 = 10.0;
const COLUMN_WIDTH: f32 = 46.0;

/// A guess that is being typed, or a level that waits for New Pattern, takes the strip over.
pub fn draw_record(stage: &Stage, model: &Model, room: Rect, draw: &Draw) {
    if let Some(number) = model.typed {
        let prompt = format!("Press Enter to guess {number}");
        draw_prompt(stage, &prompt, room, draw);
    } else if model.chosen_level != model.game.level() {
        let prompt = format!("New Pattern starts level {}", model.chosen_level);
        draw_prompt(stage, &prompt, room, draw);
    } else {
        draw_hops(stage, &model.game, room, draw);
    }
}

fn draw_prompt(stage: &Stage, prompt: &str, room: Rect, draw: &Draw) {
    let theme = stage.theme();
    Rounded::new(room, CORNER).fill(draw, theme.highlight);
    Label::new(prompt, 28.0, theme.ink)
        .bold()
        .draw(draw, room.pad(8.0));
}

fn draw_hops(stage: &Stage, game: &Game, strip: Rect, draw: &Draw) {
    let theme = stage.theme();
    Rounded::new(strip, CORNER).fill(draw, theme.shade);
    let mut room = strip.pad(3.0).pad_left(10.0);
    let rows = room.cut_left(62.0).rows(2, 0.0);
    Label::new("Hopper", 17.0, theme.soft_ink)
        .left()
        .draw(draw, rows[0]);
    Label::new("Guess", 17.0, theme.soft_ink)
        .left()
        .draw(draw, rows[1]);

    // The first column has where the oldest of the hops began.
    let columns = how_many_fit(room.w(), COLUMN_WIDTH);
    let hops = game.latest_hops(columns - 1);
    let start = hops.first().map_or(game.location(), |hop| hop.from);
    let rows = room.cut_left(COLUMN_WIDTH).rows(2, 0.0);
    Label::new(start, 26.0, theme.ink)
        .bold()
        .draw(draw, rows[0]);
    for hop in hops {
        let rows = room.cut_left(COLUMN_WIDTH).rows(2, 0.0);
        Label::new(hop.to, 26.0, theme.ink)
            .bold()
            .draw(draw, rows[0]);
        draw_guess(stage, &hop, rows[1], draw);
    }
}

/// The number that was guessed, with a tick or a cross.
fn draw_guess(stage: &Stage, hop: &Hop, room: Rect, draw: &Draw) {
    let Some(guess) = hop.guess else {
        return;
    };
    let mark = Mark::of(hop.guessed_right());
    let number = Label::new(guess, 22.0, mark.color(stage));
    number.draw(draw, room.shift_x(-4.0));
    let after_number = room.xy() + vec2(number.width() / 2.0 + 3.0, 0.0);
    mark.draw(stage, draw, after_number, 11.0);
}
