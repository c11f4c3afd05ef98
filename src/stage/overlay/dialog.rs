//! A sketch's alert box, menu or form.

use std::path::Path;

use crate::nannou::prelude::*;

use super::panel::{Panel, Plan};
use super::rows::{CONTROL_HEIGHT, Deed, GAP, Kind, Rows, Style, TEXT_SIZE, Widget};
use super::{State, Subject};
use crate::stage::context::{Command, DialogContent, DialogKind, as_label};
use crate::stage::drawing::{Cut, Label};

const WIDEST: f32 = 720.0;
/// A short message is for the whole room, so it is set this large.
const ALERT_SIZE: f32 = 28.0;
const LONGEST_ALERT: usize = 260;

pub(super) fn panel(subject: &Subject, state: &State, dialog: &DialogContent) -> Panel {
    let (theme, window) = (subject.stage.theme(), subject.room());
    let area = dialog.area.map(|area| on_overlay(subject, area));
    if let Some(area) = area.filter(|_| dialog.is_in_place) {
        return in_place(subject, state, area, dialog);
    }
    let area = area.filter(|area| area.w() >= 260.0 && area.h() >= 200.0);
    let room = area.unwrap_or(
        Rect::from_xy_wh(window.xy(), vec2(window.w().min(WIDEST), window.h())).pad(GAP),
    );
    let is_short = dialog.paragraphs.iter().map(String::len).sum::<usize>() <= LONGEST_ALERT;
    let is_alert = dialog.kind == DialogKind::Message && is_short && room.w() >= 420.0;

    let mut buttons: Vec<_> = dialog
        .buttons()
        .enumerate()
        .map(|(index, (label, action))| {
            let style = if index == 0 {
                Style::Strong
            } else {
                Style::Plain
            };
            (label.to_owned(), style, Deed::Answer(action))
        })
        .collect();
    let (items, focus) = match dialog.kind {
        DialogKind::Menu { selected } => (std::mem::take(&mut buttons), selected),
        _ => (Vec::new(), 0),
    };
    // Covering all of its area, it cuts nothing there in half.
    let plan = Plan {
        theme,
        room,
        fills_room: area.is_some(),
        columns: 1,
        title: &dialog.title,
        footer: buttons,
    };
    let mut panel = plan.lay_out(state, |rows| {
        let size = if is_alert {
            ALERT_SIZE
        } else {
            TEXT_SIZE + 2.0
        };
        dialog
            .paragraphs
            .iter()
            .for_each(|text| rows.paragraph(Label::new(text, size, theme.ink)));
        for (label, _, deed) in items {
            rows.row(CONTROL_HEIGHT, |row| {
                vec![(row, Kind::Button(label, Style::Item, deed))]
            });
            rows.gap(6.0);
        }
        if dialog.kind == DialogKind::Form {
            form(rows, state, dialog);
        }
    });
    panel.is_modal = area.is_none() || dialog.kind != DialogKind::Message;
    panel.focused_on(focus)
}

/// A field and nothing else, but for what was wrong with the last answer.
fn in_place(subject: &Subject, state: &State, area: Rect, dialog: &DialogContent) -> Panel {
    let window = subject.room();
    let inside = |rect: Rect| {
        let reach = ((window.wh() - rect.wh()) / 2.0 - 4.0).max(Vec2::ZERO);
        Rect::from_xy_wh(
            rect.xy().clamp(window.xy() - reach, window.xy() + reach),
            rect.wh(),
        )
    };
    let field = inside(area);
    let (mut card, mut widgets) = (
        field,
        vec![Widget {
            rect: field,
            kind: Kind::Field(state.field.clone()),
            page: None,
        }],
    );
    let width = (window.w() - 4.0 * GAP).min(400.0);
    let lines: Vec<_> = dialog
        .problem
        .iter()
        .flat_map(|problem| {
            Label::new(problem, TEXT_SIZE, subject.stage.theme().bad)
                .bold()
                .lines(width)
        })
        .collect();
    if !lines.is_empty() {
        let size = vec2(width, lines.iter().map(Label::line_height).sum::<f32>()) + 2.0 * GAP;
        let way = if field.y() > window.y() { -1.0 } else { 1.0 };
        card = inside(Rect::from_xy_wh(
            field.xy() + Vec2::Y * way * ((field.h() + size.y) / 2.0 + GAP),
            size,
        ));
        let mut rest = card.pad(GAP);
        widgets.extend(lines.into_iter().map(|line| Widget {
            rect: rest.cut_top(line.line_height()),
            kind: Kind::Text(line),
            page: None,
        }));
    }
    Panel {
        card,
        widgets,
        page: 0,
        pages: 1,
        focus: Some(0),
        is_modal: false,
    }
}

/// Asks what a dropped file is.
pub(super) fn open_as(subject: &Subject, state: &State, file: &Path, options: &[String]) -> Panel {
    let (theme, window) = (subject.stage.theme(), subject.window.rect());
    let title = format!("Open {} as", file.file_name().unwrap_or_default().display());
    let footer = vec![("Cancel".into(), Style::Plain, Deed::Obey(Command::Close))];
    let room = Rect::from_w_h(window.w().min(WIDEST), window.h()).pad(GAP);
    let panel = Plan {
        theme,
        room,
        fills_room: false,
        columns: 1,
        title: &title,
        footer,
    }
    .lay_out(state, |rows| {
        for option in options {
            let open = Deed::Obey(Command::Open {
                option: option.clone(),
                file: file.to_owned(),
            });
            rows.row(CONTROL_HEIGHT, |row| {
                vec![(row, Kind::Button(as_label(option), Style::Item, open))]
            });
            rows.gap(6.0);
        }
    });
    panel.focused_on(0)
}

fn form(rows: &mut Rows, state: &State, dialog: &DialogContent) {
    let is_hidden = dialog.secret && !state.is_revealed;
    let field = if is_hidden {
        state.field.masked()
    } else {
        state.field.clone()
    };
    rows.row(52.0, |row| vec![(row, Kind::Field(field))]);
    rows.gap(GAP);
    if let Some(problem) = dialog
        .objection(&state.field.text())
        .or(dialog.problem.clone())
    {
        rows.paragraph(Label::new(problem, TEXT_SIZE, rows.theme.bad).bold());
    }
    let choice = |(index, label): (usize, &String)| {
        let is_picked = !is_hidden && state.choice.unwrap_or(0) == index;
        (
            label.clone(),
            Style::Choice { is_picked },
            Deed::Pick(index),
        )
    };
    rows.buttons(
        CONTROL_HEIGHT,
        dialog.choices.iter().enumerate().map(choice),
    );
    if dialog.secret {
        let label = if is_hidden && state.choice.is_some() {
            "Chosen, and hidden. Show"
        } else {
            "Show"
        };
        rows.buttons(
            CONTROL_HEIGHT,
            [(label.into(), Style::Switch { on: !is_hidden }, Deed::Reveal)],
        );
    }
}

fn on_overlay(subject: &Subject, area: Rect) -> Rect {
    let moved = |corner| subject.window.point_at(subject.stage.page.pixel_at(corner));
    Rect::from_corners(moved(area.top_left()), moved(area.bottom_right()))
}
