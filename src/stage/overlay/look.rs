//! Draws panels and notices.

use crate::nannou::prelude::*;

use super::Subject;
use super::field::Field;
use super::panel::Panel;
use super::rows::{GAP, Kind, Style, TEXT_SIZE};
use crate::stage::context::{Button, Command, Look, Stage};
use crate::stage::drawing::{Cut, Label, Rounded, draw_button, draw_focus};

const KNOB: f32 = 10.0;

pub fn draw_panel(subject: &Subject, panel: &Panel, pointer: Option<Point2>, draw: &Draw) {
    let (stage, theme, window) = (subject.stage, subject.stage.theme(), subject.window.rect());
    if panel.is_modal {
        draw.rect()
            .wh(window.wh())
            .color(Color::BLACK.with_alpha(0.4));
    }
    let corner = if panel.card.right() >= window.right() {
        0.0
    } else {
        14.0
    };
    Rounded::new(panel.card, corner)
        .fill(draw, theme.surface)
        .border(draw, theme.line, 1.5);

    let hovered = pointer.and_then(|point| panel.control_at(point));
    for (index, widget) in panel.shown() {
        let (rect, has_focus) = (widget.rect, panel.focus == Some(index));
        match &widget.kind {
            Kind::Text(label) => label.draw(draw, rect),
            Kind::Rule => drop(
                draw.rect()
                    .xy(rect.xy())
                    .w_h(rect.w(), 1.0)
                    .color(theme.line),
            ),
            Kind::Button(label, style, _) => {
                draw_control(stage, rect, label, *style, hovered == Some(index), draw)
            }
            Kind::Slider(slider) => draw_slider(stage, rect, slider.share(&stage.parameters), draw),
            Kind::Swatch(color) => drop(
                Rounded::new(rect, 6.0)
                    .fill(draw, *color)
                    .border(draw, theme.line, 1.5),
            ),
            Kind::Code(code) => code.draw(draw, rect),
            Kind::Field(field) => draw_field(stage, rect, field, has_focus, draw),
        }
    }
    if let Some((_, widget)) = panel.shown().find(|&(index, _)| panel.focus == Some(index)) {
        draw_focus(stage, widget.rect, 4.0, draw);
    }
}

/// A switch slides, a choice has a ring to fill, and only an action has a button's outline.
fn draw_control(
    stage: &Stage,
    mut rect: Rect,
    label: &str,
    style: Style,
    is_hovered: bool,
    draw: &Draw,
) {
    let theme = stage.theme();
    if let Style::Plain | Style::Strong = style {
        let look = if style == Style::Strong {
            Look::Strong
        } else {
            Look::Plain
        };
        let button = Button {
            look,
            ..Button::new(rect, label.into(), Command::Close)
        };
        return draw_button(stage, &button, is_hovered, TEXT_SIZE, draw);
    }
    if is_hovered || style == Style::Item {
        Rounded::new(rect, 10.0).fill(
            draw,
            if is_hovered {
                theme.highlight
            } else {
                theme.shade
            },
        );
    }
    let mut size = TEXT_SIZE;
    match style {
        Style::Switch { on } => {
            let track = Rect::from_xy_wh(rect.cut_left(50.0).xy(), vec2(40.0, 22.0));
            let (fill, edge, knob) = match on {
                true => (theme.accent, theme.accent, theme.surface),
                false => (theme.shade, theme.line, theme.line),
            };
            Rounded::new(track, 11.0)
                .fill(draw, fill)
                .border(draw, edge, 1.5);
            Rounded::circle(track.xy() + vec2(if on { 9.0 } else { -9.0 }, 0.0), 7.5)
                .fill(draw, knob);
        }
        Style::Choice { is_picked } => {
            let centre = rect.cut_left(31.0).xy();
            Rounded::circle(centre, 10.0).border(
                draw,
                if is_picked { theme.accent } else { theme.line },
                2.0,
            );
            if is_picked {
                Rounded::circle(centre, 5.5).fill(draw, theme.accent);
            }
        }
        _ => (rect, size) = (rect.pad_left(14.0).pad_right(14.0), TEXT_SIZE + 3.0),
    }
    Label::new(label, size, theme.ink).left().draw(draw, rect);
}

pub fn slider_track(rect: Rect) -> Rect {
    Rect::from_xy_wh(rect.xy(), vec2(rect.w() - 2.0 * KNOB - GAP, 6.0))
}

fn draw_slider(stage: &Stage, rect: Rect, share: f32, draw: &Draw) {
    let (theme, mut track) = (stage.theme(), slider_track(rect));
    Rounded::new(track, 3.0)
        .fill(draw, theme.shade)
        .border(draw, theme.line, 1.0);
    let done = track.cut_left(track.w() * share);
    Rounded::new(done, 3.0).fill(draw, theme.accent);
    Rounded::circle(done.mid_right(), KNOB).fill(draw, theme.accent);
}

fn draw_field(stage: &Stage, rect: Rect, field: &Field, has_focus: bool, draw: &Draw) {
    let (theme, room) = (stage.theme(), rect.pad_left(10.0).pad_right(10.0));
    Rounded::new(rect, 8.0)
        .fill(draw, theme.background)
        .border(draw, theme.line, 1.5);
    let label = |text: &str, size| Label::new(text, size, theme.ink).left();
    let size = (rect.h() * 0.64).min(room.w() / label(&field.text(), 1.0).width().max(1.0));
    let mut typed = Rect::from_xy_wh(room.xy(), vec2(room.w(), size * 1.2));
    let typed = typed.cut_left(label(&field.before_caret, size).width());
    if has_focus && field.is_selected {
        draw.rect()
            .xy(typed.xy())
            .wh(typed.wh())
            .color(theme.highlight);
    }
    label(&field.text(), size).draw(draw, room);
    if has_focus {
        draw.rect()
            .xy(typed.mid_right() + Vec2::X)
            .w_h(2.0, typed.h())
            .color(theme.accent);
    }
}

pub fn draw_notice(subject: &Subject, message: &str, draw: &Draw) {
    let (theme, room) = (subject.stage.theme(), subject.window.rect().pad(GAP));
    let lines = Label::new(message, TEXT_SIZE + 2.0, theme.background).lines(room.w() - 3.0 * GAP);
    let width = lines
        .iter()
        .map(Label::width)
        .fold(0.0, f32::max)
        .min(room.w() - 3.0 * GAP);
    let height: f32 = lines.iter().map(Label::line_height).sum();
    let card = Rect::from_w_h(width + 3.0 * GAP, height + 2.0 * GAP).mid_bottom_of(room);
    Rounded::new(card, 10.0).fill(draw, theme.ink);
    let mut inside = card.pad(GAP);
    lines
        .iter()
        .for_each(|line| line.draw(draw, inside.cut_top(line.line_height())));
}

/// A video has no mouse pointer of its own.
pub fn draw_pointer(subject: &Subject, pointer: Point2, is_pressed: bool, draw: &Draw) {
    let theme = subject.stage.theme();
    let fill = theme.accent.with_alpha(if is_pressed { 0.8 } else { 0.3 });
    Rounded::circle(pointer, 11.0)
        .fill(draw, fill)
        .border(draw, theme.ink, 1.5);
}

/// What went wrong with a sketch's source, over the bottom of its last picture.
#[cfg(not(target_family = "wasm"))]
pub fn draw_report(window: crate::stage::context::Page, heading: &str, details: &str, draw: &Draw) {
    let (mut room, pink) = (window.rect(), Color::srgb(1.0, 0.72, 0.68));
    let heading = Label::new(heading, TEXT_SIZE + 3.0, pink)
        .bold()
        .left()
        .lines(room.w() - 4.0 * GAP);
    let details = Label::new(details, TEXT_SIZE, Color::WHITE)
        .left()
        .lines(room.w() - 4.0 * GAP);
    let lines: Vec<_> = heading.into_iter().chain(details).take(8).collect();
    let card = room.cut_bottom(lines.iter().map(Label::line_height).sum::<f32>() + 2.0 * GAP);
    draw.rect()
        .xy(card.xy())
        .wh(card.wh())
        .color(Color::srgba(0.16, 0.03, 0.03, 0.93));
    let mut inside = card.pad(GAP).pad_left(GAP).pad_right(GAP);
    for line in lines {
        if inside.h() + 0.5 >= line.line_height() {
            line.draw(draw, inside.cut_top(line.line_height()));
        }
    }
}
