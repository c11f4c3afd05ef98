//! F1: what the sketch is, its rules and its keys.

use crate::nannou::prelude::*;

use super::panel::{Panel, Plan};
use super::rows::{Deed, Kind, Rows, Style, TEXT_SIZE};
use super::{State, Subject};
use crate::stage::context::{Command, KeyRow};
use crate::stage::drawing::{Cut, Label};

const COLUMN_WIDTH: f32 = 370.0;
const NAME_WIDTH: f32 = 100.0;

pub(super) fn panel(subject: &Subject, state: &State) -> Panel {
    let (theme, about, room) = (
        subject.stage.theme(),
        subject.about,
        subject.window.rect().pad(12.0),
    );
    let plan = Plan {
        theme,
        room,
        fills_room: false,
        columns: ((room.w() / COLUMN_WIDTH) as usize).clamp(1, 3),
        title: &subject.title,
        footer: vec![("Close".into(), Style::Strong, Deed::Obey(Command::Close))],
    };
    let panel = plan.lay_out(state, |rows| {
        for paragraph in about.text.lines() {
            rows.paragraph(Label::new(paragraph, TEXT_SIZE + 1.0, theme.ink));
        }
        keys(rows, "Keys", &about.keys);
        keys(rows, "In every sketch", &about.stage_keys());
    });
    panel.focused_on(0)
}

fn keys(rows: &mut Rows, heading: &str, keys: &[KeyRow]) {
    if !keys.is_empty() {
        rows.heading(heading);
    }
    for key in keys {
        let name = Label::new(&key.name, TEXT_SIZE, rows.theme.ink)
            .bold()
            .left();
        let lines = Label::new(key.does, TEXT_SIZE, rows.theme.ink)
            .left()
            .lines(rows.width - NAME_WIDTH);
        let height = name.line_height();
        rows.row(height * lines.len() as f32 + 2.0, |mut row: Rect| {
            let name = (row.cut_left(NAME_WIDTH).cut_top(height), Kind::Text(name));
            let lines = lines
                .into_iter()
                .map(|line| (row.cut_top(height), Kind::Text(line)));
            lines.chain([name]).collect()
        });
    }
}
