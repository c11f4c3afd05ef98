//! A sketch's alert box, menu or form.

use crate::nannou::prelude::{Rect, Vec2, vec2};
use crate::stage::context::{Button, DialogContent, DialogKind, InPanel, Look};
use crate::stage::drawing::{Cut, Label};
use crate::stage::overlay::info::SketchInfo;
use crate::stage::overlay::layout::{Card, Panel, PanelState, Placed};
use crate::stage::overlay::widgets::{
    CONTROL_HEIGHT, FIELD_HEIGHT, FieldId, GAP, NamedField, Rows, TEXT_SIZE, Widget, height_of,
};

/// A short message is for the whole room, so it is set this large.
const ALERT_SIZE: f32 = 28.0;
const LONGEST_ALERT: usize = 260;
const NARROWEST_ALERT: f32 = 420.0;
/// A dialog keeps to the area that its sketch names only if that is so large.
const SMALLEST_AREA: Vec2 = vec2(260.0, 200.0);
const WIDEST_PROBLEM: f32 = 400.0;
const EDGE: f32 = 4.0;

/// `room` is the window, less a lesson's bar.
pub fn panel(info: &SketchInfo, state: &PanelState, room: Rect, dialog: &DialogContent) -> Panel {
    let area = dialog
        .area
        .map(|area| info.stage.page.rect_on(&info.window, area));
    if let Some(area) = area
        && dialog.is_in_place
    {
        return in_place(info, state, room, area, dialog);
    }
    let theme = info.stage.theme();
    let buttons = buttons_of(dialog);
    let mut card = Card::centred(theme, room, &dialog.title, Vec::new());
    let area = area.filter(|area| area.wh().cmpge(SMALLEST_AREA).all());
    if let Some(area) = area {
        // Covering all of its area, it cuts nothing there in half.
        card.room = area;
        card.fills_room = true;
    }
    let mut rows = card.rows();
    let size = text_size(dialog, card.room);
    for paragraph in &dialog.paragraphs {
        rows.paragraph(Label::new(paragraph, size, theme.ink));
    }
    let mut first_focus = 0;
    match dialog.kind {
        DialogKind::Menu { selected } => {
            first_focus = selected;
            for button in buttons {
                rows.item(button.label, button.command);
            }
        }
        DialogKind::Form => {
            add_form(&mut rows, state, dialog);
            card.footer = buttons;
        }
        DialogKind::Message => card.footer = buttons,
    }
    let mut panel = card.lay_out(&rows, state, Some(first_focus));
    panel.is_modal = area.is_none() || dialog.kind != DialogKind::Message;
    panel
}

fn buttons_of(dialog: &DialogContent) -> Vec<Button> {
    let mut buttons = Vec::new();
    for (label, action) in dialog.buttons() {
        let style = if buttons.is_empty() {
            Look::Strong
        } else {
            Look::Plain
        };
        buttons.push(Button::new(label, style, InPanel::Answer(action)));
    }
    buttons
}

fn text_size(dialog: &DialogContent, room: Rect) -> f32 {
    let length: usize = dialog.paragraphs.iter().map(String::len).sum();
    let is_alert = dialog.kind == DialogKind::Message && length <= LONGEST_ALERT;
    if is_alert && room.w() >= NARROWEST_ALERT {
        ALERT_SIZE
    } else {
        TEXT_SIZE + 2.0
    }
}

fn add_form(rows: &mut Rows, state: &PanelState, dialog: &DialogContent) {
    let is_hidden = dialog.secret && !state.is_revealed;
    let field = state.field(FieldId::Answer);
    let problem = dialog.objection(&field.text()).or(dialog.problem.clone());
    let field = NamedField {
        id: FieldId::Answer,
        name: dialog.title.clone(),
        content: field,
        is_hidden,
    };
    rows.whole_row(FIELD_HEIGHT, Widget::Field(field));
    rows.gap(GAP);
    if let Some(problem) = problem {
        rows.paragraph(Label::new(problem, TEXT_SIZE, rows.theme.bad).bold());
    }
    let choices = dialog.choices.iter().enumerate().map(|(index, label)| {
        let is_picked = !is_hidden && state.choice.unwrap_or(0) == index;
        Button::new(label, Look::Choice { is_picked }, InPanel::Pick(index))
    });
    rows.buttons(CONTROL_HEIGHT, choices);
    if dialog.secret {
        let has_hidden_choice = is_hidden && state.choice.is_some();
        let label = if has_hidden_choice {
            "Chosen, and hidden. Show"
        } else {
            "Show"
        };
        let switch = Button::new(label, Look::Switch { on: !is_hidden }, InPanel::Reveal);
        rows.buttons(CONTROL_HEIGHT, [switch]);
    }
}

/// A field, and beside it what was wrong with the last answer. A field that is larger than its place
/// may cover the sketch's own words on what to type, so that has its title beside it.
fn in_place(
    info: &SketchInfo,
    state: &PanelState,
    room: Rect,
    area: Rect,
    dialog: &DialogContent,
) -> Panel {
    let size = if area.h() < SMALLEST_FIELD.y {
        area.wh().max(SMALLEST_FIELD)
    } else {
        area.wh()
    };
    let rect = moved_inside(Rect::from_xy_wh(area.xy(), size), room);
    let field = Widget::field(FieldId::Answer, &dialog.title, state.field(FieldId::Answer));
    let mut panel = Panel {
        title: dialog.title.clone(),
        card: rect,
        widgets: vec![Placed::on_every_page(rect, field)],
        page: 0,
        pages: 1,
        focus: Some(0),
        is_modal: false,
    };
    let theme = info.stage.theme();
    let note = match &dialog.problem {
        Some(problem) => Label::new(problem, TEXT_SIZE, theme.bad),
        None if area.h() < SMALLEST_FIELD.y => Label::new(&dialog.title, TEXT_SIZE, theme.ink),
        None => return panel,
    };
    let lines = note
        .bold()
        .lines((room.w() - 4.0 * GAP).min(WIDEST_PROBLEM));
    let width = lines.iter().map(Label::width).fold(0.0, f32::max);
    let size = vec2(width + GAP, height_of(&lines)) + 2.0 * GAP;
    let towards_middle = if rect.y() > room.y() {
        -Vec2::Y
    } else {
        Vec2::Y
    };
    let middle = rect.xy() + towards_middle * ((rect.h() + size.y) / 2.0 + GAP);
    panel.card = moved_inside(Rect::from_xy_wh(middle, size), room);
    let mut rest = panel.card.pad(GAP);
    for line in lines {
        let rect = rest.cut_top(line.line_height());
        panel
            .widgets
            .push(Placed::on_every_page(rect, Widget::Text(line)));
    }
    panel
}

/// A page that a phone's keyboard has shrunk still has a field that can be read.
const SMALLEST_FIELD: Vec2 = vec2(160.0, 28.0);

fn moved_inside(rect: Rect, room: Rect) -> Rect {
    let reach = ((room.wh() - rect.wh()) / 2.0 - EDGE).max(Vec2::ZERO);
    let middle = rect.xy().clamp(room.xy() - reach, room.xy() + reach);
    Rect::from_xy_wh(middle, rect.wh())
}
