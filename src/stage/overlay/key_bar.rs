//! On a touch screen, a row of buttons under the picture stands for the keys that the sketch names.

use super::info::SketchInfo;
use super::widgets::{CONTROL_HEIGHT, PanelButton, Response, Style, TEXT_SIZE};
use crate::nannou::prelude::{Draw, Point2, Rect};
use crate::stage::context::{Button, Command, Range, Stage};
use crate::stage::drawing::{Cut, draw_button};

const MARGIN: f32 = 4.0;
const MOST_IN_A_ROW: usize = 5;

pub struct KeyBar {
    pub rect: Rect,
    buttons: Vec<Button>,
}

impl KeyBar {
    /// A sketch that has buttons of its own is taken to have all that it needs.
    pub fn of(info: &SketchInfo) -> Option<Self> {
        if !info.stage.is_touch_screen() || !info.stage.has_buttons() || info.about.has_controls {
            return None;
        }
        let keys = keys_of(info);
        let row_count = keys.len().div_ceil(MOST_IN_A_ROW);
        if row_count == 0 {
            return None;
        }
        let height = row_count as f32 * (CONTROL_HEIGHT + MARGIN) + MARGIN;
        let rect = info.window.rect().cut_bottom(height);
        let mut buttons = Vec::new();
        for (row, keys) in rect
            .pad(MARGIN)
            .rows(row_count, MARGIN)
            .into_iter()
            .zip(keys.chunks(MOST_IN_A_ROW))
        {
            let widest = keys
                .iter()
                .map(|(label, _)| width_of(label))
                .fold(0.0, f32::max);
            let width = row.w().min(keys.len() as f32 * (widest + MARGIN));
            let places =
                Rect::from_x_y_w_h(row.x(), row.y(), width, row.h()).columns(keys.len(), MARGIN);
            for (place, (label, command)) in places.into_iter().zip(keys) {
                buttons.push(Button::new(place, label.clone(), command.clone()));
            }
        }
        Some(Self { rect, buttons })
    }

    pub fn button_at(&self, point: Point2) -> Option<&Button> {
        self.buttons
            .iter()
            .find(|button| button.rect.contains(point))
    }

    pub fn draw(&self, stage: &Stage, pointer: Option<Point2>, draw: &Draw) {
        draw.rect()
            .xy(self.rect.xy())
            .wh(self.rect.wh())
            .color(stage.theme().shade);
        for button in &self.buttons {
            let is_touched = pointer.is_some_and(|point| button.rect.contains(point));
            draw_button(stage, button, is_touched, TEXT_SIZE, draw);
        }
    }
}

fn width_of(label: &str) -> f32 {
    const NARROWEST: f32 = 96.0;
    PanelButton::new(label, Style::Plain, Response::Reveal)
        .width()
        .max(NARROWEST)
}

/// A button for each named key and for each text. A sketch that takes any key gets the keyboard.
fn keys_of(info: &SketchInfo) -> Vec<(String, Command)> {
    let mut keys = Vec::new();
    for row in &info.about.keys {
        if let [key] = row.keys[..] {
            keys.push((row.does.to_owned(), Command::HoldKey(key)));
        }
    }
    for (index, parameter) in info.stage.parameters.iter().enumerate() {
        if let Range::Text = parameter.range {
            keys.push((parameter.label(), Command::EditText(index)));
        }
    }
    if keys.is_empty() && info.about.takes_any_key {
        keys.push(("Keyboard".to_owned(), Command::ToggleKeyboard));
    }
    keys
}
