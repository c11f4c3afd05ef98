//! The buttons under the picture: the pen's, or on a touch screen one for each key of the sketch.

use super::bar::Bar;
use super::info::SketchInfo;
use super::widgets::{CONTROL_HEIGHT, width_of};
use crate::nannou::prelude::{Rect, Vec2, vec2};
use crate::stage::context::{Button, Command, InkColor, Look, PenTool, Range};
use crate::stage::drawing::Cut;

const MARGIN: f32 = 4.0;
const MOST_KEYS_IN_A_ROW: usize = 5;
const NARROWEST_KEY: f32 = 96.0;
const ROW_HEIGHT: f32 = CONTROL_HEIGHT + MARGIN;
/// The least room that the pen's buttons need.
pub const PEN_BAR_SIZE: Vec2 = vec2(300.0, ROW_HEIGHT + MARGIN);

pub fn tool_bar(info: &SketchInfo) -> Option<Bar> {
    match info.tool {
        Some(tool) => Some(bar_of(info, &[&pen_buttons(info, tool)], width_of)),
        None => key_bar(info),
    }
}

fn pen_buttons(info: &SketchInfo, tool: PenTool) -> Vec<Button> {
    let mut buttons = Vec::new();
    for ink in InkColor::ALL {
        let look = Look::Swatch {
            color: ink.color(),
            is_picked: tool == PenTool::Pen(ink),
        };
        buttons.push(Button::new(
            ink.name(),
            look,
            Command::TakeTool(PenTool::Pen(ink)),
        ));
    }
    let on = tool == PenTool::Rubber;
    buttons.push(Button::new(
        "Rubber",
        Look::Toggle { on },
        Command::TakeTool(PenTool::Rubber),
    ));
    buttons
        .push_mut(Button::plain("Wipe", Command::WipeInk))
        .enabled(info.has_ink);
    buttons.push(Button::plain("Done", Command::TogglePen));
    buttons
}

/// A sketch that has buttons of its own is taken to have all that it needs.
fn key_bar(info: &SketchInfo) -> Option<Bar> {
    if !info.stage.is_touch_screen || !info.stage.has_buttons || info.about.has_controls {
        return None;
    }
    let keys = keys_of(info);
    let widest = keys.iter().map(width_of).reduce(f32::max)?;
    let rows: Vec<&[Button]> = keys.chunks(MOST_KEYS_IN_A_ROW).collect();
    Some(bar_of(info, &rows, |_| widest.max(NARROWEST_KEY)))
}

/// Each row is centred, and squeezed if it has to be.
fn bar_of(info: &SketchInfo, rows: &[&[Button]], width_of: impl Fn(&Button) -> f32) -> Bar {
    let height = rows.len() as f32 * ROW_HEIGHT + MARGIN;
    let rect = info.window.rect().cut_bottom(height);
    let mut bar = Bar::empty(rect, info.stage.theme().shade);
    for (row, buttons) in rect
        .pad(MARGIN)
        .rows(rows.len(), MARGIN)
        .into_iter()
        .zip(rows)
    {
        let widths: Vec<f32> = buttons.iter().map(&width_of).collect();
        let wanted: f32 = widths.iter().map(|width| width + MARGIN).sum();
        let room = Rect::from_x_y_w_h(row.x(), row.y(), row.w().min(wanted), row.h());
        for (place, button) in room.shares(&widths, MARGIN).into_iter().zip(*buttons) {
            bar.buttons.push(button.clone().at(place));
        }
    }
    bar
}

/// A button for each named key and for each text. A sketch that takes any key gets the keyboard.
fn keys_of(info: &SketchInfo) -> Vec<Button> {
    let mut keys = Vec::new();
    for row in &info.about.keys {
        if let [key] = row.keys[..] {
            keys.push(Button::plain(row.does, Command::HoldKey(key)));
        }
    }
    for (index, parameter) in info.stage.parameters.iter().enumerate() {
        if let Range::Text = parameter.range {
            keys.push(Button::plain(parameter.label(), Command::EditText(index)));
        }
    }
    if keys.is_empty() && info.about.takes_any_key {
        keys.push(Button::plain("Keyboard", Command::ToggleKeyboard));
    }
    keys
}
