//! Draws a panel and its widgets.

use super::info::SketchInfo;
use super::layout::Panel;
use super::sliders::{KNOB_RADIUS, Slider};
use super::widgets::{ITEM_MARGIN, NamedField, TEXT_SIZE, Widget, height_of, lines_of_item};
use crate::nannou::prelude::{Alpha, Color, Draw, Point2, Rect, Vec2, vec2};
use crate::stage::context::{Button, Look, Stage};
use crate::stage::drawing::{Cut, Label, Outline, Rounded, draw_button, draw_focus};
use crate::theme::Theme;

const DIMMING: f32 = 0.4;
const CARD_CORNER: f32 = 14.0;
const CONTROL_CORNER: f32 = 10.0;
const FIELD_CORNER: f32 = 8.0;
const SWATCH_CORNER: f32 = 6.0;
const BORDER: f32 = 1.5;
const FOCUS_GAP: f32 = 4.0;
const SWITCH_ROOM: f32 = 50.0;
const SWITCH_SIZE: Vec2 = vec2(40.0, 22.0);
const SWITCH_KNOB: f32 = 7.5;
const CHOICE_ROOM: f32 = 31.0;
const CHOICE_RING: f32 = 10.0;
const CHOICE_DOT: f32 = 5.5;
const SWATCH_RADIUS: f32 = 13.0;
const SWATCH_RING: f32 = 18.0;
const MOST_LETTERS_IN_A_HEADING: usize = 60;
const ENTRY_MARGIN: f32 = 10.0;
const FIELD_MARGIN: f32 = 10.0;
/// The size of a field's text, as a share of the field's height.
const FIELD_TEXT: f32 = 0.56;
const CAPTION_TEXT: f32 = 0.75;
const CARET_WIDTH: f32 = 2.0;
const POINTER_RADIUS: f32 = 11.0;

pub fn draw_panel(info: &SketchInfo, panel: &Panel, pointer: Option<Point2>, draw: &Draw) {
    let stage = info.stage;
    let theme = stage.theme();
    let window = info.window.rect();
    if panel.is_modal {
        draw.rect()
            .wh(window.wh())
            .color(Color::BLACK.with_alpha(DIMMING));
    }
    let corner = if panel.card.right() >= window.right() {
        0.0
    } else {
        CARD_CORNER
    };
    Rounded::new(panel.card, corner)
        .fill(draw, theme.surface)
        .border(draw, theme.line, BORDER);

    let hovered = pointer.and_then(|point| panel.control_at(point));
    for (index, placed) in panel.shown() {
        let rect = placed.rect;
        match &placed.widget {
            Widget::Text(label) => label.draw(draw, rect),
            Widget::Rule => {
                draw.rect()
                    .xy(rect.xy())
                    .w_h(rect.w(), 1.0)
                    .color(theme.line);
            }
            Widget::Button(button) => draw_control(stage, button, hovered == Some(index), draw),
            Widget::Slider(slider) => {
                draw_slider(theme, rect, slider.share(&stage.parameters), draw)
            }
            Widget::Swatch(color) => {
                Rounded::new(rect, SWATCH_CORNER)
                    .fill(draw, *color)
                    .border(draw, theme.line, BORDER);
            }
            Widget::QrCode(code) => code.draw(draw, rect),
            Widget::Preview(_) => {}
            Widget::Field(field) => {
                draw_field(theme, rect, field, panel.focus == Some(index), draw)
            }
        }
    }
    if let Some((_, placed)) = panel.shown().find(|&(index, _)| panel.focus == Some(index)) {
        draw_focus(stage, placed.rect, FOCUS_GAP, draw);
    }
}

/// A switch slides, a choice has a ring to fill, and only an action has a button's outline.
pub fn draw_control(stage: &Stage, button: &Button, is_hovered: bool, draw: &Draw) {
    let theme = stage.theme();
    let mut rect = button.rect;
    if let Look::Plain | Look::Strong | Look::Toggle { .. } = button.look {
        return draw_button(stage, button, is_hovered, TEXT_SIZE, draw);
    }
    if let Look::Caption { height } = button.look {
        let color = if is_hovered {
            theme.highlight
        } else {
            theme.shade
        };
        Rounded::new(rect.pad(-BORDER), SWATCH_CORNER).fill(draw, color);
        let label = Label::new(&button.label, height * CAPTION_TEXT, theme.ink);
        return label.bold().draw(draw, rect.cut_bottom(height));
    }
    if is_hovered {
        Rounded::new(rect, CONTROL_CORNER).fill(draw, theme.highlight);
    } else if let Look::Item | Look::Illustrated { .. } = button.look {
        Rounded::new(rect, CONTROL_CORNER).fill(draw, theme.shade);
    }
    match button.look {
        Look::Switch { on } => draw_switch(theme, rect.cut_left(SWITCH_ROOM).xy(), on, draw),
        Look::Choice { is_picked } => {
            draw_choice(theme, rect.cut_left(CHOICE_ROOM).xy(), is_picked, draw)
        }
        Look::Illustrated { width } => {
            let beside_picture = rect.pad_left(width).pad(ENTRY_MARGIN);
            return draw_two_lines(theme, beside_picture, &button.label, draw);
        }
        Look::Swatch { color, is_picked } => {
            Outline::circle(rect.xy(), SWATCH_RADIUS).fill(draw, color);
            if is_picked {
                Outline::circle(rect.xy(), SWATCH_RING).stroke(draw, theme.ink, 2.5);
            }
            return;
        }
        _ => return draw_item(theme, rect, &button.label, draw),
    }
    Label::new(&button.label, TEXT_SIZE, theme.ink)
        .left()
        .draw(draw, rect);
}

fn draw_item(theme: &Theme, rect: Rect, label: &str, draw: &Draw) {
    let lines = lines_of_item(label, rect.w(), theme.ink);
    let size = vec2(rect.w() - 2.0 * ITEM_MARGIN, height_of(&lines));
    let mut block = Rect::from_xy_wh(rect.xy(), size);
    for line in lines {
        line.draw(draw, block.cut_top(line.line_height()));
    }
}

fn draw_two_lines(theme: &Theme, room: Rect, text: &str, draw: &Draw) {
    let (first, second) = text.split_once('\n').unwrap_or((text, ""));
    let lines = room.rows(2, 0.0);
    let heading = |text: &str| Label::new(text, TEXT_SIZE, theme.ink).bold().left();
    // What does not fit is left out, since smaller letters could not be read.
    let mut shown = first.to_owned();
    let mut letters: Vec<char> = first.chars().take(MOST_LETTERS_IN_A_HEADING).collect();
    while heading(&shown).width() > room.w() && letters.pop().is_some() {
        shown = letters.iter().chain(&['…']).collect();
    }
    heading(&shown).draw(draw, lines[0]);
    let details = Label::new(second, TEXT_SIZE - 2.0, theme.soft_ink).left();
    details.draw(draw, lines[1]);
}

fn draw_switch(theme: &Theme, centre: Point2, on: bool, draw: &Draw) {
    let track = Rounded::new(Rect::from_xy_wh(centre, SWITCH_SIZE), SWITCH_SIZE.y / 2.0);
    let travel = Vec2::X * (SWITCH_SIZE.x - SWITCH_SIZE.y) / 2.0;
    if on {
        track.fill(draw, theme.accent);
        Outline::circle(centre + travel, SWITCH_KNOB).fill(draw, theme.surface);
    } else {
        track
            .fill(draw, theme.shade)
            .border(draw, theme.line, BORDER);
        Outline::circle(centre - travel, SWITCH_KNOB).fill(draw, theme.line);
    }
}

fn draw_choice(theme: &Theme, centre: Point2, is_picked: bool, draw: &Draw) {
    let color = if is_picked { theme.accent } else { theme.line };
    Outline::circle(centre, CHOICE_RING).stroke(draw, color, 2.0);
    if is_picked {
        Outline::circle(centre, CHOICE_DOT).fill(draw, color);
    }
}

fn draw_slider(theme: &Theme, rect: Rect, share: f32, draw: &Draw) {
    let mut track = Slider::track(rect);
    let corner = track.h() / 2.0;
    Rounded::new(track, corner)
        .fill(draw, theme.shade)
        .border(draw, theme.line, 1.0);
    let done = track.cut_left(track.w() * share);
    Rounded::new(done, corner).fill(draw, theme.accent);
    Outline::circle(done.mid_right(), KNOB_RADIUS).fill(draw, theme.accent);
}

fn draw_field(theme: &Theme, rect: Rect, field: &NamedField, has_focus: bool, draw: &Draw) {
    Rounded::new(rect, FIELD_CORNER)
        .fill(draw, theme.background)
        .border(draw, theme.line, BORDER);
    let room = rect.pad_left(FIELD_MARGIN).pad_right(FIELD_MARGIN);
    let size = rect.h() * FIELD_TEXT;
    let label = |text: &str| Label::new(text, size, theme.ink).left();
    let content = if field.is_hidden {
        &field.content.masked()
    } else {
        &field.content
    };
    let field = content.in_sight(|text| label(text).width() <= room.w());
    let mut line = Rect::from_xy_wh(room.xy(), vec2(room.w(), size * 1.2));
    let before_caret = line.cut_left(label(&field.before_caret).width());
    if has_focus && field.is_selected {
        draw.rect()
            .xy(before_caret.xy())
            .wh(before_caret.wh())
            .color(theme.highlight);
    }
    label(&field.text()).draw(draw, room);
    if has_focus {
        let caret = before_caret.mid_right() + Vec2::X;
        draw.rect()
            .xy(caret)
            .w_h(CARET_WIDTH, before_caret.h())
            .color(theme.accent);
    }
}

/// A video has no mouse pointer of its own.
pub fn draw_pointer(info: &SketchInfo, pointer: Point2, is_pressed: bool, draw: &Draw) {
    let theme = info.stage.theme();
    let fill = theme.accent.with_alpha(if is_pressed { 0.8 } else { 0.3 });
    Outline::circle(pointer, POINTER_RADIUS)
        .fill(draw, fill)
        .stroke(draw, theme.ink, BORDER);
}

/// The pointer that the arrow keys move. It is black on white, to show on any picture.
pub fn draw_crosshair(pointer: Point2, draw: &Draw) {
    for (color, weight) in [(Color::WHITE, 5.5), (Color::BLACK, 2.5)] {
        Outline::circle(pointer, POINTER_RADIUS).stroke(draw, color, weight);
        for way in [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y] {
            let ends = [0.5, 1.6].map(|share| pointer + way * share * POINTER_RADIUS);
            Outline::polyline(ends).stroke(draw, color, weight);
        }
    }
}
