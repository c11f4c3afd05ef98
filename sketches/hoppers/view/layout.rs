//! Where everything goes.

use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Cut, Stage};

use crate::Model;
use crate::classroom::{Screen, worksheet};

const PAGE: Vec2 = vec2(1040.0, 640.0);
pub const GAP: f32 = 10.0;

pub fn window_size(model: &Model) -> Vec2 {
    if matches!(model.class.screen, Screen::Worksheet(_)) { worksheet::PAGE } else { PAGE }
}

pub struct Layout {
    pub grid: Rect,
    /// Beside the grid: the score, the explanation or the detective, with a line under it.
    pub panel: Rect,
    pub prompt: Rect,
    pub record: Rect,
    pub button_rows: [Rect; 2],
}

impl Layout {
    pub fn new(stage: &Stage) -> Self {
        // The page takes up spare room to the shapes of 16:9 and 4:3, and is centred beyond them.
        let size = stage.window_rect().wh().clamp(PAGE, vec2(1140.0, 780.0));
        let mut rest = Rect::from_wh(size).pad(16.0);
        let lower = rest.cut_bottom(44.0);
        let upper = rest.cut_bottom(44.0 + GAP).pad_bottom(GAP);
        let record = rest.cut_bottom(76.0 + GAP).pad_bottom(GAP).pad_top(GAP);
        let side = rest.h().min(490.0);
        let mut main = Rect::from_w_h(rest.w(), side).middle_of(rest);
        let grid = main.cut_left(side);
        let mut panel = main.pad_left(22.0);
        let prompt = panel.cut_bottom(34.0);
        Self { grid, panel, prompt, record, button_rows: [upper, lower] }
    }
}
