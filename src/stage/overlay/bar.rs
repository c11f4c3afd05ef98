//! A strip across the window, with words and buttons. The page has the room that the bars leave.

use super::look::draw_control;
use crate::nannou::prelude::{Color, Draw, Point2, Rect};
use crate::stage::context::{Button, Command, Stage};
use crate::stage::drawing::{Cut, Label, Rounded};

const RULE_WEIGHT: f32 = 1.5;

pub struct Bar {
    pub rect: Rect,
    pub color: Color,
    pub labels: Vec<(Rect, Label)>,
    pub buttons: Vec<Button>,
    /// A track, and the share of it that is filled.
    pub progress: Option<(Rect, f32)>,
}

impl Bar {
    pub fn empty(rect: Rect, color: Color) -> Self {
        Self {
            rect,
            color,
            labels: Vec::new(),
            buttons: Vec::new(),
            progress: None,
        }
    }

    /// Takes the room for `lines` from the top of `room`.
    pub fn add_lines(&mut self, lines: Vec<Label>, room: &mut Rect) {
        for line in lines {
            self.labels.push((room.cut_top(line.line_height()), line));
        }
    }

    pub fn draw(&self, stage: &Stage, pointer: Option<Point2>, draw: &Draw) {
        let theme = stage.theme();
        let rect = self.rect;
        draw.rect().xy(rect.xy()).wh(rect.wh()).color(self.color);
        let towards_page = if rect.top() > -rect.bottom() {
            rect.mid_bottom()
        } else {
            rect.mid_top()
        };
        draw.rect()
            .xy(towards_page)
            .w_h(rect.w(), RULE_WEIGHT)
            .color(theme.line);
        for (rect, label) in &self.labels {
            label.draw(draw, *rect);
        }
        for button in &self.buttons {
            let is_hovered = pointer.is_some_and(|point| button.rect.contains(point));
            let is_held =
                matches!(button.command, Command::HoldKey(key) if stage.keys_down.contains(&key));
            draw_control(stage, button, is_hovered || is_held, draw);
        }
        if let Some((mut track, share)) = self.progress {
            let radius = track.h() / 2.0;
            Rounded::new(track, radius).border(draw, theme.line, 1.0);
            Rounded::new(track.cut_left(track.w() * share), radius).fill(draw, theme.accent);
        }
    }
}
