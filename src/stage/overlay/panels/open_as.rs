//! Asks what a dropped file is.

use std::path::Path;

use crate::stage::context::{Command, as_label};
use crate::stage::overlay::info::SketchInfo;
use crate::stage::overlay::layout::{Card, Panel, PanelState};
use crate::stage::overlay::widgets::cancel_button;

pub fn panel(info: &SketchInfo, state: &PanelState, file: &Path, options: &[String]) -> Panel {
    let title = format!("Open {} as", file.file_name().unwrap_or_default().display());
    let footer = vec![cancel_button()];
    let card = Card::centred(info.stage.theme(), info.window.rect(), &title, footer);
    let mut rows = card.rows();
    for option in options {
        let open = Command::Open {
            option: option.clone(),
            file: file.to_owned(),
        };
        rows.item(as_label(option), open);
    }
    card.lay_out(&rows, state, Some(0))
}
