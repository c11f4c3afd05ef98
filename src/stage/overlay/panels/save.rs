//! Asks what kind of file to save the picture as.

use crate::stage::context::{Command, FileKind};
use crate::stage::overlay::info::SketchInfo;
use crate::stage::overlay::layout::{Card, Panel, PanelState};
use crate::stage::overlay::widgets::cancel_button;

const WAYS: [(&str, Command); 4] = [
    (
        "PNG, at the sketch's own shape",
        Command::SaveAs(FileKind::Png),
    ),
    (
        "SVG, for a plotter or a drawing program",
        Command::SaveAs(FileKind::Svg),
    ),
    (
        "PDF, for printing at any size",
        Command::SaveAs(FileKind::Pdf),
    ),
    ("Just as the window shows it", Command::Save),
];

pub fn panel(info: &SketchInfo, state: &PanelState) -> Panel {
    let footer = vec![cancel_button()];
    let card = Card::centred(
        info.stage.theme(),
        info.window.rect(),
        "Save the picture",
        footer,
    );
    let mut rows = card.rows();
    for (label, command) in WAYS {
        rows.item(label, command);
    }
    card.lay_out(&rows, state, Some(0))
}
