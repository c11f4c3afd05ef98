//! Ctrl+E: the records of earlier work, each with a small picture.

use crate::nannou::prelude::Rect;
use crate::stage::context::{Button, Command, EarlierWork, Look, Removal};
use crate::stage::drawing::Cut;
use crate::stage::overlay::info::SketchInfo;
use crate::stage::overlay::layout::{Card, Panel, PanelState};
use crate::stage::overlay::widgets::{
    CONTROL_HEIGHT, GAP, Rows, Subject, Widget, close_button, width_of,
};

const UNITS_OF_TIME: [(&str, f64); 3] = [("day", 86_400.0), ("hour", 3600.0), ("minute", 60.0)];
const ROW_HEIGHT: f32 = 76.0;
const PICTURE_MARGIN: f32 = 6.0;
/// A picture takes this share of its row, up to the width that suits the row's height.
const PICTURE_SHARE: f32 = 0.23;
const WIDEST_PICTURE: f32 = 120.0;

pub fn list(info: &SketchInfo, state: &PanelState, records: &[EarlierWork]) -> Panel {
    let mut footer = vec![close_button()];
    if !records.is_empty() {
        let remove_all = Command::AskToRemove(Removal::All);
        footer.push(Button::plain("Remove all", remove_all));
    }
    let card = Card::centred(
        info.stage.theme(),
        info.window.rect(),
        "Earlier work",
        footer,
    );
    let mut rows = card.rows();
    if records.is_empty() {
        rows.paragraph(rows.text("There is none yet. Whatever you do here is kept as you go."));
    }
    for record in records {
        add_record(&mut rows, record);
    }
    card.lay_out(&rows, state, Some(0))
}

fn add_record(rows: &mut Rows, record: &EarlierWork) {
    let mut room = rows.start_row(ROW_HEIGHT);
    let width = (room.w() * PICTURE_SHARE).min(WIDEST_PICTURE);
    let remove = Command::AskToRemove(Removal::One(record.id));
    let remove = Button::plain("Remove", remove).called(format!("Remove {}", describe(record)));
    let beside = room.cut_right(width_of(&remove));
    room.cut_right(GAP);

    let open = Command::OpenEarlierWork(record.id);
    let open = Button::new(describe(record), Look::Illustrated { width }, open);
    rows.put(room, Widget::Button(open));
    let picture = room
        .cut_left(width)
        .pad(PICTURE_MARGIN)
        .shift_x(PICTURE_MARGIN / 2.0);
    rows.put(picture, Widget::Preview(Subject::Record(record.id)));
    let place = Rect::from_x_y_w_h(beside.x(), beside.y(), beside.w(), CONTROL_HEIGHT);
    rows.put(place, Widget::Button(remove));
    rows.gap(GAP);
}

pub fn ask_to_remove(info: &SketchInfo, state: &PanelState, removal: Removal) -> Panel {
    let (title, consequence) = match removal {
        Removal::One(_) => ("Remove this work?", "It cannot be brought back."),
        Removal::All => (
            "Remove all earlier work?",
            "All of this sketch's work goes, with what is on the screen. It cannot be brought back.",
        ),
    };
    let footer = vec![
        Button::new("Keep it", Look::Strong, Command::ListEarlierWork),
        Button::new("Remove for good", Look::Plain, Command::Remove(removal)),
    ];
    let card = Card::centred(info.stage.theme(), info.window.rect(), title, footer);
    let mut rows = card.rows();
    rows.paragraph(rows.text(consequence));
    card.lay_out(&rows, state, Some(0))
}

/// Two lines.
fn describe(record: &EarlierWork) -> String {
    let title = record.title.as_deref().unwrap_or("…");
    let mut words = format!(
        "{}\n{}",
        title.replace('\n', " "),
        age_in_words(record.age_in_seconds)
    );
    if record.steps > 0 {
        words += &format!(" · {}", counted(record.steps, "step"));
    }
    words
}

fn age_in_words(seconds: f64) -> String {
    for (unit, length) in UNITS_OF_TIME {
        if seconds >= length {
            return format!("{} ago", counted((seconds / length) as usize, unit));
        }
    }
    "Just now".to_owned()
}

fn counted(count: usize, thing: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{count} {thing}{ending}")
}
