//! Where everything goes. The grid is the subject, and gets all the height that it can.

use sketchbook::classroom::{CAPTION_HEIGHT, PageSize};
use sketchbook::hoppers::Location;
use sketchbook::prelude::*;

use crate::model::{Model, Screen};

const PAGE: Vec2 = vec2(1040.0, 640.0);
const UPRIGHT_PAGE: Vec2 = vec2(440.0, 840.0);
/// The page takes up spare room as far as these sizes, and is centred beyond them.
const LARGEST_PAGE: Vec2 = vec2(1280.0, 780.0);
const LARGEST_UPRIGHT_PAGE: Vec2 = vec2(560.0, 960.0);

const MARGIN: f32 = 16.0;
const UPRIGHT_MARGIN: f32 = 10.0;
const NARROWEST_PANEL: f32 = 430.0;
/// The grid's side on a phone, when the explanation or the detective needs the room.
const SMALL_GRID: f32 = 260.0;
/// What the buttons of the game, the hints and the help need. The row is shared out by these.
const GROUP_WIDTHS: [f32; 3] = [430.0, 470.0, 135.0];
const BETWEEN_GROUPS: f32 = 20.0;

pub const GAP: f32 = 6.0;
/// The height of the detective's forecast, and of the button that stands in for it.
pub const FORECAST_HEIGHT: f32 = 74.0;

pub fn page_size(model: &Model) -> PageSize {
    if model.screen.is_on_paper() {
        PageSize::PAPER
    } else {
        PageSize::new(PAGE).upright(UPRIGHT_PAGE)
    }
}

pub struct Layout {
    pub grid: Rect,
    /// The score, the explanation or the detective.
    pub panel: Rect,
    /// The latest hops, or else a line that asks for something.
    pub record: Rect,
    /// Where a message leaves the grid in sight.
    pub beside_grid: Rect,
    pub game_buttons: Rect,
    pub hint_buttons: Rect,
    pub help_buttons: Rect,
}

impl Layout {
    pub fn new(stage: &Stage, model: &Model) -> Self {
        if stage.is_upright() {
            Self::upright(stage, model.screen)
        } else {
            Self::wide(stage)
        }
    }

    /// The grid is on the left, with the panel beside it and one row of buttons below.
    fn wide(stage: &Stage) -> Self {
        let size = stage.window_rect().wh().clamp(PAGE, LARGEST_PAGE);
        let mut page = Rect::from_wh(size).pad(MARGIN);
        let buttons = page.cut_bottom(button_height(stage));
        if stage.has_buttons() {
            page.cut_bottom(CAPTION_HEIGHT + 8.0);
        }
        let groups = buttons.shares(&GROUP_WIDTHS, BETWEEN_GROUPS);

        let side = page.h().min(page.w() - NARROWEST_PANEL);
        let mut middle = Rect::from_w_h(page.w(), side).middle_of(page);
        let grid = middle.cut_left(side);
        let beside_grid = middle.pad_left(24.0);
        let mut panel = beside_grid;
        let record = panel.cut_bottom(76.0);
        Self {
            grid,
            panel: panel.pad_bottom(GAP),
            record,
            beside_grid,
            game_buttons: groups[0],
            hint_buttons: groups[1],
            help_buttons: groups[2],
        }
    }

    /// The grid is at the top, with the panel under it and three rows of buttons below that.
    fn upright(stage: &Stage, screen: Screen) -> Self {
        let size = stage.window_rect().wh().min(LARGEST_UPRIGHT_PAGE);
        let mut page = Rect::from_wh(size).pad(UPRIGHT_MARGIN);
        let side = match screen {
            Screen::Score | Screen::Thread => UPRIGHT_PAGE.x - 2.0 * UPRIGHT_MARGIN,
            _ => SMALL_GRID,
        };
        let grid = Rect::from_w_h(side, side).middle_of(page.cut_top(side));
        let beside_grid = page.pad_top(GAP);
        let buttons = page.cut_bottom(3.0 * (button_height(stage) + GAP));
        let groups = buttons.pad_top(GAP).rows(3, GAP);
        let record = page.cut_bottom(66.0);
        Self {
            grid,
            panel: page.pad(GAP),
            record,
            beside_grid,
            game_buttons: groups[0],
            hint_buttons: groups[1],
            help_buttons: groups[2],
        }
    }

    /// Where a location is shown: on the grid, or beside a pin of the string art.
    pub fn rect_of(&self, screen: Screen, location: Location) -> Rect {
        if screen == Screen::Thread {
            disc(self.grid, location)
        } else {
            cell(self.grid, location)
        }
    }
}

fn button_height(stage: &Stage) -> f32 {
    if stage.has_buttons() {
        stage.finger()
    } else {
        0.0
    }
}

/// The gap between two cells of the grid, which the arrows run along.
pub fn lane_width(grid: Rect) -> f32 {
    grid.w() / 36.0
}

/// A location's square of the grid.
pub fn cell(grid: Rect, location: Location) -> Rect {
    let gap = lane_width(grid);
    let row = grid.rows(Location::SIDE, gap)[location.row()];
    row.columns(Location::SIDE, gap)[location.column()]
}

/// A location's pin, in string art that fills `room`.
pub fn pin(room: Rect, location: Location) -> Point2 {
    room.xy() + direction(location) * room.w() * 0.375
}

/// The disc of a location's number, outside its pin.
pub fn disc(room: Rect, location: Location) -> Rect {
    let centre = room.xy() + direction(location) * room.w() * 0.445;
    Rect::from_xy_wh(centre, room.wh() * 0.1)
}

/// The pins go clockwise from the top.
fn direction(location: Location) -> Vec2 {
    let turned = TAU * (location.number() - 1) as f32 / Location::COUNT as f32;
    Vec2::from_angle(PI / 2.0 - turned)
}
