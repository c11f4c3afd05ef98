//! Draws the messages that stand at the edges of the window.

use super::info::SketchInfo;
use super::widgets::{GAP, TEXT_SIZE, height_of};
use crate::nannou::prelude::{Color, Draw, Rect, vec2};
use crate::stage::context::Key;
use crate::stage::drawing::{Cut, Label, Rounded};

const CORNER: f32 = 10.0;
const MARGINS: f32 = 3.0 * GAP;
const PROGRESS_HEIGHT: f32 = 6.0;

/// In the top corner of the `room`, for as long as the sketch is paused.
pub fn draw_paused(info: &SketchInfo, room: Rect, draw: &Draw) {
    let theme = info.stage.theme();
    let words = if info.stage.is_touch_screen || info.about.binds(Key::Space) {
        "Paused"
    } else {
        "Paused. Space plays."
    };
    let label = Label::new(words, TEXT_SIZE - 2.0, theme.background).bold();
    let size = vec2(label.width() + MARGINS, label.line_height() + GAP);
    let pill = Rect::from_wh(size).top_right_of(room.pad(GAP));
    Rounded::new(pill, size.y / 2.0)
        .fill(draw, theme.ink)
        .border(draw, theme.background, 1.0);
    label.draw(draw, pill);
}

/// At the bottom of the `room`, with a bar under it while a replay catches up.
pub fn draw_notice(info: &SketchInfo, message: &str, room: Rect, draw: &Draw) {
    let progress = info.catching_up;
    let theme = info.stage.theme();
    let room = room.pad(GAP);
    let widest = room.w() - MARGINS;
    let lines = Label::new(message, TEXT_SIZE + 2.0, theme.background).lines(widest);
    let width = lines
        .iter()
        .map(Label::width)
        .fold(0.0, f32::max)
        .min(widest);
    let bar_room = if progress.is_some() {
        PROGRESS_HEIGHT + GAP
    } else {
        0.0
    };
    let height = height_of(&lines) + bar_room + 2.0 * GAP;
    let card = Rect::from_w_h(width + MARGINS, height).mid_bottom_of(room);
    Rounded::new(card, CORNER).fill(draw, theme.ink);
    let mut inside = card.pad(GAP);
    for line in lines {
        line.draw(draw, inside.cut_top(line.line_height()));
    }
    if let Some(progress) = progress {
        let mut track = inside.cut_bottom(PROGRESS_HEIGHT);
        let corner = PROGRESS_HEIGHT / 2.0;
        Rounded::new(track, corner).border(draw, theme.background, 1.0);
        let done = track.cut_left(track.w() * progress as f32);
        Rounded::new(done, corner).fill(draw, theme.background);
    }
}

/// What went wrong with a sketch's source, over the bottom of its last picture.
pub fn draw_report(mut window: Rect, heading: &str, details: &str, draw: &Draw) {
    const PINK: Color = Color::srgb(1.0, 0.72, 0.68);
    const DARK_RED: Color = Color::srgba(0.16, 0.03, 0.03, 0.93);
    const MOST_LINES: usize = 8;

    let width = window.w() - 4.0 * GAP;
    let mut lines = Label::new(heading, TEXT_SIZE + 3.0, PINK)
        .bold()
        .left()
        .lines(width);
    lines.extend(
        Label::new(details, TEXT_SIZE, Color::WHITE)
            .left()
            .lines(width),
    );
    lines.truncate(MOST_LINES);
    let card = window.cut_bottom(height_of(&lines) + 2.0 * GAP);
    draw.rect().xy(card.xy()).wh(card.wh()).color(DARK_RED);
    let mut inside = card.pad(GAP).pad_left(GAP).pad_right(GAP);
    for line in lines {
        if inside.h() + 0.5 >= line.line_height() {
            line.draw(draw, inside.cut_top(line.line_height()));
        }
    }
}
