//! The path in numbers: each landing, over its guess. It is the evidence, so it is as large as fits.

use sketchbook::classroom::{Mark, how_many_fit};
use sketchbook::hoppers::{Exercise, Game, Hop};
use sketchbook::prelude::*;

use super::layout::small_text;
use crate::model::Model;

const CORNER: f32 = 10.0;
const PADDING: f32 = 6.0;
const HEADING_HEIGHT: f32 = 34.0;
const TALLEST_STRIP: f32 = 180.0;
/// A number's size shrinks from the one to the other as the path grows. Then the oldest go.
const LARGEST_NUMBER: f32 = 64.0;
const SMALLEST_NUMBER: f32 = 26.0;
/// There is room from the start for a worksheet's path and a question mark, so that the first hops
/// do not move the numbers about. A low strip has room for half of that.
const FEWEST_SLOTS: usize = Exercise::GIVEN_HOPS + 2;
/// In number sizes: the width and height of a landing, and the height and size of its guess.
const SLOT: Vec2 = vec2(1.7, 1.35);
const GUESS_HEIGHT: f32 = 0.75;
const GUESS_SIZE: f32 = 0.6;

/// A guess that is being typed, or a level that waits for New Pattern, takes the path's place.
pub fn draw_path(stage: &Stage, model: &Model, room: Rect, draw: &Draw) {
    if room.h() < SLOT.y * SMALLEST_NUMBER {
        return;
    }
    match prompt(model) {
        Some(prompt) => draw_prompt(stage, &prompt, room, draw),
        None => draw_landings(stage, &model.game, room, draw),
    }
}

pub fn prompt(model: &Model) -> Option<String> {
    if let Some(number) = model.typed {
        Some(format!("Press Enter to guess {number}"))
    } else if model.chosen_level != model.game.level() {
        Some(format!("New Pattern starts level {}", model.chosen_level))
    } else {
        None
    }
}

fn draw_prompt(stage: &Stage, prompt: &str, room: Rect, draw: &Draw) {
    let theme = stage.theme();
    Rounded::new(room, CORNER).fill(draw, theme.highlight);
    Label::new(prompt, 28.0, theme.ink)
        .bold()
        .draw(draw, room.pad(8.0));
}

fn draw_landings(stage: &Stage, game: &Game, card: Rect, draw: &Draw) {
    let theme = stage.theme();
    Rounded::new(card, CORNER).fill(draw, theme.shade);
    let mut room = card.pad(PADDING).pad_right(PADDING);
    let has_guesses = game.hops().rev().any(|hop| hop.guess.is_some());
    let is_strip = card.h() < TALLEST_STRIP;
    let fewest = if is_strip {
        FEWEST_SLOTS / 2
    } else {
        FEWEST_SLOTS
    };
    // The start and the question mark each take a slot too.
    let wanted = fewest.max(game.hop_count() + 2);
    let (_, under_heading) = slots(room.pad_top(HEADING_HEIGHT), wanted, has_guesses);
    if !is_strip && under_heading.len() >= wanted {
        let heading = if has_guesses {
            "Its path, over your guesses"
        } else {
            "Its path"
        };
        let heading = Label::new(heading, 24.0, theme.soft_ink).left();
        heading.draw(draw, room.cut_top(HEADING_HEIGHT).pad_left(8.0));
    }

    let (size, slots) = slots(room, wanted, has_guesses);
    let hops = game.latest_hops(slots.len().saturating_sub(2));
    let start = if hops.len() < game.hop_count() {
        "…".to_owned()
    } else {
        hops.first()
            .map_or(game.location(), |hop| hop.from)
            .to_string()
    };
    let mut texts = vec![start];
    texts.extend(hops.iter().map(|hop| hop.to.to_string()));
    for (index, (text, &(mut slot))) in texts.iter().zip(&slots).enumerate() {
        let place = slot.cut_top(SLOT.y * size);
        if index == hops.len() {
            let lit = place.pad(0.05 * size);
            Rounded::new(lit, 0.2 * size).fill(draw, theme.highlight);
        }
        let number = Label::new(text, size, theme.ink).bold();
        number.draw(draw, place);
        let after_number = place.shift_x((place.w() + number.width()) / 2.0);
        let comma = Label::new(",", size, theme.soft_ink).left();
        comma.draw(draw, after_number);
        if index > 0 {
            draw_guess(stage, &hops[index - 1], slot, size, draw);
        }
    }
    if let Some(&(mut slot)) = slots.get(texts.len()) {
        let question_mark = Label::new("?", size, theme.accent).bold();
        question_mark.draw(draw, slot.cut_top(SLOT.y * size));
    }
}

/// The largest size of number at which `room` has the `wanted` slots, and those that it then has.
fn slots(room: Rect, wanted: usize, has_guesses: bool) -> (f32, Vec<Rect>) {
    let mut shape = SLOT;
    if has_guesses {
        shape.y += GUESS_HEIGHT;
    }
    let columns = |size: f32| how_many_fit(room.w(), shape.x * size);
    let rows = |size: f32| how_many_fit(room.h(), shape.y * size);
    let mut size = LARGEST_NUMBER;
    while size > SMALLEST_NUMBER
        && (columns(size) * rows(size) < wanted || shape.y * size > room.h())
    {
        size -= 1.0;
    }
    let table = Rect::from_w_h(room.w(), rows(size) as f32 * shape.y * size).middle_of(room);
    let mut slots = Vec::new();
    for row in table.rows(rows(size), 0.0) {
        slots.extend(row.columns(columns(size), 0.0));
    }
    (size, slots)
}

/// The number that was guessed, with a tick or a cross.
fn draw_guess(stage: &Stage, hop: &Hop, room: Rect, size_of_landing: f32, draw: &Draw) {
    let Some(guess) = hop.guess else {
        return;
    };
    let size = (GUESS_SIZE * size_of_landing).max(small_text(stage));
    let mark = Mark::of(hop.guessed_right());
    let number = Label::new(guess, size, mark.color(stage));
    number.draw(draw, room.shift_x(-0.3 * size));
    let after_number = room.xy() + vec2(number.width() / 2.0 + 0.1 * size, 0.0);
    mark.draw(stage, draw, after_number, 0.55 * size);
}
