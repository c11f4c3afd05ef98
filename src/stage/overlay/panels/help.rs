//! F1: what the sketch is, its rules and its keys.

use crate::stage::context::{Button, ClassroomStage, KeyRow};
use crate::stage::drawing::{Cut, Label};
use crate::stage::overlay::info::SketchInfo;
use crate::stage::overlay::layout::{Card, Panel, PanelState};
use crate::stage::overlay::widgets::{Rows, TEXT_SIZE, Widget, close_button, lesson_button};

const MARGIN: f32 = 12.0;
const COLUMN_WIDTH: f32 = 370.0;
const MOST_COLUMNS: usize = 3;
const NAME_WIDTH: f32 = 100.0;
const BETWEEN_KEYS: f32 = 2.0;

pub fn panel(info: &SketchInfo, state: &PanelState) -> Panel {
    let theme = info.stage.theme();
    let room = info.window.rect().pad(MARGIN);
    let card = Card {
        theme,
        room,
        fills_room: false,
        columns: ((room.w() / COLUMN_WIDTH) as usize).clamp(1, MOST_COLUMNS),
        title: &info.title,
        footer: footer(info),
    };
    let mut rows = card.rows();
    for paragraph in info.stage.for_device(info.about.text).lines() {
        rows.paragraph(Label::new(paragraph, TEXT_SIZE + 1.0, theme.ink));
    }
    if !info.stage.is_touch_screen() {
        add_keys(&mut rows, "Keys", &info.about.keys);
        add_keys(
            &mut rows,
            "In every sketch",
            &info.about.stage_keys(info.scene.is_some()),
        );
    }
    card.lay_out(&rows, state, Some(0))
}

/// A sketch that comes with lessons offers them here, where a newcomer looks first.
fn footer(info: &SketchInfo) -> Vec<Button> {
    let mut buttons = vec![close_button()];
    if info.scene.is_none() {
        buttons.extend(info.lessons.iter().map(|(name, _)| lesson_button(name)));
    }
    buttons
}

fn add_keys(rows: &mut Rows, heading: &str, keys: &[KeyRow]) {
    if !keys.is_empty() {
        rows.heading(heading);
    }
    for key in keys {
        let name = rows.text(&key.name).bold();
        let lines = rows.text(key.does).lines(rows.width - NAME_WIDTH);
        let height = name.line_height();
        let mut room = rows.start_row(height * lines.len() as f32 + BETWEEN_KEYS);
        rows.put(
            room.cut_left(NAME_WIDTH).cut_top(height),
            Widget::Text(name),
        );
        for line in lines {
            rows.put(room.cut_top(height), Widget::Text(line));
        }
    }
}
