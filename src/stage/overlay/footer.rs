//! The buttons at the foot of a card, on as many lines as keep their labels legible.

use super::layout::Placed;
use super::widgets::{CONTROL_HEIGHT, GAP, Widget, width_of};
use crate::nannou::prelude::Rect;
use crate::stage::context::{Button, InPanel};
use crate::stage::drawing::Cut;

const NARROWEST_BUTTON: f32 = 96.0;
/// Of the width that a button would like. With any less, its label would be under 12 points.
const LEAST_SHARE: f32 = 0.8;
const LINE_HEIGHT: f32 = CONTROL_HEIGHT + GAP;
/// Of the card's height, which its rows need more.
const MOST_SHARE: f32 = 1.0 / 3.0;

pub struct Footer {
    buttons: Vec<Button>,
    inside: Rect,
    lines: usize,
}

impl Footer {
    pub fn new(buttons: Vec<Button>, inside: Rect) -> Self {
        let lines = lines_for(&buttons, inside);
        Self {
            buttons,
            inside,
            lines,
        }
    }

    pub fn height(&self) -> f32 {
        self.lines as f32 * LINE_HEIGHT
    }

    /// How many pages there are depends on its height, so that is settled first.
    pub fn make_room_for_paging(&mut self) {
        let mut all = self.buttons.clone();
        all.push(paging_button(0, 2));
        self.lines = lines_for(&all, self.inside);
    }

    /// At the bottom of the `room`, under the `page` that is shown of so many `pages`.
    pub fn placed(mut self, mut room: Rect, page: usize, pages: usize) -> Vec<Placed> {
        if pages > 1 {
            self.buttons.push(paging_button(page, pages));
        }
        let mut room = room.cut_bottom(self.height());
        let mut placed = Vec::new();
        for line in split(&self.buttons, self.lines) {
            let mut strip = room.cut_top(LINE_HEIGHT).pad_top(GAP);
            let widest = widest_among(line, strip);
            for button in line {
                let rect = strip.cut_left(width_of(button).max(NARROWEST_BUTTON).min(widest));
                placed.push(Placed::on_every_page(rect, Widget::Button(button.clone())));
                strip.cut_left(GAP);
            }
        }
        placed
    }
}

fn paging_button(page: usize, pages: usize) -> Button {
    let label = format!("More ({}/{pages})", page + 1);
    Button::plain(label, InPanel::TurnTo((page + 1) % pages))
}

fn lines_for(buttons: &[Button], inside: Rect) -> usize {
    let affordable = (inside.h() * MOST_SHARE / LINE_HEIGHT) as usize;
    let most = affordable.max(1).min(buttons.len());
    let is_legible = |line: &[Button]| {
        let widest = widest_among(line, inside);
        line.iter()
            .all(|button| width_of(button) * LEAST_SHARE <= widest)
    };
    (1..most)
        .find(|&lines| split(buttons, lines).all(is_legible))
        .unwrap_or(most)
}

fn split(buttons: &[Button], lines: usize) -> impl Iterator<Item = &[Button]> {
    buttons.chunks(buttons.len().div_ceil(lines.max(1)).max(1))
}

fn widest_among(line: &[Button], room: Rect) -> f32 {
    (room.w() + GAP) / line.len() as f32 - GAP
}
