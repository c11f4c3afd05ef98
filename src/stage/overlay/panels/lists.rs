//! The stage's menus: what a dropped file is, and which earlier work to open.

use std::path::Path;

use crate::stage::context::{Command, EarlierWork, as_label};
use crate::stage::overlay::info::SketchInfo;
use crate::stage::overlay::layout::{Card, Panel, PanelState};
use crate::stage::overlay::widgets::{PanelButton, Response};

const UNITS_OF_TIME: [(&str, f64); 3] = [("day", 86_400.0), ("hour", 3600.0), ("minute", 60.0)];
const LONGEST_TITLE: usize = 40;

pub fn open_as(info: &SketchInfo, state: &PanelState, file: &Path, options: &[String]) -> Panel {
    let title = format!("Open {} as", file.file_name().unwrap_or_default().display());
    let footer = vec![PanelButton::cancel()];
    let card = Card::centred(info.stage.theme(), info.window.rect(), &title, footer);
    let mut rows = card.rows();
    for option in options {
        let open = Command::Open {
            option: option.clone(),
            file: file.to_owned(),
        };
        rows.item(as_label(option), Response::Command(open));
    }
    card.lay_out(&rows, state, Some(0))
}

pub fn earlier_work(info: &SketchInfo, state: &PanelState, records: &[EarlierWork]) -> Panel {
    let footer = vec![PanelButton::close()];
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
        let open = Command::OpenEarlierWork(record.id);
        rows.item(describe(record), Response::Command(open));
    }
    card.lay_out(&rows, state, Some(0))
}

fn describe(record: &EarlierWork) -> String {
    let age = age_in_words(record.age_in_seconds);
    let mut words = format!("{age} · {:.LONGEST_TITLE$}", record.title);
    if record.gestures > 0 {
        words += &format!(" · {}", counted(record.gestures, "action"));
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
