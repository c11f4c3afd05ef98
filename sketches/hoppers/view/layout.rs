//! Where everything goes. The grid is the subject, and gets all the height that it can.

use sketchbook::nannou::prelude::*;
use sketchbook::stage::{Cut, Stage};

use crate::Model;
use crate::classroom::Screen;

pub const PAGE: Vec2 = vec2(1040.0, 640.0);
pub const UPRIGHT_PAGE: Vec2 = vec2(440.0, 840.0);
pub const GAP: f32 = 6.0;
/// The height of the name over a group of buttons.
pub const CAPTION: f32 = 22.0;

pub struct Layout {
    pub grid: Rect,
    /// The score, the explanation or the detective.
    pub panel: Rect,
    /// The latest hops, or else a line that asks for something.
    pub record: Rect,
    /// Where a message leaves the grid in sight.
    pub beside_grid: Rect,
    /// The buttons for the game, for hints and for help.
    pub groups: Vec<Rect>,
}

impl Layout {
    pub fn new(stage: &Stage, model: &Model) -> Self {
        let (window, finger) = (
            stage.window_rect().wh(),
            if stage.has_buttons() {
                stage.finger()
            } else {
                0.0
            },
        );
        if stage.is_upright() {
            let mut rest = Rect::from_wh(window.min(vec2(560.0, 960.0))).pad(10.0);
            let side = if matches!(model.class.screen, Screen::Score | Screen::Thread) {
                UPRIGHT_PAGE.x - 20.0
            } else {
                260.0
            };
            let grid = Rect::from_w_h(side, side).middle_of(rest.cut_top(side));
            let beside_grid = rest.pad_top(GAP);
            let groups = rest
                .cut_bottom(3.0 * (finger + GAP))
                .pad_top(GAP)
                .rows(3, GAP);
            return Self {
                grid,
                record: rest.cut_bottom(66.0),
                panel: rest.pad(GAP),
                beside_grid,
                groups,
            };
        }
        // The page takes up spare room to the shapes of 2:1 and 4:3, and is centred beyond them.
        let mut rest = Rect::from_wh(window.clamp(PAGE, vec2(1280.0, 780.0))).pad(16.0);
        let buttons = rest
            .cut_bottom(if stage.has_buttons() {
                finger + CAPTION + 8.0
            } else {
                0.0
            })
            .cut_bottom(finger);
        let side = rest.h().min(rest.w() - 430.0);
        let mut main = Rect::from_w_h(rest.w(), side).middle_of(rest);
        let (grid, beside_grid) = (main.cut_left(side), main.pad_left(24.0));
        let mut panel = beside_grid;
        let record = panel.cut_bottom(76.0);
        Self {
            grid,
            panel: panel.pad_bottom(GAP),
            record,
            beside_grid,
            groups: buttons.shares(&[4.3, 4.7, 1.35], 20.0),
        }
    }
}
