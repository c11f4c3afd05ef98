//! How buttons look. They are drawn on the page, so an export shows them as the window does.

use crate::nannou::prelude::*;

use super::mark::draw_bent_line;
use super::{Label, Rounded};
use crate::stage::context::{Button, ControlList, Look, Stage};

const CORNER: f32 = 10.0;
const TEXT_SIZE: f32 = 19.0;

pub fn draw_buttons(stage: &Stage, controls: &ControlList, draw: &Draw) {
    let hovered = stage.mouse.and_then(|point| controls.button_at(point));
    for (index, button) in controls.buttons.iter().enumerate() {
        draw_button(
            stage,
            button,
            hovered == Some(index),
            TEXT_SIZE * (stage.finger() / 44.0).sqrt(),
            draw,
        );
    }
    if let Some(button) = stage.focus().and_then(|index| controls.buttons.get(index)) {
        draw_focus(
            stage,
            button.rect,
            if button.look == Look::Own { 0.0 } else { 5.0 },
            draw,
        );
    }
}

/// A ring round `rect`, reaching `gap` beyond it.
pub fn draw_focus(stage: &Stage, rect: Rect, gap: f32, draw: &Draw) {
    Rounded::new(rect.pad(-gap), CORNER + gap).border(draw, stage.theme().accent, 3.5);
}

pub fn draw_button(stage: &Stage, button: &Button, is_hovered: bool, size: f32, draw: &Draw) {
    let (
        theme,
        Button {
            rect,
            label,
            look,
            enabled,
            ..
        },
    ) = (stage.theme(), button);
    let is_filled = matches!(look, Look::Strong | Look::Switch { on: true });
    let (fill, border, ink) = match (enabled, is_filled, is_hovered) {
        _ if *look == Look::Own => return,
        (false, ..) => (
            theme.background,
            theme.line.mix(&theme.background, 0.55),
            theme.line,
        ),
        (_, true, true) => (theme.ink, theme.ink, theme.background),
        (_, true, false) => (theme.accent, theme.accent, theme.background),
        (_, false, true) => (theme.highlight, theme.ink, theme.ink),
        (_, false, false) => (theme.surface, theme.line, theme.ink),
    };
    Rounded::new(*rect, CORNER)
        .fill(draw, fill)
        .border(draw, border, 1.5);

    let size = size.min(rect.h() / (1.3 * label.lines().count() as f32).max(1.4));
    let (label, room) = (
        Label::new(label, size, ink),
        rect.pad_left(8.0).pad_right(8.0),
    );
    if *look == Look::Selection {
        let chevron = [pt2(-6.0, 3.0), pt2(0.0, -3.0), pt2(6.0, 3.0)];
        let at_the_end = draw.xy(rect.mid_right() - vec2(20.0, 0.0));
        draw_bent_line(&at_the_end, chevron, 2.5, ink);
        label.left().draw(draw, room.pad_left(6.0).pad_right(26.0));
    } else {
        if is_filled && *enabled {
            label.bold()
        } else {
            label
        }
        .draw(draw, room);
    }
}
