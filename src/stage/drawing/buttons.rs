//! How buttons look. They are drawn on the page, so an export shows them as the window does.

use super::Outline;
use super::{Label, Rounded};
use crate::nannou::prelude::*;
use crate::stage::context::{Button, ClassroomStage, ControlList, Look, Stage};
use crate::theme::Theme;

const CORNER: f32 = 10.0;
const TEXT_SIZE: f32 = 19.0;
const FOCUS_GAP: f32 = 5.0;
/// From a button's side to its label, and what a selection box needs besides.
const MARGIN: f32 = 8.0;
const CHEVRON_ROOM: f32 = 32.0;
/// Shorter labels count as this wide, so that "Show" can turn to "Hide" and nothing moves.
const NARROWEST_LABEL: f32 = 52.0;
const CHEVRON: [Point2; 3] = [vec2(-6.0, 3.0), vec2(0.0, -3.0), vec2(6.0, 3.0)];

struct Colors {
    fill: Color,
    border: Color,
    ink: Color,
}

pub fn draw_buttons(stage: &Stage, controls: &ControlList, draw: &Draw) {
    let hovered = stage.mouse.and_then(|point| controls.button_at(point));
    let size = TEXT_SIZE * (stage.finger() / 44.0).sqrt();
    for (index, button) in controls.buttons.iter().enumerate() {
        draw_button(stage, button, hovered == Some(index), size, draw);
    }
    if let Some(button) = stage.focus().and_then(|index| controls.buttons.get(index)) {
        let is_own = button.look == Look::Own;
        let gap = if is_own { 0.0 } else { FOCUS_GAP };
        draw_focus(stage, button.rect, gap, draw);
    }
}

/// A ring round `rect`, reaching `gap` beyond it.
pub fn draw_focus(stage: &Stage, rect: Rect, gap: f32, draw: &Draw) {
    Rounded::new(rect.pad(-gap), CORNER + gap).border(draw, stage.theme().accent, 3.5);
}

pub fn draw_button(stage: &Stage, button: &Button, is_hovered: bool, size: f32, draw: &Draw) {
    if button.look == Look::Own {
        return;
    }
    let rect = button.rect;
    let colors = colors_of(button, is_hovered, stage.theme());
    Rounded::new(rect, CORNER)
        .fill(draw, colors.fill)
        .border(draw, colors.border, 1.5);

    let sizes_high = (1.3 * button.label.lines().count() as f32).max(1.4);
    let label = Label::new(&button.label, size.min(rect.h() / sizes_high), colors.ink);
    let room = rect.pad_left(MARGIN).pad_right(MARGIN);
    if button.look == Look::Selection {
        let at_the_end = draw.xy(rect.mid_right() - vec2(20.0, 0.0));
        Outline::polyline(CHEVRON).stroke(&at_the_end, colors.ink, 2.5);
        label.left().draw(draw, room.pad_left(6.0).pad_right(26.0));
    } else if is_filled(button) && button.enabled {
        label.bold().draw(draw, room);
    } else {
        label.draw(draw, room);
    }
}

/// How wide a button must be for its label, which is measured in bold, as it is when switched on.
pub fn natural_width(button: &Button) -> f32 {
    let label = Label::new(&button.label, TEXT_SIZE, BLACK).bold();
    let width = label.width().max(NARROWEST_LABEL) + 2.0 * MARGIN;
    if button.look == Look::Selection {
        return width + CHEVRON_ROOM;
    }
    width
}

fn is_filled(button: &Button) -> bool {
    matches!(button.look, Look::Strong | Look::Toggle { on: true })
}

fn colors_of(button: &Button, is_hovered: bool, theme: &Theme) -> Colors {
    if !button.enabled {
        Colors {
            fill: theme.background,
            border: theme.line.mix(&theme.background, 0.55),
            ink: theme.line,
        }
    } else if is_filled(button) {
        let fill = if is_hovered { theme.ink } else { theme.accent };
        Colors {
            fill,
            border: fill,
            ink: theme.background,
        }
    } else if is_hovered {
        Colors {
            fill: theme.highlight,
            border: theme.ink,
            ink: theme.ink,
        }
    } else {
        Colors {
            fill: theme.surface,
            border: theme.line,
            ink: theme.ink,
        }
    }
}
