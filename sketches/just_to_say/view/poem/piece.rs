//! Draws one piece of a line, with its padlock and its hint.

use sketchbook::prelude::*;

use super::lines::{HINT_SIZE, PADLOCK_WIDTH, Piece, width_of};

/// The text size that the padlock is drawn for.
const PADLOCK_SIZE: f32 = 22.0;

pub fn draw_piece(stage: &Stage, piece: &Piece, rect: Rect, size: f32, color: Color, draw: &Draw) {
    let theme = stage.theme();
    let Some(filling) = &piece.filling else {
        draw_text(&piece.text, rect, size, color, draw);
        return;
    };
    if !filling.is_hidden {
        draw_text(&piece.text, rect, size, color, draw);
    }
    if filling.has_padlock {
        let after_word = vec2(width_of(&piece.text) + PADLOCK_WIDTH * 0.6, -0.1);
        let centre = rect.mid_left() + after_word * size;
        draw_padlock(theme.soft_ink, &draw.xy(centre).scale(size / PADLOCK_SIZE));
    }
    if let Some(hint) = &filling.hint {
        draw_hint(theme, hint, rect, size, draw);
    }
}

fn draw_text(text: &str, rect: Rect, size: f32, color: Color, draw: &Draw) {
    // A label shrinks to fit its box, so the box is a little wider than the text.
    let room = rect.pad_right(-0.02 * rect.w());
    Label::new(text, size, color)
        .serif()
        .left()
        .draw(draw, room);
}

/// A rule under the word, and the hint under that.
fn draw_hint(theme: &Theme, hint: &str, rect: Rect, size: f32, draw: &Draw) {
    let rule = rect.y() - size * 0.62;
    draw.line()
        .points(pt2(rect.left(), rule), pt2(rect.right(), rule))
        .weight(size / 18.0)
        .color(theme.line);
    let under = Rect::from_x_y_w_h(rect.x(), rule - size * 0.48, rect.w() + 0.5, size);
    let label = Label::new(hint, size * HINT_SIZE, theme.ink);
    label.bold().left().draw(draw, under);
}

fn draw_padlock(color: Color, draw: &Draw) {
    let shackle = Rect::from_x_y_w_h(0.0, 2.5, 8.0, 12.0);
    let body = Rect::from_x_y_w_h(0.0, -1.5, 11.0, 8.5);
    Rounded::new(shackle, 4.0).border(draw, color, 1.6);
    Rounded::new(body, 1.5).fill(draw, color);
}
