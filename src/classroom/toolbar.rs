//! Rows of buttons that take their widths from their labels.

use super::{Button, ClassroomStage, Travel};
use crate::prelude::*;
use crate::stage::natural_width;

/// The height that [`draw_caption`] takes.
pub const CAPTION_HEIGHT: f32 = 22.0;

/// Adds buttons to some [`Controls`], and then [lays them out](Self::lay_out).
pub struct Toolbar<'a, A> {
    controls: &'a mut Controls<A>,
    /// How many buttons the controls had before.
    first: usize,
}

impl<'a, A: 'static> Toolbar<'a, A> {
    /// One with no buttons yet.
    pub fn new(controls: &'a mut Controls<A>) -> Self {
        let first = controls.list.buttons.len();
        Self { controls, first }
    }

    /// Adds a [button](Controls::button).
    pub fn button(&mut self, label: impl Into<String>, action: A) -> &mut Button {
        self.controls.button(no_place_yet(), label, action)
    }

    /// Adds a button that [goes back or forward](Controls::travel).
    pub fn travel(&mut self, label: impl Into<String>, travel: Travel) -> &mut Button {
        self.controls.travel(no_place_yet(), label, travel)
    }

    /// Shares the buttons out among `rows`, and fills each row with its own, `gap` apart.
    pub fn lay_out(self, rows: &[Rect], gap: f32) {
        let mut rest = &mut self.controls.list.buttons[self.first..];
        for (number, row) in rows.iter().enumerate() {
            let in_this_row = rest.len().div_ceil(rows.len() - number);
            let buttons;
            (buttons, rest) = rest.split_at_mut(in_this_row);
            let widths: Vec<f32> = buttons.iter().map(natural_width).collect();
            for (button, place) in buttons.iter_mut().zip(row.shares(&widths, gap)) {
                button.rect = place;
            }
        }
    }
}

fn no_place_yet() -> Rect {
    Rect::from_wh(Vec2::ZERO)
}

/// Names a group of `buttons`, just above it.
pub fn draw_caption(stage: &Stage, text: &str, buttons: Rect, draw: &Draw) {
    let room = buttons.pad_top(-CAPTION_HEIGHT).cut_top(CAPTION_HEIGHT);
    Label::new(
        text,
        stage.smallest_text().max(16.0),
        stage.theme().soft_ink,
    )
    .bold()
    .left()
    .draw(draw, room.pad_left(4.0));
}
