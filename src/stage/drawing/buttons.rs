//! How buttons look. They are drawn on the page, so an export shows them as the window does.

use nannou::prelude::*;

use super::{Cut, Label, Rounded};
use crate::stage::controls::{Face, Look};
use crate::stage::{Button, Stage};

const CORNER: f32 = 10.0;
const TEXT_SIZE: f32 = 19.0;

pub(in crate::stage) fn draw_buttons(stage: &Stage, face: &Face, draw: &Draw) {
    let hovered = stage.mouse.and_then(|point| face.button_at(point));
    let ours = || face.buttons.iter().enumerate().filter(|(_, button)| button.look != Look::Own);
    // Shapes first and text after, because nannou starts a new mesh at each change between them.
    for (index, button) in ours() {
        draw_shape(stage, button, hovered == Some(index), draw);
    }
    if let Some(button) = stage.focus().and_then(|index| face.buttons.get(index)) {
        let gap = if button.look == Look::Own { 0.0 } else { 5.0 };
        Rounded::new(stage, button.rect.pad(-gap), CORNER + gap).border(
            draw,
            stage.theme.accent,
            3.5,
        );
    }
    for (_, button) in ours() {
        draw_label(stage, button, draw);
    }
}

fn is_filled(button: &Button) -> bool {
    button.enabled && matches!(button.look, Look::Strong | Look::Switch { on: true })
}

fn draw_shape(stage: &Stage, button: &Button, is_hovered: bool, draw: &Draw) {
    let theme = stage.theme();
    let (fill, border) = match (button.enabled, is_filled(button), is_hovered) {
        (false, ..) => (theme.background, theme.line.mix(&theme.background, 0.55)),
        (_, true, true) => (theme.ink, theme.ink),
        (_, true, false) => (theme.accent, theme.accent),
        (_, false, true) => (theme.highlight, theme.ink),
        (_, false, false) => (theme.surface, theme.line),
    };
    Rounded::new(stage, button.rect, CORNER).fill(draw, fill).border(draw, border, 1.5);
    if button.look == Look::Selection {
        let chevron = [pt2(-6.0, 3.0), pt2(0.0, -3.0), pt2(6.0, 3.0)];
        let draw = draw.xy(button.rect.mid_right() - vec2(20.0, 0.0));
        draw.polyline().weight(2.5).join_round().caps_round().points(chevron).color(theme.ink);
    }
}

fn draw_label(stage: &Stage, button: &Button, draw: &Draw) {
    let theme = stage.theme();
    let mut room = button.rect.pad_left(8.0).pad_right(8.0);
    let label = match button.look {
        _ if !button.enabled => Label::new(&button.label, TEXT_SIZE, theme.line),
        _ if is_filled(button) => Label::new(&button.label, TEXT_SIZE, theme.background).bold(),
        Look::Selection => {
            room.cut_left(6.0);
            room.cut_right(26.0);
            Label::new(&button.label, TEXT_SIZE, theme.ink).left()
        }
        _ => Label::new(&button.label, TEXT_SIZE, theme.ink),
    };
    label.draw(draw, room);
}
