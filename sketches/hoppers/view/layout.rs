//! Where everything goes. The subject is a square, which gets all the height that it can.

use sketchbook::classroom::{CAPTION_HEIGHT, ClassroomStage, PageSize};
use sketchbook::hoppers::Location;
use sketchbook::prelude::*;

use super::ring::Ring;
use super::route::cell;
use crate::model::{Model, Screen};

const PAGE: Vec2 = vec2(1040.0, 640.0);
const UPRIGHT_PAGE: Vec2 = vec2(440.0, 720.0);
/// The page takes up spare room as far as these sizes, and is centred beyond them.
const LARGEST_PAGE: Vec2 = vec2(1400.0, 780.0);
const LARGEST_UPRIGHT_PAGE: Vec2 = vec2(560.0, 960.0);

const MARGIN: f32 = 16.0;
const UPRIGHT_MARGIN: f32 = 10.0;
const NARROWEST_PANEL: f32 = 430.0;
const BETWEEN_COLUMNS: f32 = 24.0;
/// The heights of the score with the game's name, of the score alone, and of a line or two of text.
const FULL_SCORE: f32 = 330.0;
const BARE_SCORE: f32 = 74.0;
const TWO_LINES: f32 = 80.0;
/// The height of the path where it is not the main thing to look at.
const LOW_PATH: f32 = 84.0;
/// The least height for the detective's count, two bars and the forecast.
const FINDINGS: f32 = 200.0;
/// What a phone keeps free under the square on any other screen.
const UNDER_SQUARE: f32 = 180.0;
/// Below this, a finger misses the cells.
const SMALLEST_SQUARE: f32 = 340.0;
/// What the buttons of the game, the hints and the help need. The row is shared out by these.
const GROUP_WIDTHS: [f32; 3] = [430.0, 470.0, 135.0];
const BETWEEN_GROUPS: f32 = 20.0;
const SMALL_TEXT: f32 = 17.0;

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
    /// The string art has none, and nor has the explanation on a phone.
    pub grid: Option<Rect>,
    /// The square for the explanation's ring, or for the string art.
    pub circle: Rect,
    /// The score, the explanation's sum, the detective or the count of pins.
    pub panel: Rect,
    /// The landings so far, or else a line that asks for something.
    pub path: Rect,
    /// Where a message leaves the grid in sight.
    pub beside_grid: Rect,
    /// Where the praise for a right guess goes. If there is room, it leaves the path in sight too.
    pub alert: Rect,
    pub game_buttons: Rect,
    pub hint_buttons: Rect,
    pub help_buttons: Rect,
}

impl Layout {
    pub fn new(stage: &Stage, model: &Model) -> Self {
        if stage.is_upright() {
            Self::upright(stage, model)
        } else {
            Self::wide(stage, model)
        }
    }

    /// The square is on the left, with a column beside it and one row of buttons below.
    fn wide(stage: &Stage, model: &Model) -> Self {
        let size = stage.window_rect().wh().clamp(PAGE, LARGEST_PAGE);
        let mut page = Rect::from_wh(size).pad(MARGIN);
        let buttons = page.cut_bottom(button_height(stage));
        if stage.has_buttons() {
            page.cut_bottom(CAPTION_HEIGHT + 8.0);
        }
        let groups = buttons.shares(&GROUP_WIDTHS, BETWEEN_GROUPS);

        let side = page.h().min(page.w() - NARROWEST_PANEL);
        let mut column = Rect::from_w_h(page.w(), side).middle_of(page);
        if model.screen == Screen::Explanation {
            return Self::with_ring_beside_grid(column, &groups);
        }
        let square = column.cut_left(side);
        column.cut_left(BETWEEN_COLUMNS);
        let panel_height = match model.screen {
            Screen::Detective => column.h() - LOW_PATH,
            Screen::Thread => TWO_LINES,
            _ if shows_score(stage, model) => FULL_SCORE,
            _ => 0.0,
        };
        let mut layout = Self::of(square, column, panel_height, &groups);
        if model.screen == Screen::Thread {
            layout.grid = None;
        } else if panel_height > 0.0 {
            layout.alert = layout.panel;
        }
        layout
    }

    /// The ring is the subject, so the grid shares its column with the sum and the path.
    fn with_ring_beside_grid(mut column: Rect, groups: &[Rect]) -> Self {
        let circle = column.cut_right(column.h());
        column.cut_right(BETWEEN_COLUMNS);
        let side = column.w().min(column.h() - TWO_LINES - LOW_PATH - GAP);
        let grid = Rect::from_w_h(side, side).middle_of(column.cut_top(side));
        Self {
            circle,
            beside_grid: circle,
            alert: circle,
            ..Self::of(grid, column.pad_top(GAP), TWO_LINES, groups)
        }
    }

    /// The square is at the top, with the column under it and three rows of buttons below that.
    fn upright(stage: &Stage, model: &Model) -> Self {
        let size = stage.window_rect().wh().min(LARGEST_UPRIGHT_PAGE);
        let mut column = Rect::from_wh(size).pad(UPRIGHT_MARGIN);
        let whole = column;
        let buttons = column.cut_bottom(3.0 * (button_height(stage) + GAP));
        let groups = buttons.pad_top(GAP).rows(3, GAP);
        let kept_free = match model.screen {
            Screen::Detective => FINDINGS + LOW_PATH + 3.0 * GAP,
            _ => UNDER_SQUARE,
        };
        let side = (column.h() - kept_free)
            .max(SMALLEST_SQUARE)
            .min(column.w());
        let square = Rect::from_w_h(side, side).middle_of(column.cut_top(side));
        column.cut_top(2.0 * GAP);
        let panel_height = match model.screen {
            // Where both do not fit, the findings come before the path.
            Screen::Detective if column.h() < FINDINGS + LOW_PATH => column.h(),
            Screen::Detective => column.h() - LOW_PATH,
            Screen::Explanation | Screen::Thread => TWO_LINES,
            _ if shows_score(stage, model) => (column.h() / 2.0).max(BARE_SCORE),
            _ => 0.0,
        };
        let under_square = whole.pad_top(side + GAP);
        let has_grid = matches!(model.screen, Screen::Score | Screen::Detective);
        Self {
            grid: has_grid.then_some(square),
            beside_grid: under_square,
            alert: under_square,
            ..Self::of(square, column, panel_height, &groups)
        }
    }

    /// The `column` has the panel at its top, and the path gets the rest.
    fn of(square: Rect, column: Rect, panel_height: f32, groups: &[Rect]) -> Self {
        let mut path = column;
        let panel = path.cut_top(panel_height).pad_bottom(GAP);
        Self {
            grid: Some(square),
            circle: square,
            panel,
            path,
            beside_grid: column,
            alert: column,
            game_buttons: groups[0],
            hint_buttons: groups[1],
            help_buttons: groups[2],
        }
    }

    /// Where a location is guessed: on the grid if there is one, or else on its bead.
    pub fn rect_of(&self, model: &Model, location: Location) -> Rect {
        if let Some(grid) = self.grid {
            return cell(grid, location);
        }
        let index = match model.screen {
            Screen::Thread => usize::from(location.number() - 1),
            _ => model.game.pattern().order().place_of(location).index(),
        };
        Ring::within(self.circle).bead(index)
    }
}

/// A lesson has no use for a score until someone has guessed.
pub fn shows_score(stage: &Stage, model: &Model) -> bool {
    !stage.is_in_lesson() || model.game.counters().total > 0
}

/// No text is smaller than this.
pub fn small_text(stage: &Stage) -> f32 {
    stage.smallest_text().max(SMALL_TEXT)
}

fn button_height(stage: &Stage) -> f32 {
    if stage.has_buttons() {
        stage.finger()
    } else {
        0.0
    }
}
